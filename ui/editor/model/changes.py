"""What can be done to one piece or feature, and to the table as a whole, on either kind of board."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any

from ui.editor.model import hexes, shapes
from ui.editor.model.preview import spot
from ui.editor.model.work import Plan, Work
from umpire.boards.hexes.terrain import HexLayout
from umpire.boards.plane import tidy
from umpire.engine.scene import Token
from umpire.engine.state import Point
from umpire.mechanics.missions.script import Scripted


def standing(table: Any, point: Point) -> dict[str, Any]:
    """The fields that stand a piece at a point, or as near to it as the table goes."""
    if isinstance(table, HexLayout):
        return {"hex": hexes.hex_at(table, point)}
    return {"at": tidy((min(max(point[0], 0), table.width), min(max(point[1], 0), table.height)))}


def on_table(scenario: Plan, table: Any) -> Plan:
    """Pieces that a smaller table leaves outside are brought to its edge."""
    pieces = [one.but(**standing(table, at)) if (at := spot(one)) else one for one in scenario.pieces]
    return scenario.but(table=table, pieces=pieces)


def resized(scenario: Plan, width: float, height: float) -> Plan:
    """A picture stretches with its table, and so then does all that was traced or placed on it."""
    old: Any = scenario.table
    table = old.but(width=width, height=height)
    if not old.picture:
        return on_table(scenario, table)

    def moved(point: Any) -> Any:
        if not isinstance(point, tuple):
            return point
        return tidy((point[0] * width / old.width, point[1] * height / old.height))

    features = [one.but(points=[*map(moved, one.points)]) for one in old.features]
    pieces = [one.but(**standing(table, moved(at))) if (at := spot(one)) else one for one in scenario.pieces]
    fields: dict[str, Any] = {"table": table.but(features=features), "pieces": pieces}
    if isinstance(scenario, Scripted):
        fields["places"] = [one.but(points=[*map(moved, one.points)], at=moved(one.at)) for one in scenario.places]
        fields["routes"] = [one.but(through=[*map(moved, one.through)]) for one in scenario.routes]
    return scenario.but(**fields)


def kept_on(table: Any, feature: Any, by: Point) -> Point:
    """As much of a move as keeps a deployment zone on the table. Other terrain may overhang."""
    if feature.kind != "zone":
        return by
    (left, top), _, (right, bottom), _ = shapes.box(feature.outline)
    east = min(max(by[0], min(-left, 0)), max(table.width - right, 0))
    return east, min(max(by[1], min(-top, 0)), max(table.height - bottom, 0))


def recruited(
    work: Work, tokens: Mapping[str, Token], profile: str, side: str | None, like: Any = None, among: Plan | None = None
) -> Any:
    """A new placement. It takes after the last of its kind, so that one tick makes a whole row of guards.

    Each side is numbered apart, or a name would count the unseen enemy.
    """
    scenario = among or work.scenario
    kin = [one for one in scenario.pieces if one.profile == profile and one.side in (side, None)]
    like = like or next(reversed(kin), None)
    fields = like.__dict__ if like else {"profile": profile, "side": side}
    taken = {one.id for one in scenario.pieces} | {one.id for one in scenario.sides}
    stem = "-".join(filter(None, (fields["side"], profile)))[:54]
    number = next(n for n in count(len(kin) + 1) if f"{stem}-{n}" not in taken)
    title = work.profiles[profile].title.partition(" (")[0] if profile in work.profiles else profile
    named_by_the_game = work.system.definition is not None and not (like and (like.name or like.label))
    names = _numbered(like, tokens.get(like.id), title, number) if like and not named_by_the_game else {}
    return work.system.placement.model_validate({**fields, "id": f"{stem}-{number}", **names})


def _numbered(like: Any, token: Token | None, title: str, number: int) -> dict[str, str]:
    """Guard 1 is followed by Guard 2, but Lieutenant Hale by Lieutenant 2."""
    series = re.fullmatch(r"(.+) \d+", like.name)
    name = (series[1] if series else title)[:190]
    letters = re.match(r"[^\W\d]{1,2}", token.label if token and (series or not like.name) else "")
    return {"name": f"{name} {number}", "label": f"{letters[0] if letters else name[:1].upper()}{number}"[:4]}


def with_changes(work: Work, changes: dict[int, Any]) -> Plan:
    return work.with_features(changes.get(index, one) for index, one in enumerate(work.table.features))


def turn(work: Work, facing: float | None, steps: int) -> None:
    """Clockwise, by 15° or one hexside. `facing` is how the selected piece is drawn."""
    degrees = steps * (60 if work.on_hexes else 15)
    if work.piece:
        work.edit(lambda: work.with_piece(work.piece.but(facing=((facing or 0) + degrees) % 360)), run="turn")
    elif work.feature and not work.on_hexes:
        outline, index = shapes.turned(work.feature.outline, degrees), int(work.selection or 0)
        work.edit(lambda: with_changes(work, shapes.reshaped(work.table.features, index, outline)), run="turn")
