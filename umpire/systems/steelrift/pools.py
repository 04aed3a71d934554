"""An attack's pool, and the number that its defence dice need."""

from dataclasses import dataclass, replace

from umpire.engine.rules import Fact
from umpire.engine.state import State
from umpire.engine.words import signed
from umpire.mechanics.modifiers import Modifier
from umpire.systems.steelrift.land import Arc, Sight, between, land
from umpire.systems.steelrift.pieces import Cause, Model
from umpire.systems.steelrift.survey import Survey, nearest_first
from umpire.systems.steelrift.tables import Weapon
from umpire.systems.steelrift.units import fielded, guns, leaders, together, unit


@dataclass(frozen=True, slots=True)
class Attack:
    """One pool against one target. `pool` and `dice` are the modifiers that were fixed at declaration."""

    name: str
    weapon: Weapon
    cause: Cause
    attacker: str
    side: str | None
    target: Model
    rating: int
    rank: int = 0
    ap: int = 0
    pool: tuple[Modifier, ...] = ()
    dice: tuple[Modifier, ...] = ()
    sheltered: bool = False
    evading: bool = False
    splashed: bool = False
    splash: tuple["Attack", ...] = ()


def cover(sight: Sight, *, hunkered: bool = False) -> list[Modifier]:
    if sight in ("blocking", "hidden"):
        return [Modifier("Blocking", -2, "cover")]
    found = [Modifier("Covering", -1, "cover")] if sight == "covering" else []
    return [*found, Modifier("hunkered", -1, "hunker-cover")] if hunkered else found


def flank(arc: Arc) -> list[Modifier]:
    return [] if arc == "front" else [Modifier(f"{arc} arc", 1 if arc == "side" else 2, "arcs")]


def has_flak(state: State, target: Model) -> bool:
    return not target.redline and any("flak" in gun.weapon.traits for gun in guns(state, unit(state, target)))


def pool_modifiers(state: State, attack: Attack) -> list[Modifier]:
    """Those declared, and those of the target as it now stands."""
    target, weapon = attack.target, attack.weapon
    found = list(attack.pool)
    if weapon.blast and target.in_squadron:
        found.append(Modifier("squadron", 2, "squadron-attacks"))
    if weapon.blast and "ablative-armour" in target.kit:
        found.append(Modifier("Ablative", -1, "armour-types"))
    if attack.splashed:
        return found
    if (weapon.is_missile or attack.cause == "mine") and has_flak(state, target):
        found.append(Modifier("Flak", -1 if attack.cause == "mine" else -2, "trait-flak"))
    if weapon.is_missile and "reactive-armour" in target.kit:
        found.append(Modifier("Reactive", -1, "armour-types"))
    if attack.cause == "smash" and "claymore-armour" in target.kit:
        found.append(Modifier("Claymore", -1, "armour-types"))
    return found


def pool_size(rating: int, modifiers: list[Modifier]) -> int:
    return max(1, rating + sum(modifier.value for modifier in modifiers))


def dice_modifiers(attack: Attack) -> list[Modifier]:
    if attack.target.kind == "bunker":
        return []
    found = list(attack.dice)
    if "frag" in attack.weapon.traits and not attack.splashed:
        found.append(Modifier("Frag", -1, "trait-frag"))
    if attack.weapon.blast and attack.target.rank == 0:
        found.append(Modifier("Blast", -1, "ultra-light-class"))
    return found


def needed(attack: Attack) -> int:
    """The lowest face that saves: 7 or more if none does."""
    return max(2, attack.target.defence - attack.sheltered - sum(one.value for one in dice_modifiers(attack)))


def workings(state: State, attack: Attack) -> list[Fact]:
    """The pool and the save, each followed by its modifiers."""
    modifiers = pool_modifiers(state, attack)
    pool = Fact("Pool", str(pool_size(attack.rating, modifiers)), f"rating {attack.rating}", "attack-pool")
    defence = f"defence {attack.target.defence - attack.sheltered}+"
    save = Fact("Saves on", f"{needed(attack)}+", defence, "defence-roll")
    rows = [
        [Fact(one.name, signed(one.value), "", one.rule) for one in some]
        for some in (modifiers, dice_modifiers(attack))
    ]
    return [pool, *rows[0], save, *rows[1]]


def summed(start: str, modifiers: list[Modifier]) -> str:
    return " ".join([start, *(f"{signed(one.value)} {one.name}" for one in modifiers)])


async def placed(survey: Survey, attack: Attack) -> Attack:
    """The attack, with what depends on where its target stands: infantry's shelter, and who is under a Blast."""
    state, target = survey.c.state, attack.target
    if target.kind == "infantry":

        def in_terrain() -> bool:
            return land(state).shelters(target.centre)

        title = f"{target.name} in Rough or Covering"
        attack = replace(
            attack, sheltered=target.dug_in or await survey.flag("shelter", target, in_terrain, title, "infantry")
        )
    if not attack.weapon.blast or attack.splashed:
        return attack
    others = [model for model in fielded(state) if not together(model, target)]
    reach = attack.weapon.blast
    caught = await survey.which(
        "splash", f"{target.id}-{reach:g}", nearest_first(others, target), lambda one: between(one, target) <= reach,
        f"Within {reach:g}″ of {target.name}", "trait-blast",
    )  # fmt: skip
    caught.sort(key=others.index)
    nearest = [nearest_first([one for one in caught if together(one, head)], target)[0] for head in leaders(caught)]
    splash = replace(attack, rating=max(1, attack.rating - 1), pool=(), dice=(), sheltered=False, splashed=True)
    return replace(attack, splash=tuple([await placed(survey, replace(splash, target=one)) for one in nearest]))
