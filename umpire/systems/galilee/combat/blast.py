"""Blast weapons: the aim point, the scatter and everyone under the template."""

from dataclasses import replace
from typing import NamedTuple

from umpire.boards.measured.board import vicinity
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, distance
from umpire.engine.dice import BEARING, total
from umpire.engine.fields import Flag, Number, Option, Pick
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import compass, listed, plural
from umpire.mechanics.measuring import has_positions, on_trust, plotted, which
from umpire.mechanics.scenes import shown_at
from umpire.systems.galilee.combat.dice import Shot, Tally, attack_roll, scatter_roll
from umpire.systems.galilee.combat.hearts import by_hearts, hearts_fact, hearts_in
from umpire.systems.galilee.combat.shots import (
    as_entered,
    as_outcome,
    how_it_fell,
    line_up,
    measure,
    toughness_fact,
    toughness_with,
    use_up,
    with_hearts,
    wound_options,
)
from umpire.systems.galilee.figures import Arm, Burst, Figure, Place, is_hidden, play, standing
from umpire.systems.galilee.ground.town import BASE, bar, cover_from, is_wall, on_level
from umpire.systems.galilee.secrets import tell, witnesses
from umpire.systems.galilee.turn.victory import wound

DUD, LANDS, STRAYS = "dud", "lands", "strays"
FATES = {DUD: "is a dud", LANDS: "is on target", STRAYS: "strays and goes off"}
MOST_WOUNDS = 6


class Fall(NamedTuple):
    """Where a blast goes off and, if it missed, how far and which way it `strayed`."""

    centre: Place
    strayed: str = ""


class Hurt(NamedTuple):
    figure: Figure
    wounds: int
    why: tuple[Fact, ...] = ()

    @property
    def in_words(self) -> str:
        if self.wounds >= self.figure.health:
            return f"{self.figure.name} is out of the game"
        return f"{self.figure.name} {'takes ' + plural(self.wounds, 'wound') if self.wounds else 'is unhurt'}"


def template(state: State, centre: Point, bars: int, text: str = "") -> Overlay:
    return Overlay("ring", (centre,), bars * bar(state), text, "bad")


async def fire_blast(c: Context, firer: Figure, arm: Arm, aim: Place, target: Figure | None) -> None:
    c.show(template(c.state, aim.at, arm.weapon.blast))
    bars = await measure(c, firer, arm, aim, target)
    shot, why = line_up(c, firer, arm, bars, target.toughness if target else 1)
    c.fact("Blast", plural(arm.weapon.blast, "bar"), "friends too", "blast")
    c.forecast("Odds", lambda c: _forecast(c, shot, firer.aiming, target is not None), ("Dud", "Strays"))
    told = witnesses(c.state, firer, *([target] if target else ()))
    c.cue("shot", firer, target, points=(firer.place.at, aim.at), text=plural(bars, "bar"), to=told)
    verb = "throws a" if arm.slot == "grenade" else "fires the"
    deed = f"{firer.name} {verb} {arm.name} at {target.name if target else 'a point ' + vicinity(c.state, aim.at)}"
    button, totals = (
        "Throw" if arm.slot == "grenade" else "Fire",
        by_hearts(c.state, shot, STRAYS if shot.bursts else DUD),
    )
    result = await c.declare(deed, button, results=_results(shot, target), totals=totals)
    why = as_entered(c.state, shot, why) if result else why
    if (hearts := hearts_in(result)) is not None:
        tell(c, f"{deed}: it {FATES[LANDS]}.{use_up(c, firer, arm, False)}", "blast", firer, why=why)
        return _conclude(c, firer, arm, LANDS, await _burst(c, firer, arm, target, shot, Fall(aim), hearts[0]))
    if result and result != STRAYS:
        return await _as_recorded(c, firer, arm, aim, target, result, deed, why)
    tally = None if result else await attack_roll(c, shot, shot.in_full, firer.side, firer.aiming)
    left = use_up(c, firer, arm, bool(tally and tally.bullet))
    tell(c, f"{deed}: {how_it_fell(shot, tally) if tally else 'it misses'}.{left}", "blast", firer, why=why)
    fall = Fall(aim) if tally and shot.hits(tally) else await _stray(c, firer, aim, bool(tally and tally.x))
    if fall is None:
        return _conclude(c, firer, arm, DUD, [])
    rolled = tally.hearts if tally else await _hearts_shown(c, shot, fall)
    hurt = await _burst(c, firer, arm, target, shot, fall, rolled)
    return _conclude(c, firer, arm, STRAYS if fall.strayed else LANDS, hurt)


async def _hearts_shown(c: Context, shot: Shot, fall: Fall) -> int:
    """A miss that is entered as a result has no dice, and nothing else says how hard it bursts."""
    c.clear_card()
    field = Number(0, shot.most_hearts)
    title, text = f"It strays {fall.strayed}. How many hearts?", "Count those on the attack dice, as they lie."
    return int(await c.choose("hearts", field, by=None, default=0, title=title, text=text, deliberate=True))


async def _burst(
    c: Context, firer: Figure, arm: Arm, target: Figure | None, shot: Shot, fall: Fall, rolled: int
) -> list[Hurt]:
    """What the `rolled` hearts do to each figure under the template."""
    centre, hearts = fall.centre, plural(shot.with_deadly(rolled), "heart")
    where = plotted(c.state, lambda: f" {vicinity(c.state, centre.at)}", "")
    c.cue("blast", points=[centre.at], radius=arm.weapon.blast * bar(c.state), to=EVERYONE)
    c.log(f"The blast goes off{where}, with {hearts}.", "blast", to=EVERYONE)
    hurt = []
    for figure in await _caught(c, centre, arm.weapon.blast, None if fall.strayed else target):
        cover = not (firer.aiming and target and target.id == figure.id) and await _sheltered(c, centre, figure)
        wounds = replace(shot, toughness=toughness_with(c.state, figure.toughness, cover)).wounds(rolled)
        tough = toughness_fact(c.state, figure, cover)
        tough = replace(tough, note=f"{figure.name}, {tough.note}")
        if c.reported and not has_positions(c.state):
            wounds = await _wounds_on(c, figure, wounds)
        elif c.reported:
            c.row(figure, figure.name, text=as_outcome(wounds), secret=True)
        hurt.append(
            Hurt(
                figure,
                wounds,
                (replace(hearts_fact(shot, range(rolled, rolled + 1)), name="Blast", rule="blast"), tough),
            )
        )
    if fall.strayed and on_trust(c):
        await _confirm_victims(c, f"It strays {fall.strayed}. Whom does it catch?")
    await c.review()
    return hurt


async def _confirm_victims(c: Context, title: str) -> None:
    """The question is the umpire's own: its list could name unseen figures."""
    c.side = None
    await c.declare(title, "That is all")


def _results(shot: Shot, target: Figure | None) -> list[Option]:
    """A blast that is on target is entered by what it did to the figure that it was aimed at."""
    on_target = with_hearts(shot, target) if target else [Option(LANDS, "On target", key="W")]
    return [Option(DUD, "Dud", key="Q"), *on_target, Option(STRAYS, "Strays", key="P")]


def _conclude(c: Context, firer: Figure, arm: Arm, fate: str, hurt: list[Hurt]) -> None:
    """One headline names all the victims whom everyone can see. Each of the rest has his own."""
    seen = [one for one in hurt if not is_hidden(c.state, one.figure)]
    harm = f": {listed(one.in_words for one in seen)}" if seen else ""
    heard = "" if fate == DUD else f"A blast goes off{harm}."
    c.headline(f"{firer.name}'s {arm.name} {FATES[fate]}{harm}.", to=witnesses(c.state, firer), otherwise=heard)
    for one in hurt:
        wound(c, one.figure, one.wounds, one.why, aloud=one not in seen)


async def _as_recorded(
    c: Context, firer: Figure, arm: Arm, aim: Place, target: Figure | None, result: str, deed: str, why: list[Fact]
) -> None:
    """All share one roll, so the others start at the wounds that the fewest hearts for the target's would do."""
    fate = result if result in FATES else LANDS
    tell(c, f"{deed}: it {FATES[fate]}.{use_up(c, firer, arm, False)}", "blast", firer, why=why)
    if fate == DUD:
        return _conclude(c, firer, arm, fate, [])
    c.cue("blast", points=[aim.at], radius=arm.weapon.blast * bar(c.state), to=EVERYONE)
    c.log("The blast goes off.", "blast", to=EVERYONE)
    figures = await _caught(c, aim, arm.weapon.blast, target)
    if figures:
        c.fact("Wounds", secret=True)
    hurt = []
    for figure in figures:
        likely = int(result) * target.toughness // figure.toughness if target else 1
        hurt.append(Hurt(figure, await _wounds_on(c, figure, likely)))
    await _confirm_victims(c, f"Whom did {firer.name}'s {arm.name} catch?")
    return _conclude(c, firer, arm, fate, hurt)


async def _wounds_on(c: Context, figure: Figure, likely: int) -> int:
    c.row(figure, figure.name, secret=True)
    field, default = Pick(tuple(wound_options(figure, max(MOST_WOUNDS, likely), str))), str(min(likely, figure.health))
    title = f"Wounds on {figure.name}"
    return int(await c.choose("wounds", field, by=None, default=default, about=figure, title=title, usual=True))


async def _strays_by(c: Context, x: bool, by: str | None = None) -> int | None:
    return None if x and c.state.option("attack-x-is-dud") else await scatter_roll(c, by)


async def _forecast(c: Context, shot: Shot, aimed: bool, at_a_figure: bool) -> str:
    def reading(tally: Tally) -> tuple[int | None, bool]:
        return shot.result(tally), tally.x and c.state.option("attack-x-is-dud")

    wounds, x = await attack_roll(c, shot, lambda kept: shot.in_full(kept).then(reading), aimed=aimed)
    if wounds is None:
        return "Dud" if await _strays_by(c, x) is None else "Strays"
    return as_outcome(wounds) if at_a_figure else "On target"


async def _stray(c: Context, firer: Figure, aim: Place, x: bool) -> Fall | None:
    told = witnesses(c.state, firer)
    bars = await _strays_by(c, x, firer.side)
    if bars is None:
        c.log("It is a dud.", "blast-scatter", to=told)
        return None
    c.rest_on(bars)
    origin = shown_at(c.state, aim.at)
    c.show(Overlay("ring", (aim.at,), bars * bar(c.state), f"strays {plural(bars, 'bar')}", "warn"))
    heading = await c.roll("direction", BEARING, total(), by=firer.side, rule="direction-die", origin=origin)
    strayed = f"{plural(bars, 'bar')} {compass(heading)}"
    c.log(f"It strays {strayed}, on a bearing of {heading}°.", "blast-scatter", to=told)
    c.job(f"Move the template {strayed}", to=EVERYONE if EVERYONE in told else ())
    floor = ground(c.state, aim.level)
    point = floor.barrier(is_wall).stop(aim.at, floor.to_edge(aim.at, ahead(aim.at, heading, bars * bar(c.state))))
    return Fall(on_level(c.state, point, aim), strayed)


def under(state: State, centre: Place, bars: int) -> list[Figure]:
    walls, reach = ground(state, centre.level).barrier(is_wall), bars * bar(state) + BASE / 2 + HAIR
    near = (one for one in standing(state) if one.level == centre.level and distance(centre.at, one.place.at) <= reach)
    return [one for one in near if walls.clear(centre.at, one.place.at)]


async def _caught(c: Context, centre: Place, bars: int, hit: Figure | None) -> list[Figure]:
    """Who is under the template. The list could name the unseen."""
    state, expected = c.state, [hit.id] if hit else []
    c.clear_card()
    c.rest_on(bars)
    burst = plotted(state, lambda: Burst(at=centre.at, level=centre.level, bars=bars), None)
    c.change(play(state), last_blast=burst)
    touched, title = under(state, centre, bars), "Under the template"
    asked = {"default": expected, "secret": True}
    return await which(c, "under", title, standing(state), lambda one: one in touched, "blast", **asked)


async def _sheltered(c: Context, centre: Place, figure: Figure) -> bool:
    return await c.find(
        "blast-cover",
        Flag(),
        lambda: bool(cover_from(c.state, centre.at, figure.place)),
        default=False,
        about=figure,
        title=f"{figure.name} has cover",
        rule="cover",
        secret=True,
        fresh=True,
    )
