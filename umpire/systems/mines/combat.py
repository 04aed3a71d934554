"""Close combat, and knocking a zombie down to restrain it."""

from umpire.engine.dice import D20, total
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.mechanics.rolls import at_random
from umpire.systems.mines.blast import chain
from umpire.systems.mines.checks import Check, check, worked
from umpire.systems.mines.fire import weapon_of
from umpire.systems.mines.forces import captive, charge_on, mines_exist, opponents, tell, uses_mines, zombies
from umpire.systems.mines.harm import fall_prone, hit, trip
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.tables import number


async def spring_mines(c: Context) -> None:
    """A pressure fuse fires as soon as its zombie is in close combat, whoever made the contact."""
    for zombie in zombies(c.state):
        if charge_on(c.state, zombie) and opponents(c.state, zombie):
            trip(c, zombie)
    await chain(c)


def strength(state: State, figure: Figure, foe: Figure) -> tuple[int, Fact]:
    """The number from which a figure takes its die."""
    allies = [other for other in opponents(state, foe) if other.side == figure.side and other.id != figure.id]
    modifiers = {"allies": number(state, "ally") * len(allies)}
    if isinstance(figure, Soldier):
        modifiers["bayonet"] = number(state, "bayonet") * weapon_of(state, figure).bayonet
        modifiers["wounded"] = -number(state, "wound-penalty") * figure.wounded
    base = f"{'Morale' if isinstance(figure, Soldier) else 'Decay Factor'} {figure.morale}"
    value = figure.morale + sum(modifiers.values())
    return value, Fact(figure.name, f"{value} less a d20", worked(base, modifiers), "close-combat")


async def score(c: Context, figure: Figure, value: int) -> int:
    reading, title = total(f"taken from {value}: lower is better"), f"{figure.name}: close combat"
    return value - await c.roll("fight", D20, reading, by=figure.side, about=figure, title=title, rule="close-combat")


def show_round(c: Context, man: Soldier, foe: Figure) -> None:
    (ours, our_fact), (theirs, their_fact) = strength(c.state, man, foe), strength(c.state, foe, man)

    async def outcome(c: Context) -> str:
        lead = await score(c, man, ours) - await score(c, foe, theirs)
        return "Wins" if lead > 0 else "Loses" if lead else "Ties"

    for fact in (our_fact, their_fact):
        c.fact(fact.name, fact.value, fact.note, fact.rule)
    c.forecast("Odds", outcome, ("Loses", "Ties", "Wins"))


async def fight_round(c: Context, figure: Figure, foe: Figure) -> None:
    figure, foe = c.now(figure), c.now(foe)
    (ours, our_fact), (theirs, their_fact) = strength(c.state, figure, foe), strength(c.state, foe, figure)
    ours, theirs = await score(c, figure, ours), await score(c, foe, theirs)
    result = "wins" if ours > theirs else "loses" if ours < theirs else "ties"
    text = f"{figure.name} fights {foe.name} and {result}, {ours} against {theirs}."
    tell(c, text, "close-combat", [our_fact, their_fact])
    if ours == theirs:
        return
    winner, loser = (figure, foe) if ours > theirs else (foe, figure)
    if not (isinstance(winner, Soldier) and isinstance(loser, Zombie) and await _knocks_down(c, winner, loser)):
        await hit(c, loser, {"beaten": number(c.state, "beaten")}, winner.side)
    await chain(c)


async def engage(c: Context, figure: Figure) -> None:
    """One round against one of the figure's opponents: a man picks which, and a zombie takes one at random."""
    foes = opponents(c.state, c.now(figure))
    if foes and isinstance(figure, Soldier):
        await fight_round(c, figure, await c.pick("opponent", foes, by=figure.side, title="Fight which?"))
    elif foes:
        await fight_round(c, figure, await at_random(c, foes, f"{figure.name} picks a man"))


def restraint(state: State, man: Soldier) -> Check:
    return check(state, man, "Restraining", "mine-restrain", share=1 if uses_mines(state, man.side) else 2)


def cannot_restrain(state: State, man: Soldier, zombie: Zombie) -> str:
    """Why he may not try, or nothing if he may."""
    reasons = {
        "There are no Walking Mines yet.": not mines_exist(state),
        "He has no explosive to make a mine with.": not man.explosives,
        "To make a mine he must first pass a Gut Check.": not (man.steeled or uses_mines(state, man.side)),
        "He is already holding a zombie down.": captive(state, man) is not None,
        "It already carries a charge.": charge_on(state, zombie) is not None,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


async def _knocks_down(c: Context, man: Soldier, zombie: Zombie) -> bool:
    if man.broken:
        return False
    skill, bar = restraint(c.state, man), cannot_restrain(c.state, man, zombie)
    options = [
        Option("strike", "Strike it", f"Effects at {number(c.state, 'beaten'):+}"),
        Option("knock-down", "Knock it down", "It spends an action getting up"),
        *([] if bar else [Option("restrain", "Restrain it, to make a mine", f"Needs {skill.fact.value}")]),
    ]
    c.clear_card()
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
    tell(c, f"{man.name} knocks {zombie.name} down.", "mine-defeat")
    fall_prone(c, zombie)
    if choice == "restrain":
        held = await skill.roll(c)
        c.change(zombie, prone=held, held_by=man.id if held else None)
        text = f"{man.name} pins {zombie.name}." if held else f"{zombie.name} throws {man.name} off and stands."
        tell(c, text, "mine-restrain", [skill.fact])
    return True
