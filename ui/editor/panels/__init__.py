"""The panels beside the editor's canvas."""
