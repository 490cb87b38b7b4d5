"""A study's tables: their kinds, their rows, and how they are set for reading."""
