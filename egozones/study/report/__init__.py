"""A study's report: one page that can be sent alone, read on a phone, or printed."""
