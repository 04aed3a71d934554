"""After the game: the battle report, and the replay that shows what each side did not know."""
