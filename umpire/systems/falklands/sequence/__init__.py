"""The order of play, from setting up to victory."""
