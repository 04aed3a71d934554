"""A game small enough to hold in the head: duellists on a line, who can hide. The engine's tests are played with it."""

from pydantic import Field

from umpire.engine.dice import D6, at_least, count, total
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import INCHES, Flag, Number, Param, Path
from umpire.engine.rules import Campaign, Chart, DocumentKind, Fixture, Profile, Review, System, action
from umpire.engine.scene import Board, Scene, Token, Track
from umpire.engine.state import EVERYONE, Clock, Entity, Piece, Point, Record, TableRow, Tables
from umpire.engine.state.scenario import Id, Placement, Scenario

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

    def way(self, state, start, end):
        return f"{abs(end[0] - start[0]):g}″ {'on' if end > start else 'back'}"


async def recruit(c, entry):
    if entry.profile not in c.state["tables"].kinds:
        raise BadInput(f"there is no kind {entry.profile!r}")
    fields = entry.model_dump(exclude={"profile", "name", "squad", "photo"})
    c.put(Duellist(name=entry.name or entry.id.title(), kind=entry.profile, **fields))


async def set_up(c, scenario):
    for entry in scenario.pieces:
        await recruit(c, entry)
    c.change(c.state.clock, turn=1, phase="fight")


def standing(state, duellist):
    if duellist.wounds == 2:
        yield Refusal(f"{duellist.name} is down.", "down")


async def fire(c, needs, by=None, about=None):
    if not await c.roll("hit", D6, at_least(needs), by=by, about=about):
        return "miss"
    return "wound" if await c.roll("wound", D6, at_least(4), by=by, about=about) else "graze"


@action("shoot", "Shoot", Duellist, objections=standing)
async def shoot(c, firer):
    enemies = [one for one in c.known(firer.side).all(Duellist) if one.side != firer.side]
    target = c.now(await c.pick("target", enemies, by=firer.side))
    gap = await c.find("range", INCHES, lambda: abs(firer.at[0] - target.at[0]), default=6, about=target)
    cover = await c.find("cover", Flag(), lambda: False, default=False, about=target)
    c.require(gap <= REACH, f"{target.name} is out of range.", "range")
    needs = c.state["tables"].kinds[firer.kind].skill + cover + c.state.option("dusk")
    why = [c.fact("To hit", f"{needs}+", rule="shoot")]
    c.fact("Target's luck", str(target.luck), secret=True)
    c.forecast("Odds", lambda c: fire(c, needs), order=("miss", "graze", "wound"))
    await c.declare(f"{firer.name} fires at {target.name}")
    result = await fire(c, needs, firer.side, target)
    if result == "wound" and target.luck and await c.agrees("luck", "Spend luck?", by=target.side):
        result = "graze"
        c.change(target, luck=target.luck - 1)
    c.change(target, wounds=min(2, target.wounds + (result == "wound")))
    readers = firer.side if firer.hidden else EVERYONE
    c.log(
        f"{firer.name} fires at {target.name}: {result}.", "shoot", to=readers, why=why, otherwise="A shot rings out."
    )


@action("move", "Move", Duellist, objections=standing, gesture="drag")
async def move(c, mover):
    reach = c.state["tables"].kinds[mover.kind].move
    end = (await c.choose("path", Path(mover.at, reach), by=mover.side))[-1]
    c.require(c.state.measuring != "map" or abs(end[0] - mover.at[0]) <= reach, "That is too far.", "move")
    c.change(mover, at=end)
    c.log(f"{mover.name} moves.", "move", to=mover.side if mover.hidden else EVERYONE)


@action("stand", "Stand up", Duellist, applies=lambda state, one: one.hidden)
async def stand(c, duellist):
    c.change(duellist, hidden=False)
    c.log(f"{duellist.name} stands up.", "hide", to=EVERYONE)


@action("listen", "Listen", Duellist)
async def listen(c, listener):
    await c.roll("listen", D6, total(), by=listener.side, secret=True)
    c.log(f"{listener.name} listens.", "hide", to=listener.side)


@action("fumble", "Fumble", Duellist, umpires=True)
async def fumble(c, duellist):
    c.change(duellist, wounds=1)
    c.log("This is never read.", to=EVERYONE)
    await c.declare("Go on")
    raise ZeroDivisionError("a fault in a rule")


@action("next", "Next turn", Clock, primary=True)
async def next_turn(c, clock):
    if clock.out_of_time:
        return await score(c)
    c.change(clock, turn=clock.turn + 1)
    return c.log(f"Turn {clock.turn + 1}.", to=EVERYONE)


@action("rest", "Rest", Duellist)
async def rest(c, duellist):
    """A side's way to let the turn go by."""
    await next_turn.run(c, c.state.clock)


def sides_standing(state):
    return {one.side for one in state.all(Duellist) if one.wounds < 2}


async def settle(c):
    if len(sides_standing(c.state)) < 2:
        await score(c)


async def score(c):
    left = sides_standing(c.state)
    winner = min(left) if len(left) == 1 else None
    c.finish(winner, f"{c.state.side_name(winner)} wins." if winner else "A draw.")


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


async def volley(c, dice, needs):
    return str(await c.roll("volley", D6 * dice, count(lambda value: value >= needs), by=None))


class Band(Record):
    name: str
    members: tuple[Id, ...] = ()


def review_band(tables, band):
    return Review(problems=(("A band has at most two members.", "band"),) if len(band.members) > 2 else ())


class Honour(Entity):
    tag = "honour"

    wins: int = 0


async def enter(c, fixture, summary):
    c.put(Honour(id="honour", wins=c.state["honour"].wins + 1))
    c.log(f"{fixture.title}: {summary['verdict']}", to=EVERYONE)
    if c.state["honour"].wins == 2:
        c.finish(summary["winner"], "The feud is over.")


async def begin_feud(c, scenario):
    c.put(Honour(id="honour"))


async def end_feud(c):
    c.finish(None, "The feud is over.")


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
