"""A game small enough to hold in the head: duellists on a line, who can hide. The engine's tests are played with it."""

from pydantic import Field

from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import EVERYONE, Clock, Entity, Piece, Point, Record, TableRow, Tables
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import INCHES, Flag, Number, Param, Path
from umpire.engine.readings import at_least, count, total
from umpire.engine.scenario import Id, Placement, Scenario
from umpire.engine.scene import Board, Scene, Token, Track
from umpire.engine.system import Campaign, Chart, DocumentKind, Fixture, Profile, Review, System

REACH = 12


class Kind(TableRow):
    skill: int = Field(ge=2, le=6)
    move: float
    brave: bool = False


class ToyTables(Tables):
    kinds: dict[Id, Kind]


class Duellist(Piece):
    tag = "duellist"

    kind: str
    at: Point
    wounds: int = Field(0, ge=0, le=2)
    luck: int = Field(0, ge=0)
    hidden: bool = False


class Entry(Placement):
    at: Point = (0, 0)
    luck: int = 0
    hidden: bool = False


class Duel(Scenario):
    pieces: tuple[Entry, ...] = ()


class Line:
    def place(self, state, point):
        return {"at": point}

    def landmark(self, state, point, facing):
        return f"{point[0]:g}″ along"


async def recruit(t, entry):
    if entry.profile not in t.state["tables"].kinds:
        raise BadInput(f"there is no kind {entry.profile!r}")
    fields = entry.model_dump(exclude={"profile", "name"})
    t.put(Duellist(name=entry.name or entry.id.title(), kind=entry.profile, **fields))


async def set_up(t, scenario):
    for entry in scenario.pieces:
        await recruit(t, entry)
    t.change(t.state.clock, turn=1, phase="fight")


def standing(state, duellist):
    if duellist.wounds == 2:
        yield Refusal(f"{duellist.name} is down.", "down")


async def fire(t, needs, by=None, about=None):
    if not await t.roll("hit", D6, at_least(needs), by=by, about=about):
        return "miss"
    return "wound" if await t.roll("wound", D6, at_least(4), by=by, about=about) else "graze"


@action("shoot", "Shoot", Duellist, objections=standing)
async def shoot(t, firer):
    enemies = [one for one in t.known(firer.side).all(Duellist) if one.side != firer.side]
    target = t.now(await t.pick("target", enemies, by=firer.side))
    gap = await t.find("range", INCHES, lambda: abs(firer.at[0] - target.at[0]), default=6, about=target)
    cover = await t.find("cover", Flag(), lambda: False, default=False, about=target)
    t.require(gap <= REACH, f"{target.name} is out of range.", "range")
    needs = t.state["tables"].kinds[firer.kind].skill + cover + t.state.option("dusk")
    why = [t.fact("To hit", f"{needs}+", rule="shoot")]
    t.fact("Target's luck", str(target.luck), secret=True)
    t.forecast("Odds", lambda t: fire(t, needs), order=("miss", "graze", "wound"))
    await t.declare(f"{firer.name} fires at {target.name}")
    result = await fire(t, needs, firer.side, target)
    if result == "wound" and target.luck and await t.agrees("luck", "Spend luck?", by=target.side):
        result = "graze"
        t.change(target, luck=target.luck - 1)
    t.change(target, wounds=min(2, target.wounds + (result == "wound")))
    readers = firer.side if firer.hidden else EVERYONE
    t.log(
        f"{firer.name} fires at {target.name}: {result}.", "shoot", to=readers, why=why, otherwise="A shot rings out."
    )


@action("move", "Move", Duellist, objections=standing, gesture="drag")
async def move(t, mover):
    reach = t.state["tables"].kinds[mover.kind].move
    end = (await t.choose("path", Path(mover.at, reach), by=mover.side))[-1]
    t.require(t.state.measuring != "map" or abs(end[0] - mover.at[0]) <= reach, "That is too far.", "move")
    t.change(mover, at=end)
    t.log(f"{mover.name} moves.", "move", to=mover.side if mover.hidden else EVERYONE)


@action("stand", "Stand up", Duellist, applies=lambda state, one: one.hidden)
async def stand(t, duellist):
    t.change(duellist, hidden=False)
    t.log(f"{duellist.name} stands up.", "hide", to=EVERYONE)


@action("listen", "Listen", Duellist)
async def listen(t, listener):
    await t.roll("listen", D6, total(), by=listener.side, secret=True)
    t.log(f"{listener.name} listens.", "hide", to=listener.side)


@action("fumble", "Fumble", Duellist, umpires=True)
async def fumble(t, duellist):
    t.change(duellist, wounds=1)
    t.log("This is never read.", to=EVERYONE)
    await t.declare("Go on")
    raise ZeroDivisionError("a fault in a rule")


@action("next", "Next turn", Clock, primary=True)
async def next_turn(t, clock):
    if clock.out_of_time:
        return await score(t)
    t.change(clock, turn=clock.turn + 1)
    return t.log(f"Turn {clock.turn + 1}.", to=EVERYONE)


@action("rest", "Rest", Duellist)
async def rest(t, duellist):
    """A side's way to let the turn go by."""
    await next_turn.run(t, t.state.clock)


def sides_standing(state):
    return {one.side for one in state.all(Duellist) if one.wounds < 2}


async def settle(t):
    if len(sides_standing(t.state)) < 2:
        await score(t)


async def score(t):
    left = sides_standing(t.state)
    winner = min(left) if len(left) == 1 else None
    t.finish(winner, f"{t.state.side_name(winner)} wins." if winner else "A draw.")


def reveal(state, audience):
    for one in state.all(Duellist):
        if one.side == audience:
            yield one
        elif not one.hidden:
            yield one.showing("name", "side", "kind", "at", "wounds")


def scene(state, audience):
    def token(one):
        tracks = (Track("Wounds", one.wounds, 2), Track("Luck", one.luck, 3))
        return Token(one.id, one.name, "", one.side, one.side, one.at, tracks=tracks, secret=one.hidden)

    return Scene(Board(48, 12), tuple(map(token, state.all(Duellist))))


async def volley(t, dice, needs):
    return str(await t.roll("volley", D6 * dice, count(lambda value: value >= needs), by=None))


class Band(Record):
    name: str
    members: tuple[Id, ...] = ()


def review_band(tables, band):
    return Review(problems=(("A band has at most two members.", "band"),) if len(band.members) > 2 else ())


class Honour(Entity):
    tag = "honour"

    wins: int = 0


async def enter(t, fixture, summary):
    t.put(Honour(id="honour", wins=t.state["honour"].wins + 1))
    t.log(f"{fixture.title}: {summary['verdict']}", to=EVERYONE)
    if t.state["honour"].wins == 2:
        t.finish(summary["winner"], "The feud is over.")


async def begin_feud(t, scenario):
    t.put(Honour(id="honour"))


async def end_feud(t):
    t.finish(None, "The feud is over.")


FEUD = System(
    id="toy-campaign",
    title="Feud",
    credit="Made up for the tests.",
    entities=(Honour,),
    tables=ToyTables,
    scenario=Scenario,
    board=None,
    measuring=("none",),
    actions=(),
    set_up=begin_feud,
    score=end_feud,
    reveal=lambda state, audience: state.all(Honour),
    scene=lambda state, audience: Scene(),
    audience=(EVERYONE,),
)

NEEDS = Param("needs", "Needs", Number(2, 6), 4)

SYSTEM = System(
    id="toy",
    title="Duel",
    credit="Made up for the tests.",
    entities=(Duellist,),
    tables=ToyTables,
    scenario=Duel,
    board=Line(),
    options=(Param("dusk", "Dusk", Flag(), False, "shoot"),),
    actions=(shoot, move, stand, listen, fumble, next_turn, rest),
    charts=(
        Chart("shot", "Shot", fire, (NEEDS,), ("miss", "graze", "wound")),
        Chart("volley", "Volley", volley, (Param("dice", "Dice", Number(1, 200), 2, required=True), NEEDS)),
    ),
    set_up=set_up,
    profiles=lambda tables: [Profile(id, kind.name) for id, kind in tables.kinds.items()],
    recruit=recruit,
    settle=settle,
    score=score,
    reveal=reveal,
    scene=scene,
    documents=(DocumentKind("band", "Band", Band, review_band),),
    campaign=Campaign(
        FEUD,
        fixtures=lambda state: [Fixture(f"duel-{state['honour'].wins + 1}", "The next duel", "dawn", {"turns": 2})],
        summarise=lambda state: {"winner": state.clock.winner, "verdict": state.clock.verdict},
        enter=enter,
    ),
)
