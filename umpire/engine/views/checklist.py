"""What the umpire must do on the real table to make it match the console."""

import math
from collections.abc import Collection, Iterator

from umpire.engine.commands.running import parts_of
from umpire.engine.fields import Pick
from umpire.engine.rules import Choice, Request, System
from umpire.engine.rules.driver import Done
from umpire.engine.scene import Board, Token
from umpire.engine.state import State
from umpire.engine.views.building import seen

NEAR_ENOUGH = 0.3


def moved_by_hand(done: Done) -> frozenset[str]:
    """The pieces that a person moved or turned, and that ended where he meant them to."""
    if done.run.attempt.amending:
        return frozenset()
    state, asked = done.run.context.state, done.run.asked.values()
    if any(answer.source == "bot" or _is_the_only_place(request) for request, answer in asked):
        return frozenset()
    ends = [answer.value[-1] for request, answer in asked if request.field.kind == "path"]
    actors = (command.actor for command in parts_of(done.run.attempt.command) if command.actor in state)
    places = {actor: getattr(state[actor], "at", None) for actor in actors if actor}
    return frozenset(
        actor
        for actor, at in places.items()
        if not (at and ends) or any(math.dist(at, end) < NEAR_ENOUGH for end in ends)
    )


def _is_the_only_place(request: Request) -> bool:
    """A choice of place that nobody was asked to make."""
    forced = isinstance(request, Choice) and request.forced
    return forced and isinstance(request.field, Pick) and any(option.area for option in request.field.options)


def chores(system: System, before: State, after: State, audience: str, by_hand: Collection[str] = ()) -> list[str]:
    """Everything that moved, appeared or went, by landmark. The pieces `by_hand` are where a person put them.

    Those that were only revealed or hidden come last: one shout can reveal a whole force.
    """
    if system.board is None:
        return []
    known, scene = seen(system, after, audience)
    old = {token.id: token for token in seen(system, before, audience)[1].tokens if not token.ghost}
    jobs, sightings = list[str](), list[str]()
    for token in scene.tokens:
        if token.ghost or (was := old.pop(token.id, None)) is token:
            continue
        if parts := list(_jobs(system, known, was, token, token.id in by_hand)):
            stayed = was is not None and was.at == token.at and parts[0].startswith("now ")
            (sightings if stayed else jobs).append(f"{token.name}: {'; '.join(parts)}")
    jobs += _replaced(seen(system, before, audience)[1].board, scene.board)
    return jobs + [f"{token.name}: take it off the table" for token in old.values() if token.at] + sightings


def corrections(system: System, before: State, after: State, audience: str) -> list[str]:
    """The chores after Undo, Redo or Amend. Nobody saw those happen, so counts and markers are listed too."""
    if system.board is None:
        return []
    old = {token.id: token for token in seen(system, before, audience)[1].tokens if not token.ghost}
    jobs = chores(system, before, after, audience)
    for token in seen(system, after, audience)[1].tokens:
        if not token.ghost and token.id in old and (marks := "; ".join(_marks(old[token.id], token))):
            start = f"{token.name}: "
            if (index := next((n for n, job in enumerate(jobs) if job.startswith(start)), None)) is None:
                jobs.append(start + marks)
            elif not token.out:
                jobs[index] += f"; {marks}"
    return jobs


def _marks(was: Token, token: Token) -> Iterator[str]:
    if was.out != token.out:
        yield "now out of play" if token.out else "back in play"
    if token.out:
        return
    counts = {track.name: track.value for track in was.tracks}
    for track in token.tracks:
        if counts.get(track.name, track.value) != track.value:
            yield f"{track.name} {track.value}, not {counts[track.name]}"
    had, has = ([chip.text for chip in one.chips if chip.on_table] for one in (was, token))
    yield from (f"no longer “{text}”" for text in had if text not in has and not was.out)
    yield from (f"mark “{text}”" for text in has if text not in had)


def _replaced(old: Board | None, new: Board | None) -> list[str]:
    """Named terrain that has become something else, such as a building that has collapsed."""
    if old is None or new is None or old is new:
        return []
    was = {(shape.name, shape.points): shape.kind for shape in old.shapes if shape.name}
    changed = [shape for shape in new.shapes if was.get((shape.name, shape.points), shape.kind) != shape.kind]
    return [
        f"{shape.name}: change it to {shape.kind.replace('-', ' ')}" for shape in changed if shape not in old.shapes
    ]


def _jobs(system: System, known: State, was: Token | None, token: Token, by_hand: bool) -> Iterator[str]:
    stood = was.at if was else None
    if token.at is None:
        if was and not token.carrier and (stood or (token.out and not was.out)):
            yield "take it off the table"
        return
    moved = was is None or (was.at, was.level) != (token.at, token.level) or token.facing not in (None, was.facing)
    shown = was is not None and was.secret and not token.secret
    if shown:
        yield "now revealed"
    if system.board and known.measuring != "none" and (shown or (moved and not by_hand)):
        where = system.board.landmark(known, token.at, token.facing)
        yield where if stood else f"place it {where}"
    if was and token.secret and not was.secret:
        yield "now hidden"
