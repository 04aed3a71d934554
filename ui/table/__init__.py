"""The table: a scene drawn on any surface, and the gestures that play on it."""
