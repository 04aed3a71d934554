"""All that a game file's actions add to its system."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from umpire.engine.kit import Kit, KitCard, OnPaper, counters
from umpire.engine.rules import Chart, DiceKind, RuleText, TallyMark
from umpire.engine.scene import Sheet
from umpire.engine.state import State
from umpire.engine.words import capitalised, titled
from umpire.language.actions.aids import templates
from umpire.language.actions.charts import chart_of, table_chart
from umpire.language.actions.deeds import Deed
from umpire.language.actions.glossary import glossary_of
from umpire.language.actions.phrasing import Phrasing
from umpire.language.actions.piece_values import profile_values, weapon_values
from umpire.language.actions.reading import deeds_of, vital_of
from umpire.language.actions.rolling import symbol_die
from umpire.language.actions.schema import GAME
from umpire.language.actions.tables import as_sheet
from umpire.language.actions.values import holds, singular
from umpire.language.actions.wording import action_in_words, modifiers_in_words, nearby_in_words, table_in_words
from umpire.language.actions.world import Reader
from umpire.language.game_file import GameFile
from umpire.language.parts import Profile
from umpire.language.table.definition import game_of
from umpire.language.table.turn import DRAW, FIRST
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value

MOST_MARKS, OF_EACH_COUNTER, OF_EACH_DIE = 6, 9, 4


def rules_of(game: GameFile) -> Iterator[RuleText]:
    def rule(id: str, title: str, text: str, chapter: str) -> RuleText:
        return RuleText(id=id, title=title, text=text, mark="house", chapter=chapter)

    for deed in sorted(deeds_of(game), key=lambda deed: bool(deed.rule.when)):
        yield rule(
            deed.id, deed.title, action_in_words(deed), "What happens by itself" if deed.rule.when else "Actions"
        )
    for id, table in game.tables.items():
        yield rule(f"table-{id}"[:60], table.title or titled(id), table_in_words(table), "Tables and counts")
    for id, nearby in game.nearby.items():
        yield rule(
            f"count-{id}"[:60], titled(id), nearby_in_words(nearby, Phrasing(game.statuses)), "Tables and counts"
        )


def charts_of(game: GameFile) -> Iterator[Chart]:
    for deed in deeds_of(game):
        if deed.rolls:
            yield chart_of(deed, glossary_of(game), vital_of(game), _sample(game, deed))
    yield from (table_chart(id, table) for id, table in game.tables.items())


def _sample(game: GameFile, deed: Deed) -> Reader:
    """The first profile that has the action, with its first weapon that will do, against the first that it could."""
    fighters = {id: one for id, one in game.profiles.items() if one.shape != "marker"} or {"": Profile()}
    pieces = [profile_values(game, id) for id in fighters]
    markers = [profile_values(game, id) for id, one in game.profiles.items() if one.shape == "marker"]
    target = (markers if markers and deed.rule.target == "marker" else pieces)[0]

    def read(values: dict[str, dict[str, Value]], piece: str, name: str) -> Value:
        return values[piece].get(name, 0)

    def fits(values: dict[str, dict[str, Value]]) -> bool:
        def look_up(name: str) -> Value:
            return read(values, *name.split(".", 1)) if "." in name else 1

        return all(one == GAME or holds(one, look_up) for one in (deed.rule.able, deed.rule.weapon))

    choices = [
        {"actor": actor, "target": target, "weapon": weapon}
        for actor, profile in zip(pieces, fighters.values(), strict=True)
        for weapon in [weapon_values(game, game.weapons[id], id) for id in profile.weapons] or [{}]
    ]
    return partial(read, next(filter(fits, choices), choices[0]))


def marks_of(game: GameFile) -> tuple[TallyMark, ...]:
    """For the tally board, with the attacks first."""
    taken = [one for one in deeds_of(game) if not one.rule.when and not any(step.move for step in one.steps)]
    first = sorted(taken, key=lambda deed: not deed.is_hostile)[:MOST_MARKS]
    return tuple(
        TallyMark(one.id, one.title, one.rule.key.upper(), one.id, aimed=one.rule.target not in (None, "point"))
        for one in first
    )


def dice_kinds_of(game: GameFile) -> Iterator[DiceKind]:
    """A roll's name belongs to the first kind that has it. An open table does not sort its dice."""
    draws = game.first in ("roll", "roll-again") or any(phase.order in ("cards", "bag") for phase in game.turn)
    kinds = [
        *(DiceKind(one.id, one.title, _rolls_of(one), exciting=not one.rule.when) for one in deeds_of(game)),
        DiceKind("turn", "Who goes next", (DRAW, FIRST) * draws),
        DiceKind("cards", "Cards and tables", ("card", "table") * bool(game.decks or game.tables), exciting=False),
    ]
    seen: set[str] = set()
    for kind in kinds if game.enforced else ():
        if own := tuple(name for name in dict.fromkeys(kind.rolls) if name not in seen):
            yield replace(kind, rolls=own)
            seen.update(own)


def _rolls_of(deed: Deed) -> tuple[str, ...]:
    return tuple(name for step in deed.steps if (name := step.roll or step.table))


def kit(state: State) -> Kit:
    game = game_of(state)
    deeds = deeds_of(game)
    cards = (
        KitCard(game.deck_name(id), title, card.text)
        for id, deck in game.decks.items()
        for title, card in deck.whole.items()
        for _ in range(card.copies)
    )
    statuses = (
        counters(one.tone, OF_EACH_COUNTER, capitalised(game.status_name(id))) for id, one in game.statuses.items()
    )
    tracks = (counters("warn", OF_EACH_COUNTER, singular(game.track_name(id))) for id in game.tracks)
    modifiers = (
        Sheet(f"{deed.title}: modifiers", ("Modifier", "How much"), tuple(modifiers_in_words(deed)))
        for deed in deeds
        if deed.rule.modifiers
    )
    return Kit(
        cards=tuple(cards),
        dice=tuple(symbol_die(id, faces) for id, faces in game.dice.items() for _ in range(OF_EACH_DIE)),
        counters=tuple(chip for chips in (*statuses, *tracks) for chip in chips),
        templates=templates(state, (0, 0), (0, 0)),
        on_paper={one.id: OnPaper(terms=tuple(one.rules.items())) for one in state.all(Unit) if one.rules},
        rules=_printed(game),
        charts=(*modifiers, *(as_sheet(id, table) for id, table in game.tables.items())),
    )


def _printed(game: GameFile) -> tuple[str, ...]:
    table = ("turn", *["terrain"] * bool(game.terrain), *["statuses"] * bool(game.statuses))
    limits = (*["stacking"] * bool(game.most_in_a_hex), *["visibility"] * bool(game.visibility))
    return tuple(dict.fromkeys((*table, *limits, *game.actions)))
