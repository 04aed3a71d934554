"""Plain words on what can be done now, and on the next step in making a mine."""

from umpire.engine.state import UMPIRE, State
from umpire.mechanics.measuring import measured
from umpire.systems.mines.activation import is_ready
from umpire.systems.mines.charges.making import needs_gut_check
from umpire.systems.mines.ground.terrain import opponents
from umpire.systems.mines.pieces import Charge, Soldier, Zombie
from umpire.systems.mines.roster import active_unit, attacker, captive, charge_on, members, mines_exist, mission

AS_A_SQUAD = "Drag one man and his squad goes with him, unless he is indoors. Tap him first to move him alone."
ON_A_SKETCH = f"Tap a man, then his target. {AS_A_SQUAD} When another unit acts, its card is up."


def next_step(state: State, man: Soldier, *, keys: bool = False) -> tuple[int, str] | None:
    """How far a man has got with making a mine, from 1 to 5, and what he does next. Only the umpire has `keys`."""
    work, fight = (" (G)", " (C)") if keys else ("", "")
    if not (man.at and man.explosives and mines_exist(state)) or man.broken:
        return None
    foes = opponents(state, man)
    if zombie := captive(state, man):
        if charge_on(state, zombie):
            return 4, f"{man.name} is holding down {zombie.name}, which already carries a charge."
        if foes:
            return 4, f"{man.name} must fight off {foes[0].name} before he can fit the charge."
        if man.fitting:
            return 5, f"{man.name} sets the fuse on {zombie.name} with one more action{work}, and then runs."
        return 4, f"{man.name} has {zombie.name} pinned: fit the charge{work}, which takes two actions."
    if needs_gut_check(state, man):
        return 1, f"To make a mine, a man first passes a Gut Check{work}."
    if any(isinstance(foe, Zombie) for foe in foes):
        return 3, f"To make a mine, {man.name} must win a round{fight} and choose to restrain the zombie."
    if man.steeled:
        return 2, f"{man.name} has passed his Gut Check: close to contact with a zombie{fight} and beat it."
    return 1, f"To make a mine, a man closes with a zombie{fight}, beats it and restrains it."


def hint(state: State, audience: str) -> str:
    clock, unit = state.clock, active_unit(state)
    if clock.over:
        return clock.verdict
    if clock.turn == 0 and audience != UMPIRE:
        return "Each side puts its figures where they start. Then the umpire starts the game."
    if clock.turn == 0:
        if any(charge.fuse for charge in state.all(Charge)):
            return "Drag the figures to where they start. Select a mine in the roster to set its fuse."
        return "Drag the figures to where they start."
    if clock.phase == "special-fire":
        then = measured(state, str, f" Then draw a card, or just enter what the first unit does.\n\n{AS_A_SQUAD}")
        key, then = (" (O)", then) if audience == UMPIRE else ("", "")
        return f"Mark men for opportunity fire{key}: they give up their card for two shots at whatever moves.{then}"
    if clock.phase == "zombies":
        return "Move each zombie as its order says, then go on to the next."
    if unit is None:
        return "Broken men and battered units check morale."
    if audience not in (UMPIRE, unit.side):
        return f"The card is {unit.name} ({state.side_name(unit.side)})."
    ready = [man for man in members(state, unit.id) if is_ready(state, man)]
    if not ready:
        return f"{unit.name}: nobody has an action left."
    steps = (next_step(state, man, keys=audience == UMPIRE) or (0, "") for man in ready)
    stage, step = max(steps, key=lambda found: found[0])
    if stage > 1:
        return step
    wanted = mission(state).must_make_mine and unit.side == attacker(state)
    how = measured(state, lambda: "Drag to move, click a target to fire.", ON_A_SKETCH)
    parts = f"{unit.name}: each man has two actions.", how if audience == UMPIRE else "", step if wanted else ""
    return " ".join(filter(None, parts))
