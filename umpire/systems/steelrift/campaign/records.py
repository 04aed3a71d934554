"""What a campaign's state is made of, and what its file holds."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from pydantic import Field

from umpire.boards.measured.terrain import Layout
from umpire.engine.state import Entity, Name, Record, State
from umpire.engine.state.scenario import Id, Scenario
from umpire.systems.steelrift.building.designs import Support
from umpire.systems.steelrift.pieces import Mission, Zones
from umpire.systems.steelrift.tables import Count, Design

Colour = Literal["blue", "red"]
COLOURS: tuple[Colour, Colour] = ("blue", "red")

FEWEST, MOST = 2, 8
XP_A_REROLL = 5


class PhasePlan(Record):
    size: Id = "recon"
    rounds: int = Field(1, ge=1, le=3)


class CampaignFile(Scenario):
    phases: tuple[PhasePlan, ...] = Field(min_length=1, max_length=6, description="One agenda is picked for each.")
    battlefields: tuple[Layout, ...] = Field(min_length=1, description="A game takes the nearest to its size's width.")
    base_scenario: str = Field("steelrift/quick-start", description="Gives each game its turns and options.")

    def played(self) -> Iterator[str]:
        yield self.base_scenario


class Season(Entity):
    """Where the campaign has got to. `round` counts from 0 through all its phases."""

    tag = "season"

    id: str = "season"
    phases: tuple[PhasePlan, ...] = Field(min_length=1)
    battlefields: tuple[Layout, ...] = Field(min_length=1)
    base_scenario: str
    phase: int = Field(0, ge=0)
    round: int = Field(0, ge=0)
    seats: tuple[str, ...] = ()
    awards: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    @property
    def now(self) -> PhasePlan:
        return self.phases[min(self.phase, len(self.phases) - 1)]

    def phase_of(self, round: int) -> int:
        ends = accumulate(phase.rounds for phase in self.phases)
        return next((index for index, end in enumerate(ends) if round < end), len(self.phases) - 1)

    @property
    def ends_phase(self) -> bool:
        return self.round + 1 >= sum(phase.rounds for phase in self.phases[: self.phase + 1])

    @property
    def ends_campaign(self) -> bool:
        return self.ends_phase and self.phase + 1 >= len(self.phases)


class Pilot(Record):
    name: Name
    xp: int = Field(0, ge=0)
    kills: int = Field(0, ge=0)
    dead: bool = False
    unfit_round: int | None = None


class Crewed(Design):
    pilot: Name = ""


class Berth(Crewed):
    structure_lost: Count = 0
    wrecked: bool = False


class Hangar(Entity):
    """One commander's roster and record. Everyone knows it."""

    tag = "hangar"

    commander: str
    hevs: tuple[Berth, ...] = ()
    pilots: tuple[Pilot, ...] = ()
    support: Support = Field(default_factory=Support)
    points: int = Field(0, ge=0, description="Campaign points.")
    requisition: int = Field(0, description="In tons.")
    tons_destroyed: int = Field(0, ge=0)
    hevs_lost: int = Field(0, ge=0)
    agendas_met: int = Field(0, ge=0)
    repairs_done: bool = False
    late: bool = Field(False, description="Joined or came back after the start, and may pick an agenda at any time.")
    left: bool = Field(False, description="Has dropped out.")
    catching_up: bool = Field(False, description="May repair and buy before the next game.")

    def pilot(self, name: str) -> Pilot | None:
        return next((pilot for pilot in self.pilots if pilot.name == name), None)


class Agenda(Entity):
    """Other commanders see it with no `goal` until it is met or its phase is over."""

    tag = "agenda"

    commander: str
    phase: int
    goal: str = ""
    met: bool = False


class Picked(Record):
    """A force, by the names of its HE-Vs and the ids of its assets."""

    hevs: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()


class Match(Entity):
    """One game of a round, or a bye if it has one commander. Blue is the first."""

    tag = "match"

    round: int
    commanders: tuple[str, ...] = Field(min_length=1, max_length=2)
    mission: Mission = "attrition"
    deployment: Zones = "edges"
    forces: dict[str, Picked] = Field(default_factory=dict)
    result: str = ""
    postponed: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.commanders) == 1

    @property
    def is_on(self) -> bool:
        return not self.result and not self.postponed

    @property
    def ready(self) -> bool:
        return self.is_on and all(commander in self.forces for commander in self.commanders)


def season(state: State) -> Season:
    return state.get(Season, "season")


def hangar_of(state: State, commander: str) -> Hangar:
    return state.get(Hangar, f"hangar-{commander}")


def agenda_of(state: State, commander: str, phase: int | None = None) -> Agenda | None:
    return state.maybe(Agenda, f"agenda-{commander}-{season(state).phase if phase is None else phase}")


def playing(state: State) -> list[str]:
    """The commanders who have not dropped out, by seat."""
    return [commander for commander in season(state).seats if not hangar_of(state, commander).left]


def drawn(state: State, _: object = None) -> bool:
    return state.clock.phase in ("games", "repairs")


def in_last_round(state: State) -> bool:
    return season(state).ends_campaign or state.clock.out_of_time


def matches(state: State) -> list[Match]:
    """Those of the round being played, after any earlier ones that have been taken up."""
    return [match for match in state.all(Match) if match.round == season(state).round or match.is_on]


def match_of(state: State, commander: str) -> Match | None:
    """The game that he plays next, or else that of this round."""
    return next((match for match in matches(state) if commander in match.commanders), None)


def round_match(state: State, commander: str) -> Match | None:
    now = season(state).round
    return next((match for match in state.all(Match) if match.round == now and commander in match.commanders), None)


def size_of(state: State, match: Match) -> str:
    """A postponed game keeps the size of its own phase."""
    now = season(state)
    return (now.now if match.round == now.round else now.phases[now.phase_of(match.round)]).size


def pairing(state: State, match: Match) -> str:
    return " v ".join(map(state.side_name, match.commanders))


def is_open(state: State, agenda: Agenda) -> bool:
    return agenda.met or agenda.phase < season(state).phase or state.clock.over


def reveal(state: State, audience: str) -> Iterator[Entity]:
    yield season(state)
    yield from state.all(Hangar)
    for agenda in state.all(Agenda):
        yield agenda if agenda.commander == audience or is_open(state, agenda) else agenda.showing("commander", "phase")
    for match in state.all(Match):
        shown = len(match.forces) == len(match.commanders)
        forces = {who: force if shown or who == audience else Picked() for who, force in match.forces.items()}
        yield match.showing("round", "commanders", "mission", "deployment", "result", "postponed", forces=forces)
