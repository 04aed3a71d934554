"""The page for a game with no board."""
