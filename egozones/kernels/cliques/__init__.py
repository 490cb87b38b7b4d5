"""Clique percolation. docs/percolation.md explains it, and defines the words used here."""
