"""Noise counters: what each sound leaves in a stealth mission, and their keeping."""

from collections import Counter

from umpire.boards.measured.board import MEASURED, vicinity
from umpire.boards.measured.floors import Place
from umpire.engine.fields import Spot
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, Point, State
from umpire.engine.words import listed, plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.scenes import shown_at
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import OFF_TABLE, place_of
from umpire.systems.hollywood.ground.measuring import ask_spot
from umpire.systems.hollywood.lookups import mission, stealthy
from umpire.systems.hollywood.pieces import ALLIES, Noise, Unit
from umpire.systems.hollywood.secrets import instruct, knows

NOISE = {
    "running": (1, "Running feet are heard"),
    "climbing": (1, "Someone is heard climbing"),
    "driving": (1, "An engine roars"),
    "fight": (1, "A scuffle is heard"),
    "shot": (1, "A shot rings out"),
    "throw": (1, "Something is thrown"),
    "battering": (1, "Someone batters at a door"),
    "other": (1, "Something is heard"),
    "achtung": (2, "“Achtung!” is shouted"),
    "explosion": (3, "An explosion booms"),
}
"""The counters that each sound leaves. They are public, so its sentence never says who made it."""
DEEDS = {"running": "move", "climbing": "move", "driving": "move", "explosion": "shot"}
"""What a sound comes of, where that has another name."""


def _leave_counters(c: Context, sound: str, place: Place, side: str | None, source: str = "") -> int:
    """Counters go at the source of the noise. With the map, the Allies ignore the first that they make."""
    if not stealthy(c.state):
        return 0
    number = NOISE[sound][0]
    now = mission(c.state)
    if side == ALLIES and (ignored := min(number, now.muffled)):
        number -= ignored
        c.change(now, muffled=now.muffled - ignored, ignored=(*now.ignored, *[source] * ignored))
        c.log(f"Thanks to the map, the Allies ignore {plural(ignored, 'noise counter')}.", "base-map", to=ALLIES)
    if number:
        at, order = shown_at(c.state, place.at), len(c.state.all(Noise))
        level = place.level if at else 0
        c.put(Noise(id=c.new_id("noise"), order=order, at=at, level=level, counters=number, source=source))
    return number


def _announce_noise(c: Context, sound: str, left: list[tuple[Point, int]]) -> None:
    """Once for each part of the table."""
    totals = Counter(vicinity(c.state, at) for at, number in left for _ in range(number))
    for part, number in totals.items():
        announce(c, f"{NOISE[sound][1]} {part}: {plural(number, 'noise counter')}.", "noise")


def _source(unit: Unit, sound: str) -> str:
    return f"{unit.id}/{DEEDS.get(sound, sound)}"


def make_noise(c: Context, sound: str, at: Point, side: str | None, level: int = 0, by: Unit | None = None) -> None:
    if number := _leave_counters(c, sound, Place(at, level), side, _source(by, sound) if by else ""):
        _announce_noise(c, sound, [(at, number)])
        c.job(f"Put {plural(number, 'noise counter')} at the {sound.replace('other', 'spot')}", to=EVERYONE)


def heard_from(c: Context, sound: str, side: str | None, *sources: Unit) -> None:
    """The same sound from each of them."""
    left = [
        (one, _leave_counters(c, sound, place_of(c.state, c.now(one)), side, _source(one, sound))) for one in sources
    ]
    _announce_noise(c, sound, [(place_of(c.state, c.now(one)).at, number) for one, number in left])
    for shown in (True, False):
        if loud := [(one, number) for one, number in left if number and knows(None, c.now(one)) == shown]:
            names = f"{'each of ' * (len(loud) > 1)}{listed(one.name for one, _ in loud)}"
            instruct(c, f"Put {plural(loud[0][1], 'noise counter')} by {names}", *(one for one, _ in loud))


def unheard(c: Context, unit: Unit, deed: str) -> None:
    """Takes back the noise of its `move` or its `shot`. What the map ignored may be ignored again."""
    source, now, before = _source(unit, deed), mission(c.state), counters(c.state)
    kept = tuple(one for one in now.ignored if one != source)
    c.change(now, ignored=kept, muffled=now.muffled + len(now.ignored) - len(kept))
    for noise in c.state.all(Noise):
        if noise.source == source:
            c.remove(noise)
    if counters(c.state) != before:
        announce(c, f"The table now has {plural(counters(c.state), 'noise counter')}.", "noise")
    if stealthy(c.state):
        instruct(c, f"Take off any noise from the {deed} of {unit.name}", unit)


def set_counters(c: Context, number: int) -> None:
    """The umpire's own count. The newest go first, and those that are added have no place."""
    while (spare := counters(c.state) - number) > 0:
        newest = c.state.all(Noise)[-1]
        if newest.counters > spare:
            c.change(newest, counters=newest.counters - spare)
        else:
            c.remove(newest)
    while (short := number - counters(c.state)) > 0:
        c.put(Noise(id=c.new_id("noise"), order=len(c.state.all(Noise)), counters=min(short, 99)))
    announce(c, f"The table now has {plural(number, 'noise counter')}.", "noise")


def counters(state: State) -> int:
    return sum(noise.counters for noise in state.all(Noise))


def remove_counters(c: Context) -> None:
    """At the end of each turn."""
    if counters(c.state):
        c.job("Take off every noise counter", to=EVERYONE)
    for noise in c.state.all(Noise):
        c.remove(noise)
    c.change(mission(c.state), ignored=())


def sneaking(state: State, _: object) -> bool:
    return stealthy(state) and not deploying(state)


@action("make-noise", "Place a noise counter…", Clock, applies=sneaking, umpires=True)
async def place_noise(c: Context, clock: Clock) -> None:
    spot = await ask_spot(c, "spot", Spot(), OFF_TABLE, by=None, title="Where is the noise?", rule="noise")
    make_noise(c, "other", MEASURED.place(c.state, spot)["at"], None)
