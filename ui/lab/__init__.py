"""The balance lab: many games between computer players, and what they say about a scenario."""
