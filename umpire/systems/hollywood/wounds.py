"""The wound chart, saves and Fortune, and taking a model out."""

from umpire.engine.dice import D6, at_least
from umpire.engine.fields import Flag
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.lookups import armoured, has
from umpire.systems.hollywood.pieces import Marker, Model, Unit
from umpire.systems.hollywood.rolls import Test, offer, passes, roll_test
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.tables import tables

UNHURT, WOUNDED, OUT = "Unhurt", "Wounded", "Out of action"
ARMOUR_PIERCING = 6


def chart(state: State, strength: int, grit: int) -> tuple[int, ...]:
    """The dice needed, one after another. With none, it cannot wound."""
    entry = tables(state).wounds[f"strength-{strength}"].needs[grit - 1]
    return () if entry == "-" else tuple(map(int, entry.split("/")))


def needed(state: State, strength: int, victim: Unit) -> tuple[int, ...]:
    return () if armoured(victim) and strength < ARMOUR_PIERCING else chart(state, strength, victim.grit)


def in_words(needs: tuple[int, ...], bonus: int = 0) -> str:
    return " then ".join(f"{max(1, need - bonus)}+" for need in needs) or "cannot wound"


async def roll_to_wound(
    c: Context, by: Unit | None, needs: tuple[int, ...], bonus: int = 0, *, blind: bool = False
) -> tuple[bool, bool]:
    """Whether it wounds, and whether the first die was a natural 6."""
    if not needs:
        return False, False
    wounds, six = await roll_test(
        c, by, Test("to-wound", "Roll to wound", needs[0], "wound-chart", bonus, notice=6, blind=blind)
    )
    if wounds and len(needs) > 1:
        wounds = await passes(
            c, by, Test("to-wound", "Second die to wound", needs[1], "wound-chart", bonus, blind=blind)
        )
    return wounds, six


def shield_in_hand(state: State, model: Model) -> bool:
    weapons = tables(state).weapons
    carried = any(id in weapons and weapons[id].kind == "shield" for id in model.equipment)
    return carried and not any(marker.dropped_by == model.id for marker in state.all(Marker))


def has_save(state: State, model: Model) -> bool:
    return has(model, "shield-save") and shield_in_hand(state, model)


async def critical(c: Context, by: Unit | None, victim: Unit) -> bool:
    """The die after a natural 6. It is not rolled when one wound is sure to be enough."""
    model = c.state.maybe(Model, victim.id)
    if model and model.wounds <= 1 and not model.fortune and not has_save(c.state, model):
        return False
    side = by.side if by else None
    return await c.roll("critical", D6, at_least(6), by=side, title="Critical hit?", rule="critical")


async def suffer(c: Context, model: Model, wounds: int, *, shooting: bool = False) -> str:
    lost = 0
    for _ in range(wounds):
        if not c.now(model).active or await _saved(c, c.now(model), shooting):
            continue
        lost += 1
        if not c.change(model, wounds=max(0, c.now(model).wounds - 1)).wounds:
            take_out(c, model)
            return OUT
    if lost:
        left = c.now(model).wounds
        tell(c, f"{model.name} loses {plural(lost, 'Wound')} and has {left} left.", "profile", model)
    return WOUNDED if lost else UNHURT


async def _saved(c: Context, model: Model, shooting: bool) -> bool:
    if shooting and has_save(c.state, model):
        saved = await passes(c, model, Test("shield-save", "Shield save", 5, "shield-save"))
        tell(c, f"{model.name}'s shield {'stops' if saved else 'does not stop'} the wound.", "shield-save", model)
        if saved:
            return True
    return await fortune_saves(c, model)


async def fortune_saves(c: Context, model: Model) -> bool:
    while fortune := c.now(model).fortune:
        title, field = f"{model.name} is wounded: spend Fortune?", Flag("Spend 1 Fortune", "Take the wound")
        text = f"{fortune} Fortune left. A 4 or more cancels the wound."
        if not await offer(c, "fortune", field, model, title, text, default=True):
            break
        c.change(model, fortune=fortune - 1)
        saved = await passes(c, model, Test("fortune-roll", "Fortune", 4, "fortune"))
        tell(c, f"{model.name} spends 1 Fortune{' and cancels the wound' if saved else ' in vain'}.", "fortune", model)
        if saved:
            return True
    return False


def lose(c: Context, unit: Unit, wounds: int) -> None:
    """Fewer than it has."""
    if wounds:
        left = c.change(unit, wounds=c.now(unit).wounds - wounds).wounds
        tell(c, f"{unit.name} loses {plural(wounds, 'Wound')} and has {left} left.", "profile", unit)


def disengage(c: Context, model: Model) -> None:
    for id in c.now(model).engaged:
        if enemy := c.state.maybe(Model, id):
            left = tuple(one for one in enemy.engaged if one != model.id)
            c.change(enemy, engaged=left, across=enemy.across if left else 0)
    c.change(model, engaged=(), across=0, assaulting=None)


def take_out(c: Context, model: Model) -> None:
    model = c.now(model)
    at = where(c.state, model)
    disengage(c, model)
    gone = {"at": None, "aboard": None, "last_seen": None, "has_diary": False, "prone": False, "spied": False}
    c.change(model, status="out", wounds=0, shown=True, **gone)
    announce(c, f"{model.name} is out of action.", "profile")
    if model.has_diary:
        id = c.new_id("dropped-diary")
        c.put(Marker(id=id, name="Dr Erskine's diary", label="D", kind="diary", at=at, level=model.level))
        announce(c, "The diary falls to the ground.", "artefact-markers")


async def hurt_by_fall(c: Context, model: Model, strength: int, hits: int, rule: str) -> None:
    for _ in range(hits):
        if c.now(model).active:
            wounded, _ = await roll_to_wound(c, None, chart(c.state, strength, model.grit))
            tell(c, f"The fall {'wounds' if wounded else 'does not hurt'} {model.name}.", rule, model)
            await suffer(c, model, wounded)
