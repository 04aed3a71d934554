"""A mission in a file: what `check` says of its mistakes, and that it is written as it was read."""

from pathlib import Path

import pytest

from umpire.mechanics.missions.checking import advice
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.system import rules_of
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.checking import check_file
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.writing import write_model

RESCUE = Path(__file__).with_name("rescue.yaml")
TEXT = RESCUE.read_text("utf-8")


def altered(tmp_path, old, new):
    """The file, and the line that was changed."""
    assert TEXT.count(old) == 1
    (path := tmp_path / "rescue.yaml").write_text(TEXT.replace(old, new), "utf-8")
    return path, TEXT[: TEXT.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("escort: professor", "escort: proffesor", "there is no piece 'proffesor'; did you mean 'professor'?"),
        ("to: landing-field", "to: landing", "did you mean 'landing-field'?"),
        ("to: landing-field, ", "", "escort also needs to"),
        ("hold: barn", "hodl: barn", "did you mean 'hold'?"),
        ("hold: barn", "hold: barn, reach: barn", "cannot share a line"),
        ("hold: barn", "reach: barn", "only hold can score each turn"),
        ("hold: barn", "hold: barn, count: 2", "count means nothing beside hold"),
        ("hold: barn", "hold: axis", "there is no place 'axis'"),
        ("turn, told: axis", "turn, told: axes", "did you mean 'axis'?"),
        ("otherwise: axis", "otherwise: drawn", "did you mean 'draw'?"),
        ("], well]", "], wel]", "did you mean 'well'?"),
        ("through: [[10, 10]", "through: [[10, 99]", "leaves the table"),
        ("id: well", "id: guard", "used twice"),
        ("when: alarm", "when: alarum", "did you mean 'alarm'?"),
        ("2 turns", "a while", "give a number of turns"),
        ("arrive: lorry-squad", "arrive: lorry-sqad", "did you mean 'lorry-squad'?"),
        ("arrive: lorry-squad, at: north-edge", "remove: it", "no piece sets this event off"),
        ("arrive: lorry-squad, at: north-edge", "lock: barn-dor", "did you mean 'barn-door'?"),
        ("arrive: lorry-squad, at: north-edge", "set: wound, who: guard, to: 1", "did you mean 'wounds'?"),
        ("arrive: lorry-squad, at: north-edge", "set: guard-arc, to: 90", "is not one of: 180, 360"),
        ("roll: weather", "cause: noise", "must name its own piece or place"),
        ("who: allies}", "who: allied}", "did you mean 'allies'?"),
        ("cause: noise", "cause: nosie", "did you mean 'noise'?"),
        ("when: turn-ends", "when: {turn-ends: 0}", "give a turn from 1 to 999, or every"),
        ("not alarm", "not alrm", "did you mean 'alarm'?"),
        ("roll: weather", "roll: wether", "did you mean 'weather'?"),
        ("{say: The moon comes out.}", "{say: Hush., to: alies}", "did you mean 'allies'?"),
        ("1-4: []", "1-3: []", "cover each roll just once"),
        ("name: Driver", "name: Driver, weapon: lance", "lance"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_what_was_meant(tmp_path, old, new, complaint):
    path, line = altered(tmp_path, old, new)
    with pytest.raises(BadFile) as caught:
        check_file(path)
    [problem] = caught.value.problems
    assert complaint in problem.message and problem.line == line


def test_a_piece_that_the_games_own_goal_needs_cannot_be_held_back(tmp_path):
    path, _ = altered(tmp_path, "stealth: true", "victory: {goal: take-out, quarry: relief}")
    with pytest.raises(BadFile, match="line 20: the game needs 'relief' from the start"):
        check_file(path)


def test_a_mission_is_written_as_it_was_read(tmp_path):
    scenario = read_scenario(RESCUE).scenario
    write_model(path := tmp_path / "again.yaml", scenario)
    assert read_scenario(path).scenario == scenario and "do: {roll: weather}" in path.read_text("utf-8")


def test_names_and_keys_may_be_typed_in_any_case(tmp_path):
    path, _ = altered(tmp_path, "{when: alarm, after: 2 turns, do: {arrive: lorry-squad, at: north-edge}, told: axis}",
        "{When: Alarm, After: 2, Do: [{Arrive: Lorry Squad, At: North edge}], Told: [AXIS]}")  # fmt: skip
    assert read_scenario(path).scenario == read_scenario(RESCUE).scenario


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ("turns: 9", "turns: 9", None),
        ("turns: 9", "", "there is none"),
        ("arrives: 4", "arrives: 10", "after the game is over"),
        ("captive: true", "captive: true, arrives: 2", "its turn of arrival is ignored"),
        ("2 turns", "9 turns", "An event comes after the last turn"),
        ("points: 5", "points: 0", "worth nothing"),
        ("hold: barn, each: turn", "destroy: guard", "scores for its own losses"),
        ("{roll: weather}", "{say: Rain.}", "No event uses Weather"),
        ("{say: A dog barks.}", "{change: barks, by: 1}", "Barks is counted, but no condition reads it"),
    ],
)
def test_what_would_never_happen_is_pointed_out(tmp_path, old, new, doubt):
    loaded = read_scenario(altered(tmp_path, old, new)[0])
    state = loaded.changed(loaded.scenario.without_mission().__dict__).start().state
    doubts = [text for _, text in advice(Names(rules_of(loaded.system), loaded.scenario, state))]
    assert any(doubt in one for one in doubts) if doubt else not doubts
