"""Scenarios: setting up, deploying, winning and the campaign."""
