"""Cars, tanks and bikes."""
