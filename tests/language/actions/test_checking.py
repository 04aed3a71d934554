"""A fault in a game file's actions is named with its line, and nothing that is typed can do worse."""

import random
import re
from pathlib import Path

import pytest

from tests.language.actions.games import TABLE, begun, odds_of, piece, system_with
from umpire.bots.autoplay import play_out
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.games import system_in
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.writing import yaml_of

ROOT = Path(__file__).parents[3]
GOOD = """\
tables:
  effect: {rows: {1-3: pinned, 4-6: wound}}
  odds: {columns: [1, 2], rows: {1-6: [a, b]}}
nearby: {leaders: {of: friends, within: 6, where: other.leader}}
actions:
  shoot:
    key: S
    target: visible-enemy
    require: {range <= 24: "{target} is too far."}
    modifiers: {Long range: {if: range > 12, add: 1}}
    steps:
      - {roll: hits, dice: actor.models, die: d6, at-least: actor.skill + modifiers}
      - {repeat: hits, table: effect}
      - {table: odds, column: 2}
    outcomes: {pinned: {status: pinned}, wound: {lose: wounds}}
  rest: {when: turn-ends, key: R, steps: {clear: pinned}}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("actor.skill", "actor.skil", "at-least: there is no name 'actor.skil'; did you mean 'actor.skill'?"),
        ("repeat: hits", "repeat: hit", "did you mean 'hits'?"),
        ("dice: actor.models", "dice: hits", "there is no name 'hits'"),
        ("at-least:", "atleast:", "did you mean 'at-least'?"),
        ("die: d6", "die: d1", "a die has from 2 to 100 faces"),
        ("die: d6", "die: actor.skil", "did you mean 'actor.skill'?"),
        ("actor.models", "weapon.range", "there is no name 'weapon.range'"),
        ("actor.models", "max(1, actor.models)", "put the whole value in quotes"),
        ("actor.models", "actor.profile", "is a name in quotes, where a number is needed"),
        ("actor.models", "__import__('os')", "there is no question"),
        ("actor.models", "9 ** 9 ** 9", "is not something that an expression can do"),
        ("roll: hits, dice", "roll: hits, status: pinned, dice", "roll and status cannot share a step"),
        ("roll: hits, dice", "roll: hits, within: 2, dice", "within means nothing beside roll"),
        ("table: effect", "table: efect", "did you mean 'effect'?"),
        ("odds, column: 2", "odds", "odds has columns, so give a column"),
        ("[a, b]", "[a]", "this row needs 2 cells"),
        ("[1, 2]", "[2, 1]", "the columns must rise"),
        ("4-6: wound", "5-6: wound", "no row has 4"),
        ("4-6: wound", "3-6: wound", "overlap"),
        ("4-6: wound", "4-6: wuond", "did you mean 'wound'?"),
        ("lose: wounds", "lose: wound", "there is no track 'wound'; did you mean 'wounds'?"),
        ("status: pinned", "status: pined", "did you mean 'pinned'?"),
        ("status: pinned", "do: pinned", "pinned leads to pinned, without end"),
        ("wound: {lose", "spare: {say: x}, wound: {lose", "no step or table leads to 'spare'"),
        ("{target} is", "{targte} is", "there is no name 'targte'"),
        ("range > 12", "range > > 12", "cannot be read"),
        ("other.leader", "other.laeder", "did you mean 'other.leader'?"),
        ("visible-enemy", "visible-foe", "did you mean 'visible-enemy'?"),
        ("when: turn-ends", "when: action-end", "did you mean 'action-ends'?"),
        ("key: R", "key: s", "shoot has that letter already"),
        ("key: R", "key: Z", "the letters that are free are"),
        ("key: R", "for: game", "has no piece of its own"),
        ("  rest:", "  next:", "the console has something called 'next' already"),
    ],
)
def test_a_fault_is_named_with_its_line(right, wrong, cause):
    text = TABLE + GOOD
    assert text.count(right) == 1
    with pytest.raises(BadFile) as raised:
        system_in(text.replace(right, wrong), "game.yaml")
    first = raised.value.problems[0]
    assert cause in first.message
    assert first.line == text[: text.index(right)].count("\n") + 1


def test_outcomes_that_double_at_every_turn_are_checked_once_and_stopped_in_play():
    chain = {f"o{n}": [{"do": f"o{n + 1}"}] * 2 for n in range(25)} | {"o25": {"roll": "x"}}
    system = system_with(f"outcomes: {chain}\nactions: {{spin: {{steps: {{do: o0}}}}}}")
    with pytest.raises(BadInput, match="more than 2000 steps"):
        odds_of(
            system_with(
                f"outcomes: {chain | {'o25': {'say': 'x'}}}\nactions: {{a: {{steps: [{{do: o0}}, {{roll: x}}]}}}}"
            ),
            "a",
        )
    assert "O25" in {one.id: one for one in system.own_rules}["spin"].text


def test_a_file_with_too_much_to_check_is_refused(monkeypatch):
    monkeypatch.setattr("umpire.language.actions.checking.MOST_LETTERS", 50)
    with pytest.raises(BadFile, match="at most 50 characters in all"):
        system_with(GOOD + "# So that it is read afresh.")


def test_the_manuals_game_is_sound_and_is_written_back_as_it_was_read():
    rules, _, more = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/game-files.md").read_text("utf-8"), re.DOTALL)
    system = system_in(rules + more, "game.yaml")
    assert [one.id for one in system.charts] == ["shoot", "charge", "morale", "table-combat"]
    assert system_in(yaml_of(system.definition), "game.yaml").definition == system.definition


WORDS = re.compile(r"[\w.+-]+")
STRANGE = ("0", "-1", "1e9", "999999999", "yes", "game", "actor", "[]", "{}", "~", "1/0", "'x'", "d100", "point", "é")


def test_a_mangled_file_gets_a_message_or_can_be_played():
    rng, outcomes = random.Random(21), []
    rules = (ROOT / "data/warband/game.yaml").read_text("utf-8")
    rules = re.sub(r"(?m)^ *(#|text:|- [A-Z]).*\n", "", rules)
    spots = list(WORDS.finditer(rules, rules.index("nearby:")))
    for _ in range(45):
        spot = rng.choice(spots)
        word = rng.choice([rng.choice(STRANGE), rng.choice(spots)[0]])
        try:
            system = system_in(rules[: spot.start()] + word + rules[spot.end() :], "game.yaml")
        except BadFile as error:
            assert all(one.line and "pydantic" not in one.message for one in error.problems)
            outcomes.append("refused")
            continue
        pieces = piece("bob", 5, profile="witch"), piece("rex", 6, profile="archer"), piece("c", 5, 11, "chest")
        game = begun(system, *pieces, turns=1).game
        play_out(game, {side: RandomPlayer(rng) for side in game.state.sides}, 8)
        outcomes.append("played")
    assert outcomes.count("refused") > 15 and outcomes.count("played") > 2
