"""The editor's canvas, and the tools that work on it."""
