"""Files that hold a graph, and not a table."""
