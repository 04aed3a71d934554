"""The game from deployment to victory, and the steps of each turn."""
