"""How long the computer waits before each action. It is the umpire's habit, so it is kept between games."""

from ui.preferences import prefer, preference
from ui.widgets.editors import Editor
from umpire.engine.fields import Option, Pick

PACE = "computer-pace"
TABLE = "table"
"""The pace that waits until the list for the real table has been put away with Done."""

PACES = {
    TABLE: ("Wait for Done", 1000),
    "slow": ("Slow", 5000),
    "steady": ("Steady", 2000),
    "brisk": ("Brisk", 800),
    "fast": ("Fast", 150),
}


def pace() -> str:
    return chosen if (chosen := preference(PACE, "")) in PACES else "steady"


def milliseconds() -> int:
    return PACES[pace()][1]


def pace_editor() -> Editor:
    editor = Editor(Pick(tuple(Option(id, title) for id, (title, _) in PACES.items())), pace(), "Pace")
    editor.changed.connect(lambda: prefer(PACE, editor.value()))
    return editor
