"""What the umpire must do on the real table to make it match the console: the lines that one change asks for."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.commands.running import parts_of
from umpire.engine.fields import Pick
from umpire.engine.rules import Account, Choice, Job, System, reaches
from umpire.engine.rules.driver import Run
from umpire.engine.scene import Board, Chip, Token, Track
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State, differences
from umpire.engine.views.building import known_to, seen
from umpire.engine.words import compass, listed

NEAR_ENOUGH = 0.3
MOST_NAMED = 4
PLACE, SIGHT = "place", "sight"
KNOCKED_DOWN = "prone"
LOST_SIGHT_OF = "Out of sight: take "


@dataclass(frozen=True, slots=True)
class Chore:
    """One line, which reads `opening`, `subject`, `rest`. It is about one `aspect` of a `piece`.

    One that is `whole` holds whatever came before, as a place does and a move does not, and so replaces earlier lines.
    """

    opening: str
    subject: str = ""
    rest: str = ""
    piece: str = ""
    aspect: str = ""
    whole: bool = True
    secret: bool = False
    tell: str = ""
    """The only people who are to hear it."""
    board: str = ""
    """The name of the side whose own board it is for."""
    count: int | None = None
    """What a correction says that the track named by `aspect` stands at."""

    @property
    def takes_off(self) -> bool:
        return self.aspect == PLACE and self.opening in ("Take ", LOST_SIGHT_OF) and self.rest == " off"

    @property
    def text(self) -> str:
        return f"{f'Tell only {self.tell}: ' if self.tell else ''}{self.opening}{self.subject}{self.rest}"


@dataclass(frozen=True, slots=True)
class Told:
    """What the umpire told the console that he did: the pieces that he `moved`, and those that he `marked`."""

    moved: Collection[str] = ()
    marked: Collection[str] = ()


def consoles_own(run: Run) -> bool:
    """Whether a bot, or a choice of place that nobody was asked to make, decided where the actor went."""
    return any(
        answer.source == "bot"
        or (
            isinstance(request, Choice)
            and request.forced
            and isinstance(request.field, Pick)
            and any(option.area for option in request.field.options)
        )
        for request, answer in run.asked.values()
    )


def told_by(account: Account, before: State, after: State) -> Told:
    """An actor was moved by hand if it ended where it was sent, and marked if that is all that there was to it."""
    commands, answers = parts_of(account.command), account.answers.values()
    if account.command.action == "add":
        added = [one.id for one in after.all(Piece) if one.id not in before]
        return Told(added, added)
    actors = [id for one in commands for id in (one.actor or "clock", *_ids(one.args.get("group")))]
    ends = [answer.value[-1] for answer in answers if _is_path(answer.value)]
    places = {id: getattr(after.maybe(Piece, id), "at", None) for id in actors}
    moved = [id for id, at in places.items() if not (at and ends) or min(math.dist(at, e) for e in ends) < NEAR_ENOUGH]
    moved += _carried_along(moved, before, after)
    aimed = any(key.startswith("target/") for key in account.answers)
    plain = not (ends or aimed or any(answer.dice for answer in answers))
    counted = "track" in account.command.args
    return Told(moved, [id for id in actors if id != "clock" or counted] if plain or counted else ())


def _carried_along(moved: Collection[str], before: State, after: State) -> list[str]:
    """The rest of a stack, which went from the same place to the same place."""

    def way_of(id: str) -> tuple[object, object]:
        return place_of(before.maybe(Piece, id)), place_of(after.maybe(Piece, id))

    ways = [way for way in map(way_of, moved) if all(way)]
    changed, _ = differences(before.all(Piece), after.all(Piece))
    return [one.id for one in changed if way_of(one.id) in ways]


def place_of(piece: Piece | None) -> object:
    return getattr(piece, "at", None) or getattr(piece, "hex", None)


def chores(
    system: System, before: State, after: State, audience: str, jobs: Sequence[Job] = (), told: Told | None = None
) -> list[Chore]:
    """What the rules said, and what follows from the scene. With nothing `told`, every change is listed."""
    routine = told is None
    jobs, told = [job for job in jobs if reaches(job.to, audience)], told or Told()
    found = [said(job, system, after, audience) for job in jobs]
    for viewer, board in _boards(system, after, audience):
        ordered = {job.piece for job in jobs if job.piece and reaches(job.to, viewer)}
        moved, marked = (_seen_to(ids, before, viewer if board else None) for ids in (told.moved, told.marked))
        found += _Changes(system, before, after, viewer, board, ordered | moved, marked, routine=routine)
    return [*found, *_sighted_by_one(system, before, after)] if audience == UMPIRE else found


def corrections(system: System, before: State, after: State, audience: str) -> list[Chore]:
    """After Undo, Redo or Amend. Nobody knows how much had been done, so each line says how things should now stand."""
    boards = _boards(system, after, audience)
    return [one for viewer, board in boards for one in _Changes(system, before, after, viewer, board, correcting=True)]


def outdated(chore: Chore, system: System, state: State, audience: str) -> bool:
    """Whether play has since changed the count that a correction gave, or put it away."""
    if chore.count is None:
        return False
    viewer = next((viewer for viewer, board in _boards(system, state, audience) if board == chore.board), audience)
    scene = seen(system, state, viewer)[1]
    tracks = getattr(_pieces(scene.tokens).get(chore.piece), "tracks", ()) if chore.piece else scene.counts
    return not any(track.name == chore.aspect and track.value == chore.count for track in tracks)


def said(job: Job, system: System, state: State, audience: str) -> Chore:
    """A rule's own line. One for some sides alone is to be told to their players."""
    public = EVERYONE in job.to or set(job.to) >= set(state.sides)
    sides = [side for side in state.sides if side in job.to and audience == UMPIRE and not public]
    tokens = seen(system, state, audience)[1].tokens
    name = next((token.name for token in tokens if token.id == job.piece and token.name in job.text), "")
    opening, subject, rest = job.text.partition(name) if name else (job.text, "", "")
    tell = listed(_players(state, side) for side in sides) if sides else ""
    return Chore(opening, subject, rest, job.piece or "", PLACE if job.piece else job.text, False, not public, tell)


def _sighted_by_one(system: System, before: State, after: State) -> Iterator[Chore]:
    """Where all share one table, a piece that one side comes to know of stays hidden from the rest."""
    scene = seen(system, after, UMPIRE)[1]
    hidden = [token for token in scene.tokens if token.secret and not (token.ghost or scene.own_boards)]
    for side in after.sides:
        for token in (one for one in hidden if one.side != side and _knows(system, after, side, one.id)):
            if not (_knows(system, before, side, token.id) or _knows(system, after, EVERYONE, token.id)):
                yield Chore("you can see ", token.name, "", token.id, side, secret=True, tell=_players(after, side))


def _knows(system: System, state: State, audience: str, id: str) -> bool:
    return known_to(system, state, audience).maybe(Piece, id) is not None


def _players(state: State, side: str) -> str:
    names = {getattr(one, "player", "") for one in state.all(Piece) if one.side == side} - {""}
    return listed(sorted(names)) if 0 < len(names) <= 2 else state.side_name(side)


def _boards(system: System, state: State, audience: str) -> list[tuple[str, str]]:
    """Whose eyes each real board is for, and its name. With a board for each side, the console is the umpire's."""
    if system.board is None:
        return []
    if audience == EVERYONE or not seen(system, state, audience)[1].own_boards:
        return [(audience, "")]
    return [(side, state.side_name(side)) for side in state.sides if audience in (UMPIRE, side)]


def _seen_to(ids: Iterable[str], state: State, side: str | None) -> set[str]:
    """A player moves his own pieces on his own board, and on no other."""
    return {id for id in ids if side is None or getattr(state.maybe(Piece, id), "side", side) == side}


def _ids(value: Any) -> list[str]:
    return [one for one in value if isinstance(one, str)] if isinstance(value, list | tuple) else []


def _is_path(value: Any) -> bool:
    last = value[-1] if isinstance(value, list | tuple) and value else None
    return isinstance(last, list | tuple) and len(last) == 2 and all(isinstance(one, int | float) for one in last)


@dataclass
class _Changes:
    """The differences between two scenes, but for the places of those `moved` and everything about those `marked`."""

    system: System
    before: State
    after: State
    viewer: str
    board: str
    moved: Collection[str] = ()
    marked: Collection[str] = ()
    correcting: bool = False
    routine: bool = False
    """Whether routine markers are listed, as they are when no player made the move."""

    def __iter__(self) -> Iterator[Chore]:
        """Those that are only revealed or hidden come last: one shout can reveal a whole force."""
        old, new = (seen(self.system, state, self.viewer)[1] for state in (self.before, self.after))
        had, has = map(_pieces, differences(old.tokens, new.tokens))
        had = _as_they_become(had, has)
        found = list(_replaced(old.board, new.board))
        for id in {**had, **has}:
            was, token = had.get(id), has.get(id)
            if was != token and (piece := token or was):
                lines = self._of_piece(was, token) if token else self._gone(piece)
                found += (replace(one, piece=id, secret=piece.secret and not self.board) for one in lines)
        if "clock" not in self.marked:
            found += self._counts(old.counts, new.counts)
        found = found if self.correcting or len(found) <= MOST_NAMED else _swept(found, _pieces(new.tokens))
        return (replace(one, board=self.board) for one in sorted(found, key=lambda one: one.aspect == SIGHT))

    def _gone(self, was: Token) -> Iterator[Chore]:
        if was.at and not was.out and was.id not in self.marked:
            tokens = seen(self.system, self.after, self.viewer)[1].tokens
            hidden = self.board and any(one.ghost and one.at and was.name == one.name for one in tokens)
            yield replace(_off(was), opening=LOST_SIGHT_OF) if hidden else _off(was)

    def _of_piece(self, was: Token | None, token: Token) -> Iterator[Chore]:
        if was and was.secret != token.secret and not (token.out or self.board):
            yield self._sighting(token, was)
        elif token.id not in self.marked:
            yield from self._placing(was, token)
        if token.id not in self.marked and (token.at or not token.out):
            yield from _markers(was, token, self.routine)
            for one in self._counts(was.tracks if was and not token.out else (), token.tracks):
                yield replace(one, subject=token.name, rest=f": {one.rest}")

    def _sighting(self, token: Token, was: Token) -> Chore:
        if token.secret:
            moved = self.correcting and was.at != token.at and (where := self._where(token))
            return Chore("Now hidden: ", token.name, f", {where}" if moved else "", aspect=PLACE if moved else SIGHT)
        where = self._where(token)
        return Chore("Now seen: ", token.name, where and f", {where}", aspect=SIGHT if was.at == token.at else PLACE)

    def _placing(self, was: Token | None, token: Token) -> Iterator[Chore]:
        name, where = token.name, self._where(token)
        if token.out and not token.at:
            if was and (was.at or not was.out):
                yield _off(token)
        elif was and was.out != token.out:
            if not token.out:
                yield Chore("Put ", name, f" back: {where}" if where else " back", aspect=PLACE)
            elif not any(_is_marker(chip) for chip in token.chips):
                yield _off(token)
        elif token.id in self.moved:
            return
        elif was and was.at and not token.at:
            if self.after.measuring != "none":
                yield Chore("Put ", name, " aboard", aspect=PLACE) if token.carrier else _off(token)
        elif was and was.at and not self.correcting:
            yield from self._move(was, token)
        elif self._needs_placing(was, token):
            yield Chore("Place ", name, f": {where}" if where else " on the table", aspect=PLACE)

    def _needs_placing(self, was: Token | None, token: Token) -> bool:
        if self.after.measuring == "none":
            return was is None and bool(token.group)
        changed = was is None or (was.at, was.level, was.facing) != (token.at, token.level, token.facing)
        return changed and token.at is not None and self.before.measuring != "none"

    def _move(self, was: Token, token: Token) -> Iterator[Chore]:
        if self.system.board and was.at and token.at and self.after.measuring != "none":
            parts = [self.system.board.way(self._known, was.at, token.at) if was.at != token.at else ""]
            if token.level != was.level:
                parts.append(f"{'up' if token.level > was.level else 'down'} to level {token.level}")
            if token.facing is not None and (was.facing is None or compass(token.facing) != compass(was.facing)):
                parts.append(f"{'facing' if any(parts) else 'turn to face'} {compass(token.facing)}")
            if words := ", ".join(filter(None, parts)):
                board = seen(self.system, self.after, self.viewer)[1].board
                just_a_cell = bool(board and board.cells) and token.facing is None and not (was.level or token.level)
                yield Chore("", token.name, f": {words}", aspect=PLACE, whole=just_a_cell)

    def _where(self, token: Token) -> str:
        if not (self.system.board and token.at) or self.after.measuring == "none":
            return ""
        where = self.system.board.landmark(self._known, token.at, token.facing)
        return f"{where}, on level {token.level}" if token.level else where

    def _counts(self, old: Iterable[Track], new: Iterable[Track]) -> Iterator[Chore]:
        """A correction also gives those that the console keeps, since the players have heard them."""
        values = {track.name: track.value for track in old}
        scene = seen(self.system, self.after, self.viewer)[1]
        for track in new:
            heard = self.correcting and (track.action or track.tone == "bad")
            was, now = values.get(track.name, track.value), track.value
            counters = track.on_table or (track.style == "bullets" and not scene.record_sheets)
            if now != was and (heard or (counters and not scene.keeps_counts)):
                change = f"{now}, not {was}" if self.correcting else f"{'up' if now > was else 'down'} to {now}"
                yield Chore("", "", f"{track.name} {change}", aspect=track.name, count=now if self.correcting else None)

    @property
    def _known(self) -> State:
        return seen(self.system, self.after, self.viewer)[0]


def _pieces(tokens: Iterable[Token]) -> dict[str, Token]:
    return {token.id: token for token in tokens if not token.ghost}


def _as_they_become(had: dict[str, Token], has: Mapping[str, Token]) -> dict[str, Token]:
    """A stand-in, such as a captive's, has an id that ends in its piece's. On the real table the two are one figure."""
    if had.keys() == has.keys():
        return had
    new = {(id.rpartition("/")[2], one.name, one.side): one for id, one in has.items() if id not in had}
    found = {}
    for id, was in had.items():
        now = None if id in has else new.get((id.rpartition("/")[2], was.name, was.side))
        if now and ("/" in id) != ("/" in now.id):
            found[now.id] = replace(was, id=now.id, secret=now.secret)
        else:
            found[id] = was
    return found


def _off(token: Token) -> Chore:
    return Chore("Take ", token.name, " off", aspect=PLACE)


def _is_marker(chip: Chip) -> bool:
    return chip.on_table and not chip.reminder and chip.tone != "secret"


def _markers(was: Token | None, token: Token, routine: bool) -> Iterator[Chore]:
    had, has = (
        [chip.text for chip in chips if _is_marker(chip) and (routine or not chip.routine)]
        for chips in (was.chips if was else (), token.chips)
    )
    still = {chip.text for chip in token.chips}
    for text in had:
        if text not in still and not token.out:
            opening, rest = ("Stand ", " up") if text == KNOCKED_DOWN else (f"Take “{text}” off ", "")
            yield Chore(opening, token.name, rest, aspect=f"“{text}”")
    for text in has:
        if text not in had:
            opening, rest = ("Lay ", " down") if text == KNOCKED_DOWN else ("Mark ", f" “{text}”")
            yield Chore(opening, token.name, rest, aspect=f"“{text}”")


def _swept(found: list[Chore], pieces: Mapping[str, Token]) -> list[Chore]:
    """When many markers of a kind come off and none is left, one line says so."""
    left = {f"“{chip.text}”" for token in pieces.values() for chip in token.chips}
    for marker in dict.fromkeys(one.aspect for one in found if one.aspect not in left):
        off = [one for one in found if one.opening == f"Take {marker} off "]
        if len(off) > MOST_NAMED:
            found = [*(one for one in found if one not in off), Chore("Take off every ", marker, " marker")]
    return found


def _replaced(old: Board | None, new: Board | None) -> Iterator[Chore]:
    """Named terrain that has become something else, such as a building that has collapsed. A door has its own job."""
    if old is None or new is None or old is new:
        return
    was = {
        (shape.name, shape.points): shape.kind for shape in old.shapes if shape.name and not shape.kind.endswith("door")
    }
    for shape in new.shapes:
        if was.get((shape.name, shape.points), shape.kind) != shape.kind and shape not in old.shapes:
            yield Chore("Change ", shape.name, f" to {shape.kind.replace('-', ' ')}", shape.name, PLACE)
