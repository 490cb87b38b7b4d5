"""The one set of rules that reads a table as a network, or refuses it."""
