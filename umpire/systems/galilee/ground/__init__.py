"""The table: sight, cover and stairs, and where a Move may go."""
