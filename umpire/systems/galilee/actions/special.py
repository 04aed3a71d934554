"""Aim, Reload and the Special Actions."""

from collections.abc import Callable, Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.measuring import measured, on_trust, vouched
from umpire.systems.galilee.figures import Figure, Place, arms, friends, skill
from umpire.systems.galilee.ground.town import in_contact, in_sight_of, sees
from umpire.systems.galilee.secrets import proclaim
from umpire.systems.galilee.turn.activation import figure_action, spend


def _may_aim(state: State, figure: Figure) -> Iterator[Refusal]:
    if figure.aiming:
        yield Refusal("Already aiming.", "aim")


@figure_action("aim", "Aim", "I", objections=_may_aim)
async def aim(c: Context, figure: Figure) -> None:
    c.change(spend(c, figure), aiming=True)
    proclaim(c, f"{figure.name} takes aim: the next shot ignores cover and may re-roll any dice.", "aim", figure)


def _uses_ammo(state: State, figure: Figure) -> bool:
    return arms(state, figure)["main"].ammo is not None


def _may_reload(state: State, figure: Figure) -> Iterator[Refusal]:
    arm = arms(state, figure)["main"]
    if not arm.weapon.reloads:
        yield Refusal(f"A {arm.name} cannot be reloaded.", "reload")
    elif figure.ammo >= arm.weapon.ammo:
        yield Refusal("Fully loaded.", "reload")


@figure_action("reload", "Reload", "L", _uses_ammo, _may_reload)
async def reload(c: Context, figure: Figure) -> None:
    arm = arms(c.state, figure)["main"]
    c.change(spend(c, figure), ammo=arm.weapon.ammo)
    proclaim(c, f"{figure.name} reloads the {arm.name}.", "reload", figure)


def _has_a_bipod(state: State, figure: Figure) -> bool:
    return arms(state, figure)["main"].weapon.bipod > 0


def _may_set_up(state: State, figure: Figure) -> Iterator[Refusal]:
    if figure.bipod:
        yield Refusal("Already set up.", "bipod")


@figure_action("bipod", "Set up the bipod", "B", _has_a_bipod, _may_set_up)
async def bipod(c: Context, figure: Figure) -> None:
    c.change(spend(c, figure), bipod=True)
    bonus = arms(c.state, figure)["main"].weapon.bipod
    proclaim(c, f"{figure.name} sets up the bipod: Accurate +{bonus} until the next Move.", "bipod", figure)


Near = Callable[[State, Place, Place], bool]


async def _pick_friend(
    c: Context, name: str, title: str, figure: Figure, among: list[Figure], near: Near, how: str
) -> Figure:
    """On the map the choice is among those who are near enough. Off it, the umpire confirms a player's choice."""

    def too_far(friend: Figure) -> Refusal | None:
        allowed = measured(c.state, lambda: near(c.state, figure.place, friend.place), True)
        return None if allowed else Refusal(f"{friend.name} is not {how}.", "skills")

    friend = await c.pick(name, among, by=figure.side, why_not=too_far, title=title, rule="skills")
    if friend.id != figure.id and not on_trust(c):
        close = await vouched(c, "near", f"{friend.name} is {how}", "skills", fresh=True)
        c.require(close, f"{friend.name} is not {how}.", "skills")
    return friend


def _patients(state: State, medic: Figure) -> list[Figure]:
    return [one for one in (medic, *friends(state, medic)) if one.health < one.full_health]


def _may_heal(state: State, medic: Figure) -> Iterator[Refusal]:
    if not (patients := _patients(state, medic)):
        yield Refusal("Nobody is wounded.", "skills", firm=True)
    elif not measured(state, lambda: any(in_contact(state, medic.place, one.place) for one in patients), True):
        yield Refusal("Nobody wounded is in base contact.", "skills")


@figure_action("heal", "Give first aid", "H", lambda state, figure: skill(state, figure).heals, _may_heal)
async def heal(c: Context, medic: Figure) -> None:
    title = f"Whom does {medic.name} patch up?"
    patient = await _pick_friend(c, "patient", title, medic, _patients(c.state, medic), in_contact, "in base contact")
    spend(c, medic)
    health = c.change(patient, health=min(patient.full_health, patient.health + skill(c.state, medic).heals)).health
    deed = "patches up and" if patient.id == medic.id else f"patches up {patient.name}, who"
    proclaim(c, f"{medic.name} {deed} now has {health} health.", "skills", medic, patient)


def _followers(state: State, leader: Figure) -> list[Figure]:
    return [one for one in friends(state, leader) if not one.ready]


def _may_lead(state: State, leader: Figure) -> Iterator[Refusal]:
    if leader.has_led:
        yield Refusal("Only once a turn.", "skills")
    if not (followers := _followers(state, leader)):
        yield Refusal("No friend is free to take an order.", "skills", firm=True)
    elif not measured(state, lambda: in_sight_of(state, leader.place, followers), True):
        yield Refusal("No friend is in sight.", "skills")


@figure_action("order", "Give a friend an action", "D", lambda state, figure: skill(state, figure).orders, _may_lead)
async def order(c: Context, leader: Figure) -> None:
    title = "Who gets the extra action?"
    friend = await _pick_friend(c, "friend", title, leader, _followers(c.state, leader), sees, "in sight")
    c.change(spend(c, leader), has_led=True)
    c.change(friend, extra_action=True)
    proclaim(c, f"{leader.name} gives {friend.name} an extra action.", "skills", leader, friend)
