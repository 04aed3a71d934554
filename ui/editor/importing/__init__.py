"""Starting a table from a photograph or a map file."""
