"""The order of play, from deployment to victory."""
