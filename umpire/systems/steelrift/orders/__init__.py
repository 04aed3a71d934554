"""What a side does with its go."""
