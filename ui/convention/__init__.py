"""Convention mode: the same game again and again, for strangers, against the clock."""
