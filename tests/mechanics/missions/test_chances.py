"""An event that waits on what cannot happen is warned of, and the scenario still opens."""

import json

import pytest
import yaml

from tests.mechanics.missions.test_files import TEXT
from ui.cli import main
from umpire.storage import folders
from umpire.storage.checking import doubts_about

SAY = {"say": "Hello."}
NO_LEADER = "Only an Axis Leader can raise the alarm"
ON_ALARM = {"when": "alarm", "do": {"arrive": "driver"}}


def written(tmp_path, events, pieces=None, text=TEXT, **keys):
    """`pieces` are changes by id, or None for one to leave out."""
    scenario, pieces = yaml.safe_load(text) | {"events": events, "tables": {}} | keys, pieces or {}
    kept = (one for one in scenario["pieces"] if pieces.get(one["id"], {}) is not None)
    scenario["pieces"] = [one | pieces.get(one["id"], {}) for one in kept]
    (path := tmp_path / "ours.yaml").write_text(yaml.safe_dump(scenario), "utf-8")
    return path


@pytest.mark.parametrize(
    ("events", "pieces", "doubt"),
    [
        ([ON_ALARM], {}, None),
        ([ON_ALARM], {"sergeant": None}, NO_LEADER),
        ([{"when": "alarm", "do": {"arrive": "sergeant"}}], {}, NO_LEADER),
        ([ON_ALARM], {"sergeant": {"arrives": 2}}, None),
        ([ON_ALARM, {"when": {"turn-begins": 2}, "do": {"arrive": "sergeant"}}], {}, None),
        ([ON_ALARM, {"when": {"hurt": "guard"}, "do": {"cause": "alarm"}}], {"sergeant": None}, None),
        ([ON_ALARM, {"when": {"hurt": "driver"}, "do": {"cause": "alarm"}}], {"sergeant": None}, NO_LEADER),
        ([{"when": "turn-ends", "if": "alarm and lost('axis') > 0", "do": SAY}], {"sergeant": None}, NO_LEADER),
        ([{"when": "turn-ends", "if": "alarm or lost('axis') > 0", "do": SAY}], {"sergeant": None}, None),
        ([{"when": "turn-ends", "if": "not alarm", "do": SAY}], {"sergeant": None}, None),
        ([{"when": "turn-ends", "if": "turn > 9", "do": SAY}], {}, "“turn > 9” is never true"),
        ([{"when": "turn-ends", "if": "turn > 8", "do": SAY}], {}, None),
        ([{"when": "turn-ends", "if": "keys > 0", "do": {"change": "keys", "by": "1"}}], {}, "is never true"),
        ([{"when": {"enters": "barn", "who": "driver"}, "do": {"arrive": "driver"}}], {}, "Nothing brings Driver"),
        ([{"when": {"freed": "professor"}, "do": SAY}], {}, None),
        ([{"when": {"freed": "professor"}, "do": {"arrive": "phillips"}}], {}, "Nobody can free Professor"),
        ([{"when": "turn-ends", "do": {"free": "professor"}}], {"phillips": None}, "nobody to escort Professor"),
    ],
)
def test_what_waits_on_the_impossible_is_warned_of(tmp_path, events, pieces, doubt):
    doubts = [one.message for one in doubts_about(written(tmp_path, events, pieces))]
    assert doubt in doubts[0] if doubt else not doubts


@pytest.mark.parametrize(("year", "warned"), [(1939, True), (1945, False)])
def test_no_walking_mine_comes_before_its_year(tmp_path, year, warned):
    text = """
    system: mines
    title: Early days
    sides: [{id: germans, name: Germans}, {id: soviets, name: Soviets}]
    table: {width: 24, height: 24}
    pieces: [{id: hans, profile: PROFILE, side: germans, at: [4, 4]}]
    """.replace("PROFILE", next(iter(yaml.safe_load((folders.shipped() / "mines/soldiers.yaml").read_bytes()))))
    path = written(tmp_path, [{"when": "first-walking-mine", "do": SAY}], text=text, year=year, turns=6)
    assert ["no Walking Mines before" in one.message for one in doubts_about(path)] == [True] * warned


def test_check_gives_the_warning_with_its_line_and_still_passes(tmp_path, capsys):
    (path := tmp_path / "ours.yaml").write_text(TEXT.replace("hydra-sergeant", "hydra-agent"), "utf-8")
    assert main(["check", "--json", str(path)]) == 0
    [warning] = json.loads(capsys.readouterr().out)["warnings"]
    assert NO_LEADER in warning["message"] and "when: alarm" in TEXT.splitlines()[warning["line"] - 1]
    assert main(["check", str(path)]) == 0 and NO_LEADER in capsys.readouterr().out
