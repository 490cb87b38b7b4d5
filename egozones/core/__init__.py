"""Network and Cover, and what can be measured on them. Nothing here knows a file format."""
