"""The workshop: a game's parts on the left, their forms in the middle, and the odds on the right."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QFontDatabase, QKeyEvent, QKeySequence, QShowEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from ui.editor import opening as editor
from ui.forms.parts import bring_into_sight, tab_stops
from ui.library.faults import explained
from ui.shell import Shell
from ui.theme import colour, theme
from ui.widgets.actions import Action, Menu
from ui.widgets.basics import (
    Grow,
    Item,
    add,
    button,
    clear,
    column,
    divider,
    frame,
    keeping_focus,
    label,
    named,
    restyle,
    row,
    scrolling,
    sidebar,
)
from ui.widgets.contents import KEY, Contents
from ui.workshop.draft import Fault, GameDraft
from ui.workshop.form import Form
from ui.workshop.odds import OddsPanel
from ui.workshop.sections import FILE, GAME, SECTIONS, parts_of, section_of
from ui.workshop.spots import Route
from umpire.engine.errors import UmpireError
from umpire.engine.words import capitalised, folded, plural, titled
from umpire.host.host import Host
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import Loaded, read_scenario
from umpire.storage.catalogue.own_games import delete_game
from umpire.storage.catalogue.trying import scenario_faults, sparring

SETTLE_MS, WATCH_MS, CONTENTS, ODDS, MOST_LISTED = 200, 700, 160, 310, 4
CHANGED_OUTSIDE = "The file was changed in another program. This is how it is now, and Undo brings back yours."

Place = tuple[str, str]
"""A section, and the key of the entry that is open in it."""


class WorkshopPage(QWidget):
    """Every change is stored once typing pauses. `come_back` opens the page again after a trial game."""

    def __init__(
        self, shell: Shell, draft: GameDraft, come_back: Callable[[Place], object], place: Place | None = None
    ) -> None:
        super().__init__()
        self._shell, self.draft, self._come_back = shell, draft, come_back
        self._section, self._opened = GAME, dict([place] if place else [])
        self._unfolded: set[object] = set()
        self._form = Form(self._redraw, self._unfolded)
        self._text: QPlainTextEdit | None = None
        self._unstored = self._checked = ""
        self.contents, self.odds = Contents("Parts of the game"), OddsPanel()
        self._title, self._status, self._faults = label(role="strong"), label(role="muted"), column(gap=0)
        self._warning, self._body = label(role="warn", wrap=True), column(margin=(20, 14, 20, 20))
        self._scroll = scrolling(frame(self._body))
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self._paused)
        self._watching = QTimer(self, interval=WATCH_MS)
        self._watching.timeout.connect(self._watch)
        self._watching.start()
        self._undo = Action(self, "Undo", partial(self._step, draft.undo), "Ctrl+Z")
        self._redo = Action(self, "Redo", partial(self._step, draft.redo), "Ctrl+Shift+Z", "Ctrl+Y")
        self._lay_out()
        for id, section in SECTIONS.items():
            self.contents.add_entry(section.title, id)
        self.contents.currentItemChanged.connect(lambda item: self._turn_to(item.data(KEY)))
        draft.on_change = self._settling.start
        self.contents.choose(place[0] if place else GAME)
        self.setFocusProxy(self.contents)
        self.settle()
        if draft.faults:
            self.show_fault(draft.faults[0])

    def settle(self) -> None:
        """Checks the game, stores it, and shows what has come of the changes."""
        self._follow_file()
        self._settling.stop()
        try:
            self.draft.settle()
            self._unstored = ""
        except UmpireError as error:
            self._unstored = str(error)
        self._show_faults()
        self._show_odds(self.draft.typed_in)
        self._check_scenarios()

    def show_fault(self, fault: Fault) -> None:
        section = section_of(fault.route)
        self._opened[section] = str((*fault.route, "", "")[1])
        self.contents.choose(section)
        self._redraw()
        if self._text and fault.line:
            self._text.setTextCursor(QTextCursor(self._text.document().findBlockByNumber(fault.line - 1)))
            self._text.setFocus()
        elif box := self._form.marks.first_box(fault.route):
            box.setFocus()
            bring_into_sight(box)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo is the game's, even while a box has the keys."""
        keys = QKeySequence.StandardKey
        is_asking = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        return is_asking and isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))

    def showEvent(self, event: QShowEvent) -> None:
        self._checked = ""
        self._check_scenarios()

    def closeEvent(self, event: QCloseEvent) -> None:
        """What cannot be stored holds the page open once, with the reason."""
        warned = bool(self._unstored)
        if self._settling.isActive():
            self.settle()
        if self._unstored and not warned:
            self._shell.tell(self._unstored, bad=True)
            event.ignore()

    def _follow_file(self) -> bool:
        if changed := self.draft.follow_file():
            self._shell.tell(CHANGED_OUTSIDE)
            self._redraw()
        return changed

    def _watch(self) -> None:
        if self.isVisible() and self._follow_file():
            self.settle()

    def _paused(self) -> None:
        """A name that is being picked from a list is not yet a fault."""
        if QApplication.activePopupWidget():
            self._settling.start()
        else:
            self.settle()

    def _lay_out(self) -> None:
        back = Action(self, "‹  Back", self._shell.leave, "Alt+Left").button()
        self._stepping = [self._undo.button(), self._redo.button()]
        more = button("More  ▾", lambda: self._more().popup(more.mapToGlobal(more.rect().bottomLeft())))
        more.setAccessibleName("More")
        trial = Action(self, "Try it", self._try, "F5").button("primary", "One piece of each profile, face to face")
        self._title.setMaximumWidth(480)
        top = row(back, 6, self._title, 6, self._status, None, *self._stepping, more, trial, margin=(16, 10, 16, 10))
        self._foot = frame(column(self._faults, self._warning, gap=2, margin=(20, 6, 20, 8)))
        body = row(
            sidebar(column(self.contents, margin=(12, 12, 8, 12)), CONTENTS),
            Grow(column(Grow(self._scroll), self._foot, gap=0)),
            divider(upright=True),
            sidebar(column(self.odds), ODDS),
            gap=0,
        )
        self.setLayout(column(top, divider(), Grow(body), gap=0))

    def _turn_to(self, section: str) -> None:
        self._section = section
        self._redraw()
        self._scroll.verticalScrollBar().setValue(0)
        self._show_odds()

    def _open(self, key: str) -> None:
        self._opened[self._section] = key
        self._redraw()
        self._show_odds()

    def _step(self, step: Callable[[], object]) -> None:
        step()
        self._redraw()
        self.settle()

    def _redraw(self) -> None:
        bar, cursor = self._scroll.verticalScrollBar(), self._text.textCursor().position() if self._text else 0
        held, wanted = bar.value(), self._form.newest
        self._form, self._text = Form(self._redraw, self._unfolded), None
        with keeping_focus(self):
            clear(self._body)
            section = SECTIONS[self._section]
            add(self._body, row(label(section.title, "title"), Grow(label(section.about, "muted", wrap=True)), gap=12))
            add(self._body, *self._parts(cursor))
        self._form.marks.show(self.draft.faults)
        for before, after in pairwise(tab_stops(self, scrolled=True)):
            QWidget.setTabOrder(before, after)
        for widget in self._scroll.findChildren(QWidget):
            if widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
                widget.installEventFilter(self)
        if wanted and (box := self._form.marks.first_box(wanted.route)):
            box.setFocus(Qt.FocusReason.TabFocusReason)
        if held:
            QTimer.singleShot(0, bar, partial(bar.setValue, held))

    def _parts(self, cursor: int) -> Iterator[Item]:
        if self._section != FILE and self.draft.data is not None:
            yield from parts_of(self._section, self._form, self.draft.root, self._entry, self._open)
            yield None
            return
        self._text = text = named("The file’s text", QPlainTextEdit(self.draft.text))
        text.setStyleSheet(f"font-family: '{QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()}'")
        text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        text.setTabChangesFocus(True)
        at = text.textCursor()
        at.setPosition(min(cursor, text.document().characterCount() - 1))
        text.setTextCursor(at)
        text.textChanged.connect(lambda: self.draft.retype(text.toPlainText()))
        if self._section != FILE:
            yield label("The forms come back when the text below is mended.", "warn", wrap=True)
        yield from (Grow(text), label(str(self.draft.path), "muted", wrap=True))

    @property
    def _entry(self) -> str:
        return self._opened.get(self._section, "")

    def _show_odds(self, typed_in: Route = ()) -> None:
        open = folded(self._entry or next(iter((self.draft.root / self._section).mapping), ""))
        chart = {"actions": open, "tables": f"table-{open}"}.get(self._section, "")
        self.odds.show_game(self.draft.system, chart, typed_in, stale=bool(self.draft.faults))

    def _show_faults(self) -> None:
        draft, faults = self.draft, self.draft.faults
        self._title.setText((draft.root / "title").text or titled(draft.path.parent.name))
        meanwhile = "plays as it last was sound" if draft.system else "cannot be played"
        waiting = f"{plural(len(faults), 'fault')} to mend. Meanwhile the game {meanwhile}."
        self._status.setText("Not saved" if self._unstored else waiting if faults else "Saved")
        restyle(self._status, "bad" if faults or self._unstored else "muted")
        for one, able in zip(self._stepping, (draft.can_undo, draft.can_redo), strict=True):
            one.setEnabled(able)
        self._form.marks.show(faults)
        faulty = {section_of(one.route) for one in faults}
        for number, (id, section) in enumerate(SECTIONS.items()):
            count, item = len((draft.root / id).mapping), self.contents.item(number)
            item.setText(section.title + f"  ·  {count}" * bool(count) + "  !" * (id in faulty))
            item.setData(Qt.ItemDataRole.ForegroundRole, colour(theme().bad) if id in faulty else None)
        clear(self._faults)
        for fault in faults[:MOST_LISTED]:
            id = section_of(fault.route)
            where = [f"Line {fault.line}"] if id == FILE and fault.line else [SECTIONS[id].title]
            where += [titled(key) for key in fault.route[1:2] if isinstance(key, str)]
            link = button(" › ".join(where), partial(self.show_fault, fault), "link")
            add(self._faults, row(link, Grow(label(capitalised(fault.cause), "bad", wrap=True))))

    def _check_scenarios(self) -> None:
        """Only a name that has gone, or another kind of board, can stop one."""
        root, system = self.draft.root, self.draft.system
        names = str([(root / "board").text, *(list(one.mapping) for one in root.entries()), (root / "turn").value])
        if system and not self.draft.faults and not self._unstored and names != self._checked:
            self._checked = names
            self._warning.setText("\n".join(list(scenario_faults(system))[:MOST_LISTED]))
        if self._unstored:
            self._checked = ""
            self._warning.setText(self._unstored)
        self._warning.setVisible(bool(self._warning.text()))
        self._foot.setVisible(bool(self._warning.text() or self.draft.faults))

    def _is_sound(self) -> bool:
        self.settle()
        if self.draft.faults:
            self.show_fault(self.draft.faults[0])
            self._shell.tell("Mend this first.", bad=True)
        elif self._unstored:
            self._shell.tell(self._unstored, bad=True)
        return not (self.draft.faults or self._unstored)

    def _try(self, load: Callable[[], Loaded] | None = None) -> None:
        if self._is_sound() and (system := self.draft.system):
            try:
                host = Host((load() if load else sparring(system)).start())
            except Exception as error:
                self._shell.tell(explained(error), bad=True)
            else:
                self._shell.try_out(host, "the workshop", partial(self._come_back, (self._section, self._entry)))

    def _more(self) -> Menu:
        menu, id = Menu(self), self.draft.path.parent.name
        for path in scenario_paths(id).values():
            menu.extend(Action(menu, f"Try “{titled(path.stem)}”", partial(self._try, partial(read_scenario, path))))
        menu.extend(Action(menu, "A new scenario", lambda: self._is_sound() and editor.create(self._shell, id)))
        menu.extend(Action(menu, "Read it as a rulebook", self._read))
        menu.extend(None, Action(menu, "Delete this game", self._delete))
        return menu

    def _read(self) -> None:
        from ui.reference.rules import RuleReference

        if self._is_sound():
            self._shell.visit(RuleReference(self.draft.system, ""), "Rule reference")

    def _delete(self) -> None:
        self.settle()
        try:
            place = delete_game(self.draft.path.parent.name)
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            self._shell.home()
            self._shell.tell(f"It has been moved to {place}, with its scenarios. Games in progress play on.")
