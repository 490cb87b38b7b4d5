"""Known groups and annotations, read against a network."""
