"""The guards sheet: each guard's chips, what his die could bring, and his order in the words of the table."""

from collections.abc import Collection, Sequence

from umpire.engine.fields import Number, Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.words import inches
from umpire.mechanics.measuring import has_positions
from umpire.mechanics.visibility import takes_part_openly
from umpire.systems.hollywood.ground.watching import COVER, IN_SIGHT, INTRUDER, NEAR, SIGNS, signs_on_the_board
from umpire.systems.hollywood.noise import counters, set_counters
from umpire.systems.hollywood.pieces import Model
from umpire.systems.hollywood.tables import ReactionRow

CHIPS = {
    "distance": {NEAR: "near", IN_SIGHT: "far"},
    "screened": {COVER: "cover"},
    "intruder": {INTRUDER: "intruder"},
}
"""At most one of each group is lit."""
AT_FIRST = (IN_SIGHT, COVER)
MEANINGS = {NEAR: "noise within 12″", IN_SIGHT: "further off, in sight", COVER: "between them", INTRUDER: "he sees one"}
COUNTERS = Number(0, 999, bands=tuple((str(number), number) for number in range(13)))
STATISTICS = ("full_wounds", "grit", "shootin", "pluck", "fightin", "strength", "attacks")
ON_THE_ROSTER = ("name", "label", "side", "profile", "traits", "alerted", *STATISTICS)


def at_the_table_alone(c: Context) -> bool:
    """The umpire is reporting, and the console keeps no positions."""
    return c.reported and not has_positions(c.state)


async def count_the_noise(c: Context) -> None:
    """The counters on the table are the truth, so no run or shot need have been entered."""
    c.suppose()
    so_far = counters(c.state)
    title, rule = "Noise counters on the table", "noise"
    there = await c.find("noise", COUNTERS, lambda: so_far, default=so_far, title=title, rule=rule, fresh=True)
    if there != so_far:
        set_counters(c, there)


def admit(c: Context, leader: Model) -> None:
    """Everyone knows which Leaders there are, and that each rolls. His row does not say where he is."""
    if not leader.unlisted:
        takes_part_openly(c, leader.showing(*ON_THE_ROSTER, wounds=leader.full_wounds, shown=False))


def explain_chips(c: Context, signs: Collection[str]) -> None:
    """Above the rows, and only for the chips that are on the sheet."""
    chips = [(chip, MEANINGS[sign]) for group in CHIPS.values() for sign, chip in group.items() if sign in signs]
    if chips:
        c.fact(*chips[0], " · ".join(f"{chip}: {meaning}" for chip, meaning in chips[1:]), "guard-trigger")


async def tapped_signs(c: Context, guard: Model, wanted: Sequence[str]) -> list[str]:
    """With no positions, each chip starts as it was when he last rolled, unless that would say where he is hiding."""
    return [sign for name in CHIPS for sign in await _lit(c, guard, name, wanted)]


async def _lit(c: Context, guard: Model, name: str, wanted: Sequence[str]) -> list[str]:
    state, signs = c.state, [sign for sign in CHIPS[name] if sign in wanted]
    if not signs:
        return []

    def measure() -> list[str]:
        """Where an intruder adds nothing he has no chip of his own: like a far counter, he only brings the roll."""
        found = (IN_SIGHT if one == INTRUDER and one not in wanted else one for one in signs_on_the_board(state, guard))
        return [sign for sign in found if sign in signs][:1]

    field = PickMany(tuple(Option(sign, CHIPS[name][sign], SIGNS[sign]) for sign in signs), most=1)
    usual = [sign for sign in signs if sign in AT_FIRST]
    return await c.find(
        name, field, measure, default=usual, about=guard, title=guard.name, rule="guard-trigger", fresh=not guard.shown
    )


def outlook(guard: Model, needs: int) -> str:
    """`needs` is the die that would make an Achtung!"""
    if needs > 6:
        return "Rolls" if guard.guard else "Stays in"
    deed = "Out" if not guard.guard else "Alarm" if guard.leads else "Achtung"
    return f"{deed} {max(1, needs)}+"


def in_brief(reaction: ReactionRow) -> str:
    """For a face of the die."""
    if reaction.outcome != "patrol":
        return reaction.name
    return "About turn" if reaction.turn == 180 else f"Turn, {inches(reaction.move)}"


def order(turned: str, inches_ahead: float) -> str:
    """From the figure: `about turn, then 6″ ahead`."""
    turn = "about turn" if turned == "turns about" else turned.replace("turns", "turn")
    return ", then ".join(filter(None, (turn, f"{inches(inches_ahead)} ahead" if inches_ahead else "")))
