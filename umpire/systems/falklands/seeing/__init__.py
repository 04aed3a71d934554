"""Who has spotted whom, and what each side is therefore told."""
