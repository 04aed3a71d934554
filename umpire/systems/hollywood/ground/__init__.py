"""The table itself: bases, sight, routes, and how each is measured."""
