"""What wargames share. A game names the mechanics that it uses, and adds its own chapters."""
