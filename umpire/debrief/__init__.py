"""The story of a game, read from its stored steps. It runs no rules."""
