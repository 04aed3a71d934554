"""What the console's menus hold. Ctrl+K and the keyboard shortcuts are made from the same entries."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QMenu

from ui.preferences import prefer
from ui.session import DISCREET, Session
from ui.theme import LIGHT, switch_theme, theme
from ui.units import metric, use_centimetres
from ui.widgets.basics import literal
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.state import EVERYONE, UMPIRE


@dataclass(frozen=True, slots=True)
class Entry:
    """One with no title is a gap. `ticked` None cannot be ticked. `under` names a submenu."""

    title: str = ""
    run: Callable[[], object] = lambda: None
    keys: str = ""
    ticked: bool | None = None
    under: str = ""


GAP = Entry()


def fill_menu(menu: QMenu, entries: list[Entry]) -> None:
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    menu.clear()
    menus = {"": menu}
    for entry in entries:
        if not entry.title:
            menu.addSeparator()
            continue
        if entry.under not in menus:
            menus[entry.under] = menu.addMenu(literal(entry.under))
        action = menus[entry.under].addAction(literal(entry.title) + f"\t{entry.keys}" * bool(entry.keys))
        action.setCheckable(entry.ticked is not None)
        action.setChecked(bool(entry.ticked))
        action.triggered.connect(lambda _=False, run=entry.run: run())


def dice_entries(session: Session) -> list[Entry]:
    typed = set(session.game.preferences.get(TYPED_DICE, ()))
    sides = {party.id: party.name for party in session.view.sides}

    def entry(title: str, then: set[str], ticked: bool, keys: str = "") -> Entry:
        return Entry(title, lambda: session.prefer(TYPED_DICE, sorted(then)), keys, ticked)

    everyone = {*sides, UMPIRE}
    return [
        entry("The console rolls", set(), not typed, "Ctrl+D" if typed else ""),
        entry("The players roll, and you type", everyone, typed == everyone, "" if typed else "Ctrl+D"),
        GAP,
        *(
            entry(f"Real dice for {name}", typed ^ {id}, id in typed)
            for id, name in (sides | {UMPIRE: "the umpire"}).items()
        ),
    ]


def view_entries(session: Session, curtain: Callable[[str], None]) -> list[Entry]:
    sides = {party.id: party.name for party in session.view.sides}
    audiences = {UMPIRE: "the umpire", **sides, EVERYONE: "everyone"}
    return [
        *(
            Entry(f"View as {name}", partial(session.show_as, id), f"Ctrl+{number}", session.chosen == id)
            for number, (id, name) in enumerate(audiences.items(), 1)
        ),
        GAP,
        Entry(
            "Discreet: hold F2 to peek",
            lambda: session.prefer(DISCREET, not session.discreet),
            "Ctrl+H",
            session.discreet,
        ),
        *(Entry(f"Hand over to {name}", partial(curtain, id)) for id, name in sides.items()),
    ]


def look_entries(redraw: Callable[[], None]) -> list[Entry]:
    def switch_look() -> None:
        switch_theme()
        redraw()

    def switch_units() -> None:
        use_centimetres(not metric())
        prefer("centimetres", metric())
        redraw()

    return [
        Entry("Light theme", switch_look, ticked=theme() is LIGHT),
        Entry("Centimetres", switch_units, ticked=metric()),
    ]
