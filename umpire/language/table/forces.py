"""A whole force, such as an army list gives, joining a game that is already open."""

from pydantic import ValidationError

from umpire.engine.commands.umpiring import explained
from umpire.engine.errors import BadInput
from umpire.engine.fields import Text
from umpire.engine.rules import Context, action
from umpire.engine.state import MOST_PIECES, Clock
from umpire.engine.words import plural
from umpire.language.game_file import PLAIN
from umpire.language.table.by_hand import RULE
from umpire.language.table.hiding import tell
from umpire.language.table.setting_up import bring_on
from umpire.language.table.umpiring import which_side
from umpire.language.table.units import Unit

_GIVEN_HERE = {"c", "id", "profile", "side", "point"}


@action("bring-force", "Bring on a force", Clock, umpires=True, listed=False)
async def bring_force(c: Context, _: Clock) -> None:
    """Its args are a `name`, and `pieces`: the fields of each placement, without an id, a profile or a side."""
    name, pieces = Text(200).check(c.args.get("name", "the force")), c.args.get("pieces")
    if not isinstance(pieces, list) or not all(isinstance(one, dict) and _GIVEN_HERE.isdisjoint(one) for one in pieces):
        raise BadInput("give the force's pieces as a list, each without an id, a profile or a side")
    if len(c.state.all(Unit)) + len(pieces) > MOST_PIECES:
        raise BadInput(f"A game holds at most {MOST_PIECES:,} pieces.")
    side = await which_side(c, f"Whose is {name}, with {plural(len(pieces), 'unit')}?")
    try:
        units = [bring_on(c, PLAIN, side, **fields) for fields in pieces]
    except ValidationError as error:
        raise explained(error) from None
    for unit in units:
        tell(c, f"{unit.name} is put down.", RULE, unit)
