"""The page on which a game is run: top bar, roster, action panel and log around the table."""
