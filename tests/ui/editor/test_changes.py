"""The editor offers only what the game takes, and keeps things where they belong."""

import pytest

from tests.ui.editor.editing import Hand
from ui.editor.model import changes, groups
from ui.editor.model.files import examples
from ui.editor.model.preview import Preview, preview_of
from ui.editor.model.work import Work
from ui.editor.panels.id_lists import accepted, choices
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.systems import system_named

pytestmark = pytest.mark.usefixtures("qapp")


def work_on(scenario):
    system = system_named(scenario.system)
    return Work(system, load_tables(system), scenario)


def test_a_pieces_lists_hold_only_what_the_game_would_accept():
    work = work_on(load_scenario("hollywood/inside-the-base").scenario)
    piece = next(one for one in work.scenario.pieces if one.profile == "hydra-heavy" and not one.heavies > 2)
    work.select(piece.id)
    preview, row = preview_of(work, Preview()), work.tables.profiles[piece.profile]
    lists = accepted(work, preview, choices(work, preview))
    assert {one.value for one in lists["weapon"]} == {row.equipment[0], *row.choices}
    assert [one.value for one in lists["entry"]] == ["laboratory"] and not lists["aboard"]


def test_a_piece_whose_entry_marker_is_deleted_is_offered_only_markers():
    scenario = load_scenario("hollywood/inside-the-base").scenario
    work = work_on(scenario.but(pieces=[o.but(id="lab") if o.id == "laboratory" else o for o in scenario.pieces]))
    work.select(next(one.id for one in scenario.pieces if one.entry))
    preview = preview_of(work, Preview())
    assert "not one of the pieces" in preview.fault
    assert [one.value for one in accepted(work, preview, choices(work, preview))["entry"]] == ["lab"]


def test_a_counter_is_offered_only_the_fields_of_its_kind(window):
    hand = Hand(window).new("falklands").tab("Forces")
    for name, hex, offered in (("Para squad", "B2", []), ("Scorpion", "D2", ["Buttoned"])):
        shown = hand.recruit(name).tap(hex).text()
        assert "Shaken" in shown and [one for one in ("Buttoned", "Edge", "Strikes") if one in shown] == offered


def test_what_is_traced_on_a_picture_stretches_with_it():
    plain = examples("hollywood")[0].but(
        places=[{"id": "yard", "at": (4, 6)}], routes=[{"who": "axis", "through": ["yard", (2, 2)]}]
    )
    assert changes.resized(plain, 48, 12).table.features == plain.table.features
    new = changes.resized(plain.but(table=plain.table.but(picture="x")), 48, 12)
    assert new.table.features[0].points == ((0, 10), (48, 12)) and new.pieces[0].at == (23, 10.3)
    assert (new.places[0].at, new.routes[0].through) == ((8, 3), ("yard", (4, 1)))


def test_a_deployment_zone_cannot_be_pushed_off_the_table():
    work = work_on(examples("hollywood")[0])
    work.select(0)
    assert groups.shifted(work, (0, 0), (5, -30))[1][0].points == ((0, 0), (24, 4))


def test_the_floor_that_is_shown_is_named_and_takes_the_next_figure(window):
    hand = Hand(window).new("galilee")
    house = {"kind": "building", "levels": 2, "points": [(10, 10), (20, 16)]}
    hand.page.work.edit(lambda: hand.page.work.with_features([house]))
    hand.settle().press("Showing the ground floor").tab("Forces").recruit(hand.named("Catalogue").item(0).text()).tap(
        (15, 13)
    )
    assert hand.named("Showing floor 1") and hand.scenario.pieces[0].level == 1


def test_one_thing_is_nudged_duplicated_and_deleted_as_several_are():
    scenario = examples("steelrift")[0]
    house = [{"kind": "building", "points": [(2, 2), (8, 6)]}]
    work = work_on(scenario.but(pieces=[one.but(at=None) for one in scenario.pieces]))
    work.edit(lambda: work.with_features(house))
    tokens, first = preview_of(work, Preview()).tokens, scenario.pieces[0].id
    x, y = tokens[first].at
    work.select(first)
    groups.nudge(work, tokens, 4, 0)
    groups.duplicate(work, tokens)
    assert [work.scenario.pieces[at].at for at in (0, -1)] == [pytest.approx((x + by, y)) for by in (1, 2.5)]
    groups.delete(work)
    work.select(0)
    groups.duplicate(work, tokens)
    assert (len(work.scenario.pieces), work.selection) == (len(scenario.pieces), 1)
