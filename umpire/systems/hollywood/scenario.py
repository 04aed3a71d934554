"""What a Hollywood WW2 scenario file holds, and the game's options."""

from collections.abc import Iterator

from pydantic import Field

from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario, Position
from umpire.engine.fields import Number, Option, Param, Pick, pick
from umpire.engine.state import MOST_PIECES
from umpire.engine.state.scenario import Id
from umpire.systems.hollywood.pieces import Content, Goal, Holder, Spacing


class HollywoodPlacement(MeasuredPlacement):
    marker_fields = ("content",)

    weapon: Id | None = Field(None, description="One of the profile's weapon choices.")
    aboard: Id | None = Field(None, description="The vehicle in which it starts. The first one aboard a car drives.")
    guard: bool = Field(False, description="It starts a stealth mission on guard.")
    post: Position | None = Field(None, description="It stands guard here if the Axis holds the map.")
    arrives: int | None = Field(None, ge=1, description="The turn in which it enters.")
    entry: Id | None = Field(None, description="The marker at which it enters, if not its own edge.")
    early_with_diary: bool = Field(False, description="It starts on the table if its side holds the diary.")
    heavies: int = Field(0, ge=0, le=4, description="It plays only if the Hydra heavies option is at least this.")
    content: Content = Field("unknown", description="What a marker is. Leave it unknown to have it dealt.")


class HollywoodScenario(MeasuredScenario):
    pieces: tuple[HollywoodPlacement, ...] = Field((), max_length=MOST_PIECES)
    stealth: bool = Field(False, description="Play with guards, noise and the alarm.")
    map: Holder = Field("nobody", description="Who holds the map to the Hydra base.")
    diary: Holder = Field("nobody", description="Who holds Dr Erskine's diary.")
    victory: Goal = Goal()
    markers: Spacing = Field(Spacing(), description="Where objectives and entrances may be moved to before turn 1.")

    def advice(self) -> Iterator[str]:
        yield from super().advice()
        goal, profiles = self.victory.goal, {piece.profile for piece in self.pieces}
        if self.stealth and not any(piece.guard for piece in self.pieces):
            yield "A stealth mission needs guards. Select an Axis figure and tick Guard."
        if goal == "entrance" and "entrance" not in profiles:
            yield "The Allies have no entrance to find. Place some entrance markers."
        if goal == "diary" and "objective" not in profiles:
            yield "There is no diary to find. Place some objective markers."


FIRING_PAST = Pick((Option("axis", "Only the Axis"), Option("both", "Both sides"), Option("neither", "Neither side")))
SPREAD_HIT = Pick((Option("flat", "4+, ignoring cover"), Option("shootin", "The firer's Shootin', with cover")))
BLAST_HITS = Pick((Option("one", "One each"), Option("d6", "D6 on each person")))
ARC = Pick((Option("180", "In front (180°)"), Option("360", "All round (360°)")))

OPTIONS = (
    Param("life-is-cheap", "Who may fire past friends", FIRING_PAST, "axis", "life-is-cheap"),
    Param("spread-hit", "A spread hits on", SPREAD_HIT, "flat", "spread"),
    Param("blast-hits", "Hits from an explosion", BLAST_HITS, "one", "explosion"),
    Param("rout-tests", "Head for the hills", pick("on", "off"), "on", "head-for-the-hills"),
    Param("guard-arc", "A guard's arc of sight", ARC, "180", "guard-arc"),
    Param("seen-intruder", "Reaction bonus for seeing an intruder", Number(0, 4), 0, "guard-modifier"),
    Param("hidden-allies", "Hide unseen Allied models", pick("on", "off"), "on", "hidden-allies"),
    Param("hydra-heavies", "Hydra Heavy Agents", Number(1, 4), 2, "inside-forces"),
)
