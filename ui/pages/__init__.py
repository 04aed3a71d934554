"""Whole screens other than the console: the start page, charts, rules and campaigns."""
