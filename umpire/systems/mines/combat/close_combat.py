"""Close combat, and knocking a zombie down to restrain it."""

from umpire.boards.plane import ahead, bearing
from umpire.engine.dice import D20, total
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, State
from umpire.mechanics.measuring import vouched
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.mechanics.rolls import at_random
from umpire.systems.mines.activation import may_act, soldiers_action, spend
from umpire.systems.mines.checks import WOUNDED, Attempt, Check, check, worked
from umpire.systems.mines.combat.blast import chain
from umpire.systems.mines.combat.effects import Blow, fall_prone, hit, trip
from umpire.systems.mines.ground.noticing import see_closely
from umpire.systems.mines.ground.paths import by_tape, sketched
from umpire.systems.mines.ground.terrain import land, opponents
from umpire.systems.mines.pieces import CONTACT, Charge, Figure, Soldier, Zombie
from umpire.systems.mines.roster import (
    captive,
    charge_on,
    enemies,
    in_play,
    mines_exist,
    mission,
    uses_mines,
    weapon_of,
)
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number
from umpire.systems.mines.wording import outcome, read_aloud, surname


def _has_bayonet(it: Attempt) -> bool:
    return isinstance(it.figure, Soldier) and weapon_of(it.state, it.figure).bayonet


CLOSE_COMBAT = Modifiers[Attempt](
    "close-combat",
    Row("allies", lambda it: number(it.state, "ally") * it.allies),
    Row("bayonet", lambda it: number(it.state, "bayonet"), _has_bayonet),
    WOUNDED,
)


async def spring_mines(c: Context, *fighting: Figure) -> None:
    """A pressure fuse fires as soon as its zombie is in close combat, whoever made the contact.

    A sketch is not believed: there it fires only for those who are `fighting` a round on the umpire's word.
    """
    for charge in c.state.all(Charge):
        believed = not sketched(c.state) or any(one.id == charge.zombie for one in fighting)
        if believed and (zombie := c.state.maybe(Zombie, charge.zombie)) and opponents(c.state, zombie):
            trip(c, zombie)
    await chain(c)


def strength(state: State, figure: Figure, foe: Figure) -> tuple[int, Fact]:
    """The number from which a figure takes its die."""
    allies = [other for other in opponents(state, foe) if other.side == figure.side and other.id != figure.id]
    modifiers = CLOSE_COMBAT.of(Attempt(state, figure, allies=len(allies)))
    modifiers += edge_of(state, figure, "close-combat").modifiers()
    value = figure.morale + summed(modifiers)
    return value, Fact(figure.name, f"{value} less a d20", worked(figure.rating, modifiers), "close-combat")


async def _score(c: Context, figure: Figure, value: int) -> int:
    reading, title = total(f"taken from {value}: lower is better"), f"{figure.name}: close combat"
    return value - await c.roll("fight", D20, reading, by=figure.side, about=figure, title=title, rule="close-combat")


def show_round(c: Context, state: State, man: Figure, foe: Figure) -> None:
    """Puts on the card the round that the two would fight in `state`."""
    (ours, our_fact), (theirs, their_fact) = strength(state, man, foe), strength(state, foe, man)

    async def verdict(c: Context) -> str:
        lead = await _score(c, man, ours) - await _score(c, foe, theirs)
        return "Wins" if lead > 0 else "Loses" if lead else "Ties"

    for fact in (our_fact, their_fact):
        c.fact(fact.name, fact.value, fact.note, fact.rule)
    c.forecast("Odds", verdict, ("Loses", "Ties", "Wins"))


async def declare_round(c: Context, figure: Figure, foe: Figure) -> str | None:
    """The sheet for a round. It gives the result, if the players have rolled it for themselves."""
    show_round(c, c.state, figure, foe)
    c.cue("fight", figure, foe, to=EVERYONE)
    results = (
        Option("wins", f"{surname(figure)} wins", key="Q"),
        Option("ties", "Tie", key="W"),
        Option("loses", f"{surname(foe)} wins", key="E"),
    )
    return await c.declare(f"{figure.name} fights {foe.name}", "Fight", results=results)


async def fight_round(c: Context, figure: Figure, foe: Figure, given: str | None) -> None:
    figure, foe = c.now(figure), c.now(foe)
    (ours, our_fact), (theirs, their_fact) = strength(c.state, figure, foe), strength(c.state, foe, figure)
    for man, other in ((figure, foe), (foe, figure)):
        if by_tape(c) and man.side and isinstance(other, Zombie):
            see_closely(c, man.side, other.id)
    c.cue("fight", figure, foe, to=EVERYONE)
    result, scores = given, ""
    if not given:
        ours, theirs = await _score(c, figure, ours), await _score(c, foe, theirs)
        result, scores = "wins" if ours > theirs else "loses" if ours < theirs else "ties", f", {ours} against {theirs}"
    tell(c, f"{figure.name} fights {foe.name} and {result}{scores}.", "close-combat", [our_fact, their_fact])
    if result == "ties":
        return read_aloud(c, f"{figure.name} fights {foe.name}, and neither wins.")
    winner, loser = (figure, foe) if result == "wins" else (foe, figure)
    rolled = bool(given)
    if not (isinstance(winner, Soldier) and isinstance(loser, Zombie) and await _knocks_down(c, winner, loser, rolled)):
        await hit(c, loser, Blow(c.state, beaten=True), winner.side, rolled=rolled)
    return read_aloud(c, outcome(c.state, f"{winner.name} beats", loser))


async def engage(c: Context, figure: Figure, meant: str | None = None) -> None:
    """One round against one of the figure's opponents: a man picks which, and a zombie takes one at random."""
    if not (foes := opponents(c.state, c.now(figure))):
        return
    if isinstance(figure, Soldier):
        foe = await c.pick("opponent", foes, by=figure.side, default=meant, title="Fight which?")
    else:
        foe = await at_random(c, foes, f"{figure.name} picks a man")
    if c.reported:
        c.clear_card()
    if not await vouched(c, "contact", "In contact", "close-combat", about=figure):
        await c.review()
        _fall_short(c, c.now(figure), foe)
        return
    given = await declare_round(c, c.now(figure), foe) if c.reported else None
    await c.review()
    await _come_to_blows(c, figure, foe, given)


def _fall_short(c: Context, figure: Figure, foe: Figure) -> None:
    """The two are not touching on the real table, so the sketch follows."""
    back = ahead(foe.spot, bearing(foe.spot, figure.spot), CONTACT * 1.5)
    c.change(figure, at=land(c.state).ground.to_edge(figure.spot, back))
    tell(c, text := f"{figure.name} stops short of {foe.name}.", "close-combat")
    read_aloud(c, text)


async def _come_to_blows(c: Context, figure: Figure, foe: Figure, given: str | None) -> None:
    await spring_mines(c, figure, foe)
    if in_play(c.state, figure) and in_play(c.state, foe):
        await fight_round(c, figure, foe, given)


async def attack(c: Context, figure: Figure, foe: Figure) -> None:
    """A round that is an action of its own."""
    given = await declare_round(c, figure, foe)
    if isinstance(figure, Soldier):
        spend(c, figure)
    await _come_to_blows(c, figure, foe, given)


@soldiers_action("fight", "Fight", "C", opponents, may_act, gesture="target")
async def fight(c: Context, man: Soldier) -> None:
    foes = opponents(c.state, man)
    apart = Refusal("They are not in contact.", "close-combat")
    foe = await c.pick("target", enemies(c.state, man), by=man.side, why_not=lambda one: None if one in foes else apart)
    await attack(c, man, foe)


def restraint(state: State, man: Soldier) -> Check:
    return check(state, man, "Restraining", "mine-restrain", share=1 if uses_mines(state, man.side) else 2)


def cannot_restrain(state: State, man: Soldier) -> str:
    """Why he may not try, or nothing if he may. A mine may be held down too, or the question would give it away."""
    reasons = {
        "There are no Walking Mines yet.": not mines_exist(state),
        "He has no explosive to make a mine with.": not man.explosives,
        "To make a mine he must first pass a Gut Check.": not (man.steeled or uses_mines(state, man.side)),
        "He is already holding a zombie down.": captive(state, man) is not None,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


async def _knocks_down(c: Context, man: Soldier, zombie: Zombie, rolled: bool) -> bool:
    if man.broken:
        return False
    skill, bar = restraint(c.state, man), cannot_restrain(c.state, man)
    options = [
        Option("strike", "Strike it", f"Effects at {number(c.state, 'beaten'):+}"),
        Option("knock-down", "Knock it down", "It spends an action getting up"),
    ]
    if not bar:
        options.append(Option("restrain", "Restrain it, to make a mine", f"Needs {skill.fact.value}"))
    c.clear_card()
    if charge_on(c.state, zombie):
        c.fact(zombie.name, "already carries a charge", rule="mine-restrain", secret=True)
    choice = await c.choose(
        "beaten-zombie",
        Pick(tuple(options)),
        by=man.side,
        default="restrain" if man.steeled else "strike",
        about=zombie,
        title=f"{man.name} has beaten {zombie.name}",
        text=bar,
        rule="close-combat-result",
    )
    if choice == "strike":
        return False
    knock_down(c, man, zombie)
    if choice == "restrain":
        given, results = None, (Option("held", "Restrained", key="W"), Option("free", "It throws him off", key="Q"))
        if rolled:
            skill.show(c, "It throws him off", "Restrained")
            given = await c.declare(f"{man.name} tries to restrain {zombie.name}", "Roll", results=results)
        restrain(c, man, zombie, held=given == "held" if given else await skill.roll(c))
    return True


def knock_down(c: Context, man: Soldier, zombie: Zombie) -> None:
    tell(c, f"{man.name} knocks {zombie.name} down.", "mine-defeat")
    fall_prone(c, zombie)


def restrain(c: Context, man: Soldier, zombie: Zombie, *, held: bool) -> None:
    """Whoever had examined the zombie must look again, since it may get up with a charge."""
    text = f"{man.name} pins {zombie.name}." if held else f"{zombie.name} throws {man.name} off and stands."
    tell(c, text, "mine-restrain", [restraint(c.state, man).fact])
    c.change(zombie, prone=held, held_by=man.id if held else None, examined_by=())
    if held:
        terms = mission(c.state)
        c.change(terms, without_mines=tuple(side for side in terms.without_mines if side != man.side))
