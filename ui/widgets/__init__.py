"""Small parts that several screens share. They draw the words of a View, and know no game."""
