"""The table as it is shown, and the aids that are drawn on it."""

from collections.abc import Iterator, Mapping, Sequence

from umpire.boards.measured.board import board_of
from umpire.boards.plane import ahead, distance
from umpire.engine.scene import Chip, Overlay, Scene, Sheet, Token, Tone
from umpire.engine.state import UMPIRE, Piece, Point, State
from umpire.engine.words import inches, plural
from umpire.mechanics.deployment import DEPLOY
from umpire.mechanics.measuring import plotted
from umpire.systems.steelrift.display import cards
from umpire.systems.steelrift.ground import paths
from umpire.systems.steelrift.ground.findings import SIGHTS
from umpire.systems.steelrift.ground.land import Sight, land
from umpire.systems.steelrift.ground.paths import pivot_fan
from umpire.systems.steelrift.orders.taking import may_order
from umpire.systems.steelrift.pieces import MISSIONS, Mine, Mission, Model, Strike, activation, battle
from umpire.systems.steelrift.play import missions, turns
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import fielded, ready, speed, unit_name

TONES: dict[Sight, Tone] = {"open": "good", "covering": "warn", "blocking": "warn", "hidden": "bad"}


def scene(state: State, audience: str) -> Scene:
    now = battle(state)
    points = " – ".join(map(str, missions.VICTORY.totals(state).values()))
    return Scene(
        board=board_of(state),
        tokens=tuple(_token(state, piece) for piece in sorted(state.all(Piece), key=_listed_last)),
        overlays=tuple(_overlays(state)),
        phases=(DEPLOY, *turns.TURNS.ids),
        status=(Chip(MISSIONS[now.mission], "info"), Chip(f"Points {points}", "warn")),
        sheets=(_score(state),),
        hint=_hint(state, audience == UMPIRE),
        record_sheets=True,
    )


def _listed_last(piece: Piece) -> bool:
    return isinstance(piece, Mine) or (isinstance(piece, Model) and bool(piece.inside))


def _token(state: State, piece: Piece) -> Token:
    if isinstance(piece, Model):
        return cards.model_token(state, piece)
    if isinstance(piece, Mine):
        return cards.mine_token(state, piece)
    return cards.strike_token(state, state.get(Strike, piece.id))


def _score(state: State) -> Sheet:
    now = battle(state)
    mission: Mission = plotted(state, lambda: now.mission, "attrition")
    rows = tuple(
        (state.side_name(side), str(now.victory_points.get(side, 0)), str(missions.measure(state, mission, side)))
        for side in state.sides
    )
    return Sheet(MISSIONS[now.mission], ("Side", "VP", missions.MEASURES[mission].capitalize()), rows)


def _overlays(state: State) -> Iterator[Overlay]:
    (width, height), (x, y) = land(state).size, land(state).centre
    if battle(state).mission == "hold-the-centre":
        yield Overlay("ring", ((x, y),), numbers(state).inches("centre"), "The centre", "good", layer="Mission")
    elif battle(state).mission == "quadrants":
        yield Overlay("line", ((x, 0), (x, height)), tone="good", layer="Mission")
        yield Overlay("line", ((0, y), (width, y)), tone="good", layer="Mission")
    reach = numbers(state).support_weapons["mine"].short
    for mine in state.all(Mine):
        if mine.at:
            yield Overlay("ring", (mine.at,), reach, side=mine.side, layer="Mines")


def _hint(state: State, umpire: bool) -> str:
    """Phones and the player screen show it too, so only the umpire is told of the mouse and of his own buttons."""
    clock, now, acting = state.clock, activation(state), turns.active(state)
    side = state.side_name(clock.side)

    def for_umpire(text: str) -> str:
        return text if umpire else ""

    if clock.over:
        return clock.verdict
    if clock.turn == 0:
        if clock.side:
            return f"{side}: deploy one HE-V or support asset."
        how = plotted(state, lambda: " Drag them there, or bring", " You may bring")
        how += " a force from the hangar. Then start the game."
        return "Each side deploys its units within its zone." + for_umpire(how)
    if not turns.playing(state):
        return "Every unit has activated." + for_umpire(" End the turn to score it and clear the markers.")
    if now and acting and now.commands:
        return f"{acting.name} has {plural(now.commands, 'command')} left: give a squad an order, or lay a mine."
    if acting and umpire and plotted(state, lambda: False, True):
        return f"Just enter the next attack. If it is another unit’s, {unit_name(acting)}’s activation ends."
    if acting:
        return f"{unit_name(acting)} has {plural(turns.orders_left(state), 'order')} left, or may end its activation."
    if bunker := state.maybe(Model, battle(state).next_bunker):
        return f"{side}: {bunker.name} activates in the same go."
    if turns.nobody_has_gone(state):
        entry = " That needs no entry: tap the first unit to attack, and then its target."
        return "Roll for initiative. The winner says who goes first." + for_umpire(entry)
    if ready(state, clock.side):
        tapping = " Tap it and then its target. A unit that only moves need not be entered."
        how = plotted(state, lambda: " Select it, then drag it to Move or click an enemy to Engage.", tapping)
        return f"{side}: activate a unit." + for_umpire(how)
    strike = ", call a strike" if any(one.side == clock.side for one in state.all(Strike)) else ""
    return f"{side}: every unit has activated. Redline an HE-V{strike} or pass."


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    if not isinstance(piece, Model) or not piece.in_play:
        return
    if piece.is_hev:
        yield from _arcs(state, piece)
    if piece.leader:
        yield Overlay("ring", (piece.centre,), paths.coherence(state) + piece.radius, "Squadron", "info", layer="Reach")
    if state.clock.turn and piece.move and not any(may_order(state, piece, "move")):
        reach = speed(state, piece)
        yield Overlay("ring", (piece.centre,), reach, f"Move {inches(reach)}", layer="Reach")
    if state.clock.turn and piece.motive == "tracked" and not any(may_order(state, piece, "plow-through")):
        yield pivot_fan(state, piece)


def _arcs(state: State, model: Model) -> Iterator[Overlay]:
    """What it sees, and the four quarters in which it can be attacked."""
    reach = distance((0, 0), land(state).size)
    fan = land(state).barrier().fan(model.centre, reach, model.heading, 180)
    yield Overlay("cone", fan, reach, side=model.side, layer="Sight")
    for turn, name in ((0, "front"), (90, "side +1"), (180, "rear +2"), (270, "side +1")):
        edge = model.heading + turn + 45
        spoke = ahead(model.centre, edge, model.radius), ahead(model.centre, edge, model.radius + 3)
        yield Overlay("line", spoke, layer="Arcs")
        yield Overlay(
            "label", (ahead(model.centre, model.heading + turn, model.radius + 2.2),), text=name, layer="Arcs"
        )


def sight(state: State, start: Point, end: Point) -> list[Overlay]:
    """A model under either end lends its facing or its base."""
    viewer, target = (
        next((one for one in fielded(state) if distance(one.centre, at) <= one.radius), None) for at in (start, end)
    )
    start, end = viewer.centre if viewer else start, target.centre if target else end
    found = land(state).sight(start, viewer.facing if viewer else None, end, target.radius if target else 0)
    return [Overlay("line", (start, end), text=SIGHTS[found], tone=TONES[found])]


def templates(state: State, start: Point, end: Point) -> Mapping[str, Sequence[Overlay]]:
    tables = numbers(state)
    blasts = {row.blast for rows in (tables.weapons, tables.support_weapons, tables.strikes) for row in rows.values()}
    return {f"Blast {reach:g}": [Overlay("ring", (start,), reach, tone="warn")] for reach in sorted(blasts) if reach}
