"""The Move phase."""
