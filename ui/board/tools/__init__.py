"""What the mouse and the keyboard do on the console's board."""
