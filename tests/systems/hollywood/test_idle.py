"""A reinforcement that would stand idle until the alarm is warned of."""

from dataclasses import replace

import pytest

from umpire.mechanics.missions.checking import advice
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.system import rules_of
from umpire.storage.catalogue.loading import load_scenario

BRING = {"arrive": "late"}


@pytest.mark.parametrize(
    ("piece", "event", "warned"),
    [
        ({"arrives": 4}, None, True),
        ({}, {"when": {"turn_begins": 2}, "do": BRING}, True),
        ({"arrives": 4, "guard": True}, None, False),
        ({"arrives": 4, "side": "allies", "profile": "gi"}, None, False),
        ({}, {"when": "alarm", "do": BRING}, False),
        ({}, {"when": {"turn_begins": 2}, "do": [BRING, {"cause": "alarm"}]}, False),
        ({}, None, False),
    ],
)
def test_only_one_who_would_wait_for_the_alarm_is_warned_of(piece, event, warned):
    post = load_scenario("hollywood/sentry-post")
    late = {"id": "late", "profile": "hydra-heavy", "side": "axis", "at": [2, 2]} | piece
    loaded = post.changed({"pieces": [*post.scenario.pieces, late], "events": [event] if event else []})
    state = replace(loaded, scenario=loaded.scenario.without_mission()).start().state
    doubts = advice(Names(rules_of(loaded.system), loaded.scenario, state))
    assert any("would do nothing until then" in text for _, text in doubts) == warned
