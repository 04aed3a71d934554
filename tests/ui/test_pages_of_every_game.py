"""The generic screens, with each game that is installed."""

import random

import pytest

from ui.forms.documents import editor_for
from ui.forms.model_form import ModelForm
from ui.forms.umpiring import AddCard, OptionsCard
from ui.reference.quick_charts import ChartPanel
from ui.reference.rules import TABLE, RuleReference
from ui.session import Session
from ui.widgets.rule_marks import MEANINGS
from umpire.engine.state import Piece, Tables
from umpire.host.host import Host
from umpire.storage.catalogue.documents import kinds_of
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_rules, read_scenario, table_names
from umpire.storage.formats.writing import write_model
from umpire.systems import CAMPAIGN, SYSTEMS, system_named


@pytest.fixture(params=SYSTEMS)
def system(request, qtbot):
    return system_named(request.param)


def scenarios(system):
    return [read_scenario(path) for id in (system.id, system.id + CAMPAIGN) for path in scenario_paths(id).values()]


def test_every_chart_has_odds_and_rolls(system):
    for chart in system.charts:
        panel = ChartPanel(system, chart)
        panel.roll()
        assert (chart.id, panel.problem.text(), len(panel.outcomes)) == (chart.id, "", 1)
        assert "%" in panel.bars.accessibleName()


def test_the_reference_lists_every_rule_and_table(system):
    page = RuleReference(system.id)
    tables = [TABLE + name for name in table_names(system)]
    assert page.contents.keys[1:] == [*load_rules(system), *tables]
    for key in tables:
        page.contents.choose(key)
        assert set(page.text.toPlainText().splitlines()) & set(MEANINGS)


def test_every_scenario_survives_being_written(system, tmp_path):
    for loaded in scenarios(system):
        write_model(tmp_path / "copy.yaml", loaded.scenario)
        assert read_scenario(tmp_path / "copy.yaml").scenario == loaded.scenario


def test_every_kind_of_entity_survives_its_form(system):
    states = (loaded.start(random.Random(0)).state for loaded in scenarios(system))
    kinds = {type(entity): entity for state in states for entity in state if not isinstance(entity, Tables)}
    for kind, entity in kinds.items():
        assert kind.model_validate(ModelForm(kind, entity).value()) == entity


def test_the_cards_work_as_they_open(system):
    session = Session(Host(scenarios(system)[0].start(random.Random(0))))
    before = len(session.game.state.all(Piece))
    card = AddCard(session)
    card.submit()
    assert card.problem.text() == ""
    assert len(session.game.state.all(Piece)) > before
    assert OptionsCard(session).command() is None
    for kind in kinds_of(system):
        assert editor_for(system.id, kind).review.review is not None
