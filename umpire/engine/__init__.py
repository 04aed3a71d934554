"""The parts of the rules core that every game shares. It names no system and no board."""
