"""What happened in an action, as one audience may watch it: its rule's cues, its lines, and what the scenes add."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from umpire.engine.rules import Account, Line, System, reaches
from umpire.engine.scene import Beat, Scene, Token, Track
from umpire.engine.state import Point, State
from umpire.engine.views.building import seen

AIMED = ("shot", "fight")
ATTACKS = (*AIMED, "blast")
SAME_SPOT = 0.05


def beats_of(system: System, before: State, after: State, account: Account, audience: str) -> tuple[Beat, ...]:
    """Those of one finished step, in the order in which they happened."""
    was, now = (seen(system, state, audience)[1] for state in (before, after))
    return staged(told(account, audience), was, now, placed=after.measuring != "none")


def told(account: Account, audience: str) -> list[Beat]:
    """The cues, dice and headlines that reach an audience."""
    cues = [cue for cue in account.cues if reaches(cue.to, audience)]
    beats: list[Beat] = []
    for place, (line, is_headline) in enumerate(sentences(account)):
        beats += [cue.beat for cue in cues if cue.after == place]
        heard = reaches(line.to, audience)
        if is_headline and (text := line.text if heard else line.otherwise):
            beats.append(Beat("result", text=text))
        elif heard and (dice := tuple(die for roll in line.rolls for die in roll.dice)):
            beats.append(Beat("roll", text=line.text, dice=dice))
    beats += [cue.beat for cue in cues if cue.after >= len(account.lines) + len(account.headlines)]
    return _whole_moves(_each_attack_once(beats))


def _whole_moves(beats: Iterable[Beat]) -> list[Beat]:
    """The legs of a move that nothing interrupts are one move."""
    found: list[Beat] = []
    walking: dict[tuple[str | None, tuple[Point, ...]], int] = {}
    for beat in beats:
        if beat.kind != "move":
            walking.clear()
        place = walking.pop((beat.piece, beat.points[:1]), len(found))
        if place == len(found):
            found.append(beat)
        else:
            found[place] = replace(beat, points=found[place].points + beat.points[1:])
        if beat.kind == "move":
            walking[beat.piece, beat.points[-1:]] = place
    return found


def _each_attack_once(beats: Sequence[Beat]) -> Iterator[Beat]:
    """One that is cued again before its result is the same attack."""
    declared: set[tuple[str | None, str | None]] = set()
    for beat in beats:
        if beat.kind not in AIMED or (beat.piece, beat.target) not in declared:
            yield beat
        if beat.kind in AIMED:
            declared.add((beat.piece, beat.target))
        elif beat.kind == "result":
            declared.clear()


def sentences(account: Account) -> list[tuple[Line, bool]]:
    """Lines and headlines in the order in which they were written, each with whether it is a headline."""
    placed = [(place + 0.5, False, line) for place, line in enumerate(account.lines)]
    placed += [(line.after, True, line) for line in account.headlines]
    return [(line, is_headline) for _, is_headline, line in sorted(placed, key=lambda one: one[0])]


def on_show(scene: Scene) -> dict[str, Token]:
    return {token.id: token for token in scene.tokens if not token.ghost}


def staged(said: Sequence[Beat], was: Scene, now: Scene, *, placed: bool) -> tuple[Beat, ...]:
    """Adds to what was `said` all that differs between two scenes, each change where it belongs."""
    before, after = on_show(was), on_show(now)
    known = before | after
    beats = [_among(beat, known, placed) for beat in said if beat.kind not in ("move", "fall") or beat.piece in known]
    beats = _with_moves(beats, before, after)
    for token in after.values():
        if _comes_to_light(before.get(token.id), token):
            points = () if token.at is None else (_first_place(beats, token.id) or token.at,)
            beats.insert(_first_mention(beats, token.id), Beat("reveal", token.id, points=points))
    cued = {beat.piece for beat in beats if beat.kind == "fall"}
    for token in after.values():
        if token.id in before and token.id not in cued and (harm := _harm(before[token.id], token)):
            beats.insert(_when_struck(beats, token, token.at or before[token.id].at), harm)
    for noise in _noises(was, now):
        beats.insert(_before_the_result(beats, len(beats) - 1), noise)
    return tuple(beats)


def _among(beat: Beat, known: dict[str, Token], placed: bool) -> Beat:
    piece, target = (id if id in known else None for id in (beat.piece, beat.target))
    return replace(beat, piece=piece, target=target, points=beat.points if placed else ())


def places(beat: Beat) -> Iterator[tuple[str, Point]]:
    """Where a beat finds its pieces."""
    if beat.piece and beat.points[1:] and beat.kind in ("move", *AIMED):
        yield beat.piece, beat.points[0]
    if beat.target and beat.points and beat.kind in AIMED:
        yield beat.target, beat.points[-1]


def _with_moves(said: list[Beat], before: dict[str, Token], after: dict[str, Token]) -> list[Beat]:
    """A piece walks to wherever a cue finds it, and on to where it ends. One that no cue names moves first."""
    at = {id: token.at for id, token in before.items() if token.at is not None}
    ends = {id: token.at for id, token in after.items() if token.at is not None}
    moved = {id for id in at if id not in ends or math.dist(at[id], ends[id]) > SAME_SPOT}

    def walk(id: str, to: Point) -> list[Beat]:
        start, at[id] = at.get(id, to), to
        return [Beat("move", id, points=(start, to))] if math.dist(start, to) > SAME_SPOT else []

    named = {id for beat in said for id, _ in places(beat)}
    beats = [move for id, end in ends.items() if id not in named for move in walk(id, end)]
    for beat in said:
        beats += [move for id, point in places(beat) if id in moved for move in walk(id, point)]
        beats.append(beat)
        if beat.kind == "move" and beat.piece and beat.points:
            at[beat.piece] = beat.points[-1]
    return beats + [move for id, end in ends.items() for move in walk(id, end)]


def _comes_to_light(was: Token | None, now: Token) -> bool:
    if was is None:
        return not now.out and now.shape != "marker"
    arrived = was.at is None and was.carrier is None and now.at is not None and not now.out
    return arrived or (now.shape == "marker" and was.label != now.label)


def _first_place(beats: Sequence[Beat], id: str) -> Point | None:
    return next((point for beat in beats for one, point in places(beat) if one == id), None)


def _first_mention(beats: Sequence[Beat], id: str) -> int:
    """Before the whole of a volley. If it is not named, after the moves that brought it into sight."""
    named = (place for place, beat in enumerate(beats) if id in (beat.piece, beat.target))
    place = next(named, next((place for place, beat in enumerate(beats) if beat.kind != "move"), len(beats)))
    while place and beats[place - 1].kind in AIMED:
        place -= 1
    return place


def vital(track: Track) -> bool:
    """Whether it counts what a piece has left to lose."""
    return track.style in ("hearts", "boxes") or (track.style, track.tone) == ("pips", "bad")


def _harm(was: Token, now: Token) -> Beat | None:
    if now.out:
        return None if was.out else Beat("fall", now.id)
    left = {track.name: track.value for track in now.tracks}
    lost = sum(max(0, one.value - left.get(one.name, one.value)) for one in was.tracks if vital(one))
    return Beat("hurt", now.id, text=f"−{lost}") if lost else None


def _when_struck(beats: Sequence[Beat], token: Token, at: Point | None) -> int:
    """Before the result of the last blow that reached it, and for choice one whose result names it."""

    def strikes(beat: Beat) -> bool:
        if beat.kind == "blast" and beat.target != token.id:
            return at is None or not beat.points or math.dist(at, beat.points[0]) <= beat.radius + 1
        return beat.target == token.id or (beat.kind == "fight" and beat.piece == token.id)

    blows = [_before_the_result(beats, place) for place, beat in enumerate(beats) if strikes(beat)]
    falls = [_before_the_result(beats, place) for place, beat in enumerate(beats) if beat.kind == "collapse"]
    named = [place for place in (*blows, *falls) if place < len(beats) and token.name in beats[place].text]
    return max(named or blows, default=_before_the_result(beats, len(beats) - 1))


def _before_the_result(beats: Sequence[Beat], start: int) -> int:
    return next((place for place, beat in enumerate(beats) if place >= start and beat.kind == "result"), len(beats))


def _noises(was: Scene, now: Scene) -> Iterator[Beat]:
    for overlay in now.overlays:
        if overlay.kind == "pulse" and overlay not in was.overlays:
            yield Beat("noise", points=overlay.points[:1], radius=3 * overlay.radius)
