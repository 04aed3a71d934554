"""What a battle report says: a debrief and one audience's Views, with no step numbers, clock times or file names."""

from collections import defaultdict
from dataclasses import dataclass

from ui.reports.luck import Luck, face_text, luck_of
from umpire.debrief.debrief import Debrief
from umpire.engine.progress import counted
from umpire.engine.scene import Sheet, Token
from umpire.engine.state import EVERYONE, UMPIRE, Clock
from umpire.engine.views.view import Entry, View
from umpire.engine.words import listed, titled
from umpire.host.reading import ReadOnlyGame

DICE_KEY = (
    "Bars show how often each face fell, and the line how often a fair die would show it. "
    "Only dice in this report are counted, and high is not always good."
)


@dataclass(frozen=True, slots=True)
class Told:
    """A line of the story. `phase` is given where a new one starts. `secret` says who alone was told."""

    text: str
    phase: str = ""
    dice: tuple[str, ...] = ()
    secret: str = ""


@dataclass(frozen=True, slots=True)
class Chapter:
    """One turn. `view` is the table as that turn left it, if positions were kept."""

    title: str
    view: View | None
    lines: tuple[Told, ...]


@dataclass(frozen=True, slots=True)
class Report:
    view: View
    credit: str
    reader: str
    debrief: Debrief
    sheets: tuple[Sheet, ...]
    luck: tuple[Luck, ...]
    chapters: tuple[Chapter, ...]

    @property
    def title(self) -> str:
        return f"{self.view.title} · {self.view.game}"

    @property
    def kind(self) -> str:
        return "Battle report" if self.view.scene.board else "Campaign report"


def report_of(game: ReadOnlyGame, audience: str) -> Report:
    """An unfinished action is no part of it."""
    log = game.log(audience)
    view = game.view(audience, step=game.history.head, focus=(), log=0)
    names = {party.id: party.name for party in view.sides}
    turn = "Turn" if view.scene.board else "Round"
    ends, told = turn_ends(game), defaultdict(list)
    for entry in log:
        told[entry.turn].append(entry)
    turns = counted(ends if view.scene.board else (), "Drawing each turn")
    tables = {number: game.view(audience, step=ends[number], focus=(), log=0) for number in turns}
    maps = {number: one for number, one in tables.items() if one.measuring != "none"}
    chapters = (
        Chapter(f"{turn} {number}" if number else "Set-up", maps.get(number), _lines(told[number], names, audience))
        for number in sorted({*ends, *told})
    )
    fixed = game.view(audience, step=1, focus=(), log=0).scene.sheets if view.scene.board else ()
    readers = {UMPIRE: "The whole truth, as the umpire knows it", EVERYONE: "As everyone knows it"}
    return Report(
        view,
        game.system.credit,
        readers.get(audience) or f"As known to {names[audience]}",
        game.debrief(audience),
        tuple(sheet for sheet in (*_rosters(view), *view.scene.sheets) if sheet.rows and sheet not in fixed),
        luck_of(log, view.sides, game.system.kit(game.system.known(game.state, EVERYONE)).dice),
        tuple(chapters),
    )


def turn_ends(game: ReadOnlyGame) -> dict[int, int]:
    """The step that ended each turn, or else the present one. It reads only the clock, which everyone knows."""
    history, ends, turn = game.history, {}, None
    for number in range(1, history.head + 1):
        if "clock" in history.line[number - 1].changes:
            clock = history.changes_of(number)["clock"]
            assert isinstance(clock, Clock)
            if turn is not None and clock.turn != turn:
                ends[turn] = number
            turn = clock.turn
    return ends | {turn or 0: history.head}


def _lines(entries: list[Entry], names: dict[str, str], audience: str) -> tuple[Told, ...]:
    lines, phase = [], "deploy"
    for entry in entries:
        dice = tuple(face_text(die.face) for roll in entry.rolls for die in roll.dice if die.style != "card")
        hidden = audience == UMPIRE and EVERYONE not in entry.to and not set(names) <= set(entry.to)
        knowing = listed([names[id] for id in entry.to if id in names] or ["umpire"])
        lines.append(Told(entry.text, titled(entry.phase) * (entry.phase != phase), dice, f"{knowing} only" * hidden))
        phase = entry.phase
    return tuple(lines)


def _rosters(view: View) -> list[Sheet]:
    return [
        Sheet(
            party.name,
            ("", "Piece", "Player", "How it stands"),
            tuple(
                (one.label, one.name, one.player, standing(one)) for one in view.scene.tokens if one.side == party.id
            ),
        )
        for party in view.sides
    ]


def standing(token: Token) -> str:
    tracks = (f"{one.name} {one.value}" + f"/{one.most}" * bool(one.most) for one in token.tracks[:2] if not token.out)
    chips = [chip.text for chip in token.chips] or ["out"] * token.out
    return ", ".join([*tracks, *chips]) or "in play"
