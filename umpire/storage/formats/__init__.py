"""Text, YAML, spreadsheets and pictures, as people really save them."""
