"""A game's result, from the console or typed in, and what it does to the two hangars."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from pydantic import Field, ValidationError

from umpire.engine.commands.umpiring import explained
from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, DocumentKind, Fixture, Review, action
from umpire.engine.scene import Sheet
from umpire.engine.state import Name, Record, State
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.building.designs import OUTPOST, ULTRA_LIGHTS, VEHICLES, class_tons, full_structure
from umpire.systems.steelrift.building.hangar import filled
from umpire.systems.steelrift.campaign.records import Berth, Hangar, Match, agenda_of, hangar_of, pairing, season
from umpire.systems.steelrift.pieces import Model, battle
from umpire.systems.steelrift.tables import MOST_COUNTED, MOST_HEVS, Count, Numbers, numbers
from umpire.systems.steelrift.units import lost_units

RULE = "mission-results"
FEATS = ("breakthrough", "close-quarters", "combined-arms", "ground-taken")


class Return(Record):
    """How one HE-V came back."""

    name: Name = ""
    structure_lost: Count = Field(0, description="In all, counting any that it started without.")
    destroyed: bool = False
    kills: Count = Field(0, description="Enemy HE-Vs, squadrons and bunkers that it finished off.")


class Report(Record):
    commander: Name = ""
    victory_points: Count = 0
    conceded: bool = False
    support_tons_lost: Count = Field(0, description="10 for a squadron, and 5 for a bunker.")
    breakthrough: bool = Field(False, description="An HE-V ended in the enemy's deployment zone.")
    close_quarters: bool = Field(False, description="A Smash destroyed an HE-V.")
    combined_arms: bool = Field(False, description="A support unit, strike or mine destroyed an enemy HE-V.")
    ground_taken: bool = Field(False, description="More tons within 6″ of the centre at the end.")
    hevs: tuple[Return, ...] = Field((), max_length=MOST_HEVS, title="HE-Vs")

    @property
    def wiped_out(self) -> bool:
        return all(hev.destroyed for hev in self.hevs)


class Result(Record):
    blue: Report = Field(default_factory=Report)
    red: Report = Field(default_factory=Report)

    @property
    def outcomes(self) -> tuple[str, str]:
        """Blue's and red's: win, draw or loss."""
        if self.blue.conceded and self.red.conceded:
            return "loss", "loss"
        blue, red = (
            (not one.conceded, not one.wiped_out, 0 if one.wiped_out else one.victory_points)
            for one in (self.blue, self.red)
        )
        return ("draw", "draw") if blue == red else ("win", "loss") if blue > red else ("loss", "win")


def _review(tables: Numbers, result: Result) -> Review:
    rows = tuple(
        (report.commander, (reward := tables.rewards[outcome]).name, str(reward.points), f"{reward.requisition} t")
        for report, outcome in zip((result.blue, result.red), result.outcomes, strict=True)
    )
    both = result.blue.ground_taken and result.red.ground_taken
    problems = (("Only one side can have more tons at the centre.", "campaign-agendas"),) if both else ()
    return Review((), problems, (Sheet("Outcome", ("Commander", "Result", "CP", "Requisition"), rows),))


RESULT = DocumentKind("result", "Game result", Result, _review)


def summarise(state: State) -> dict[str, Any]:
    """A finished game, as a result."""
    blue, red = (_report(state, side) for side in state.sides)
    return Result(blue=blue, red=red).model_dump(mode="json")


def _report(state: State, side: str) -> Report:
    now = battle(state)
    killers = [model.killer for model in lost_units(state, state.enemy(side)) if model.kind != "infantry"]
    hevs = tuple(
        Return(
            name=one.design,
            structure_lost=max(0, one.full_structure - one.structure),
            destroyed=one.lost,
            kills=killers.count(one.id),
        )
        for one in state.all(Model)
        if one.side == side and one.is_hev
    )
    return Report.model_validate(
        {
            "commander": state.side_name(side),
            "victory_points": now.victory_points.get(side, 0),
            "conceded": now.conceded == side,
            "support_tons_lost": min(
                MOST_COUNTED, sum(model.tons for model in lost_units(state, side) if not model.is_hev)
            ),
            "hevs": hevs,
        }
        | {feat.replace("-", "_"): True for feat in now.feats.get(side, ())}
    )


def fielded_by(state: State, match: Match, commander: str) -> list[Berth]:
    return [hev for hev in hangar_of(state, commander).hevs if hev.name in match.forces[commander].hevs]


def unscathed(state: State, match: Match, commander: str) -> Report:
    hevs = tuple(
        Return(name=hev.name, structure_lost=hev.structure_lost) for hev in fielded_by(state, match, commander)
    )
    return Report(commander=state.side_name(commander), hevs=hevs)


async def enter(c: Context, fixture: Fixture, summary: Mapping[str, Any]) -> None:
    try:
        result = Result.model_validate(summary)
    except ValidationError as error:
        raise explained(error) from None
    await record(c, c.state.get(Match, fixture.id), result)


@action(
    "type-result",
    lambda s, m: f"Type in the result of {pairing(s, m)}",
    Match,
    applies=lambda _, m: m.ready,
    umpires=True,
)
async def type_result(c: Context, match: Match) -> None:
    blue, red = (unscathed(c.state, match, commander) for commander in match.commanders)
    result = await filled(c, RESULT, Result(blue=blue, red=red), f"How did {pairing(c.state, match)} end?", rule=RULE)
    for given, blank in ((result.blue, blue), (result.red, red)):
        if sorted(hev.name for hev in given.hevs) != sorted(names := [hev.name for hev in blank.hevs]):
            raise Refusal(
                f"The result must list {blank.commander}'s HE-Vs once each: {listed(names)}.", RULE, firm=True
            )
    for reason, rule in _review(numbers(c.state), result).problems:
        c.require(False, reason, rule)
    for commander, ours, theirs in zip(
        match.commanders, (result.blue, result.red), (result.red, result.blue), strict=True
    ):
        for reason in _impossible(c.state, match, commander, ours, theirs):
            c.require(False, reason, RULE)
    await record(c, match, result)


def _impossible(state: State, match: Match, commander: str, ours: Report, theirs: Report) -> Iterator[str]:
    """What cannot have happened to one commander's force, or have been done to it."""
    tables, name, picked = numbers(state), state.side_name(commander), match.forces[commander].assets
    ours = _with_wrecks(state, match, commander, ours)
    for hev, back in zip(fielded_by(state, match, commander), ours.hevs, strict=True):
        if back.structure_lost < hev.structure_lost and not back.destroyed:
            yield f"{hev.name} began the game with {hev.structure_lost} structure lost."
    units = [tables.asset_tons(id) for id in picked if id in (ULTRA_LIGHTS, VEHICLES)]
    if OUTPOST in picked:
        units += [tables.models["bunker"].tons] * 2
    ways = [
        len(some)
        for size in range(len(units) + 1)
        for some in combinations(units, size)
        if sum(some) == ours.support_tons_lost
    ]
    wrecks = sum(hev.destroyed for hev in ours.hevs)
    if not ways:
        yield f"{name}'s squadrons and bunkers cannot have lost {ours.support_tons_lost} t."
    elif (kills := sum(hev.kills for hev in theirs.hevs)) > wrecks + max(ways):
        yield f"That is {plural(kills, 'kill')} against {name}, who lost {plural(wrecks + max(ways), 'unit')}."
    if (theirs.close_quarters or theirs.combined_arms) and not wrecks:
        yield f"Close Quarters and Combined Arms need one of {name}'s HE-Vs to be destroyed."
    if ours.breakthrough and wrecks == len(ours.hevs):
        yield f"{name} has no HE-V left to be in the enemy's zone."


def reward(c: Context, commander: str, outcome: str) -> str:
    row, hangar = numbers(c.state).rewards[outcome], hangar_of(c.state, commander)
    c.change(hangar, points=hangar.points + row.points, requisition=hangar.requisition + row.requisition)
    return f"{row.points} CP" + (f" and {row.requisition} t" if row.requisition else "")


async def record(c: Context, match: Match, result: Result, *, played: bool = True) -> None:
    """Results, then agendas, then pilots. A game that was conceded unplayed gives only its rewards."""
    blue, red = (
        _with_wrecks(c.state, match, *pair) for pair in zip(match.commanders, (result.blue, result.red), strict=True)
    )
    outcomes = Result(blue=blue, red=red).outcomes
    names = [c.state.side_name(commander) for commander in match.commanders]
    verdict = (
        f"{names[outcomes.index('win')]} wins" if "win" in outcomes else "A draw" if "draw" in outcomes else "Both lose"
    )
    how = "by concession" if blue.conceded or red.conceded else f"VP {blue.victory_points}–{red.victory_points}"
    c.change(match, result=f"{verdict}, {how}")
    c.log(f"{pairing(c.state, match)}: {verdict}, {how}.", RULE)
    for index, (commander, ours, theirs) in enumerate(zip(match.commanders, (blue, red), (red, blue), strict=True)):
        enemy = fielded_by(c.state, match, match.commanders[1 - index])
        wrecks = [hev for hev in enemy if any(one.name == hev.name and one.destroyed for one in theirs.hevs)]
        tons = theirs.support_tons_lost + sum(class_tons(numbers(c.state), hev) for hev in wrecks)
        hangar = hangar_of(c.state, commander)
        c.change(hangar, tons_destroyed=hangar.tons_destroyed + tons, catching_up=match.round < season(c.state).round)
        c.log(f"{names[index]} destroyed {tons} t, and gains {reward(c, commander, outcomes[index])}.", RULE)
        if played:
            _check_agenda(c, match, commander, list(_goals(ours, theirs, enemy, wrecks)))
    for commander, report in zip(match.commanders, (blue, red), strict=True) if played else ():
        for back in report.hevs:
            await _debrief(c, commander, back)


def _with_wrecks(state: State, match: Match, commander: str, report: Report) -> Report:
    """Only the HE-Vs that were picked count, and one that is missing or has no structure is destroyed."""
    given, hevs = {hev.name: hev for hev in reversed(report.hevs)}, []
    for hev in fielded_by(state, match, commander):
        back = given.get(hev.name, Return(name=hev.name, destroyed=True))
        hevs.append(back.but(destroyed=back.destroyed or back.structure_lost >= full_structure(numbers(state), hev)))
    return report.but(hevs=tuple(hevs))


def _goals(ours: Report, theirs: Report, enemy: list[Berth], wrecks: list[Berth]) -> Iterator[str]:
    yield from (feat for feat in FEATS if getattr(ours, feat.replace("-", "_")))
    if any(wreck.rank == max(hev.rank for hev in enemy) for wreck in wrecks):
        yield "headhunter"
    if not (ours.conceded or theirs.conceded or any(hev.destroyed for hev in ours.hevs)):
        yield "preservation"


def _check_agenda(c: Context, match: Match, commander: str, goals: list[str]) -> None:
    now = season(c.state)
    agenda = agenda_of(c.state, commander, now.phase if match.round == now.round else now.phase_of(match.round))
    if agenda and not agenda.met and agenda.goal in goals:
        c.change(agenda, met=True)
        c.change(hangar := hangar_of(c.state, commander), agendas_met=hangar.agendas_met + 1)
        name, gain = numbers(c.state).agendas[agenda.goal].name, reward(c, commander, "agenda")
        c.log(f"{c.state.side_name(commander)} meets the agenda {name}, for {gain}.", "campaign-agendas")


def replace_hev(c: Context, hangar: Hangar, name: str, new: Berth | None) -> None:
    hevs = (new if hev.name == name else hev for hev in c.now(hangar).hevs)
    c.change(hangar, hevs=tuple(hev for hev in hevs if hev))


async def _debrief(c: Context, commander: str, back: Return) -> None:
    hangar, rule = hangar_of(c.state, commander), "campaign-pilots"
    hev = next(one for one in hangar.hevs if one.name == back.name)
    hev = hev.but(wrecked=back.destroyed, structure_lost=0 if back.destroyed else back.structure_lost)
    c.change(hangar, hevs_lost=hangar.hevs_lost + back.destroyed)
    if pilot := hangar.pilot(hev.pilot):
        pilot = pilot.but(xp=pilot.xp + 1 + back.kills, kills=pilot.kills + back.kills)
        if back.kills:
            c.log(f"{pilot.name} claims {plural(back.kills, 'kill')} in {hev.name}, and has {pilot.xp} XP.", rule)
        if back.destroyed:
            reading = total("1 is dead, 2 or 3 unfit").then(
                lambda n: "dead" if n == 1 else "unfit" if n < 4 else "unhurt"
            )
            fate = await c.roll(
                "pilot", D6, reading, by=commander, title=f"Does {pilot.name} get out of {hev.name}?", rule=rule
            )
            pilot = pilot.but(dead=fate == "dead", unfit_round=season(c.state).round + 1 if fate == "unfit" else None)
            hev = hev.but(pilot="" if pilot.dead else pilot.name)
            c.log(
                f"{hev.name} is a wreck, and {pilot.name} is {'unfit for a round' if fate == 'unfit' else fate}.",
                rule,
            )
        c.change(hangar, pilots=tuple(pilot if one.name == pilot.name else one for one in hangar.pilots))
    replace_hev(c, hangar, hev.name, hev)
