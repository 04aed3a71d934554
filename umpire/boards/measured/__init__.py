"""The measured table: lines and areas, in inches. It says what a line crosses; a system says what that means."""
