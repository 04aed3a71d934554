"""Reinforcements and captives. Neither is a piece until it comes into play, so no rule or enemy can read one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from umpire.boards.hexes.ground import called
from umpire.boards.plane import HAIR, distance
from umpire.engine.errors import BadInput
from umpire.engine.rules import Attempt, Command, Context, Fact
from umpire.engine.rules.driver import drive
from umpire.engine.state import EVERYONE, Piece, State
from umpire.engine.state.scenario import Placement
from umpire.engine.words import listed, titled
from umpire.mechanics.missions.entities import PLOT, Area, Arrival, Note, Plot, Progress, Told
from umpire.mechanics.missions.places import as_id, is_among, on_hexes, point_of, spots_near, touches
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.mechanics.missions.stage import Rules, Stage
from umpire.mechanics.pieces import Fighter, fielded


def open_books(c: Context) -> None:
    if PLOT not in c.state:
        c.put(Plot())
        c.put(Progress())


def held_back(scenario: Scripted) -> list[Arriving]:
    """Those that start off the table, and then whoever rides in them."""
    summoned = [id for _, effect in scenario.effects() for id in effect.arrive]
    pieces = [one for one in scenario.pieces if isinstance(one, Arriving)]
    ids = {one.id for one in pieces if one.waits or one.captive or is_among(one, summoned)}
    return sorted((one for one in pieces if one.id in ids or one.carrier in ids), key=lambda one: bool(one.carrier))


def hold_back(c: Context, placement: Arriving, piece: Piece | None, told: Told | None = None) -> None:
    """`piece` is what it will be, unless the game gives it an id of its own. Unless `told`, its side knows of it."""
    name, side = (piece.name, piece.side) if piece else (placement.name or titled(placement.profile), placement.side)
    named = placement.but(name=piece.name, label=piece.label) if piece else placement
    carrier = c.state.maybe(Arrival, f"mission/arrival/{placement.carrier}")
    c.put(
        Arrival(
            id=f"mission/arrival/{placement.id}",
            order=len(c.state.all(Arrival)),
            name=name,
            told=(side,) if told is None and side else told or (),
            piece=placement.id,
            side=side,
            squad=placement.squad,
            label=piece.label if piece else "",
            at=point_of(placement),
            level=piece.level if piece else 0,
            carrier=carrier.piece if carrier else None,
            placement=named.on_the_table().model_dump(mode="json", exclude_defaults=True),
            turn=carrier.turn if carrier else placement.arrives if placement.waits and not placement.captive else None,
            captive=placement.captive,
            button=f"{name} is freed" * placement.captive,
        )
    )


def waiting(state: State, who: Sequence[str] | None = None) -> list[Arrival]:
    """Those that `who` names, with whoever rides in them."""
    every = [one for one in state.all(Arrival) if one.waiting]
    named = {one.piece for one in every if who is None or {one.piece, one.side, as_id(one.squad)} & set(who)}
    return [one for one in every if one.piece in named or one.carrier in named]


def arrivals_in_brief(state: State) -> list[Note]:
    """Those that come on together share a line."""
    groups: dict[tuple[int | None, Told], list[str]] = {}
    for one in waiting(state):
        if not one.captive:
            groups.setdefault((one.turn, one.told), []).append(one.name + _in_its_hex(state, one))
    when = {turn: f"in turn {turn}" if turn else "when called" for turn, _ in groups}
    return [
        Note(text=f"Arriving {when[turn]}: {listed(names)}.", state=f"Turn {turn}" if turn else "Waiting", told=told)
        for (turn, told), names in groups.items()
    ]


def _in_its_hex(state: State, arrival: Arrival) -> str:
    hex = arrival.placement.get("hex")
    return f" in {called(state, hex)}" if arrival.turn and on_hexes(state) and isinstance(hex, str) else ""


async def bring_on(
    c: Context, rules: Rules, arrivals: Sequence[Arrival], why: Sequence[Fact], at: Area | None = None
) -> None:
    """Each comes on where it was placed, or `at` a place, or as near to that as there is room."""
    pieces = []
    for arrival in arrivals:
        c.remove(arrival)
        pieces += await _recruit(c, rules, arrival, at)
    for piece in pieces:
        if isinstance(piece, Fighter):
            rules.stage.arrived(c, c.now(piece))
    known = {audience: c.known(audience) for audience in (EVERYONE, *c.state.sides)}
    groups: dict[Told, list[str]] = {}
    for piece in pieces:
        readers = tuple(one for one, state in known.items() if state.maybe(Piece, piece.id))
        groups.setdefault(readers, []).append(piece.name)
    for readers, names in groups.items():
        text = f"{listed(names)} {'arrives' if len(names) == 1 else 'arrive'}."
        c.log(text, to=(EVERYONE,) if EVERYONE in readers else readers, why=why, dice=False)
        c.headline(text, to=readers)


def all_come(rules: Rules, state: State) -> State:
    """As it would be with every arrival and captive in play, so that their sheets can be printed."""

    async def rule(c: Context) -> None:
        for arrival in waiting(state):
            await _recruit(c, rules, arrival, None)

    return drive(rule, Context(state), Attempt(Command("add")), lambda *_: None).run.context.state


async def free(c: Context, rules: Rules, captive: Arrival, why: Sequence[Fact]) -> None:
    """Its own side is told. The rest believe that it is still held, until they see it."""
    c.change(captive, known_free=(captive.side,) if captive.side else ())
    await _recruit(c, rules, captive, None)
    c.log(text := f"{captive.name} is freed.", to=captive.side or (), why=why, dice=False)
    c.headline(text, to=captive.side or ())


def spread_the_news(c: Context) -> None:
    for captive in c.state.all(Arrival):
        if captive.known_free is not None and EVERYONE not in captive.known_free:
            unaware = (one for one in (EVERYONE, *c.state.sides) if one not in captive.known_free)
            if new := [one for one in unaware if c.known(one).maybe(Piece, captive.piece)]:
                c.change(captive, known_free=(*captive.known_free, *new))
                c.log(f"{captive.name} is loose.", to=[one for one in new if one != EVERYONE], dice=False)
                for at, line in enumerate(c.headlines):  # Those who see it happen hear the result, but not who did it.
                    if line.text == f"{captive.name} is freed.":
                        c.headlines[at] = replace(line, to=(*line.to, *new))


def rescuers(state: State, stage: Stage, captive: Arrival) -> list[Fighter]:
    friends = fielded(state, Fighter, captive.side)
    return [one for one in friends if captive.at and touches(state, stage, one, captive.at, captive.level)]


def _ways_to_come(c: Context, rules: Rules, arrival: Arrival, at: Area | None) -> Iterator[Placement]:
    """As it was meant to and then, in case that cannot be, on foot or on the ground floor."""
    system, fields = rules.system, dict(arrival.placement)
    if arrival.piece in c.state:
        fields["id"] = c.new_id(arrival.piece)
    placed = system.placement.model_validate(fields)
    if isinstance(placed, Arriving) and placed.carrier:
        yield placed
        carrier = c.state.maybe(Piece, placed.carrier) or c.state.maybe(Arrival, f"mission/arrival/{placed.carrier}")
        beside = system.board.place(c.state, spot) if system.board and (spot := point_of(carrier)) else {}
        placed = placed.riding(None).but(**beside)
    if at and system.board:
        placed = placed.but(**system.board.place(c.state, at.middle), level=0)
        if at.level:
            with suppress(ValidationError):  # The game has no such floor.
                yield placed.but(level=at.level)
    yield placed


async def _recruit(c: Context, rules: Rules, arrival: Arrival, at: Area | None) -> list[Piece]:
    """One that the game will no longer take is left out, and never holds up the turn."""
    before, refusal = c.state, ""
    for placement in _ways_to_come(c, rules, arrival, at):
        try:
            await rules.system.recruit(Context(c.state), placement)
        except BadInput as error:
            refusal = str(error)
        else:
            await rules.system.recruit(c, placement)
            break
    else:
        c.log(text := f"{arrival.name} cannot come on: {refusal}", to=(), dice=False)
        c.job(text, to=())
    pieces = [one for one in c.state.all(Piece) if one.id not in before]
    for piece in pieces:
        if isinstance(piece, Fighter):
            _find_room(c, rules, c.change(piece, player=piece.player or _player_for(before, piece)))
    return pieces


def _player_for(state: State, piece: Fighter) -> str:
    """Whoever plays its squad or, failing that, its whole side."""
    friends = [one for one in state.all(Fighter) if one.side == piece.side]
    players = {one.player for one in [one for one in friends if piece.squad and one.squad == piece.squad] or friends}
    return players.pop() if len(players) == 1 else ""


def _find_room(c: Context, rules: Rules, piece: Fighter) -> None:
    state, stage, board = c.state, rules.stage, rules.system.board
    if not board or (wanted := point_of(piece)) is None:
        return
    others = [] if on_hexes(state) else [one for one in fielded(state, Fighter) if one.level == piece.level]
    bases = [(at, stage.radius(one)) for one in others if one.id != piece.id and (at := point_of(one))]
    for spot in spots_near(state, wanted, piece.level):
        moved = piece.but(**board.place(state, spot))
        clear = all(distance(spot, at) >= radius + stage.radius(piece) - HAIR for at, radius in bases)
        if clear and stage.fits(state.after({piece.id: moved}), moved):
            c.put(moved)
            return
