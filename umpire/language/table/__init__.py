"""What every game from a file has, whatever its actions: pieces, teams, goes, moves, secrets and cards."""
