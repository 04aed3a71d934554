"""What an audience is shown, and the aids that the console draws for measuring."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress, count
from operator import not_

from umpire.boards.measured.board import board_of
from umpire.boards.measured.floors import Place, on_a_floor
from umpire.boards.measured.ground import ground
from umpire.boards.plane import ahead, bearing, distance
from umpire.engine.scene import Chip, Overlay, Scene, Sheet, Token, Track
from umpire.engine.state import UMPIRE, Piece, Point, State, remembered_each
from umpire.engine.words import inches
from umpire.mechanics.darkness import darkness, night_chips
from umpire.mechanics.doors import with_secret_doors
from umpire.mechanics.measuring import has_positions, plotted
from umpire.mechanics.missions.entities import PROGRESS
from umpire.mechanics.missions.roles import roles_of
from umpire.mechanics.scenes import line_of_sight, roll_off_tray
from umpire.systems.hollywood.ground.bases import half_width, to_point, where
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.ground.watching import EARSHOT
from umpire.systems.hollywood.lookups import fighters, mission, stealthy, this_round, unclashed
from umpire.systems.hollywood.noise import counters
from umpire.systems.hollywood.pieces import (
    ALLIES,
    FAST,
    SIDES,
    STEADY,
    Blind,
    Marker,
    Model,
    Noise,
    Unit,
    Unseen,
    Vehicle,
)
from umpire.systems.hollywood.scene.cones import cone, cones
from umpire.systems.hollywood.scene.tokens import (
    blind_token,
    ghost_token,
    is_secret,
    marker_token,
    model_token,
    vehicle_token,
)
from umpire.systems.hollywood.shooting.actions import longest
from umpire.systems.hollywood.shooting.cover import terrain_between
from umpire.systems.hollywood.shooting.templates import BLAST, spread_template
from umpire.systems.hollywood.shooting.weapons import guns, may_shoot
from umpire.systems.hollywood.tables import HollywoodTables, tables
from umpire.systems.hollywood.turn.sequence import asleep, phases

HINTS = {
    "deploy": "Each side puts its pieces where they start, the Axis first. Then the umpire starts the game.",
    "drop": "Roll for the Drop: the higher die moves and shoots first this turn.",
    "move": "{side}: move any models. Moving onto an enemy is a charge, and onto a vehicle is getting in.",
    "shoot": "{side}: pick a model, then its target. Several may fire at one target together.",
    "fight": "Resolve the fights one by one, or pick a model to have its fight first.",
    "guards": "Roll the guards. One who notices nothing may then drift up to 3″.",
}
AT_A_REAL_TABLE = HINTS | {
    "deploy": "Set the figures out on the table, the Axis first. Then start the game.",
    "move": "{side}: move on the table. Mark only those who run, climb, lie down, charge or search.",
}
FOR_THE_UMPIRE = AT_A_REAL_TABLE | {
    "shoot": "{side}: tap the firer or a squad, then the target, then the result or the dice.",
    "fight": "Resolve the fights one by one, or tap a fighter and his enemy to have theirs first.",
    "guards": "Roll the guards. Light near or far for each who notices something. One with neither may drift 3″.",
}
QUICKEST = (
    "Play the turn on the table, and enter only casualties, sightings and searches. "
    "Runs and misses need no entry: Roll the guards asks how many noise counters there are."
)


def scene(state: State, audience: str) -> Scene:
    return Scene(
        board=with_secret_doors(board_of(state, night=bool(darkness(state))), state),
        tokens=(*_tokens(state, audience), *map(marker_token, state.all(Marker))),
        overlays=plotted(state, lambda: (*cones(state, audience), *_noises(state, audience)), ()),
        phases=phases(state),
        status=tuple(_status(state)),
        trays=roll_off_tray("Drop", SIDES, this_round(state).dice),
        sheets=(_forces(state, audience),),
        hint=_hint(state, audience),
        counts=(Track("Noise", counters(state), 999, "warn", "number", "set-noise"),) if stealthy(state) else (),
    )


def _has_the_go(unit: Unit, phase: str, side: str | None, band: tuple[str, ...] | None) -> bool:
    """During a heroic action, only the hero's `band` has."""
    if phase == "fight":
        return isinstance(unit, Model) and bool(unit.fighting or unit.surging)
    if unit.side != side or unit.status != "active" or (band is not None and unit.id not in band):
        return False
    if phase == "guards":
        return isinstance(unit, Model) and unit.guard and not unit.alerted and "reaction" not in unit.tried
    if not unit.alerted or (unit.engaged if type(unit) is Model else type(unit) is Vehicle and unit.disabled):
        return False
    if phase == "move":
        return not (unit.moved or unit.stopped)
    return bool(unit.shootin and unit.equipment and not (unit.fired or unit.barred))


def _hampered(unit: Unit) -> bool:
    return bool(unit.spent or unit.reloading or (type(unit) is Model and (unit.prone or unit.aboard)))


@remembered_each(8)
def _plain_tokens(
    model: Model, data: HollywoodTables, audience: str, phase: str, side: str | None, band: tuple[str, ...] | None
) -> Token | None:
    """None for one whose tokens depend on the rest of the table."""
    if model.status == "spare" or model.last_seen or _hampered(model):
        return None
    return model_token(model, data, is_secret(model, audience), _has_the_go(model, phase, side, band))


def _tokens(state: State, audience: str) -> list[Token]:
    data, clock, heroics, everybody = tables(state), state.clock, this_round(state).heroics, state.all(Model)
    go = clock.phase, clock.side, heroics[0].band if heroics else None
    shooting = clock.phase not in ("fight", "guards", "move")
    aboard: dict[str, list[Model]] = defaultdict(list)

    def ready(unit: Unit) -> bool:
        return _has_the_go(unit, *go) and not (shooting and _hampered(unit) and any(may_shoot(state, unit)))

    def tokens_of(model: Model) -> Iterator[Token]:
        if model.status != "spare":
            yield model_token(model, data, is_secret(model, audience), ready(model))
        if model.last_seen and audience in (UMPIRE, ALLIES):
            yield ghost_token(model, unclashed(f"{model.id}-last-seen", state))

    plain, start = _plain_tokens(everybody, data, audience, *go), 0
    tokens: list[Token] = []
    for index in compress(count(), map(not_, plain)):
        model = everybody[index]
        tokens += (*filter(None, plain[start:index]), *tokens_of(model))
        start = index
        if model.aboard:
            aboard[model.aboard].append(model)
    tokens += filter(None, plain[start:])
    tokens += (ghost_token(one, one.model) for one in state.all(Unseen) if one.last_seen)
    if audience not in (UMPIRE, ALLIES):
        tokens += map(blind_token, state.all(Blind))
    for vehicle in state.all(Vehicle):
        names = tuple(one.name for one in aboard[vehicle.id])
        tokens.append(vehicle_token(vehicle, data, names, clock.turn, vehicle.body != "bike" and ready(vehicle)))
    return tokens


@remembered_each(4)
def _places(unit: Unit, audience: str) -> Point | None:
    return unit.at


def _noises(state: State, audience: str) -> Iterator[Overlay]:
    taken = _places(state.all(Unit), audience) if state.all(Noise) else []
    for noise in state.all(Noise):
        if noise.at:
            # A counter under a token could not be read, so it is drawn beside it.
            aside = max(1.5, max(ground(state).size) / 22)
            at = ahead(noise.at, 135 + 40 * noise.order, aside) if noise.at in taken else noise.at
            yield Overlay("pulse", (at,), 1.6, str(noise.counters), "warn", level=noise.level or None, layer="Noise")


def _status(state: State) -> Iterator[Chip]:
    now = mission(state)
    yield from night_chips(state)
    if stealthy(state):
        yield Chip(f"Noise {counters(state)}", "warn" if counters(state) else "plain")
    if now.stealth:
        yield Chip("ALARM", "bad") if now.alarm else Chip("Alarm not raised", "good")
    for name, holder in (("Map", now.map), ("Diary", now.diary)):
        if holder != "nobody":
            yield Chip(f"{name}: {state.side_name(holder)}", "info")


@remembered_each(4)
def _musters(one: Model | Unseen, audience: str) -> tuple[str | None, bool, int] | None:
    """Its side, whether it is lost, and its points, unless it is a decoy or a spare. Each audience has its own list."""
    if isinstance(one, Unseen):
        return one.side, False, one.points
    return None if one.is_dummy or one.status == "spare" else (one.side, one.status == "out", one.points)


def _forces(state: State, audience: str) -> Sheet:
    """The force lists are public, so those who began the game count even while they are unseen."""
    alike = Counter(filter(None, _musters([*state.all(Model), *state.all(Unseen)], audience)))
    rows, roles = [], roles_of(state) if PROGRESS in state and audience == UMPIRE else []
    for side in SIDES:
        models = lost = points = 0
        for (whose, out, each), number in alike.items():
            if whose == side:
                models, lost, points = models + number, lost + out * number, points + each * number
        away = [one for one in roles if one.side == side and one.fate == "left"]
        strength = f"{models} + {len(away)} away" if away else str(models)
        rows.append((state.side_name(side), strength, str(lost), str(points)))
    return Sheet("Forces", ("Side", "Models", "Lost", "Points"), tuple(rows))


def _hint(state: State, audience: str) -> str:
    clock, order = state.clock, this_round(state)
    if clock.over:
        return clock.verdict
    if order.heroics and clock.phase != "fight":
        hero = state.maybe(Model, order.heroics[0].hero)
        return f"Heroic action: {hero.name if hero else 'a hero'} and friends within 6″ {clock.phase} first."
    if clock.phase == "guards" and (order.begun or not stealthy(state)):
        return "The guards have rolled. Any who yawned or noticed nothing may drift 3″, and then the turn ends."
    if clock.phase == "fight" and not fighters(state):
        return "No fights are left."
    quiet = stealthy(state) and clock.phase == "move" and clock.side == ALLIES
    tally_alone = audience == UMPIRE and not has_positions(state)
    if tally_alone and stealthy(state) and clock.phase in ("drop", "move", "shoot"):
        return QUICKEST if clock.phase != "drop" or asleep(state) else HINTS["drop"]
    if clock.phase == "guards" and not (counters(state) or tally_alone):
        return "Roll the guards. With no noise, only one who sees an intruder rolls. The rest may drift 3″."
    hints = plotted(state, lambda: HINTS, FOR_THE_UMPIRE if audience == UMPIRE else AT_A_REAL_TABLE)
    hint = hints.get(clock.phase, "").format(side=state.side_name(clock.side))
    return f"{hint} Over half a move makes noise." if quiet else hint


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    if not isinstance(piece, Unit) or not piece.active:
        return
    at, edge, phase = where(state, piece), half_width(piece), state.clock.phase
    if isinstance(piece, Model) and not piece.alerted:
        yield Overlay("ring", (at,), EARSHOT + edge, "earshot", "warn")
        yield from cone(state, piece)
    elif phase == "shoot":
        for gun in guns(state, piece)[:1]:
            yield Overlay("ring", (at,), longest(gun) + edge, f"{gun.name} {inches(longest(gun))}", "info")
        if dark := darkness(state):
            yield Overlay("ring", (at,), dark.reach, f"sees {inches(dark.reach)}", "warn")
    elif phase == "move" and not piece.moved:
        if isinstance(piece, Model):
            half, whole = piece.full_move * (0.5 - piece.spent), piece.allowance
        else:
            half, whole = (5, 10) if getattr(piece, "body", "") == "bike" else (STEADY, FAST)
        if 0 < half < whole:
            label = "quiet" if stealthy(state) and isinstance(piece, Model) else "and fire"
            yield Overlay("ring", (at,), half, label, "good")
        yield Overlay("ring", (at,), whole, inches(whole), "info")


def sight_line(state: State, start: Point, end: Point) -> Iterator[Overlay]:
    """An end that is on a figure is on its floor."""
    lines, eye, seen = sight(state), _pointed_at(state, start), _pointed_at(state, end)
    clear, bar = lines.shows(eye, seen), "too dark" if lines.clear(eye, seen) else "blocked"
    cover = [f"{one.name} {one.needs}+" for one in terrain_between(state, eye, seen)] if clear else [bar]
    text = " · ".join([inches(distance(start, end)), *(cover or ["clear"])])
    yield line_of_sight(start, end, text, clear=clear, cover=cover)


def _pointed_at(state: State, point: Point) -> Place:
    under = (one.level for one in state.all(Model) if one.at and not to_point(state, one, point))
    return on_a_floor(state, point, min(under, default=0))


def templates(state: State, start: Point, end: Point) -> dict[str, list[Overlay]]:
    return {
        "Spread": [Overlay("area", spread_template(state, start, bearing(start, end)), tone="warn")],
        "Explosion": [Overlay("ring", (end,), BLAST, tone="warn")],
    }
