"""Every way in: the command line, the console and what the players see."""
