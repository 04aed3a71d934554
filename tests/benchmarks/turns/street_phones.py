"""`street`, played from eight trusted phones with the console's dice. The inputs are the umpire's own."""

from tests.benchmarks.turns import street
from tests.host.calling import Caller

SCENARIO, LIMIT = street.SCENARIO, 2
check = street.check

SIDES = {"blue": ("anchor", "brook", "cairn", "dart"), "red": ("ember", "flint", "garnet", "hawk")}


class Loaded:
    """The console's dice, falling as `street` records them."""

    def __init__(self, *throws):
        self._faces = [face for throw in throws for face in throw]

    def randint(self, least, most):
        return self._faces.pop(0)


def set_up(umpire):
    umpire.tonight("none", trusted=True).next()
    umpire.count("garnet", "Ammo", 1)
    umpire.game.answers.rng = Loaded((1, 1, 1), (5, 4, 2), (5, 5, 5), (1, 1, 1), (5, 1, 4))


def play(umpire):
    phones = umpire.page.players.phone_service().phones
    at = {id: Caller(phones, side, id) for side, ids in SIDES.items() for id in ids}
    at["anchor"].do("Blue: play a card").answer("7")
    at["ember"].do("Red: play a card").answer("3")
    at["anchor"].do("Blue goes first")
    for id in SIDES["blue"]:
        at[id].do("Move")
    at["anchor"].do("Attack", "ember").answer(True)
    at["cairn"].do("Attack", "flint").answer(True)
    at["brook"].do("Grenade", "hawk").answer(True)
    umpire.settle().chip("Under the template", "Garnet").press("Accept")
    at["dart"].do("End Blue's go")
    for id in SIDES["red"]:
        at[id].do("Move")
    at["ember"].do("Attack", "anchor").answer(True)
    at["flint"].do("Attack", "dart").change("Range", 2).answer(True)
    at["garnet"].do("Reload").answer(True)
    at["hawk"].do("Ready").answer(True).do("End Red's go")
    assert not any(one.notice for one in at.values())
    umpire.settle()
