"""An attack: its pool, the defence roll, and what a weapon's traits do after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from umpire.engine.dice import D6, MOST_DICE, at_least
from umpire.engine.fields import Number, pick
from umpire.engine.rules import Context, Fact, Forecast
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import plural, signed
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.systems.steelrift.combat.damage import give_marker, kit_works, nearest_of, strain, suffer
from umpire.systems.steelrift.combat.saving import Thrown, saves, throw
from umpire.systems.steelrift.combat.wording import PIERCED, TURNED, band, dealt, outlook
from umpire.systems.steelrift.ground.findings import Findings
from umpire.systems.steelrift.ground.land import Arc, Sight, land, nearest_first
from umpire.systems.steelrift.pieces import Cause, Model
from umpire.systems.steelrift.tables import Weapon
from umpire.systems.steelrift.units import carriers, fielded, guns, leaders, together, unit, unit_name

COUNTERMEASURES = "electronic-countermeasures"


class Shot(NamedTuple):
    """What was found out when an attack was declared."""

    arc: Arc = "front"
    sight: Sight = "open"
    hunkered: bool = False
    secondary: bool = False
    locked: bool = False
    camouflaged: bool = False
    suppressed: bool = False


PLAIN = Shot()


@dataclass(frozen=True, slots=True)
class Attack:
    """One pool against one target. `blow` holds a Smash's own modifiers. One that is `designated` can be jammed.

    `row` is its row of a reported action's grid, if its attacker and its name do not tell it from the rest.
    `thrown` is its share of a handful that has been rolled.
    """

    name: str
    weapon: Weapon
    cause: Cause
    attacker: str
    side: str | None
    target: Model
    rating: int
    rank: int = 0
    ap: int = 0
    shot: Shot = PLAIN
    blow: tuple[Modifier, ...] = ()
    designated: bool = False
    flak: bool = False
    sheltered: bool = False
    evading: bool = False
    splashed: bool = False
    splash: tuple["Attack", ...] = ()
    row: str = ""
    lender: str = ""
    thrown: Thrown | None = None

    @property
    def heading(self) -> str:
        if self.splashed:
            return f"Splash on {self.target.name}"
        return f"{self.name} via {self.lender}" if self.lender else self.name

    @property
    def in_grid(self) -> str:
        return self.row or f"{self.attacker}:{self.name}"

    @property
    def guided(self) -> bool:
        """A missile or a rocket, at its own target."""
        return self.weapon.is_missile and not self.splashed


POSITION = Modifiers[Shot](
    "cover",
    Row("side arc", +1, lambda shot: shot.arc == "side", "arcs"),
    Row("rear arc", +2, lambda shot: shot.arc == "rear", "arcs"),
    Row("Blocking", -2, lambda shot: shot.sight in ("blocking", "hidden")),
    Row("Covering", -1, lambda shot: shot.sight == "covering"),
    Row("hunkered", -1, lambda shot: shot.hunkered and shot.sight in ("open", "covering"), "hunker-cover"),
    Row("secondary target", -1, lambda shot: shot.secondary, "engage"),
)
PROTECTION = Modifiers[Attack](
    "armour-types",
    Row("squadron", +2, lambda it: it.weapon.blast and it.target.in_squadron, "squadron-attacks"),
    Row("Ablative", -1, lambda it: it.weapon.blast and "ablative-armour" in it.target.kit),
    Row("Flak", -2, lambda it: it.flak and it.guided, "trait-flak"),
    Row("Flak", -1, lambda it: it.flak and it.cause == "mine" and not it.splashed, "trait-flak"),
    Row("Reactive", -1, lambda it: it.guided and "reactive-armour" in it.target.kit),
    Row("Claymore", -1, lambda it: it.cause == "smash" and "claymore-armour" in it.target.kit),
)
DEFENCE_DICE = Modifiers[Attack](
    "defence-roll",
    Row("Lock On", -1, lambda it: it.shot.locked, "lock-on"),
    Row("Optic Camouflage", +1, lambda it: it.shot.camouflaged, "optic-camouflage"),
    Row("Suppressive Fire", +1, lambda it: it.shot.suppressed, "suppressive-fire"),
    Row("Frag", -1, lambda it: "frag" in it.weapon.traits and not it.splashed, "trait-frag"),
    Row("Blast", -1, lambda it: it.weapon.blast and it.target.rank == 0, "ultra-light-class"),
)


def pool_modifiers(state: State, attack: Attack) -> list[Modifier]:
    """Those declared, and those of the target as it now stands."""
    target = attack.target
    flak = not target.redline and any("flak" in gun.weapon.traits for gun in guns(state, unit(state, target)))
    attacker = state.maybe(Model, attack.attacker) if attack.cause in ("engage", "smash") else None
    special = edge_of(state, attacker, "attack").modifiers()
    return [*attack.blow, *special, *POSITION.of(attack.shot), *PROTECTION.of(replace(attack, flak=flak))]


def pool_size(rating: int, modifiers: list[Modifier]) -> int:
    return max(1, rating + summed(modifiers))


def dice_modifiers(state: State, attack: Attack) -> list[Modifier]:
    usual = [] if attack.target.kind == "bunker" else DEFENCE_DICE.of(attack)
    return [*usual, *edge_of(state, attack.target, "defence").modifiers()]


def _defence(attack: Attack) -> int:
    return attack.target.defence - 1 if attack.sheltered else attack.target.defence


def needed(state: State, attack: Attack) -> int:
    """The lowest face that saves: 7 or more if none does."""
    return max(2, _defence(attack) - summed(dice_modifiers(state, attack)))


def workings(state: State, attack: Attack) -> list[Fact]:
    """The pool and the save, each followed by its modifiers."""
    modifiers = pool_modifiers(state, attack)
    pool = Fact("Pool", str(pool_size(attack.rating, modifiers)), f"rating {attack.rating}", "attack-pool")
    save = Fact("Saves on", f"{needed(state, attack)}+", f"defence {_defence(attack)}+", "defence-roll")
    again = edge_of(state, attack.target, "defence").re_roll_facts
    return [pool, *facts(modifiers), save, *facts(dice_modifiers(state, attack)), *again]


async def placed(findings: Findings, attack: Attack) -> Attack:
    """The attack, with what depends on where its target stands: infantry's shelter, and who is under a Blast."""
    state, target = findings.c.state, attack.target
    if target.kind == "infantry":
        shelters, title = partial(land(state).shelters, target.centre), f"{target.name} in Rough or Covering"
        sheltered = target.dug_in or await findings.flag("shelter", target, shelters, title, "infantry")
        attack = replace(attack, sheltered=sheltered)
    if not attack.weapon.blast or attack.splashed:
        return attack
    others = [model for model in fielded(state) if not together(model, target)]
    caught = await findings.around(target, attack.weapon.blast, others)
    nearest = [nearest_first([one for one in caught if together(one, head)], target)[0] for head in leaders(caught)]
    name, rating = f"{attack.name} splash", max(1, attack.rating - 1)
    splash = replace(attack, name=name, rating=rating, shot=PLAIN, sheltered=False, splashed=True)
    each = [replace(splash, target=one, row=f"{attack.in_grid}>{one.id}") for one in nearest]
    return replace(attack, splash=tuple([await placed(findings, one) for one in each]))


def pool_of(c: Context, attack: Attack) -> int:
    return min(MOST_DICE, pool_size(attack.rating, pool_modifiers(c.state, attack)))


def _damage(attack: Attack, misses: int) -> int:
    return misses // 2 if "light" in attack.weapon.traits and attack.target.rank > 0 else misses


async def defend(c: Context, attack: Attack) -> int:
    """Rolls the pool, unless it has fallen as part of a handful, and returns the ordinary damage."""
    target, pool, needs, thrown = attack.target, pool_of(c, attack), needed(c.state, attack), attack.thrown
    if not (thrown and (thrown.pool, thrown.needs) == (pool, needs)):
        thrown = await throw(c, target, pool, needs, attack.name, attack.in_grid, evading=attack.evading)
    failed = thrown.failed
    if _damage(attack, failed) and (most := min(target.rerolls, thrown.fresh)):
        about = attack.in_grid if c.reported else target
        asked: dict[str, Any] = {"by": target.side, "about": about, "rule": "campaign-pilots"}
        title = f"{plural(failed, 'die', 'dice')} missed. How many does {target.pilot or 'the pilot'} re-roll?"
        spent = await c.choose("rerolls", Number(0, most), default=most, title=title, **asked)
        c.change(target, rerolls=target.rerolls - spent)
        title = "Pilot's re-roll"
        failed -= await c.roll("pilot", D6 * spent, saves(needs), title=title, by_failures=c.reported, **asked)
    return _damage(attack, failed)


def show(c: Context, attack: Attack) -> None:
    """Puts an attack on the card with its modifiers. In a reported action it is a row of the grid."""
    pool, dice = pool_modifiers(c.state, attack), dice_modifiers(c.state, attack)
    edge = edge_of(c.state, attack.target, "defence")
    if c.reported:
        put_in_grid(c, attack)
        each_die = (one._replace(name=f"{one.name}: each die") for one in dice)
        for fact in (*facts([*pool, *each_die]), *edge.re_roll_facts):
            if all(one.item != fact for one in c.exhibits):
                c.fact(fact.name, fact.value, fact.note, fact.rule)
    else:
        sums = ((str(attack.rating), pool), ("dice", dice))
        notes = [
            " ".join([first, *(f"{signed(one.value)} {one.name}" for one in rows)]) for first, rows in sums if rows
        ]
        c.fact(attack.heading, _numbers(c, attack), "; ".join([*notes, *edge.re_roll_notes]), "attack-pool")
    if attack.weapon.blast:
        c.show(Overlay("ring", (attack.target.centre,), attack.weapon.blast + attack.target.radius, "Blast", "warn"))


def _numbers(c: Context, attack: Attack) -> str:
    return f"{plural(pool_of(c, attack), 'die', 'dice')}, {needed(c.state, attack)}+"


def put_in_grid(c: Context, attack: Attack, result: str = "") -> None:
    """Until there is a `result`, its row and those of its splash say what damage to expect."""
    once = max(0, 7 - needed(c.state, attack)) / 6
    again = 1 - once if edge_of(c.state, attack.target, "defence").re_rolls else attack.evading / 6
    saving = once * (1 + again)
    damages = [_damage(attack, misses) for misses in range(pool_of(c, attack) + 1)]
    c.row(attack.in_grid, attack.heading, _numbers(c, attack), result or outlook(damages, saving, attack.ap))
    for splash in () if result else attack.splash:
        put_in_grid(c, splash)


def odds_of(c: Context, coming: Sequence[Attack]) -> None:
    """Replaces the odds on the card. Under a grid there is room only for those of the next roll."""
    c.exhibits = [one for one in c.exhibits if not isinstance(one.item, Forecast)]
    for attack in coming[:1] if c.reported else coming:
        most = _damage(attack, pool_of(c, attack))
        bands = (band(damage, most, ap) for damage in range(most + 1) for ap in (0, attack.ap))
        c.forecast(attack.heading, partial(_outcome, attack, most), ["Jammed", *dict.fromkeys(bands)], harms=_harms)


def _harms(outcome: str) -> bool:
    return outcome not in ("Jammed", band(0, 0, 0))


def cue(c: Context, attack: Attack) -> None:
    """What comes from no machine, such as a mine or a strike, bursts on its target."""
    if attacker := c.state.maybe(Model, attack.attacker):
        c.cue("fight" if attack.cause == "smash" else "shot", attacker, attack.target)
    else:
        c.cue("blast", target=attack.target, radius=attack.target.radius + attack.weapon.blast + 1)


async def _outcome(attack: Attack, most: int, c: Context) -> str:
    if attack.designated and await jammed(c, attack.target):
        return "Jammed"
    damage = await defend(c, attack)
    return band(damage, most, await _piercing(c, attack) if damage else 0)


def present(c: Context, attack: Attack) -> None:
    """A lone attack, with its odds."""
    show(c, attack)
    odds_of(c, [attack])


async def jammed(c: Context, target: Model) -> bool:
    """Whether Electronic Countermeasures cancel a designator."""
    return COUNTERMEASURES in target.kit and await kit_works(c, target, COUNTERMEASURES)


async def resolve(c: Context, attack: Attack) -> int:
    """The attack and its splash. Returns the structure that its target lost."""
    if not (models := unit(c.state, attack.target)):
        return 0
    target = c.now(attack.target)
    if not target.in_play:
        target = await nearest_of(c, models, target)
    attack = replace(attack, target=target)
    why, pool = workings(c.state, attack), pool_of(c, attack)
    if not attack.splashed:
        cue(c, attack)
    if c.reported and not attack.thrown:
        put_in_grid(c, attack)
        odds_of(c, [replace(attack, designated=False)])
    damage = await defend(c, attack)
    told = f"{plural(pool, 'die', 'dice')} saving on {needed(c.state, attack)}+, {damage or 'no'} damage"
    if damage and attack.ap:
        why.append(
            Fact("AP", str(attack.ap), f"{attack.name} did damage, so this goes straight to structure", "trait-ap")
        )
    c.log(f"{attack.name} on {target.name}: {told}.", "trait-blast" if attack.splashed else "defence-roll", why=why)
    lost, ap = 0, await _piercing(c, attack) if damage else 0
    if c.reported:
        put_in_grid(c, attack, dealt(damage, ap))
        odds_of(c, [])
    if ap and attack.thrown:
        c.shared.setdefault(PIERCED, []).append((attack.name, ap))
    if damage:
        lost = await suffer(c, target, damage, ap, attack.attacker, attack.cause)
        if not attack.splashed:
            await _kinetic(c, attack)
            await _disruptive(c, attack)
    for splash in attack.splash:
        await resolve(c, splash)
    return lost


async def _piercing(c: Context, attack: Attack) -> int:
    target = attack.target
    ceramic = attack.ap and "ceramic-armour" in target.kit and "laser" in attack.weapon.name.lower()
    if ceramic and await kit_works(c, target, "ceramic-armour", "armour-types"):
        c.log(f"{target.name}'s Ceramic Armour cancels the AP damage.", "armour-types")
        return 0
    return attack.ap


def _turns_on(attack: Attack, target: Model) -> int | None:
    """The lowest face of a Kinetic die that turns the target, if any does."""
    needs = 4 - attack.rank + target.rank
    return needs if "kinetic" in attack.weapon.traits and target.is_hev and not target.lost and needs <= 6 else None


def remind_of_kinetic(c: Context, attack: Attack) -> None:
    """A total that is entered does not say which weapons did the damage."""
    target = c.now(attack.target)
    if (needs := _turns_on(attack, target)) is not None:
        c.job(f"If {attack.name} did damage, Kinetic turns {target.name} 45°{f' on {needs}+' * (needs > 1)}")


async def _kinetic(c: Context, attack: Attack) -> None:
    target = c.now(attack.target)
    if (needs := _turns_on(attack, target)) is None:
        return
    asked: dict[str, Any] = {"by": attack.side, "about": target, "rule": "trait-kinetic"}
    title, chart = f"Kinetic die: does {attack.name} turn {target.name}?", lambda turns: "Turns" if turns else "Stays"
    if needs > 1 and not await c.roll("kinetic", D6, at_least(needs), title=title, chart=chart, **asked):
        c.log(f"{target.name} keeps its facing.", "trait-kinetic")
        return
    if plotted(c.state, lambda: False, c.reported):
        c.log(f"The impact turns {target.name} 45°.", "trait-kinetic")
        c.shared.setdefault(TURNED, []).append(target.id)
        return
    way = await c.choose("turn", pick("left", "right"), title=f"Turn {target.name} 45° to its left or right?", **asked)
    c.change(target, facing=(target.heading + (45 if way == "right" else -45)) % 360)
    c.log(f"The impact turns {target.name} 45° to its {way}.", "trait-kinetic")


async def _disruptive(c: Context, attack: Attack) -> None:
    models = unit(c.state, attack.target)
    if "disruptive" not in attack.weapon.traits or not models:
        return
    target: Model = next((one for one in models if one.id == attack.target.id), models[0])
    if 2 * len(carriers(models, "inferno-gear")) >= len(models):
        c.log(f"Inferno Gear shields the {unit_name(target)} from disruption.", "inferno-gear")
    elif not await c.roll(
        "disruptive", D6, at_least(5), by=attack.side, about=target, rule="trait-disruptive",
        title=f"Disruptive die: does {attack.name} disrupt {target.name}?",
        chart=lambda disrupts: "Redline" if disrupts else "Nothing",
    ):  # fmt: skip
        c.log(f"{unit_name(target)} is not disrupted.", "trait-disruptive")
    elif target.redline:
        c.log(f"{unit_name(target)} is disrupted, and already has a Redline marker.", "redlining")
        await strain(c, target, attack.attacker, attack.cause)
    else:
        give_marker(c, target)
        c.log(f"{unit_name(target)} is disrupted, and gains a Redline marker.", "trait-disruptive")
