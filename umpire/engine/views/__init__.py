"""What each audience is given to look at."""
