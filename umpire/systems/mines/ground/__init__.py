"""The table: its terrain, who sees whom, and how far a figure gets."""
