"""The models that matter to sight, sorted in one pass that looks again only at those which have changed."""

from itertools import compress
from operator import itemgetter
from typing import NamedTuple

from umpire.engine.state import State, remembered, remembered_each
from umpire.systems.hollywood.ground.sight import Sight, sight
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model


class Muster(NamedTuple):
    """All are in play. Those `through_a_door` are of the Axis, and have gone in or come out since it was noted."""

    allies: list[Model]
    lookouts: list[Model]
    not_shown: list[Model]
    through_a_door: list[Model]


def is_lookout(model: Model) -> bool:
    return model.side == AXIS and (model.guard or model.leads)


@remembered(1)
def muster(state: State) -> Muster:
    everyone = state.all(Model)
    rows = _lists_of(everyone, sight(state))
    return Muster(*(list(compress(everyone, map(itemgetter(at), rows))) for at in range(len(Muster._fields))))


@remembered_each(2)
def _lists_of(model: Model, view: Sight) -> tuple[bool, ...]:
    """Whether it is in each list of a `Muster`."""
    if not model.active:
        return (False,) * len(Muster._fields)
    crossed = model.side == AXIS and model.indoors != (model.at is not None and view.indoors(model.at))
    return model.side == ALLIES, is_lookout(model), not model.shown, crossed
