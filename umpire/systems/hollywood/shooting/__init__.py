"""The Shoot phase."""
