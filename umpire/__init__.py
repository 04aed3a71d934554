"""The rules core of Umpire."""
