"""The marks that say where a rule or a value comes from."""

from ui.widgets.basics import tooltip
from ui.widgets.painted import Painted, chip_widget
from umpire.engine.scene import Chip, Tone
from umpire.engine.state import Mark

TONES: dict[Mark, Tone] = {"printed": "good", "reconstructed": "info", "house": "warn"}
MEANINGS: dict[Mark, str] = {
    "printed": "As the game's authors published it.",
    "reconstructed": "Worked out from their examples and accounts, or from the rules that they built on.",
    "house": "Supplied by Umpire or by your club, where the authors are silent.",
}


def mark_chip(mark: Mark) -> Painted:
    made = chip_widget(Chip(mark, TONES[mark]))
    made.setToolTip(tooltip(MEANINGS[mark]))
    return made
