"""The workshop, where a club makes its own game in forms, and the set-up of an open table."""
