"""Building a force, and turning it into pieces."""
