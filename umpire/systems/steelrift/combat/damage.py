"""Armour, structure, criticals, Redline markers and destruction."""

from umpire.engine.dice import D6, at_least, count
from umpire.engine.rules import Context
from umpire.engine.words import plural
from umpire.mechanics.measuring import measured
from umpire.systems.steelrift.combat.wording import losses, new_criticals
from umpire.systems.steelrift.ground.land import CONTACT, between, nearest_first
from umpire.systems.steelrift.pieces import Cause, Mine, Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import mark, unit, unit_name


async def kit_works(c: Context, model: Model, id: str, rule: str = "") -> bool:
    """The d6 of an upgrade or an armour type."""
    row = numbers(c.state).kit(id)
    title = f"{model.name}: {row.name}"
    return await c.roll(id, D6, at_least(row.roll), by=model.side, about=model, title=title, rule=rule or id)


async def suffer(c: Context, target: Model, damage: int, ap: int, killer: str, cause: Cause) -> int:
    """Armour first and then structure, with AP straight to structure. Returns the structure lost."""
    if not target.is_hev:
        await take_hits(c, target, damage + ap, killer, cause)
        return 0
    armour = min(target.armour, damage)
    structure = await _internals(c, target, damage - armour + ap)
    return await lose(c, target, armour, structure, killer, cause)


async def _internals(c: Context, target: Model, points: int) -> int:
    """Fragile Internals and Backup Systems."""
    fragile = target.rank == 1 and points < target.structure
    if not points or not (fragile or target.rank == 4):
        return points
    name, title = ("fragile", "Fragile Internals") if fragile else ("backup", "Backup Systems")
    rolled = await c.roll(
        name, D6 * points, count(lambda face: face >= 5, "5 or more"),
        by=target.side, about=target, title=f"{target.name}: {title}", rule="fragile-and-backup",
    )  # fmt: skip
    effect = f"cost {rolled} more structure" if fragile else f"cancel {rolled} of {plural(points, 'point')}"
    c.log(f"{target.name}'s {title} {effect}.", "fragile-and-backup")
    return points + rolled if fragile else points - rolled


async def lose(c: Context, model: Model, armour: int, structure: int, killer: str = "", cause: Cause = "other") -> int:
    """Marks boxes off one record card."""
    before = c.now(model)
    structure = min(structure, before.structure)
    now = c.change(model, armour=before.armour - armour, structure=before.structure - structure)
    if now.lost and structure:
        c.log(f"{model.name} loses {losses(model, armour, structure)} and is destroyed.", "damage")
        await _destroyed(c, c.change(model, killer=killer, killed_by=cause))
    elif armour or structure:
        left = f"{now.armour} armour and {now.structure} structure" if model.is_hev else now.structure
        c.log(f"{model.name} loses {losses(model, armour, structure)}, and has {left} left.", "damage")
        if new := new_criticals(c.state, before, now):
            c.log(f"Critical damage: {model.name} now {new}.", "criticals")
    return structure


async def take_hits(c: Context, model: Model, hits: int, killer: str = "", cause: Cause = "other") -> None:
    """A squadron's surplus passes to its nearest other model, and so on."""
    while hits:
        hits -= await lose(c, model, 0, hits, killer, cause)
        if not hits or not (rest := unit(c.state, model)):
            return
        model = await nearest_of(c, rest, model)


async def nearest_of(c: Context, models: list[Model], to: Model | Mine) -> Model:
    """The owner breaks a tie, and says which it is when there is no map."""
    ranked = nearest_first(models, to)
    tied = [one for one in ranked if between(one, to) <= between(ranked[0], to) + CONTACT]
    among, title = measured(c.state, lambda: tied, ranked), f"Which model is nearest to {to.name}?"
    return await c.pick("nearest", among, by=among[0].side, title=title, rule="squadron-attacks")


async def _destroyed(c: Context, model: Model) -> None:
    if not model.in_squadron:
        return
    if not (rest := unit(c.state, model)):
        c.log(f"The {unit_name(model)} is wiped out.", "squadron")
    elif model.leader:
        c.change(model, leader=False)
        title = f"Who leads the {unit_name(model)} now?"
        heir = await c.pick("leader", rest, by=model.side, title=title, rule="squadron")
        c.log(f"{c.change(heir, leader=True).name} takes the lead.", "squadron")


def lose_garrison(c: Context, bunker: Model) -> None:
    if squads := [one for one in c.state.all(Model) if one.inside == bunker.id and not one.lost]:
        for squad in squads:
            c.change(squad, structure=0)
        c.log(f"{bunker.name} takes {plural(len(squads), 'squad')} with it.", "garrison-and-command")


def give_marker(c: Context, model: Model) -> None:
    """A Redline marker that costs nothing."""
    mark(c, model, redline=True, redlined_in=c.state.clock.turn)


async def strain(c: Context, model: Model, killer: str = "", cause: Cause = "other") -> None:
    """The point of structure that Redlining or a second marker costs."""
    if "heavy-reactor" in model.kit and await kit_works(c, model, "heavy-reactor"):
        c.log(f"{model.name}'s Heavy Reactor takes the strain.", "heavy-reactor")
    else:
        await lose(c, model, 0, 1, killer, cause)
