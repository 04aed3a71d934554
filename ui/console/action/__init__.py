"""The action panel: what a piece can do, and the action that is open."""
