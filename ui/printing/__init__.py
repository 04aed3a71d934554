"""Paper for the table: briefings, sheets, cards, counters and templates."""
