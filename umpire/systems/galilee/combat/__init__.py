"""How an attack is settled."""
