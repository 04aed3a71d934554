"""The rest of the umpire's work by hand: putting pieces down, an attack that the players resolve, and the score."""

from collections.abc import Iterator

from umpire.engine.dice.notation import read_notation
from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, Pick, Spot
from umpire.engine.rules import Context, Fact, PlayersWord, TallyMark, action
from umpire.engine.rules.any_dice import roll_notation
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, MOST_PIECES, Clock, State
from umpire.engine.words import capitalised, plural, signed, titled
from umpire.language.actions.tables import cell_at, spoken
from umpire.language.game_file import PLAIN
from umpire.language.table.by_hand import RULE, harm_in_words
from umpire.language.table.definition import game_of
from umpire.language.table.goes import has_the_go, may_act, spend
from umpire.language.table.ground import apart, cover_at, in_units
from umpire.language.table.harm import health, hurt, set_status, take_out
from umpire.language.table.hiding import VISIBILITY, can_aim_at, expose, is_secret, tell
from umpire.language.table.setting_up import bring_on, size_of
from umpire.language.table.teams import add_points, enemies, points_of
from umpire.language.table.units import Unit
from umpire.mechanics.measuring import has_positions, measured, plotted
from umpire.mechanics.visibility import announce

DUMMY, NOBODY, NO_EFFECT, OUT = "a dummy", "no side", "no effect", "is out"


def _latest(state: State, side: str | None) -> Unit | None:
    return max((one for one in state.all(Unit) if one.side == side), key=lambda one: one.order, default=None)


async def which_side(c: Context, title: str, *more: Option) -> str:
    sides = tuple(Option(side, c.state.side_name(side)) for side in c.state.sides)
    return str(await c.choose("side", Pick((*sides, *more)), by=None, default=c.state.clock.side, title=title))


async def _put_down(c: Context, side: str | None, profile: str, *, dummy: bool = False, **own: object) -> None:
    if len(c.state.all(Unit)) >= MOST_PIECES:
        raise Refusal(f"A game holds at most {MOST_PIECES:,} pieces.", firm=True)
    point, (width, height) = None, size_of(c.state)
    if has_positions(c.state):
        point = await c.choose("at", Spot(), by=None, default=(width / 2, height / 2), title="Where does it go?")
    unit = bring_on(c, profile, side, point, dummy=dummy, **own)
    tell(c, f"{unit.name} is put down.", RULE, unit)


def _putting_down(state: State, _: Clock) -> str:
    return f"Put down a piece for {state.side_name(state.clock.side)}" if state.clock.side else "Put down a piece…"


def _is_open(state: State, _: Clock) -> bool:
    return not game_of(state).enforced


@action("put-down", _putting_down, Clock, applies=_is_open, key="P", gesture="place", umpires=True)
async def put_down(c: Context, clock: Clock) -> None:
    """It is like the side's last, even in being hidden, so that a secret force is as quick to lay out."""
    side = clock.side or await which_side(c, "Whose is it?")
    profiles, last = game_of(c.state).profiles, _latest(c.state, side)
    profile = last.profile if last and last.profile in profiles else next(iter(profiles), PLAIN)
    secrecy = {"hidden": bool(last.hidden_from), "blind": bool(last.blind)} if last else {}
    await _put_down(c, side, profile, dummy=bool(last and last.dummy), **secrecy)


def _other_kinds(state: State, _: Clock) -> str:
    return "Put down a piece…" if game_of(state).enforced else "Put down another kind…"


@action("put-down-other", _other_kinds, Clock, key="O", umpires=True)
async def put_down_other(c: Context, clock: Clock) -> None:
    game = game_of(c.state)
    kinds = (*(Option(id, game.profile_name(id)) for id in game.profiles or [PLAIN]), Option(DUMMY, "Dummy blind"))
    kind = await c.choose("profile", Pick(kinds), by=None, title="What is it?")
    if kind in game.profiles and game.profiles[kind].shape == "marker":
        side = NOBODY
    else:
        setting_up = None if clock.turn else clock.side
        side = setting_up or await which_side(c, "Whose is it?", Option(NOBODY, "Nobody’s"))
    profile = next(iter(game.profiles), PLAIN) if kind == DUMMY else kind
    await _put_down(c, None if side == NOBODY else side, profile, dummy=kind == DUMMY)


@action("score-points", "Score points…", Clock, applies=lambda state, _: bool(state.clock.turn), key="G", umpires=True)
async def score_points(c: Context, _: Clock) -> None:
    side = await which_side(c, "Who scores?")
    name = c.state.side_name(side)
    points = int(await c.choose("points", Number(-999, 999), by=None, default=1, title=f"Points for {name}"))
    add_points(c, side, points)
    change = f"{plural(abs(points), 'point')} {'to' if points >= 0 else 'from'} {name}"
    announce(c, text := f"{change}, making {points_of(c.state, side)}.", "victory")
    c.headline(text, to=EVERYONE)


def _has_tables(state: State, _: Clock) -> bool:
    return any(not one.columns or not game_of(state).enforced for one in game_of(state).tables.values())


@action("roll-table", "Roll on a table…", Clock, applies=_has_tables, key="R", umpires=True)
async def roll_table(c: Context, _: Clock) -> None:
    """It only reads the result out."""
    tables = game_of(c.state).tables
    titles = {id: one.title or titled(id) for id, one in tables.items()}
    options = tuple(Option(id, titles[id], one.dice) for id, one in tables.items())
    table = tables[id := await c.choose("table", Pick(options), by=None, title="Which table?")]
    title, column = titles[id], 0
    if table.columns:
        columns = Pick(tuple(Option(f"column {at}", one) for at, one in enumerate(table.columns)))
        column = int((await c.choose("column", columns, by=None, title="Which column?")).removeprefix("column "))
        title += f" at {table.columns[column]}"
    result = await roll_notation(c, "table", read_notation(table.dice), by=None, title=title)
    announce(c, text := f"{title}, {result}: {spoken(cell_at(table, result, column)).rstrip('.')}.", RULE, dice=True)
    c.headline(text, to=EVERYONE)


def _can_attack(state: State, unit: Unit) -> bool:
    return bool(state.clock.turn) and unit.can_act and not (unit.dummy or game_of(state).enforced)


def _out_of_turn(state: State, unit: Unit) -> Iterator[Refusal]:
    """It is why, on the map, a click on another side's piece picks that piece up, and does not attack it."""
    if measured(state, lambda: not has_the_go(state, unit), False):
        yield Refusal(f"It is not the go of {state.side_name(unit.side)}.", "turn")


def _measurements(c: Context, unit: Unit, target: Unit) -> list[Fact]:
    state = c.state
    gap, clear = in_units(state, apart(state, unit, target)), can_aim_at(state, unit, target)
    c.show(Overlay("line", (unit.point, target.point), text=gap, tone="good" if clear else "bad"))
    facts = [c.fact("Range", gap), c.fact("Sight", "Clear" if clear else "Blocked")]
    return facts + ([c.fact("Cover", signed(cover))] if (cover := cover_at(state, unit.point, target.point)) else [])


def _results(state: State, target: Unit) -> tuple[Option, ...]:
    game, left = game_of(state), health(state, target)
    wounds = range(1, min(left, 10))
    return (
        Option(NO_EFFECT, "No effect", key="0"),
        *(Option(str(number), plural(number, "wound"), key=str(number)) for number in wounds),
        Option(OUT, "Out", key="X", also="".join(map(str, range(left, 10)))),
        *(
            Option(f"is {id}", capitalised(game.status_name(id)), key=one.key.upper().strip("X"))
            for id, one in game.statuses.items()
            if id != "out" and one.tone in ("warn", "bad")
        ),
    )


TO_BE_RULED_ON = PlayersWord(lambda state, unit: may_act(state, unit, "attack", cost=0), ruling=True)


@action(
    "attack",
    "Attack",
    Unit,
    applies=_can_attack,
    objections=_out_of_turn,
    key="A",
    gesture="target",
    players_word=TO_BE_RULED_ON,
)
async def attack(c: Context, unit: Unit) -> None:
    """The players roll, and the umpire says what came of it. It reveals the attacker, and turns a blind over."""
    among = enemies(c.state if "target" in c.args else c.known(unit.side), unit)  # The umpire may click on a blind.
    target = c.state.get(Unit, (await c.pick("target", among, by=unit.side, title="At whom?", always=True)).id)
    why: list[Fact] = plotted(c.state, lambda: _measurements(c, unit, target), [])
    title = f"{unit.name} attacks {target.name}"
    result = await c.choose("result", Pick(_results(c.state, target)), by=None, title=title)
    if is_secret(c.state, unit):
        expose(c, unit)
    spend(c, unit, "attack")
    if target.blind:
        expose(c, target)
    if target.id not in c.state:
        return
    readers = VISIBILITY.readers(c.state, unit, target)
    c.cue("shot", unit, target, to=readers)
    if result in (NO_EFFECT, OUT) or result.isdecimal():
        after = take_out(c, target) if result == OUT else hurt(c, target, int(result) if result.isdecimal() else 0)
        outcome = harm_in_words(c.state, target, after)
    else:
        set_status(c, target, id := result.removeprefix("is "))
        outcome = f"is {game_of(c.state).status_name(id)}"
    c.log(text := f"{title}, which {outcome}.", RULE, to=readers, why=why)
    c.headline(text, to=readers)


ATTACK_MARK = TallyMark("attack", "Attack", "A", attack.id, aimed=True)
UMPIRES_ACTIONS = (put_down, put_down_other, score_points, roll_table)
