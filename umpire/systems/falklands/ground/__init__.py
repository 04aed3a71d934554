"""The map: what its terrain does to sight, to movement and to fire."""
