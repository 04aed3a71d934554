"""The open action: its card, and the prompt or the refusal. It is a panel, and never blocks the window."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ui.console.action.replies import ENTER, Reply, reply_to
from ui.console.action.workings import WorkingsPane
from ui.console.why import dice_of, rule_link
from ui.session import Session, Verdict
from ui.shell import Shell
from ui.theme import party_of
from ui.widgets.basics import Grow, Item, add, button, clear, column, divider, frame, label, restyle, row
from ui.widgets.layouts import Fitted
from umpire.engine.fields import Dice
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused
from umpire.engine.views.view import Party, Prompt, Row, Workings

MOST_SAID = 4


def key_of(event: QKeyEvent) -> str:
    """A plain key as one character, and nothing for a shortcut."""
    if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
        return ""
    named: dict[int, str] = {
        Qt.Key.Key_Return: ENTER,
        Qt.Key.Key_Enter: ENTER,
        Qt.Key.Key_Escape: "\x1b",
        Qt.Key.Key_Backspace: "\b",
    }
    return named.get(event.key(), event.text())


class PromptPane(QWidget):
    """It hides itself when there is nothing to ask. Pass it the page's keys with `press`."""

    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._shown: tuple[object, ...] = ()
        self._reply = Reply()
        self._keys: dict[str, Callable[[], object]] = {}
        self._workings = WorkingsPane()
        self._workings.edited.connect(self._apply_edits)
        self._workings.form_wanted.connect(self._open_document)
        self._box = column(gap=8, margin=13)
        self._frame = frame(self._box, "prompt")
        self.setLayout(column(Grow(Fitted(self._workings, yielding=True)), self._frame, gap=8))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        session.changed.connect(self._refresh)
        session.piece_picked.connect(self._toggle)
        self._refresh()
        if not self.active:
            self.hide()

    @property
    def active(self) -> bool:
        return any(self._shown)

    def press(self, key: str) -> bool:
        if not self.active or not key:
            return False
        if key == ENTER and self._workings.edits() and not self._reply.main:
            self._apply_edits()
        elif not self._reply.press(key):
            if key not in self._keys:
                return False
            self._keys[key]()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(press_focused_button(event) or self.press(key_of(event)))

    def redraw(self) -> None:
        self._shown = ()
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        game, prompt = session.game, session.view.prompt
        veiled = session.live and session.veiled and game.waiting is not None
        stale = game.stale if session.live and not session.handed_to else None
        # The request is told by identity: two rolls in a row can look just alike.
        shown = (session.refusal, prompt, prompt and id(game.waiting), veiled, stale)
        if shown == self._shown:
            return
        self._shown, self._reply, self._keys = shown, Reply(), {}
        focused = QApplication.focusWidget()
        if focused and self.isAncestorOf(focused):
            self.setFocus()
        clear(self._box)
        restyle(self._frame, "refusal" if session.refusal else "prompt")
        workings = session.refusal.workings if session.refusal else prompt.workings if prompt else Workings()
        by_hand = session.view.measuring != "map" and bool(
            session.refusal or (prompt and prompt.field.kind == "confirm")
        )
        self._workings.show_workings(workings, editing=by_hand)
        if session.refusal:
            self._refused(session.refusal)
        elif prompt:
            self._ask(prompt)
        elif veiled:
            add(self._box, label("A prompt is waiting", "strong"), label("Hold F2 to see it and answer.", "muted"))
        elif stale:
            self._offer_again(stale)
        if not self.active:
            self.clearFocus()  # Or hiding would pass it on, as if Tab had been pressed.
        if self.parentWidget():
            self.setVisible(self.active)
        if self.active and not (by_hand and self._workings.focus_on()) and self._reply.focus:
            # As if by Tab, which selects the default, so that typing replaces it.
            self._reply.focus.setFocus(Qt.FocusReason.TabFocusReason)

    def _ask(self, prompt: Prompt) -> None:
        session, host = self._session, self._session.host
        self._reply = reply = reply_to(prompt, session.view, self._give)
        party = party_of(session.view.sides, prompt.by)
        unnamed = party is not None and prompt.field.kind != "confirm" and not prompt.title.startswith(party.name)
        mark = " ·" if ":" in prompt.title else ":"
        title = f"{party.name}{mark} {prompt.title}" if party and unnamed else prompt.title
        text = " ".join(part for part in (_sentence(prompt.text), reply.hint) if part)
        body = [label(title, "strong", wrap=True), *([label(text, "muted", wrap=True)] if text else []), *reply.body]
        add(self._box, Fitted(frame(column(*body, *_recap(prompt, session.view.sides), gap=7))))
        if prompt.kind == "roll":
            drawing = isinstance(prompt.field, Dice) and prompt.field.dice[0].style == "card"
            self._button(
                "Draw for them" if drawing else "Roll for them", " ", lambda: session.play(host.roll), "primary"
            )
        elif prompt.field.kind == "document":
            self._button("Open the form", ENTER, self._open_document, "primary")
        elif reply.main:
            self._button(reply.main[0], ENTER, reply.main[1], "primary")
        actor = session.token(prompt.actor)
        own = prompt.actor == session.handed_to or (actor is not None and actor.side == session.handed_to)
        if not session.handed_to or (own and not prompt.workings.rolls):
            self._keys |= {"\b": lambda: session.play(host.back), "\x1b": lambda: session.play(host.cancel)}
            add(
                self._box,
                row(button("Back", self._keys["\b"], tip="Backspace"), _keyed("Cancel", "\x1b", self._keys["\x1b"])),
            )

    def _refused(self, verdict: Verdict) -> None:
        session = self._session
        add(self._box, label("Not allowed", "strong"), label(verdict.reason, wrap=True))
        if link := rule_link(session, self._shell, verdict.rule):
            add(self._box, row(link, None))
        self._keys = {"\x1b": session.dismiss, ENTER: session.dismiss}
        allow = [button("Allow anyway", lambda: session.play(session.host.allow), "danger")] * verdict.allowable
        add(self._box, row(*allow, _keyed("Close", "\x1b", session.dismiss)))

    def _offer_again(self, command: Command) -> None:
        def drop() -> None:
            session.play(session.host.cancel)
            session.play(session.host.drop)

        session = self._session
        text = "It no longer fits the game or the rules as they now stand. Nothing of it was applied."
        text += " If a change of yours did that, Undo brings it back with its dice."
        add(self._box, label("An action was left unfinished", "strong"), label(text, "muted", wrap=True))
        add(self._box, row(button("Start it again", lambda: session.act(command), "primary"), button("Drop it", drop)))

    def _button(self, title: str, key: str, run: Callable[[], object], role: str) -> None:
        self._keys[key] = run
        add(self._box, _keyed(title, key, run, role))

    def _open_document(self, answered: Row | None = None) -> None:
        from ui.forms.documents import DocumentPage

        if prompt := self._session.view.prompt:
            self._shell.visit(
                DocumentPage(self._session, self._shell, answered), answered.name if answered else prompt.title
            )

    def _toggle(self, value: str) -> None:
        self._reply.toggle(value)

    def _give(self, value: Any) -> None:
        """Typed findings go in first. If they change the question, the answer is held back."""
        game = self._session.game
        asked = game.waiting.request.key if game.waiting else None
        self._apply_edits()
        if not self._session.refusal and game.waiting and game.waiting.request.key == asked:
            self._session.answer(value)

    def _apply_edits(self) -> None:
        if edits := self._workings.edits():
            self._shown = ()
            if not isinstance(self._session.play(self._session.host.overrule, edits), Refused) and self.active:
                self._workings.focus_on(list(edits)[-1])


def _recap(prompt: Prompt, sides: Sequence[Party]) -> list[Item]:
    """What the action has done so far. It goes under the options, so that it is what scrolls when room is short."""
    workings = prompt.workings
    said, rolls = workings.said[-MOST_SAID:], workings.rolls[-6:]
    if prompt.field.kind == "confirm" and workings.rows:  # The card is what has to be read, and needs the room.
        said, rolls = () if workings.odds else said[-2:], ()
    recap: list[Item] = [label(line, "muted", wrap=True) for line in said]
    recap += [dice_of(rolls, sides)] if rolls else []
    return [divider(), label("So far", "heading"), *recap] if recap else []


def press_focused_button(event: QKeyEvent) -> bool:
    """Enter presses the button that Tab has reached."""
    focused = QApplication.focusWidget()
    if key_of(event) != ENTER or not isinstance(focused, QAbstractButton) or focused.isCheckable():
        return False
    focused.click()
    return True


def _keyed(title: str, key: str, run: Callable[[], object], role: str = "") -> QWidget:
    made = button(f"{title}   ({ {' ': 'Space', ENTER: 'Enter'}.get(key, 'Esc') })", run, role)
    made.setAccessibleName(title)
    made.setMinimumWidth(1)
    return made


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?!…”") if text else ""
