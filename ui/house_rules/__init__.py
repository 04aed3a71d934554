"""The page on which a club changes a game's tables."""
