"""The table: what it answers, and how that is asked under each way of measuring."""
