"""Files that other programs write."""
