"""Record result: the umpire enters an attack that was settled at the real table."""

from umpire.engine.fields import Number, Option, Pick, PickMany
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.words import plural
from umpire.systems.galilee.activation import in_play, may_act, spend
from umpire.systems.galilee.figures import Arm, Figure, arms, standing
from umpire.systems.galilee.secrets import witnesses
from umpire.systems.galilee.shots import may_use, use_up
from umpire.systems.galilee.victory import wound


@action("record", "Record result", Figure, applies=in_play, objections=may_act, key="O", umpires=True)
async def record(c: Context, firer: Figure) -> None:
    carried = arms(c.state, firer)
    options = Pick(tuple(_weapon_option(firer, arm) for arm in carried.values()))
    arm = carried[await c.choose("weapon", options, by=None, title=f"What did {firer.name} attack with?")]
    foes = [one for one in standing(c.state) if one.side != firer.side]
    if arm.weapon.blast:
        everyone = PickMany(tuple(piece_option(one) for one in standing(c.state)))
        ids = await c.choose("under", everyone, by=None, default=[], title="Who was under the template?")
        targets = [c.state.get(Figure, id) for id in ids]
    else:
        targets = [await c.pick("target", foes, by=None)]
    hurt = [
        (one, await c.choose("wounds", Number(0, 99), by=None, default=0, about=one, title=f"Wounds on {one.name}"))
        for one in targets
    ]
    can_lose = bool(arm.ammo) and not arm.weapon.single_shot
    left = use_up(c, firer, arm, can_lose and await c.agrees("bullet", "Did a bullet show?", by=None, rule="ammo-loss"))
    spend(c, firer)
    caused = plural(sum(wounds for _, wounds in hurt), "wound")
    told = witnesses(c.state, firer, *targets)
    c.log(f"{firer.name} attacks with the {arm.name}, for {caused}.{left}", "attack-action", to=told)
    for one, wounds in hurt:
        wound(c, one, wounds)


def _weapon_option(figure: Figure, arm: Arm) -> Option:
    refusal = next(may_use(figure, arm), None)
    return Option(
        arm.slot, arm.weapon.name, why_not=refusal.reason if refusal else "", rule=refusal.rule if refusal else ""
    )
