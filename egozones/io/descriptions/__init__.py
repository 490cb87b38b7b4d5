"""What users know about their nodes: ontologies, tables of nodes, and lists of hits."""
