"""Pick-up games, and the hangar in which their forces are built."""
