"""A mission on paper."""

import random

import pytest

from tests.mechanics.missions.test_files import RESCUE
from tests.ui.papers import page_texts
from ui.printing.printout import Printout
from umpire.storage.catalogue.loading import load_scenario

pytestmark = pytest.mark.usefixtures("qapp")


def printed(loaded, audience, *parts):
    return " ".join(page_texts(Printout(loaded.start(random.Random(1)), audience).pdf("a4", parts)))


def test_each_sides_pages_have_its_own_part_of_the_mission_and_the_sheets_of_those_to_come():
    rescue = load_scenario(RESCUE)
    allies, axis = (printed(rescue, side, "briefings", "sheets") for side in ("allies", "axis"))
    assert all("escort Professor to Landing field" in one and "the game goes to Axis" in one for one in (allies, axis))
    assert all(secret in axis and secret not in allies for secret in ("Keep the barn", "Relief", "Route of Guard"))
    assert "Relief" in printed(rescue, "axis", "sheets") and "Professor" in printed(rescue, "allies", "sheets")
    umpire = printed(rescue, "umpire", "map")
    assert all(secret in umpire and secret not in allies + axis for secret in ("A dog barks", "The moon comes out"))


def test_a_briefing_with_no_mission_says_how_the_game_is_won():
    assert "How to win. The Allies win by driving" in printed(
        load_scenario("hollywood/sentry-post"), "axis", "briefings"
    )


def test_a_special_rule_is_on_the_sheets_of_its_own_side_even_for_a_figure_that_is_yet_to_come():
    rule = {"name": "Bribed", "text": "He looks away.", "who": "relief", "secret": True}
    rescue = load_scenario(RESCUE).changed({"special_rules": [rule]})
    assert "Bribed. He looks away." in printed(rescue, "axis", "sheets")
    assert "Bribed" not in printed(rescue, "allies", "briefings", "sheets")
