"""Computer players, and batches of games between them."""
