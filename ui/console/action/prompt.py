"""The open action as one sheet: its title, its body, the answer and the same last row of buttons. It blocks nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from ui.console.action import wording
from ui.console.action.findings import row_keys
from ui.console.action.keys import BACKSPACE, ENTER, ESCAPE, key_of, press_focused_button
from ui.console.action.orders import held_move, order_buttons
from ui.console.action.piece_card import TALL
from ui.console.action.replies import Give, Reply, dice_reply, reply_to
from ui.console.action.results import after_a_result, heading_of, how_many_across, result_buttons, result_keys
from ui.console.action.ticks import follow_ticks
from ui.console.action.titles import is_new, one_line_title, title_label
from ui.console.action.totals import totals_reply, with_a_switch
from ui.console.action.wording import asked_of, sentence
from ui.console.action.workings import WorkingsPane
from ui.console.why import rule_link
from ui.session import Session, Verdict
from ui.shell import Shell
from ui.widgets.basics import Grow, Item, add, button, clear, column, frame, keeping_focus, label, named, restyle, row
from ui.widgets.chips import KeyButton
from ui.widgets.dice_entry import SWITCH_KEY, DiceEntry
from ui.widgets.layouts import Fitted, height_of
from umpire.engine.fields import Confirm, Dice, Pick, Totals
from umpire.engine.rules import Command, Roll
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Prompt, Row, Workings
from umpire.host.results import with_its_ears

GAP = 8
MOST_WITH_ODDS = 3
REST_KEY = "Z"
SCROLL_BAR, CANCEL_WIDTH = 10, 104


class PromptPane(QWidget):
    """It hides itself when there is nothing to ask. Pass it the page's keys with `press`."""

    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._shown: tuple[object, ...] = ()
        self._reply = Reply()
        self._keys: dict[str, Callable[[], object]] = {}
        self._editing = self._each_die = False
        self._coming: Roll | None = None
        self._rolling: object = None
        self._workings = WorkingsPane()
        self._workings.findings.edited.connect(self._apply_edits, Qt.ConnectionType.QueuedConnection)
        self._workings.form_wanted.connect(self._open_document)
        self._head, self._recap, self._box, self._foot = column(gap=2), column(gap=5), column(gap=6), row(gap=6)
        self.aside = column()
        """A place under the findings, in which something can grow without moving the answer."""
        self._sheet = column(self._workings, self.aside, self._recap, None, margin=(0, 0, 2, 0))
        self._body = Fitted(frame(self._sheet), yielding=True)
        self._frame = frame(self._box)
        self._steady = QTimer(self, singleShot=True, interval=0)
        self._steady.timeout.connect(self._show_the_lit_row)
        self.setLayout(column(self._head, Grow(self._body), self._frame, self._foot, gap=GAP))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        session.changed.connect(self._refresh)
        session.piece_picked.connect(self._toggle)
        self._refresh()
        if not self.active:
            self.hide()

    @property
    def active(self) -> bool:
        return any(self._shown)

    @property
    def takes_a_digit(self) -> bool:
        """It would be a die or a card, and not a number for one of the sheet's boxes."""
        typing = self._workings.isAncestorOf(QApplication.focusWidget() or self)
        prompt = self._session.view.prompt
        cards = prompt is not None and isinstance(prompt.field, Pick) and prompt.field.cards
        return not typing and (cards or any(isinstance(one, DiceEntry) for one in self._reply.body))

    @property
    def spare_height(self) -> int:
        """What is left for the `aside` when the whole of the sheet and the question are in sight."""
        parts, taken = (self._head, self._sheet, self._box, self._foot), height_of(self.aside, self.width())
        return self.height() - sum(height_of(part, self.width()) + GAP for part in parts) + taken

    def press(self, key: str) -> bool:
        if not self.active or not key:
            return False
        if key == ENTER and self._workings.findings.edits() and not self._reply.main:
            self._apply_edits()
        elif not (reply := self._reply).press(key):
            if reply is not self._reply:  # The key ended one answer, and begins the next.
                return self.press(key)
            if key.upper() not in self._keys:
                return False
            self._keys[key.upper()]()
        return True

    def take_back_a_die(self) -> bool:
        """Beside a real table, if one has been typed on this sheet. The rest of the action stays."""
        session = self._session
        if not session.undoes_by_the_die:
            return False
        if any(isinstance(one, DiceEntry) and one.press(BACKSPACE) for one in self._reply.body):
            return True
        if typed := session.has_a_die_to_take_back:
            session.play(session.host.back)
        return typed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(press_focused_button(event) or self.press(key_of(event)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.active and event.size().width() != event.oldSize().width():
            typing = self._workings.isAncestorOf(QApplication.focusWidget() or self)
            if self._workings.fit(self.width() - SCROLL_BAR) and typing:
                self._workings.focus_on_a_reading()

    def redraw(self) -> None:
        self._shown = ()
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        game, prompt = session.game, session.view.prompt
        veiled = session.live and session.veiled and game.waiting is not None
        stale = game.stale if session.live and not session.handed_to else None
        # The request is told by identity: two rolls in a row can look just alike.
        dice = session.preferences.typed_dice, session.preferences.console_dice
        asking = prompt and (prompt, id(game.waiting), session.audience, session.handed_to, dice)
        held = session.veil.held and (session.veil.held, session.veil.masks_rulings)
        shown = (session.refusal, asking, veiled, stale, held)
        if shown == self._shown:
            return
        half_typed = [one for one in self._reply.body if isinstance(one, DiceEntry)]
        self._shown, self._reply, self._keys = shown, Reply(), {}
        focused = QApplication.focusWidget()
        if focused and self.isAncestorOf(focused):
            self.setFocus()
        for part in (self._head, self._recap, self._box, self._foot):
            clear(part)
        confirming = prompt is not None and prompt.field.kind == "confirm" and not session.refusal
        may_roll = prompt and not session.refusal and (prompt.reaction or (confirming and not wording.cuts_in(prompt)))
        self._coming = session.coming_roll() if may_roll else None
        workings = session.refusal.workings if session.refusal else prompt.workings if prompt else Workings()
        spent = not confirming and (any(roll.typed for roll in workings.rolls) or after_a_result(session))
        if spent or (len(workings.grid) > MOST_WITH_ODDS and self.window().height() < TALL):
            workings = replace(workings, odds=())
        by_hand = session.view.measuring != "map" and bool(session.refusal or confirming)
        current = self._coming.about if self._coming else prompt.about if prompt else None
        room = self.width() - SCROLL_BAR
        keyed = row_keys(workings.rows) if confirming or (prompt and prompt.field.kind == "dice") else {}
        self._workings.keys = {one.row: one.caption for one in keyed.values()}
        self._keys |= {key: partial(self._overrule, one.row, one.answer) for key, one in keyed.items()}
        for one in workings.rows if confirming and session.amending else ():
            if isinstance(one.field, Confirm):
                self._keys |= result_keys(one.field.every_result, partial(self._overrule, one.key))
        self._workings.show_workings(workings, session.view, room, by_hand=by_hand, current=current)
        if session.refusal:
            self._refused(session.refusal)
        elif prompt:
            self._ask(prompt)
        elif veiled:
            self._say("prompt", label("A prompt is waiting", "strong"), label("Hold F2 to see it and answer.", "muted"))
            self._key_button("Cancel", ESCAPE, partial(session.play, session.host.cancel))
        elif session.veil.held:
            self._hold(session.veil.held)
        elif stale:
            self._offer_again(stale)
        request = self._coming or (game.waiting and game.waiting.request)
        was_rolling, self._rolling = self._rolling, request and (game.history.next_id, request.key)
        for old, new in zip(half_typed, self._reply.body, strict=False):
            if isinstance(new, DiceEntry) and was_rolling == self._rolling:
                new.take_over(old)
        add(self._head, *(label(self._for_whom(line), "warn", wrap=True) for line in workings.broken))
        if not self.active:
            self.clearFocus()  # Or hiding would pass it on, as if Tab had been pressed.
        if self.parentWidget():
            self.setVisible(self.active)
        reading = self.active and by_hand and not self._editing and self._workings.focus_on_a_reading()
        if reading and self._coming:
            self._box.insertWidget(0, label("Digits go to the box above until Enter is pressed.", "muted", wrap=True))
        if self.active and not reading and self._reply.focus:
            # As if by Tab, which selects the default, so that typing replaces it.
            self._reply.focus.setFocus(Qt.FocusReason.TabFocusReason)
        self._steady.start()

    def _for_whom(self, broken: str) -> str:
        game = self._session.game
        return with_its_ears(game, broken) if self._session.audience == UMPIRE else broken

    def _show_the_lit_row(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if self._workings.lit and not self._editing:
            self._body.ensureWidgetVisible(self._workings.lit, 0, 40)
        elif not self._editing:
            bar = self._body.verticalScrollBar()  # What is amended is mostly what came last.
            bar.setValue(bar.maximum() if self._session.amending else 0)
        self._editing = False

    def _say(self, role: str, *items: Item) -> None:
        """Fills the place of the answer. With a `role` it is framed."""
        restyle(self._frame, role)
        self._box.setContentsMargins(*(11 * bool(role),) * 4)
        add(self._box, *items)

    def _ask(self, prompt: Prompt) -> None:
        session, field, workings = self._session, prompt.field, prompt.workings
        actor = session.token(prompt.actor)
        own = prompt.actor == session.handed_to or (actor is not None and actor.side == session.handed_to)
        may_go_back = not session.handed_to or (own and not workings.rolls)
        self._title(prompt, may_cancel=may_go_back)
        to_do = 0 if session.preferences.on_screen else sum(one.pressing and not one.ticked for one in session.tasks)
        add(self._recap, *wording.so_far(prompt, session.view.sides, to_do))
        if may_go_back:
            dice = self._coming.field if self._coming else field
            title = "Back one die" if isinstance(dice, Dice) and dice.dice[0].style != "card" else "Back"
            self._key_button(title, BACKSPACE, self._back)
        if isinstance(field, Dice):
            self._say("")
            self._roll(prompt, field, self._give, partial(session.play, session.host.roll))
        elif isinstance(field, Confirm):
            self._confirm(field)
        else:
            self._choose(prompt)

    def _title(self, prompt: Prompt, *, may_cancel: bool) -> None:
        room = min(self.width(), (self.parentWidget() or self).width()) - CANCEL_WIDTH + SCROLL_BAR
        if prompt.workings.grid and self._session.view.scene.record_sheets:
            heading = one_line_title(prompt, room)
        else:
            heading = title_label(prompt, self.width() - CANCEL_WIDTH)
            add(self._head, *[label("● Something new has come up", "warn")] if is_new(prompt) else ())
        add(self._head, line := row(Grow(heading)))
        if may_cancel:
            self._keys[ESCAPE] = partial(self._session.play, self._session.host.cancel)
            line.addWidget(
                named("Cancel", button("Cancel (Esc)", self._keys[ESCAPE], "link")), 0, Qt.AlignmentFlag.AlignTop
            )
        if prompt.field.kind == "confirm" and prompt.text:
            add(self._head, label(sentence(prompt.text), "muted", wrap=True))

    def _confirm(self, field: Confirm) -> None:
        """The results and the dice that would follow are both here, so that either is one input."""
        results = result_buttons(field.results, self._give, over_dice=bool(self._coming))
        self._say("", *[label(heading_of(results, field), "heading")] * bool(results))
        self._keys |= result_keys(field.results, self._give)
        width = min(self.width(), (self.parentWidget() or self).width())  # It has none of its own until first shown.
        self._offer(results, how_many_across(results, width))
        go_on = partial(self._give, True)
        if self._coming:
            chances = wording.let_go_by_rolling(self._session.game)
            self._keys[ENTER] = self._stay if results and not chances else go_on
            add(self._box, *(label(one, "warn", wrap=True) for one in chances))
            self._roll(self._coming, self._coming.field, self._give_ahead, self._give_ahead, field.totals)
        else:
            self._key_button(field.label, ENTER, go_on, primary=True)
        self._reply = replace(self._reply, main=(field.label, go_on))

    def _stay(self) -> None:
        """The dice are here already, so going on would only take the results away."""
        if self._workings.findings.edits():
            self._apply_edits()
        elif self._workings.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        else:
            self._shell.tell("No Enter is needed: press a result’s key, or type the dice.")

    def _roll(
        self, roll: Prompt | Roll, field: Dice, give: Give, leave_it: Callable[[], object], totals: Totals | None = None
    ) -> None:
        session, asked = self._session, asked_of(roll, self._session.view.sides)
        if totals and not self._each_die:
            self._reply, call = totals_reply(totals, self._give), []
        else:
            self._reply = dice_reply(field, session.view.sides, give)
            call = wording.call_for(field, roll.text, self._reply.hint)
        if totals:
            self._keys[SWITCH_KEY] = self._switch
        head = with_a_switch(asked, self._switch, self._each_die) if totals else label(asked, "strong", wrap=True)
        add(self._box, head, *call, *self._reply.body)
        self._key_button(
            "Draw this one" if field.dice[0].style == "card" else "Roll this one", " ", partial(self._leave, leave_it)
        )
        if not session.handed_to:
            the_rest = self._roll_the_rest
            self._key_button("Roll the rest", REST_KEY, partial(self._leave, the_rest))

    def _switch(self) -> None:
        self._each_die = not self._each_die
        self.redraw()

    def _leave(self, roll: Callable[[], object]) -> None:
        """The console rolls a whole pool, which would throw away the dice that are in."""
        if not any(one.objects() for one in self._reply.body if isinstance(one, DiceEntry)):
            roll()

    def _choose(self, prompt: Prompt) -> None:
        session = self._session
        self._reply = reply = reply_to(prompt, session.view, self._give, real_dice=bool(session.preferences.typed_dice))
        follow_ticks(session, prompt, reply, self._workings)
        text = " ".join(filter(None, (sentence(prompt.text), reply.hint)))
        question = label(asked_of(prompt, session.view.sides), "strong", wrap=True)
        body = column(question, *[label(text, "muted", wrap=True)] * bool(text), *reply.body, gap=7)
        role = "notice" if prompt.follows or prompt.reaction else "prompt"
        self._say(role, body if self._coming else Fitted(frame(body)))
        self._offer(order_buttons(session, prompt), 2)
        if self._coming:
            add(self._box, label(wording.granted_by_rolling(session.game), "warn", wrap=True))
            self._roll(self._coming, self._coming.field, self._give_ahead, self._give_ahead)
            dice = self._reply
            self._reply = replace(dice, press=lambda key: dice.press(key) or reply.press(key))
        elif prompt.field.kind == "document":
            self._key_button("Open the form", ENTER, self._open_document, primary=True)
        elif reply.main:
            self._key_button(reply.main[0], ENTER, reply.main[1], primary=True)

    def _offer(self, buttons: Sequence[KeyButton], across: int) -> None:
        self._keys |= {one.key: one.click for one in buttons}
        add(self._box, *(row(*buttons[at : at + across], gap=4) for at in range(0, len(buttons), across)))

    def _key_button(self, title: str, key: str, run: Callable[[], object], *, primary: bool = False) -> None:
        self._keys[key] = run
        add(self._foot, Grow(KeyButton(title, key, run, primary=primary), 1 + primary))

    def _back(self) -> None:
        """One die of a pool that is half typed, or else the last answer."""
        if not self._reply.press(BACKSPACE):
            self._session.play(self._session.host.back)

    def _refused(self, verdict: Verdict) -> None:
        session = self._session
        self._say("refusal", label("Not allowed", "strong"), label(verdict.reason, wrap=True))
        if link := rule_link(session, self._shell, verdict.rule):
            add(self._box, row(link, None))
        if verdict.allowable:
            self._key_button("Allow anyway", "!", partial(session.play, session.host.allow))
        self._key_button("Close", ESCAPE, session.dismiss)
        self._keys[ENTER] = session.dismiss

    def _hold(self, move: Command) -> None:
        session = self._session
        held = held_move(session, move)
        self._say("prompt", label(held.question, "strong", wrap=True), label(held.text, "muted", wrap=True))
        self._offer(held.buttons, 2)
        self._key_button("Cancel", ESCAPE, session.dismiss)
        self._keys |= {ENTER: held.usual} if held.usual else {}

    def _offer_again(self, command: Command) -> None:
        def drop() -> None:
            session.play(session.host.cancel)
            session.play(session.host.drop)

        session = self._session
        text = "It no longer fits the game or the rules as they now stand. Nothing of it was applied."
        text += " If a change of yours did that, Undo brings it back with its dice."
        self._say("prompt", label("An action was left unfinished", "strong"), label(text, "muted", wrap=True))
        add(self._box, row(button("Start it again", lambda: session.act(command), "primary"), button("Drop it", drop)))

    def _open_document(self, answered: Row | None = None) -> None:
        from ui.forms.documents import DocumentPage

        if prompt := self._session.view.prompt:
            self._shell.visit(
                DocumentPage(self._session, self._shell, answered), answered.name if answered else prompt.title
            )

    def _toggle(self, value: str) -> None:
        self._reply.toggle(value)

    def _overrule(self, key: str, value: Any) -> None:
        self._unless_changed(self._session.host.overrule, {key: value})

    def _give(self, value: Any) -> None:
        if wording.amends_nothing(self._session) and not self._workings.findings.edits():
            self._shell.tell("Nothing was changed, so the step stands as it was.")
        self._unless_changed(self._session.host.answer, value)

    def _give_ahead(self, value: Any = None) -> None:
        coming = self._coming and (self._coming.key, self._coming.field.dice)
        if self._settled() and self._coming and coming == (self._coming.key, self._coming.field.dice):
            self._session.roll_ahead(value)

    def _roll_the_rest(self) -> None:
        if self._settled():
            self._session.roll_the_rest()

    def _unless_changed(self, change: Callable[..., object], *args: Any) -> None:
        if self._settled():
            self._session.play(change, *args)

    def _settled(self) -> bool:
        """Typed findings go in first. If they change the question or the rest of the sheet, it must be read again."""
        if not (edits := self._workings.findings.edits()):
            return True
        before = wording.gist(self._session.view.prompt, edits)
        self._apply_edits()
        return not self._session.refusal and wording.gist(self._session.view.prompt, edits) == before

    def _apply_edits(self) -> None:
        """The keys stay with the chip or the box that had them."""
        findings = self._workings.findings
        if edits := findings.edits():
            self._shown, self._editing, typed = (), True, findings.typed()
            with keeping_focus(self):
                self._session.play(self._session.host.overrule, edits)
            if typed and self._coming:
                self.setFocus()  # The next digit is a die.
