"""What a tap on a tile does, which depends on the mark in hand, and the words that say so."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from ui.clicks import aimed_at, all_wanted, answer_with, click, first_wanted
from ui.session import Session
from ui.tally.buttons import TileButton, marks_of, misses_of, readouts_of
from ui.widgets.dice_entry import is_numbered
from umpire.engine.commands.marking import MarkOffer
from umpire.engine.fields import Confirm, Pick
from umpire.engine.rules import Command, TallyMark
from umpire.engine.rules.driver import Done, Waiting
from umpire.engine.scene import Token, Track
from umpire.engine.state import Piece
from umpire.engine.views.view import View
from umpire.engine.words import listed

SELECT = MarkOffer("select", "Select", "")
GATHER = MarkOffer("squad", "Squad…", "")


class Taps(QObject):
    """The roster's: a tap does what a click on the token does."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def counts_answer(self) -> bool:
        """Whether a count on a tile is a target of its own just now. If not, all of the tile is one."""
        return False

    def counts_at_once(self, id: str) -> bool:
        """Whether a tap on one of this tile's large counts changes it."""
        return self.counts_answer

    def buttons(self, id: str) -> tuple[TileButton, ...]:
        return ()

    def dice(self, id: str) -> tuple[str, ...]:
        """The colours of the dice that this piece would roll for the attack in hand."""
        return ()

    def press(self, id: str, button: TileButton) -> None:
        self.tap(id)

    def is_a_shot(self, firer: str, target: str) -> bool:
        """Whether a tap on the target would now be this firer's attack."""
        return False

    def strike(self, id: str, track: Track, becomes: int) -> bool:
        """Whether a tap on a count was taken as what an attack did to it."""
        return False

    def tap(self, id: str, *, extend: bool = False) -> None:
        click(self.session, id, extend=extend)

    def tap_squad(self, ids: Sequence[str], *, extend: bool = False) -> None:
        session = self.session
        if not session.view.prompt:
            kept = [id for id in session.selection if extend and id not in ids]
            again = set(session.selection) == {*kept, *ids}
            session.select(kept if again else [*kept, *ids])


class MarkingTaps(Taps):
    """The board's. It rests on the game's attack, whose firer is the selection, and returns to it as play moves on."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._picked: MarkOffer | None = None
        self._moment = _moment(session.view)
        self._marking = False
        self._head = session.game.history.head
        self._left_over: Sequence[str] = ()
        self._last_target: str | None = None
        session.played.connect(self._let_go)
        session.changed.connect(self._follow)

    @property
    def _firers(self) -> Sequence[str]:
        """One who is still selected from his last action, is not waiting for a target if that was an attack.

        Nor is one who can attack no more.
        """
        session = self.session
        first = session.token(session.selection[0] if session.selection else None)
        if first and first.out:
            return ()
        if first is None or session.selection != self._left_over:
            return session.selection
        attacked = any(key.startswith("target/") for key in session.game.history.present.account.answers)
        if attacked or session.view.side not in (None, first.side):
            return ()
        if first.ready:
            return session.selection
        attack = session.offer_for(first.id, "target")
        return session.selection if attack and not attack.why_not else ()

    @property
    def _same_target(self) -> Token | None:
        """The last target of this go, while the next firer could have it too."""
        session, target = self.session, self.session.token(self._last_target)
        ready = self.resting and not (self._picked or session.view.prompt) and session.umpiring and session.live
        return target if ready and target and self._is_target(target.id) else None

    @property
    def resting(self) -> MarkOffer | None:
        return next((mark for mark in self.session.view.marks[:1] if mark.aimed), None)

    @property
    def mark(self) -> MarkOffer | None:
        return self._picked or self.resting

    @property
    def counts_answer(self) -> bool:
        session = self.session
        idle = self._picked == SELECT or not (self._picked or self._firers)
        return idle and session.umpiring and session.live and not session.view.prompt

    def counts_at_once(self, id: str) -> bool:
        """Where a first tap picks a firer, it does so wherever it lands, unless attacks are entered by the counts."""
        session = self.session
        if self._picked or not self.resting:
            return self.counts_answer
        own = not self._is_target(id) if self._striking else session.selection == (id,)
        return own and session.umpiring and session.live and not session.view.prompt

    @property
    def _striking(self) -> TallyMark | None:
        """The mark in hand, if a tap on its target's count settles it."""
        mark = self.mark
        return next((one for one in self.session.game.system.marks if mark and one.id == mark.id and one.strikes), None)

    def buttons(self, id: str) -> tuple[TileButton, ...]:
        if (mark := self._striking) and self._is_target(id) and not self.session.view.prompt:
            firer, *others = self._firers
            dice = () if others else readouts_of(self.session, mark, firer, id)
            return *dice, *misses_of(self.session, mark, firer), TileButton("More…")
        return marks_of(self.session, id)

    def dice(self, id: str) -> tuple[str, ...]:
        """An open sheet names its own, which may be another weapon's."""
        known, marks = self.session.known, self.session.game.system.marks
        mark, piece = self._striking or next(iter(marks), None), known.maybe(Piece, id)
        return mark.dice(known, piece) if mark and piece and not self.session.view.prompt else ()

    def is_a_shot(self, firer: str, target: str) -> bool:
        session = self.session
        aimed = self.mark is not None and self.mark.aimed and not session.view.prompt
        return aimed and session.selection == (firer,) and self._is_target(target)

    @property
    def _listing(self) -> bool:
        """The open sheet has had its result, and asks only who else it caught."""
        session, prompt = self.session, self.session.view.prompt
        if not (prompt and prompt.follows and isinstance(prompt.field, Confirm)) or session.amending:
            return False
        return not prompt.field.results and any(not one.one for one in all_wanted(session.view))

    def press(self, id: str, button: TileButton) -> None:
        """While something is asked, or another mark is in hand, all of a tile is one. But a mark ends a blast."""
        session = self.session
        mark = next((one for one in session.game.system.marks if one.id == button.mark), None)
        if mark and self._listing and not isinstance(session.answer(True), Done):
            return
        if button.args and self.mark:
            self._enter(self.mark, session.selection, id, **dict(button.args))
            self._settle(button.result)
        elif mark is None or session.view.prompt or self._picked not in (None, SELECT):
            self.tap(id)
            self._settle(button.result)
        else:
            session.select(())
            session.report(Command(mark.off, id)) if button.lit else session.mark(mark.id, [id])

    def strike(self, id: str, track: Track, becomes: int) -> bool:
        mark = self._striking
        if mark and self._listing:
            self._catch(id, str(track.value - becomes)) if mark.strikes == track.name else self._answer_first()
            return True
        if not (mark and mark.strikes == track.name and self._is_target(id)) or self.session.view.prompt:
            return False
        self.tap(id)
        self._settle(str(track.value - becomes))
        return True

    def _catch(self, id: str, result: str) -> None:
        """Puts a figure on the open sheet's list, with this result in his row."""
        session = self.session
        if not any(id in one.ticked for one in all_wanted(session.view)):
            self.tap(id)
        grid = session.view.prompt.workings.grid if session.view.prompt else ()
        for one in (one for row in grid if row.about == id for one in row.inputs):
            if isinstance(one.field, Pick) and any(option.value == result for option in one.field.options):
                session.play(session.host.overrule, {one.key: result})

    def _settle(self, result: str) -> None:
        """If the attack's sheet has no such result, or something else is asked first, it stays open."""
        field = prompt.field if (prompt := self.session.view.prompt) else None
        if isinstance(field, Confirm) and any(one.value == result for one in field.accepted):
            self.session.answer({"result": result})

    @property
    def hint(self) -> str:
        session, mark = self.session, self.mark
        if not session.live:
            return "This is a replay."
        if prompt := session.view.prompt:
            titles = [one.title for one in reversed(all_wanted(session.view))]
            if (wanted := first_wanted(session.view)) and wanted.key and prompt.field.kind != "confirm":
                return f"Answer on the right. Tap figures only to change “{'” or “'.join(titles)}”."
            return f"Tap a figure: {' · '.join(titles)}" if titles else "Answer on the right first."
        if mark == GATHER:
            return "Tap figures to put them in or take them out."
        if mark == SELECT or not (self._picked or session.selection or (mark and session.view.turn)):
            return "Tap a figure for its card and actions."
        if mark is None:
            return "Tap a target, or pick an action on the right."
        if not mark.aimed:
            back = f" Esc goes back to {rest.title}." if (rest := self.resting) else ""
            return f"{mark.title}: tap figures or a squad.{self._tip}{back}"
        if not self._firers and self._striking and not self._picked:
            return f"{mark.title}: drag the firer to his dice’s hearts on the target, or tap both.{self._tip}"
        if not self._firers:
            return f"{mark.title}: tap a figure or a squad, then the target.{self._tip}"
        names = [token.name for id in session.selection if (token := session.token(id))]
        again = f", or type the die for {target.name} again" if (target := self._same_target) else ""
        if (striking := self._striking) and len(names) == 1 and (firer := session.known.maybe(Piece, self._firers[0])):
            return f"{names[0]}: {striking.to_hit(session.known, firer)} Tap his dice’s hearts on the target."
        return f"{mark.title}: tap the target of {listed(names) if len(names) < 3 else f'these {len(names)}'}{again}."

    @property
    def _tip(self) -> str:
        mark = next((one for one in self.session.game.system.marks if self.mark and one.id == self.mark.id), None)
        tips = (mark.tip, "A second tap takes it off." * bool(mark.off)) if mark and self.session.umpiring else ()
        return "".join(f" {tip}" for tip in tips if tip)

    def attack_again(self) -> bool:
        if (target := self._same_target) is not None:
            self.tap(target.id)
        return target is not None

    def pick(self, mark: MarkOffer | None) -> None:
        """The mark that is in hand already is put down."""
        self._picked = None if mark in (self._picked, self.resting) else mark
        if self._picked and not self._picked.aimed and self._picked not in (SELECT, GATHER):
            self.session.select(())
        self.changed.emit()

    def put_down(self) -> bool:
        held = self._picked is not None
        self.pick(None)
        return held

    def tap(self, id: str, *, extend: bool = False) -> None:
        session, mark = self.session, self.mark
        if session.view.prompt:
            if not answer_with(session, id):
                self._answer_first()
        elif mark and mark.aimed and not extend and self._is_target(id):
            self._enter(mark, session.selection, id)
        elif mark is None and not extend and (command := aimed_at(session, id)):
            session.report(command)
        else:
            self._tap_all([id], extend)

    def tap_squad(self, ids: Sequence[str], *, extend: bool = False) -> None:
        if self.session.view.prompt:
            self._answer_first()
        elif ids:
            self._tap_all(ids, extend)

    def _answer_first(self) -> None:
        if prompt := self.session.view.prompt:
            title = prompt.workings.title or prompt.title
            self.session.failed.emit(f"“{title}” is still open. Answer it on the right, or Esc cancels.", False)

    def _tap_all(self, ids: Sequence[str], extend: bool) -> None:
        mark = self.mark
        if mark and not mark.aimed and mark not in (SELECT, GATHER):
            self._enter(mark, ids)
        else:
            super().tap_squad(ids, extend=extend or mark == GATHER)

    def _is_target(self, id: str) -> bool:
        """While the board rests, a tap on a friend changes the firer."""
        session = self.session
        first, token = session.token(next(iter(self._firers), None)), session.token(id)
        if not first or not token or first.out or token.out or id in session.selection:
            return False
        return self._picked is not None or not session.view.scene.allied(token.side, first.side)

    def _enter(self, mark: MarkOffer, ids: Sequence[str], target: str | None = None, **args: Any) -> None:
        once = mark.aimed or any(one.once for one in self.session.game.system.marks if one.id == mark.id)
        self._marking = True
        outcome = self.session.mark(mark.id, ids, target, **args)
        self._marking = False
        if mark == self.resting:
            self._last_target = target if self._digits_follow() else None
        if isinstance(outcome, Done | Waiting) and once:
            self.put_down()
            self.session.select(())

    def _digits_follow(self) -> bool:
        """The open sheet's first die is typed as a number. A symbol's letter would be taken for a mark's key."""
        roll = self.session.coming_roll()
        return roll is not None and all(map(is_numbered, roll.field.dice))

    def _let_go(self) -> None:
        """On the board alone a card's action ends as a mark does, so that the next tap or letter starts afresh."""
        session, history = self.session, self.session.game.history
        if history.head > self._head and session.layout == "tally" and session.view.turn:
            command = history.present.account.command
            on_its_card = any(one.id == command.action and one.listed for one in session.game.system.actions)
            if on_its_card and command.actor in session.selection:
                session.selection = ()

    def _follow(self) -> None:
        view = self.session.view
        offered = (*view.marks, SELECT, *[GATHER] * self.session.umpiring)
        # A mark that itself brings on its phase stays in hand.
        moved_on = view.turn != self._moment[0] if self._marking else _moment(view) != self._moment
        if self._picked not in offered or moved_on:
            self._picked = None
        if moved_on:
            self._last_target = None
        if (head := self.session.game.history.head) != self._head:
            self._head, self._left_over = head, self.session.selection
        elif self.session.selection != self._left_over:
            self._left_over = ()
        self._moment = _moment(view)


def _moment(view: View) -> tuple[int, str, str | None]:
    return view.turn, view.phase, view.side
