"""The steps of a game, their log, and the ways of taking them back."""
