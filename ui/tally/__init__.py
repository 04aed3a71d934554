"""The tally board: every piece as a tile, by squad and player. In a narrow pane the same tiles are the roster."""
