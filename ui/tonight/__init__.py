"""Tonight: one page before a game, on how it will be played."""
