"""The scenario that is being edited, the changes that can be made to it, and its files."""
