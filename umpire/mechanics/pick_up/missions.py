"""Missions that are the same for both sides, made of objectives, for any game that has those."""

from collections.abc import Mapping, Sequence
from typing import Any

from umpire.engine.fields import Option
from umpire.engine.state.scenario import SideEntry

MISSIONS = (
    Option("hold-the-centre", "Hold the centre", "Score a point for each turn that you end alone in the centre."),
    Option("three-objectives", "Three objectives", "At the end, score a point for each of three places that you hold."),
    Option("breakthrough", "Breakthrough", "Score 2 for each piece off the enemy's edge, and 1 for each enemy down."),
    Option("firefight", "Firefight", "Score 1 for each enemy out of action, and 1 for the centre at the end."),
)


def mission_fields(
    mission: str, sides: Sequence[SideEntry], edges: Sequence[str], spots: Mapping[str, Mapping[str, Any]]
) -> dict[str, Any]:
    """`edges` are the sides' own. `spots` are where three places lie, by id, and one of them is the `centre`."""
    used = {"breakthrough": [], "three-objectives": list(spots)}.get(mission, ["centre"])
    objectives: list[dict[str, Any]] = []
    for side, enemy, edge in zip(sides, reversed(sides), reversed(edges), strict=True):
        aims: list[dict[str, Any]] = [
            {"hold": id} | ({"each": "turn"} if mission == "hold-the-centre" else {}) for id in used
        ]
        if mission == "breakthrough":
            aims.append({"exit": f"{edge}-edge", "points": 2, "each": "piece"})
        if mission in ("breakthrough", "firefight"):
            aims.append({"casualties": [enemy.id]})
        objectives += [{"side": side.id, **aim} for aim in aims]
    return {"places": [{"id": id, **spots[id]} for id in used], "objectives": objectives, "otherwise": "draw"}
