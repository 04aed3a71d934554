"""The hex map: named hexes, levels and hexsides. It says what a line crosses; a system says what that means."""
