"""The board on screen: its drawing, a canvas that shows it, and the tools that work on it."""
