"""Why?: the rule behind a line of the log, its mark, each modifier and each die."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from ui import pages
from ui.session import Session
from ui.shell import Shell
from ui.widgets.basics import Grow, add, button, column, divider, frame, label, row
from ui.widgets.glyphs import text_width
from ui.widgets.layouts import Fitted, Flow
from ui.widgets.painted import die_widget
from ui.widgets.rule_marks import mark_chip, rule_paragraphs
from umpire.engine.rules import Rolled, reaches
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Entry, Party
from umpire.host.results import only_for
from umpire.storage.catalogue.loading import RuleText, load_rules

WIDTH, WIDE = 520, 760
MOST_ROOMY = 8
"""With more facts and rolls than this it is wide, and its rows stand close."""
WIDEST_NAME = 250


def rule_text(session: Session, id: str) -> RuleText | None:
    return load_rules(session.game.system).get(id) if id else None


def show_rule(session: Session, shell: Shell, id: str) -> None:
    pages.rule_reference(session.game.system, id).open(shell)


def rule_link(session: Session, shell: Shell, id: str) -> QPushButton | None:
    rule = rule_text(session, id)
    return (
        button(f"{rule.title} ({rule.marked})", lambda: show_rule(session, shell, id), "link", rule.whole)
        if rule
        else None
    )


def _name_of(roll: Rolled) -> QWidget:
    text = f"{roll.title}{'' if roll.count is None else f': {roll.count} succeeded'} "
    name = label(text, "muted", wrap=text_width(text, 14) > WIDEST_NAME)
    if name.wordWrap():
        name.setFixedSize(WIDEST_NAME, name.heightForWidth(WIDEST_NAME))
    else:
        name.setFixedHeight(20)
    return name


def dice_of(rolls: Sequence[Rolled], sides: Sequence[Party]) -> Flow:
    flow = Flow(gap=3)
    for roll in rolls:
        name = _name_of(roll)
        dice = [die_widget(die, 20, sides) for die in roll.dice]
        # A lone die must not wrap away from its name.
        for widget in [frame(row(name, *dice, 6, gap=3))] if len(dice) == 1 else [name, *dice]:
            flow.addWidget(widget)
    return flow


class WhyPopup(QFrame):
    """Any click outside it, or Esc, closes it. A result may be read `aloud` though its reasons are secret."""

    def __init__(self, parent: QWidget, session: Session, shell: Shell, entry: Entry, *, aloud: bool = False) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "prompt")
        self.setAccessibleName("Why")
        long = len(entry.why) + len(entry.rolls) > MOST_ROOMY
        width = min(WIDE, parent.window().width() - 40) if long else WIDTH
        body = column(label(entry.text, "value", wrap=True), gap=2 if long else 7)
        state = session.game.state
        sides = [side for side in state.sides if reaches(entry.to, side)]
        if session.audience == UMPIRE and len(sides) < len(state.sides):
            warning = f"{only_for(state, sides)}: do not read {'what follows' if aloud else 'this'} aloud."
            body.insertWidget(aloud, label(warning, "secret", wrap=True))
        if entry.otherwise:
            add(body, label(f"The others are told: {entry.otherwise}", "secret", wrap=True))
        for fact in entry.why:
            if not (fact.value or fact.note):
                add(body, 6, label(fact.name, "strong", wrap=True))
                continue
            value = label("  ·  ".join(part for part in (fact.value, fact.note) if part), wrap=True)
            link = rule_link(session, shell, fact.rule)
            name = label(fact.name, "muted", wrap=True)
            name.setFixedWidth(width // 4)
            line = row(name, Grow(value), *([link] if link else []))
            add(body, *[divider()] * (not long), line)
        for roll in entry.rolls:
            how = ", ".join(part for part in (roll.need, "typed" if roll.typed else "the console’s dice") if part)
            dice = dice_of([roll], session.view.sides)
            dice.addWidget(label(f" {how}", "muted"))
            add(body, *[divider()] * (not long), dice)
        if rule := rule_text(session, entry.rule):
            heading = row(label(rule.title, "strong"), mark_chip(rule.mark), None)
            add(body, 6, heading, *rule_paragraphs(rule))
        content = frame(body)
        self.setLayout(column(Fitted(content), margin=16))
        for link in self.findChildren(QPushButton):
            link.clicked.connect(self.close)
        session.changed.connect(self.close)
        self.resize(width, min(content.heightForWidth(width - 36) + 40, parent.window().height() - 140))

    def show_above(self, corner: QPoint) -> None:
        self.move(corner.x() - self.width(), max(corner.y() - self.height(), 0))
        self.show()
