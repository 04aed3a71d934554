"""Beside real boards, nobody is spotted until the umpire has agreed that the line of sight is there."""

from typing import NamedTuple

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import called
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.rules import Context, action
from umpire.engine.rules.pauses import RULING, may_interrupt
from umpire.engine.scene import Overlay
from umpire.engine.state import UMPIRE, Clock, State
from umpire.engine.words import listed
from umpire.mechanics.measuring import measured
from umpire.systems.falklands.pieces import Place, Sighting, SightRulings, Unit, hex_of
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.seeing.spotting import (
    has_spotted,
    is_spotted,
    lit_hexes,
    mark_spotted,
    spotted_enemies,
    spotters,
)
from umpire.systems.falklands.sheets import new_sheet
from umpire.systems.falklands.stacks import enemies_of, markers
from umpire.systems.falklands.wording import names

RULE = "automatic-spotting"
MOST_NAMED = 5


class Glimpse(NamedTuple):
    """Counters in one place that the console's hexes show to the enemy, and from where."""

    place: Place
    units: list[Unit]
    eyes: list[str]

    def line(self, state: State) -> str:
        return f"{called(state, self.place)} from {called(state, self.eyes[0])}"

    @property
    def key(self) -> str:
        return " ".join([self.place, *sorted(self.eyes)])


def _beside_boards(state: State) -> bool:
    return measured(state, lambda: False, blind(state)) and state.clock.turn > 0 and not state.clock.over


def may_be_asked(state: State) -> bool:
    """Whether a move could bring the umpire a question about a line of sight."""
    return _beside_boards(state) and not any(one.trusted for one in state.all(SightRulings))


def _glimpses(state: State, side: str) -> list[Glimpse]:
    unseen: dict[Place, list[Unit]] = {}
    for unit in enemies_of(state, side):
        if not has_spotted(state, side, unit):
            unseen.setdefault(unit.place, []).append(unit)
    shown = (place for place in unseen if is_spotted(state, side, place))
    return [Glimpse(place, unseen[place], list(dict.fromkeys(spotters(state, side, place)))) for place in shown]


def _in_view(state: State) -> tuple[str, ...]:
    return tuple(unit.id for side in state.sides for unit in spotted_enemies(state, side))


async def check_sightings(c: Context) -> None:
    """One that he has denied is asked about again only when a hex at either end has changed."""
    if not _beside_boards(c.state):
        if c.state.clock.turn and (old := c.state.maybe(SightRulings, "sight-rulings")):
            c.remove(old)
        return
    so_far = tuple(one.piece for one in c.state.all(Sighting) if not one.lost)
    rulings = c.state.maybe(SightRulings, "sight-rulings") or c.put(SightRulings(seen=so_far))
    if rulings.trusted:
        return
    if _view_has_changed(c.before, c.state):
        may_interrupt(c, RULING)
    glimpses = [one for side in c.state.sides for one in _glimpses(c.state, side)]
    agreed = await _ask(c, new) if (new := [one for one in glimpses if one.key not in rulings.denied]) else []
    seen = (*_in_view(c.state), *(unit.id for one in agreed for unit in one.units))
    c.change(rulings, seen=tuple(sorted(set(seen))), denied=tuple(one.key for one in glimpses if one not in agreed))


def _view_has_changed(before: State, now: State) -> bool:
    """Play has begun, smoke has cleared or a starshell has lit more ground."""
    cleared = len(markers(now, "smoke")) < len(markers(before, "smoke"))
    return not before.clock.turn or cleared or not lit_hexes(now) <= lit_hexes(before)


async def _ask(c: Context, glimpses: list[Glimpse]) -> list[Glimpse]:
    card = c.exhibits
    new_sheet(c)
    for one in glimpses:
        c.show(Overlay("line", (centre(one.eyes[0]), centre(hex_of(one.place))), tone="secret"), secret=True)
        if len(glimpses) <= MOST_NAMED:
            c.fact(one.line(c.state), names(one.units), secret=True)
    options = [
        Option("yes", "Yes, spotted", key="Y"),
        Option("no", "No", key="N"),
        *[Option("some", "Only some", key="S")] * (len(glimpses) > 1),
        Option("always", "Yes, and stop asking", "The console's hexes match the boards", key="A"),
    ]
    text = listed(one.line(c.state) for one in glimpses)
    title = "Is the line of sight clear on the boards?"
    answer = await c.choose(
        "spotted", Pick(tuple(options)), by=None, default="no", title=title, text=text, rule=RULE, deliberate=True
    )
    if answer == "always":
        c.change(c.state.one(SightRulings), trusted=True)
    agreed = [] if answer == "no" else glimpses
    if answer == "some":
        field = PickMany(
            tuple(Option(one.place, one.line(c.state), names(one.units), one.units[0].id) for one in glimpses)
        )
        places = await c.choose("which-spotted", field, by=None, default=[], title="Which are clear?", rule=RULE)
        agreed = [one for one in glimpses if one.place in places]
    c.exhibits = card
    return agreed


def _trusting(state: State, _: Clock) -> bool:
    return any(one.trusted for one in state.all(SightRulings))


@action("check-sightings", "Ask before anyone is spotted", Clock, applies=_trusting, umpires=True)
async def ask_again(c: Context, _: Clock) -> None:
    c.change(c.state.one(SightRulings), trusted=False, seen=_in_view(c.state))
    c.log("The umpire will check each new line of sight on the boards.", RULE, to=UMPIRE)


@action("seen", "Seen", Unit, applies=lambda state, unit: bool(unit.hex), umpires=True, listed=False)
async def seen(c: Context, unit: Unit) -> None:
    """The boards have a line that the console's hexes do not."""
    mark_spotted(c, c.state.enemy(unit.side), unit.place)
    c.log(text := f"{called(c.state, unit.place)} is marked Spotted for the rest of the turn.", RULE, to=UMPIRE)
    c.headline(text, to=UMPIRE)
