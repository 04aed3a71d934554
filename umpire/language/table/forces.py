"""A whole force, such as an army list gives, joining a game that is already open."""

import re
from itertools import count
from typing import Any

from pydantic import ValidationError

from umpire.engine.commands.umpiring import explained
from umpire.engine.errors import BadInput
from umpire.engine.fields import Text
from umpire.engine.rules import Context, action
from umpire.engine.state import MOST_PIECES, Clock, State
from umpire.engine.words import listed, plural
from umpire.language.game_file import PLAIN
from umpire.language.table.by_hand import RULE
from umpire.language.table.hiding import VISIBILITY, is_secret, tell
from umpire.language.table.setting_up import bring_on, placeholders
from umpire.language.table.umpiring import which_side
from umpire.language.table.units import Unit
from umpire.mechanics.deployment import deploying

_GIVEN_HERE = {"c", "id", "profile", "side", "point"}


@action("bring-force", "Bring on a force", Clock, umpires=True, listed=False)
async def bring_force(c: Context, _: Clock) -> None:
    """Its args are a `name`, and `pieces`: the fields of each placement, without an id, a profile or a side."""
    name, pieces = Text(200).check(c.args.get("name", "the force")), c.args.get("pieces")
    if not isinstance(pieces, list) or not all(isinstance(one, dict) and _GIVEN_HERE.isdisjoint(one) for one in pieces):
        raise BadInput("give the force's pieces as a list, each without an id, a profile or a side")
    if len(c.state.all(Unit)) + len(pieces) > MOST_PIECES:
        raise BadInput(f"A game holds at most {MOST_PIECES:,} pieces.")
    side = await which_side(c, f"Whose is “{name}”, with {plural(len(pieces), 'unit')}?")
    spare = placeholders(c.state, side) if deploying(c.state) and pieces else []
    readers = VISIBILITY.readers(c.state, *spare)
    for unit in spare:
        c.remove(unit)
    try:
        units = [bring_on(c, PLAIN, side, **_with_a_free_name(c.state, side, fields)) for fields in pieces]
    except ValidationError as error:
        raise explained(error) from None
    in_the_open = [one for one in units if not is_secret(c.state, one)]
    for told_together in filter(None, (in_the_open, *([one] for one in units if one not in in_the_open))):
        names = listed(one.name for one in told_together)
        tell(c, f"Brought on for {c.state.side_name(side)}: {names}.", RULE, *told_together)
    if spare:
        c.log(f"The force takes the place of {plural(len(spare), 'plain piece')}.", RULE, to=readers)


def _with_a_free_name(state: State, side: str, fields: dict[str, Any]) -> dict[str, Any]:
    """Only its own side's names are stepped round, as others may be secret."""
    taken = {one.name for one in state.all(Unit) if one.side == side}
    if not isinstance(name := fields.get("name"), str) or name not in taken:
        return fields
    stem = re.sub(r" [0-9]+$", "", name)[:190]
    return fields | {"name": next(one for number in count(2) if (one := f"{stem} {number}") not in taken)}
