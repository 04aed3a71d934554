"""A mission on paper."""

import random
import re
from dataclasses import replace
from statistics import median

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from tests.mechanics.missions.test_arrivals import smallest_of
from tests.mechanics.missions.test_files import RESCUE
from tests.ui.papers import page_texts
from ui.editor.model.scans import pasted
from ui.forms.images import packed
from ui.printing.maps import paint_terrain
from ui.printing.printout import Printout
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems import SYSTEMS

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
    assert all("Bribed. He looks away." in printed(rescue, *one) for one in (("axis", "briefings"), ("umpire", "map")))
    assert "Bribed" not in printed(rescue, "allies", "briefings", "sheets")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("secret", [False, True])
def test_every_page_gives_the_scenarios_own_victory_conditions_and_no_others(system, secret):
    usual = load_scenario(smallest_of(system))
    first, second = usual.scenario.sides[:2]
    exit = {"side": first.id, "exit": "east-edge", "wins": True, "told": [first.id if secret else "everyone"]}
    own = usual.changed({"objectives": [exit], "otherwise": second.id, "summary": "", "briefing": ""})
    reference, briefing = printed(own, "everyone", "reference"), printed(own, second.id, "briefings")
    assert all(f"the game goes to {second.name}" in one for one in (reference, briefing))
    assert all(("east edge, to win" in one) != secret for one in (reference, briefing))
    assert all("when a side has nobody left" in one for one in (reference, briefing))
    assert not re.search("How to win\\.|starred|fewer wounds|[Mm]ost points", reference + briefing)


def test_a_reinforcement_has_a_counter_and_a_place_on_its_own_sides_pages_alone():
    pieces = [
        {"id": "a", "profile": "para-squad", "side": "british", "hex": "B2"},
        {"id": "b", "profile": "gurkha-squad", "side": "british", "hex": "C1", "arrives": 2},
        {"id": "c", "profile": "army-squad", "side": "argentine", "hex": "E5"},
    ]
    late = load_scenario("falklands/two-ridges").changed({"pieces": pieces, "events": [], "objectives": []})
    assert all("Gurkha squad" in printed(late, one, "counters") for one in ("umpire", "british"))
    assert "arrives in turn 2" in printed(late, "umpire", "map")
    assert "Gurkha squad in 21C1" in printed(late, "british", "briefings")
    assert "Gurkha" not in printed(late, "argentine", "briefings", "sheets", "reference", "counters")
    game = late.start(random.Random(1))
    rings = {one: [o.text for o in game.view(one).scene.overlays if "turn" in o.text] for one in game.state.sides}
    assert rings == {"british": ["GS · turn 2"], "argentine": []}
    reference = printed(late, "everyone", "reference")
    assert "Both sides know the force lists" in reference and "Para squad" in reference


def test_a_board_with_no_scan_is_left_white_beside_one_that_has():
    ridges = load_scenario("falklands/two-ridges")
    table, image = ridges.scenario.table, QImage(400, 200, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    board = ridges.start(random.Random(1)).view().scene.board
    board = replace(board, picture=pasted(table, table.boards[0], packed(image)), shapes=())
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor("white"))
        paint_terrain(painter, QRectF(image.rect()), board, ())
    scanned, bare = ([image.pixelColor(x, y) for y in range(40, 160)] for x in (70, 355))
    assert median(one.red() - one.blue() for one in scanned) > 60
    assert median(one.lightness() for one in bare) > 200


def test_paper_has_the_rules_that_this_table_needs_and_a_route_stays_secret():
    chateau, post = load_scenario("hollywood/chateau-rescue"), load_scenario("hollywood/sentry-post")
    night, day = (printed(one, "umpire", "reference") for one in (chateau, post))
    for words in ("Night and lit areas", "Locked doors", "Who has the key", "Stairs"):
        assert words in night and words not in day
    assert "to the nearest enemy" in day and "Patrol routes" not in night
    assert "Patrol routes" in printed(chateau, "axis", "sheets")


def test_a_special_rule_says_whose_it_is_and_a_captives_secret_one_is_kept():
    rules = [{"name": "Bribed", "who": "relief"}, {"name": "Forger", "who": "professor", "secret": True}]
    rescue = load_scenario(RESCUE).changed({"special_rules": rules})
    allies, axis = (printed(rescue, side, "briefings") for side in ("allies", "axis"))
    assert "Relief: Bribed." in axis and "Professor: Forger." in allies
    assert "Forger" not in axis and "Bribed" not in allies


def test_a_force_with_no_enemy_is_not_headed_as_a_secret():
    ridges = load_scenario("falklands/two-ridges")
    pieces = [{"id": "a", "profile": "para-squad", "side": "british", "hex": "B2"}]
    sheets = printed(ridges.changed({"pieces": pieces, "events": [], "objectives": []}), "british", "sheets")
    assert "Record sheets" in sheets and "alone" not in sheets
