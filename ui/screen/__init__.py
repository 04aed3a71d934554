"""The player screen: a second window, for a TV or a projector, that never shows the umpire's view."""
