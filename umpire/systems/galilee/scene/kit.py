"""What to print for the table."""

from umpire.engine.kit import Kit, KitCard, OnPaper, counters
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import State
from umpire.engine.words import titled
from umpire.systems.galilee.actions.chance import MEANINGS, cards_left
from umpire.systems.galilee.combat.dice import dice_for
from umpire.systems.galilee.figures import Figure, arms, skill
from umpire.systems.galilee.scene.aids import templates
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.turn.sequence import all_cards

DICE_SET = "RYBBGG"
BARS_ON_THE_STICK = 4
ABILITIES = {
    "accurate": "accurate",
    "bipod": "bipod",
    "blast": "blast",
    "deadly": "deadly",
    "single_shot": "single-shot",
}
"""The rule that explains each cell of a weapon or a skill."""
TONES: dict[str, Tone] = {"total-failure": "bad", "no": "warn", "yes": "info", "heroic-success": "good"}


def kit(state: State) -> Kit:
    """There is a set of dice for each team."""
    hint = "The higher card chooses which team goes first."
    hands = (KitCard("Initiative", str(card), hint, side) for side in state.sides for card in all_cards(state))
    chances = (
        KitCard("Chance", titled(card), f"{MEANINGS[card].capitalize()}.", tone=TONES[card])
        for card in cards_left(state, ())
    )
    return Kit(
        cards=(*hands, *chances),
        dice=dice_for(state, DICE_SET * len(state.sides)),
        counters=(
            *counters("bad", 9, "Wound"),
            *counters("plain", 9, "Ammo"),
            *counters("warn", 9, "Ready", "Grenade"),
            *counters("info", 9, "Aim"),
        ),
        templates={"Range stick": _range_stick(number(state, "bar")), **templates(state, (0, 0), (0, 0))},
        on_paper={one.id: OnPaper(rules=_abilities(state, one)) for one in state.all(Figure)},
        rules=("initiative-card", "initiative-tie", "bars", "blast", "blast-scatter", "ready"),
        tables=("weapons", "skills"),
    )


def _abilities(state: State, figure: Figure) -> tuple[str, ...]:
    rows = (skill(state, figure), *(arm.weapon for arm in arms(state, figure).values()))
    return tuple(rule for cell, rule in ABILITIES.items() if any(getattr(row, cell, 0) for row in rows))


def _range_stick(bar: float) -> list[Overlay]:
    return [
        Overlay("area", ((0, n * bar), (1, n * bar), (1, n * bar + bar), (0, n * bar + bar)), text=f"Bar {n + 1}")
        for n in range(BARS_ON_THE_STICK)
    ]
