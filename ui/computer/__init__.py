"""Computer players at the console: in an empty seat, against a lone player, or drawing a crowd."""
