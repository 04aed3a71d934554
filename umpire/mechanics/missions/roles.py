"""Who is in the game, and what has become of each since the mission last looked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Piece, State
from umpire.engine.words import folded
from umpire.mechanics.missions.entities import Cue, Fate, Role, progress
from umpire.mechanics.missions.places import is_among
from umpire.mechanics.missions.stage import Rules, Stage
from umpire.mechanics.pieces import Fighter

COMES_ON = "comes-on"


class News(NamedTuple):
    """A trigger's verb, and the piece or the name that it is about."""

    verb: str
    about: Role | str | int


def roles_of(state: State, who: Sequence[str] | None = None) -> list[Role]:
    return [one for one in progress(state).roles.values() if who is None or is_among(one, who)]


def fate_of(piece: Fighter, stage: Stage) -> Fate:
    return "out" if piece.lost else "waiting" if piece.in_reserve and not stage.carrier(piece) else "playing"


def in_play(state: State, stage: Stage, who: Sequence[str] = ()) -> list[Fighter]:
    """Those that `who` names, or all. Passengers are among them."""
    return [one for one in _real(state) if fate_of(one, stage) == "playing" and (not who or is_among(one, who))]


def _real(state: State) -> Iterator[Fighter]:
    return (one for one in state.all(Fighter) if not one.is_dummy)


def take_stock(c: Context, rules: Rules) -> list[News]:
    """Brings the roles and the milestones up to date, and gives what is new."""
    before, stage = progress(c.state), rules.stage
    seen = _seen(c) if any(one.rule.when.seen and not one.spent for one in c.state.all(Cue)) else set()
    roles = {id: one.but(fate="out") if one.fate == "playing" and id not in c.state else one
             for id, one in before.roles.items()}  # fmt: skip
    for piece in _real(c.state):
        roles[piece.id] = _role(piece, stage, piece.id in seen)
    reached = tuple(folded(name) for name, passed in rules.system.milestones(c.state).items() if passed)
    c.change(before, roles=roles, reached=reached)
    news = [one for id, role in roles.items() for one in _changes(before.roles.get(id), role)]
    return [*news, *(News("milestone", name) for name in reached if name not in before.reached)]


def _role(piece: Fighter, stage: Stage, seen: bool = False) -> Role:
    fate, health = fate_of(piece, stage), stage.health(piece)
    return Role(id=piece.id, name=piece.name, side=piece.side, squad=piece.squad, fate=fate, health=health, seen=seen)


def _seen(c: Context) -> set[str]:
    return {one.id for side in c.state.sides for one in c.known(side).all(Fighter) if one.side != side and one.in_play}


def _changes(was: Role | None, now: Role) -> Iterator[News]:
    if now.fate == "playing" and not (was and was.fate == "playing"):
        yield News(COMES_ON, now)
    if now.seen and not (was and was.seen):
        yield News("seen", now)
    if was and was.fate == "playing" and (now.health < was.health or now.fate == "out"):
        yield News("hurt", now)
        if now.fate == "out":
            yield News("out", now)


def depart(c: Context, stage: Stage, piece: Piece, how: str) -> None:
    """Takes a piece off the table, with whoever rides in it. They are not casualties."""
    for one in (*(one for one in in_play(c.state, stage) if stage.carrier(one) == piece.id), piece):
        if one.id in c.state:
            readers = [audience for audience in (EVERYONE, *c.state.sides) if c.known(audience).maybe(Piece, one.id)]
            c.log(f"{one.name} {how}.", to=readers, dice=False)
            c.remove(one)
            if isinstance(one, Fighter):
                roles = progress(c.state).roles | {one.id: _role(one, stage).but(fate="left")}
                c.change(progress(c.state), roles=roles)
