"""Game files: their format, their copies and the links between them."""
