"""Papers with their authors, keywords, references and institutions, and the maps of them."""
