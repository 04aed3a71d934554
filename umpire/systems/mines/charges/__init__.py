"""Making Walking Mines, and setting them off."""
