"""Return Fire: who may declare it, and the reply."""

from umpire.engine.fields import Option
from umpire.engine.rules import Context, Interrupt
from umpire.mechanics.measuring import measured
from umpire.systems.steelrift.combat import handfuls
from umpire.systems.steelrift.combat.damage import nearest_of
from umpire.systems.steelrift.ground.findings import Findings, at_the_table
from umpire.systems.steelrift.ground.land import land, nearest_first
from umpire.systems.steelrift.orders.aiming import Aim, aim, bearing, ticked, weapons_field
from umpire.systems.steelrift.orders.volleys import ALREADY_ROLLED, carry_through, show_volley, volley_of
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.play.missions import wiped_out
from umpire.systems.steelrift.units import mark, together, unit, unit_name

REPLIES = Option("reply", "It Returns Fire", key="Y")


def free_to_reply(target: Model) -> bool:
    return not (target.kind == "infantry" or target.activated or target.redline)


async def can_reply(findings: Findings, target: Model, attacker: Model, aims: list[Aim]) -> bool:
    """Without an exact map, it sees back if it is seen, and not from behind."""
    state = findings.c.state
    if not free_to_reply(target):
        return False
    firers = [one for aimed in aims if together(aimed.target, target) for one in aimed.firers]
    facing = [
        one
        for one in measured(state, lambda: (), firers)
        if await findings.sight(one, target) != "hidden" and await findings.arc(one, target) != "rear"
    ]

    def sees() -> bool:
        return any(land(state).sees(a, b) != "hidden" for a in unit(state, target) for b in unit(state, attacker))

    primary = findings.target and together(findings.target, target)
    title = "Sees back" if findings.c.reported and primary else f"{unit_name(target)} sees back"
    seen = measured(state, sees, bool(facing))
    return await findings.flag("sees-attacker", target, lambda: seen, title, "return-fire", default=seen)


async def declares_reply(c: Context, target: Model, *, said: bool = False, waived: bool = False) -> bool:
    """It is asked, unless the umpire has `said` so on the attack's sheet, or `waived` it by entering the result."""
    chance = Interrupt("return-fire", False, ((True, 0),), waived_by_rolling=c.reported, waived=waived)
    text = "It re-rolls defence dice that show 1 and then shoots back, but this is its activation for the turn."
    declared = said or await c.agrees(
        "return-fire", f"Does {unit_name(target)} Return Fire?", by=target.side, about=target, text=text,
        rule="return-fire", interrupt=chance,
    )  # fmt: skip
    if declared:
        c.log(f"{unit_name(target)} declares Return Fire.", "return-fire")
    elif c.reported:
        if not waived:
            c.fact("Return Fire", "Declined", rule="return-fire")
        c.log(f"{unit_name(target)} does not Return Fire.", "return-fire")
    return declared


async def return_fire(engaged: Findings, model: Model, attacker: Model) -> None:
    c = engaged.c
    if await wiped_out(c):
        return
    mark(c, model, activated=True)
    models, targets = unit(c.state, model), unit(c.state, attacker)
    if not models or not targets:
        return
    c.clear_card()
    model = models[0]
    seen = [one for one in targets if any(land(c.state).sees(eyes, one) != "hidden" for eyes in models)]
    target = await nearest_of(c, targets, model) if at_the_table(c) else nearest_first(seen or targets, model)[0]
    findings = engaged.for_the_reply(model, target)
    sighted = await findings.seeing(models, target)
    aims = [await aim(findings, gun, target) for gun in await bearing(c, model) if sighted]
    keys = [aimed.gun.key for aimed in aims if not aimed.why_not]
    if not keys:
        c.log(f"{unit_name(model)} has no shot in reply.", "return-fire")
        return
    if c.reported:
        keys = await ticked(c, aims, keys)
    volley = await volley_of(findings, [aimed for aimed in aims if aimed.gun.key in keys])
    in_handfuls = await handfuls.agreed(c, [attack for _, attack in volley])
    show_volley(c, volley)
    shots = {aimed.gun.key: (aimed, attack) for aimed, attack in volley}
    deed, result = f"{unit_name(model)} Returns Fire at {target.name}", None
    if c.reported:
        c.cue("shot", model, target)
        result = await c.declare(deed, "Fire", results=ALREADY_ROLLED)
    else:
        keys = await c.choose(
            "reply", weapons_field([aimed.gun for aimed, _ in volley], 0), by=model.side, default=keys, about=model,
            title=f"{unit_name(model)} Returns Fire with", rule="return-fire",
        )  # fmt: skip
    c.log(f"{deed}." if keys else f"{unit_name(model)} holds its fire.", "return-fire")
    if keys and await carry_through(c, model, [shots[key] for key in keys], result, deed, in_handfuls=in_handfuls):
        await turns.drain(c, model)
