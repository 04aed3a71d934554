"""Beats acted out: their timing and their look, for the player screen and for the console's own table."""
