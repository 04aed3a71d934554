"""What holds of every system without playing it."""

import random
import re
from pathlib import Path

import pytest

from tests.conformance.cases import GAMES, PLAYABLE, cases_of, every, twister
from umpire.bots.random_player import any_answer
from umpire.engine.commands.charts import chart_odds, roll_chart
from umpire.engine.commands.running import bare_state
from umpire.engine.commands.umpiring import umpires_actions
from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag, Pick
from umpire.engine.rules import Choice
from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.loading import load_rules, load_tables
from umpire.storage.checking import check_file
from umpire.storage.folders import shipped
from umpire.systems import CAMPAIGN, SYSTEMS

ROOT = Path(__file__).parents[2]
GENERIC = ("umpire/engine", "umpire/boards", "umpire/bots", "umpire/storage", "umpire/mechanics", "umpire/host", "ui")


def charts_of(system_id):
    charts = () if system_id.endswith(CAMPAIGN) else system_named(system_id).charts
    return [f"{system_id}/{chart.id}" for chart in charts]


@pytest.mark.parametrize("system_id", PLAYABLE)
def test_book_keeping_and_kinds_of_dice_are_soundly_named(system_id):
    system = system_named(system_id)
    for kind in system.entities:
        assert kind.all_bookkeeping().keys() <= kind.model_fields.keys()
    rolls = [name for kind in system.dice_kinds for name in kind.rolls]
    assert len(set(rolls)) == len(rolls)


@pytest.mark.parametrize("system_id", PLAYABLE)
def test_a_system_takes_part(system_id):
    system = system_named(system_id)
    assert system.id == system_id and system.title and system.credit
    assert cases_of(system_id) and callable(twister(system_id))
    for names in (
        [action.id for action in (*system.actions, *umpires_actions(system))],
        [kind.tag for kind in system.entities],
    ):
        assert len(set(names)) == len(names)
    assert {one.rule for one in (*system.options, *system.charts)} <= {"", *load_rules(system)}
    assert not {action.key.upper() for action in system.actions} & set("EVFZ0123456789"), "these keys are the console's"


@pytest.mark.parametrize("system_id", GAMES)
def test_every_shipped_file_passes_check(system_id):
    assert [check_file(path) for path in sorted((shipped() / system_id).rglob("*.yaml"))]


@pytest.mark.parametrize("name", every(charts_of))
def test_the_odds_of_a_quick_chart_sum_to_one_and_cover_its_rolls(name):
    system_id, chart_id = name.split("/")
    system, rng = system_named(system_id), random.Random(name)
    chart, state = next(one for one in system.charts if one.id == chart_id), bare_state(system, load_tables(system))
    defaults = {param.id: param.default for param in chart.params}
    switches = [Choice(key="", name=one.id, title="", field=one.field) for one in chart.params]
    switches = [one for one in switches if isinstance(one.field, Flag | Pick)]
    for given in (defaults, defaults | {one.name: any_answer(one, rng) for one in switches}):
        try:
            found = chart_odds(chart, state, given)
        except BadInput:
            assert given is not defaults
            continue
        assert found.exact and sum(found.outcomes.values()) == 1 and all(found.outcomes.values())
        rolled = roll_chart(chart, state, given)
        assert rolled.outcome in found.outcomes
        assert roll_chart(chart, state, given, rolled.dice).outcome == rolled.outcome


@pytest.mark.parametrize("folder", GENERIC)
def test_no_generic_source_names_a_system(folder):
    names = re.compile(rf"(?<![a-z])({'|'.join(SYSTEMS)}|steel.rift)(?![a-z])", re.IGNORECASE)
    naming = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in (ROOT / folder).rglob("*.py")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if names.search(line)
    ]
    assert not naming
