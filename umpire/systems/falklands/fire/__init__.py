"""Every kind of fire, and the damage that it does."""
