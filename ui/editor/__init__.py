"""The scenario editor, for either kind of board and any game."""
