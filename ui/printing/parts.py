"""What can be printed. This draws nothing, so the command line can read it without Qt."""

PARTS = {
    "map": "The umpire's map",
    "briefings": "Each side's briefing",
    "sheets": "Character and vehicle sheets",
    "reference": "Quick reference",
    "cards": "Cards",
    "dice": "Dice labels",
    "counters": "Counters",
    "templates": "Templates at true size",
}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
