"""One open game and all who act on it. Every change from the window, a phone or the computer goes through `Host`."""
