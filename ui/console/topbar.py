"""The top bar: where play has got to, and one button for whatever comes next."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from ui.console.controls import Counts, LayoutSwitch
from ui.console.files import return_to_campaign
from ui.console.menus import Menus
from ui.session import Session
from ui.shell import Shell
from ui.theme import INK, party_of, side_colour, theme
from ui.turn_text import turn_text
from ui.units import in_units
from ui.widgets.actions import Action, Menu
from ui.widgets.basics import button, literal, restyle, row, tooltip
from ui.widgets.faces import die_width, paint_card, paint_die
from ui.widgets.glyphs import CENTRE, chip_width, fill_round, paint_chip, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine.commands.offers import Offer
from umpire.engine.rules import Command
from umpire.engine.scene import Chip
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.view import View
from umpire.engine.words import titled

HEIGHT, ROOMY = 58, 1500
Item = tuple[float, Callable[[QPainter, float], None]]
"""A width, and how to paint it from a left edge."""
NextStep = Callable[[], tuple[str, Callable[[], object]] | None]
"""A title and a job for the big button that come before any action, when the page has one."""


def primary_offer(session: Session) -> Offer | None:
    offered, step_by_step = session.view.offers, session.host.goes_are_played
    primaries = sorted((offer for offer in offered if offer.primary), key=lambda offer: offer.implied != step_by_step)
    return next((offer for offer in primaries if not offer.why_not), primaries[0] if primaries else None)


def _chips(view: View) -> list[Chip]:
    """A count has a control of its own."""
    counted = {f"{count.name} {count.value}" for count in view.scene.counts}
    return [one for one in view.scene.status if one.text not in counted]


class Situation(QWidget):
    """Title, phases, top trays and status. When room is short, the phases that are not current go first."""

    phase_clicked = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[object, ...] = ()
        self._pills: dict[str, QRectF] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def refresh(self) -> None:
        view = self._session.view
        words = [turn_text(view), self._phase_name(view.phase), *(chip.text for chip in view.scene.status)]
        self.setAccessibleName(", ".join(words))
        self.setToolTip(tooltip(f"{view.title}\n{' · '.join(words)}"))
        shown = (view.title, turn_text(view), view.phase, view.side, _chips(view), view.scene.trays, view.sides)
        if shown != self._shown:
            self._shown = shown
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if phase := next((phase for phase, rect in self._pills.items() if rect.contains(event.position())), None):
            self.phase_clicked.emit(phase)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, self._pills = self._session.view, {}
        subtitle = f"{view.game}  ·  {turn_text(view)}"
        left = min(max(text_width(view.title, 16, 700), text_width(subtitle, 13)) + 22, 262)
        for items in (
            list(self._items(every, named))
            for every, named in ((True, True), (True, False), (False, True), (False, False))
        ):
            room = self.width() - sum(width for width, _ in items)
            if room >= left:
                break
        left = min(278, max(room, 130))
        if text_width(subtitle, 13) > left - 14:
            subtitle = turn_text(view)
        with smooth_painter(self) as painter:
            paint_text(painter, QRectF(0, 9, left - 14, 22), view.title, 16, 700)
            paint_text(painter, QRectF(0, 31, left - 14, 18), subtitle, 13, ink=theme().muted)
            for width, paint in items:
                paint(painter, left)
                left += width

    def _phase_name(self, phase: str) -> str:
        view = self._session.view
        party = party_of(view.sides, view.side) if phase == view.phase else None
        return f"{titled(phase)} · {party.name}" if party else titled(phase)

    def _items(self, every_phase: bool, named_trays: bool) -> Iterator[Item]:
        view = self._session.view
        phases = view.scene.phases if every_phase and view.phase in view.scene.phases else (view.phase,)
        for phase in () if view.over else phases:
            width = min(text_width(self._phase_name(phase), 14, 600), 200) + 26
            yield width + 5, partial(self._paint_phase, phase, width)
        for tray in (tray for tray in view.scene.trays if tray.top):
            name = tray.title if named_trays else ""
            yield text_width(name, 13) + 18, partial(self._paint_name, name)
            for die in tray.dice:
                yield die_width(die, 24) + 3, partial(self._paint_thing, paint_die, die, die_width(die, 24), 24)
            for card in tray.cards:
                width = 28 if len(card.title) < 4 else 62
                yield width + 3, partial(self._paint_thing, paint_card, card, width, 38)
        yield 10, lambda painter, left: None
        for chip in _chips(view):
            yield chip_width(chip.text, 13) + 7, partial(self._paint_chip, chip)

    def _paint_phase(self, phase: str, width: float, painter: QPainter, left: float) -> None:
        view, rect = self._session.view, QRectF(left, 14, width, 30)
        self._pills[phase] = rect
        party = party_of(view.sides, view.side)
        lit = side_colour(party) if party else theme().info
        fill_round(painter, rect, lit if phase == view.phase else theme().hover, 15)
        phases = view.scene.phases
        past = view.phase in phases and phases.index(phase) < phases.index(view.phase)
        ink = (INK if party else theme().on_accent) if phase == view.phase else theme().muted if past else theme().text
        paint_text(painter, rect.adjusted(8, 0, -8, 0), self._phase_name(phase), 14, 600, ink, CENTRE)

    def _paint_name(self, name: str, painter: QPainter, left: float) -> None:
        paint_text(painter, QRectF(left + 11, 0, 300, HEIGHT), name, 13, ink=theme().muted)

    def _paint_thing(
        self, paint: Callable[..., None], thing: object, width: float, height: float, painter: QPainter, left: float
    ) -> None:
        paint(painter, QRectF(left, (HEIGHT - height) / 2, width, height), thing, self._session.view.sides)

    def _paint_chip(self, chip: Chip, painter: QPainter, left: float) -> None:
        paint_chip(painter, QRectF(left, 18, chip_width(chip.text, 13), 22), chip, 13)


class TopBar(QWidget):
    def __init__(self, session: Session, shell: Shell, menus: Menus, next_step: NextStep) -> None:
        super().__init__()
        self._session, self._shell, self._next_step = session, shell, next_step
        self._situation = Situation(session)
        self.phase_clicked = self._situation.phase_clicked
        self._undo = menus.undo.button()
        self._undo_keys = menus.undo.key, menus.redo.key
        self._dice, self._view, self._menu = map(_menu_button, (menus.dice, menus.view, menus.main))
        Action(self._menu, "Menu", self._menu.animateClick, "F10")
        self._hand_back = button("Hand back", lambda: menus.hand_over(""), "secret")
        self._go_on = Action(self, "", self._press_primary, "Ctrl+Return")
        self.primary = self._go_on.button("primary")
        self.primary.setMinimumWidth(132)
        self.primary.setMaximumWidth(260)
        self.setFixedHeight(HEIGHT)
        buttons = (self._undo, LayoutSwitch(session), self._dice, self._view, self._menu, self._hand_back, self.primary)
        self.setLayout(row(self._situation, Counts(session), *buttons, gap=6, margin=(18, 0, 16, 0)))
        session.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_buttons()

    def _show_buttons(self) -> None:
        """On a small screen Dice and View are left to the menu, unless the view is not the umpire's."""
        session, roomy = self._session, self.width() >= ROOMY
        shown = {self._undo: True, self._menu: True, self._dice: roomy, self._view: roomy or session.audience != UMPIRE}
        for own, wanted in shown.items():
            own.setVisible(wanted and not session.handed_to)
        self._hand_back.setVisible(bool(session.handed_to))

    def _press_primary(self) -> None:
        if press := self._next()[1]:
            press()

    def _next(self) -> tuple[str, Callable[[], object] | None, str]:
        session, view = self._session, self._session.view
        if not session.live:
            return "Back to the present", lambda: session.replay(None), ""
        if pressing := self._next_step():
            return f"{pressing[0]}  ›", pressing[1], ""
        if view.over and not (session.handed_to or view.prompt):
            if not session.host.in_campaign:
                return "Start page", self._shell.home, ""
            return "On with the campaign  ›", lambda: return_to_campaign(session, self._shell), ""
        if (offer := primary_offer(session)) is None:
            return ("Action in progress" if view.prompt else "Waiting"), None, ""
        return f"{offer.title}  ›", lambda: session.act(Command(offer.action, offer.actor)), offer.why_not

    def _refresh(self) -> None:
        session, view = self._session, self._session.view
        self._situation.refresh()
        self._show_buttons()
        undo, redo = session.host.to_undo(session.audience), session.game.to_redo(session.audience)
        undo = "the last roll that was typed" if session.has_a_die_to_take_back else undo
        self._undo.setEnabled(session.live and bool(undo))
        tips = zip(self._undo_keys, ("takes back", "brings back"), (undo, redo), strict=True)
        self._undo.setToolTip(tooltip(in_units(" ".join(f"{key} {verb} {what}." for key, verb, what in tips if what))))
        typed = [party.name for party in view.sides if party.id in session.preferences.typed_dice]
        _retitle(
            self._dice, f"Dice: {'console' if not typed else 'mixed' if len(typed) < len(view.sides) else 'players'}"
        )
        party = party_of(view.sides, view.audience)
        name = party.name[:14] if party else "Discreet" if session.veiled else titled(view.audience)
        _retitle(self._view, f"View: {name}")
        restyle(self._view, "secret" if view.audience == UMPIRE else "" if view.audience == EVERYONE else "primary")
        title, press, why_not = self._next()
        _retitle(self.primary, title)
        self.primary.setToolTip(tooltip(why_not or self._go_on.key))
        self.primary.setEnabled(press is not None)
        restyle(self.primary, "" if why_not else "primary")


def _menu_button(menu: Menu) -> QPushButton:
    made = button(menu.title())
    made.setMenu(menu)
    return made


def _retitle(made: QPushButton, text: str) -> None:
    if made.text() != literal(text):
        made.setText(literal(text))
        made.setAccessibleName(text.removesuffix("  ›"))
