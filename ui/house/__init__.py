"""House rules: a system's tables, edited as a spreadsheet."""
