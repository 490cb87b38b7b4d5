"""Reading networks and groups, and writing result files."""
