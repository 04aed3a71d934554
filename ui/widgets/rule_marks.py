"""A rule's words, and the mark that says whose they are."""

from PySide6.QtWidgets import QLabel

from ui.widgets.basics import label, tooltip
from ui.widgets.painted import Painted, chip_widget
from umpire.engine.scene import Chip, Tone
from umpire.engine.state import Mark
from umpire.storage.catalogue.loading import RuleText

TONES: dict[Mark, Tone] = {"printed": "good", "reconstructed": "info", "house": "warn"}
MEANINGS: dict[Mark, str] = {
    "printed": "As the game's authors published it. What we add to it stands apart, as our ruling.",
    "reconstructed": "Worked out from their examples and accounts, or from the rules that they built on.",
    "house": "Supplied by Umpire or by your club, where the authors are silent.",
}


def rule_paragraphs(rule: RuleText) -> list[QLabel]:
    """What bears the rule's mark and, apart from it, what we have decided."""
    ruling = [label("Our ruling", "heading"), label(rule.ruling.strip(), wrap=True)] if rule.ruling else []
    return [label(rule.text.strip(), wrap=True), *ruling]


def mark_chip(mark: Mark) -> Painted:
    made = chip_widget(Chip(mark, TONES[mark]))
    made.setToolTip(tooltip(MEANINGS[mark]))
    return made
