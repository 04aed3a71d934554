"""Pick-up games: forces as lists, generated terrain, and missions that suit any game."""
