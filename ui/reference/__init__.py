"""The rule reference and the quick charts, which need no open game."""
