"""Sending a scenario or a campaign as one file, and opening one that was sent."""
