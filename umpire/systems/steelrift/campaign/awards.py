"""The end of the campaign."""

from collections.abc import Callable

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.systems.steelrift.campaign.records import Hangar, season

ACHIEVEMENTS: dict[str, tuple[str, Callable[[Hangar], tuple[int, ...]]]] = {
    "Champion": ("most campaign points", lambda one: (one.points, one.tons_destroyed)),
    "Destroyer": ("most tons destroyed", lambda one: (one.tons_destroyed,)),
    "Ace": ("the pilot with most kills", lambda one: (max((pilot.kills for pilot in one.pilots), default=0),)),
    "Survivor": ("fewest HE-Vs lost", lambda one: (-one.hevs_lost,)),
    "Strategist": ("most agendas met", lambda one: (one.agendas_met,)),
}


def standings(state: State) -> list[Hangar]:
    return sorted(state.all(Hangar), key=ACHIEVEMENTS["Champion"][1], reverse=True)


async def award(c: Context) -> None:
    """Ties share an award, and only Survivor is given for a total of 0."""
    hangars, awards = c.state.all(Hangar), {}
    for title, (reason, measure) in ACHIEVEMENTS.items():
        best = max(map(measure, hangars), default=(0,))
        if hangars and (any(best) or title == "Survivor"):
            awards[title] = tuple(one.commander for one in hangars if measure(one) == best)
            c.log(f"{title}, for {reason}: {listed(map(c.state.side_name, awards[title]))}.", "campaign-end")
    c.change(season(c.state), awards=awards)
    champions = awards.get("Champion", ())
    names = listed(map(c.state.side_name, champions))
    verdict = (
        f"{names} {'wins' if len(champions) == 1 else 'share'} the campaign."
        if champions
        else "The campaign ends with no champion."
    )
    c.finish(champions[0] if len(champions) == 1 else None, verdict, "campaign-end")
