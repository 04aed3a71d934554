"""The games, scenarios and saved games that there are to choose from."""
