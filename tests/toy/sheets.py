"""The raid, with the sheets of a real table: a grid of lookouts, a squad's pace, and a shot with range bands."""

from dataclasses import replace

from tests.toy import raid
from tests.toy.raid import Raider
from umpire.engine.dice import D6, at_least, count, total
from umpire.engine.fields import INCHES, Option, Pick, PickMany, pick
from umpire.engine.rules import Interrupt, Reaction, TallyMark, action
from umpire.engine.state import EVERYONE, Clock
from umpire.mechanics.measuring import which
from umpire.mechanics.pieces import fielded
from umpire.mechanics.tally import for_the_squad, form_squad

SIGNS = PickMany((Option("near", "near"), Option("cover", "cover")))
RANGE = replace(INCHES, bands=(("Short", 6), ("Long", 18)))


def order(score):
    return "Alarm!" if score >= 7 else "About turn" if score >= 4 else "Yawns"


@action("look-out", "The lookouts roll", Clock, umpires=True)
async def look_out(c, clock):
    bonuses = {}
    for one in fielded(c.state, Raider):
        signs = await c.find("signs", SIGNS, list, default=[], about=one, title=one.name)
        bonuses[one.id] = 3 * ("near" in signs) - ("cover" in signs)
        c.row(one, one.name, f"{bonuses[one.id]:+}", "Alarm on 4+" if bonuses[one.id] == 3 else "")
    for one in fielded(c.state, Raider):
        reading = total().then(bonuses[one.id].__add__)
        result = order(await c.roll("look", D6, reading, by=one.side, about=one, title=one.name, chart=order))
        c.row(one, one.name, f"{bonuses[one.id]:+}", result, "bad" if result == "Alarm!" else "plain")
        c.log(f"{one.name}: {result}", to=EVERYONE)
        if result == "About turn":
            c.job(f"{one.name}: about turn", one, to=EVERYONE)


@action("march", "March", Raider)
async def march(c, raider):
    pace = await for_the_squad(c, raider, "pace", pick("creep", "run"), lambda: "creep", default="creep")
    c.log(f"{raider.name}: {pace}.", to=EVERYONE)


@action("snipe", "Snipe", Raider, gesture="target")
async def snipe(c, firer):
    target = await c.pick("target", fielded(c.state, Raider), by=firer.side)
    weapon = await c.choose("weapon", pick("rifle", "pistol"), by=firer.side, usual=True)
    gap = await c.find("range", RANGE, lambda: 6, default=6, about=target)
    c.require(weapon == "rifle" or gap <= 6, "A pistol does not carry so far.", "shoot")
    results = (Option("miss", "Miss"), Option("out", "Out"))
    result = await c.declare(f"{firer.name} fires at {target.name}", "Fire", results=results)
    hit = result == "out" if result else await c.roll("hit", D6, at_least(4 + (gap > 6)), by=firer.side)
    c.change(target, down=hit)
    c.log(f"{firer.name} fires the {weapon}.", to=EVERYONE)
    c.headline(f"{firer.name} {'downs' if hit else 'misses'} {target.name}.", to=EVERYONE)


@action("dash", "Dash", Raider)
async def dash(c, raider):
    """Blue has a chance to fire at 12, 8 and 4 inches."""
    for gap in (12, 8, 4):
        field = Pick((Option("hold", "Hold fire"), Option("fire", "Fire")))
        chance = Interrupt("watch", "hold", (("fire", gap),))
        if await c.choose("watch", field, by="blue", title=f"Fire at {gap}″?", interrupt=chance) == "fire":
            return c.log(f"{raider.name} is shot at from {gap}″.", to=EVERYONE)
    return c.log(f"{raider.name} gets across.", to=EVERYONE)


@action("volley", "Volley", Raider)
async def volley(c, raider):
    await c.declare(f"{raider.name} lets fly", "Fire")
    hits = await c.roll("hits", D6 * 11, count(lambda pips: pips >= 5, "5 or more"), by=raider.side)
    c.log(f"{hits} hit.", to=EVERYONE)
    heard = await which(c, "heard", "Who hears it?", fielded(c.state, Raider), lambda one: True, "shoot")
    ducks = await c.roll("duck", D6 * len(heard), count(lambda pips: pips >= 4), by=raider.side)
    c.log(f"{len(heard)} hear it, and {ducks} duck.", to=EVERYONE)


async def catch_up(c, action, actor):
    if action is snipe and c.state.clock.turn:
        await raid.TURNS.run_on_to(c, "shoot")


SYSTEM = replace(
    raid.SYSTEM,
    measuring=("none", "tape", "map"),
    actions=(*raid.SYSTEM.actions, look_out, march, snipe, dash, volley, form_squad),
    reactions=(Reaction("watch", "Watch"),),
    marks=(TallyMark("attack", "Attack", "A", "snipe", aimed=True), TallyMark("march", "March", "M", "march")),
    catch_up=catch_up,
)
