"""Fire, blast and close combat, and what a hit does."""
