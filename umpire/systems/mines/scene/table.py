"""The table as an audience is shown it, and the aids drawn on it."""

from collections.abc import Iterator

from umpire.boards.measured.board import board_of
from umpire.boards.plane import HAIR, distance
from umpire.engine.scene import Card, Chip, Overlay, Scene, Sheet, Tray
from umpire.engine.state import UMPIRE, Piece, Point, State
from umpire.engine.words import inches
from umpire.mechanics.scenes import line_of_sight, phases_shown
from umpire.systems.mines.activation import is_ready
from umpire.systems.mines.combat.blast import rings
from umpire.systems.mines.combat.fire import against_target, has_shot
from umpire.systems.mines.ground.paths import allowance
from umpire.systems.mines.ground.terrain import land
from umpire.systems.mines.pieces import Blast, Charge, Soldier, Unit, Zombie
from umpire.systems.mines.roster import active_unit, attacker, charge_on, controller, figures, mission, position
from umpire.systems.mines.scene.hints import hint
from umpire.systems.mines.scene.tokens import (
    charge_tokens,
    destroyed_zombies,
    soldier_token,
    spent_mines,
    with_those_gone,
    zombie_token,
)
from umpire.systems.mines.tables import number, tables, weather
from umpire.systems.mines.turn.sequence import TURNS, in_deck
from umpire.systems.mines.turn.victory import VICTORY
from umpire.systems.mines.turn.zombies import prey

FUSE_LAYER = "Fuses"


def scene(state: State, audience: str) -> Scene:
    charges, explosives = state.all(Charge), tables(state).explosives
    return Scene(
        board=board_of(state),
        tokens=(
            *with_those_gone(
                state, (token for charge in charges for token in charge_tokens(state, charge)), spent_mines
            ),
            *(soldier_token(state, man, audience in (UMPIRE, man.side)) for man in state.all(Soldier)),
            *with_those_gone(state, (zombie_token(state, zombie) for zombie in state.all(Zombie)), destroyed_zombies),
        ),
        overlays=(
            *(ring for one in state.all(Blast) for ring in rings(explosives[one.explosive], one.at, layer="Blasts")),
            *(overlay for charge in charges for overlay in _rigging(state, charge)),
        ),
        phases=phases_shown(state, TURNS),
        status=() if state.option("weather") == "clear" else (Chip(weather(state).name, "info"),),
        trays=(_deck(state),),
        sheets=tuple(_points(state, audience)),
        hint=hint(state, audience),
    )


def _deck(state: State) -> Tray:
    drawn = sorted((unit for unit in state.all(Unit) if unit.drawn), key=lambda unit: unit.drawn)
    face_up = [Card(unit.name, spent=unit != active_unit(state), side=unit.side) for unit in drawn]
    return Tray("Deck", (*face_up, *(Card(face_up=False) for _ in in_deck(state))), top=True)


def _points(state: State, audience: str) -> Iterator[Sheet]:
    """The attacker's score counts his mines, so the enemy is not shown it until the end."""
    if mission(state).victory == "points":
        privy = state.clock.over or audience in (UMPIRE, attacker(state))
        sides = state.sides if privy else state.sides[1:]
        rows = [
            (state.side_name(side), what, str(n)) for side in sides for what, n in VICTORY.points(state, side).items()
        ]
        yield Sheet("Points", ("Side", "For", "Points"), tuple(rows))


def _rigging(state: State, charge: Charge) -> Iterator[Overlay]:
    """The cord with its anchor and limit, and the gap between where a mine is and where it was last seen."""
    at = position(state, charge)
    if charge.fuse == "pull" and charge.anchor and (end := at or charge.last_seen):
        paid_out = f"{inches(distance(charge.anchor, end))} of {inches(charge.cord)}"
        yield Overlay(
            "line", (charge.anchor, end), text=f"{charge.label} cord {paid_out}", tone="secret", layer=FUSE_LAYER
        )
        yield Overlay("ring", (charge.anchor,), 0.8, tone="secret", layer=FUSE_LAYER)
        yield Overlay("ring", (charge.anchor,), charge.cord, f"{charge.label} limit", tone="secret", layer=FUSE_LAYER)
    if at and charge.last_seen and not charge.watched and distance(at, charge.last_seen) > HAIR:
        yield Overlay("ring", (charge.last_seen,), 0.5, f"{charge.label} last seen", tone="secret", layer=FUSE_LAYER)
        yield Overlay("line", (charge.last_seen, at), tone="secret", layer=FUSE_LAYER)


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    if isinstance(piece, Soldier) and is_ready(state, piece):
        for moves in range(1, piece.actions_left + 1):
            reach = allowance(state, piece) * moves
            yield Overlay("ring", (piece.spot,), reach, inches(reach), "info")
        targets = [one for one in figures(state) if one.side != piece.side and has_shot(state, piece, one)]
        if open_to_fire := tuple(one.spot for one in targets if not any(against_target(state, piece, one))):
            yield Overlay("ring", open_to_fire, 1.1, tone="warn")
    if isinstance(piece, Zombie) and piece.at:
        yield from (Overlay("line", (piece.at, man.spot), text="hunting", tone="warn") for man in prey(state, piece))
    charge = charge_on(state, piece) if isinstance(piece, Zombie) else piece
    if isinstance(charge, Charge) and (at := position(state, charge) or charge.last_seen):
        yield from rings(tables(state).explosives[charge.explosive], at, "secret")
        if holder := controller(state, charge):
            yield Overlay("line", (holder.spot, at), text="in sight" if charge.watched else "unseen", tone="secret")
        if state.clock.turn == 0:
            yield Overlay("ring", (at,), number(state, "stand-off"), "no friend inside", "secret")


def sight(state: State, start: Point, end: Point) -> Iterator[Overlay]:
    field = land(state)
    going = field.cover_from(start, end)
    clear = field.sees(start, end)
    verdict = "no line of sight" if not clear else f"{going.name.lower()} {going.cover:+}" if going.cover else "clear"
    text = f"{inches(distance(start, end))} · {verdict}"
    yield line_of_sight(start, end, text, clear=clear)


def templates(state: State, start: Point, end: Point) -> dict[str, list[Overlay]]:
    return {row.name or id: rings(row, start, "warn") for id, row in tables(state).explosives.items()}
