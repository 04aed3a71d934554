"""How a scene is drawn, on any surface. It knows no game and no session."""
