"""Sight at night, and lit areas."""

import pytest
import shapely

from tests.systems.hollywood.playing import play, rows, terrain
from umpire.engine.views.shading import shading
from umpire.mechanics.shading import filled

NIGHT = {"night-sight": "8"}
LAMP = terrain("light", (18, 34), (22, 38))
GUARD = {"at": (20, 20), "facing": 180}


@pytest.mark.rule("hollywood/night")
@pytest.mark.parametrize(("at", "seen"), [((20, 28), True), ((20, 28.1), False), ((20, 36), True), ((23, 36), False)])
def test_a_guard_sees_only_what_is_near_or_lit(at, seen):
    assert play("move", LAMP, guard=GUARD, gi=at, options=NIGHT)["gi"].shown == seen


@pytest.mark.rule("hollywood/night")
def test_a_light_shows_nobody_through_a_wall_or_behind_a_guard():
    assert not play("move", LAMP, terrain("wall", (0, 30), (40, 30)), guard=GUARD, gi=(20, 36), options=NIGHT)[
        "gi"
    ].shown
    assert not play("move", LAMP, guard=GUARD | {"facing": 0}, gi=(20, 36), options=NIGHT)["gi"].shown


@pytest.mark.rule("hollywood/night")
def test_one_who_crosses_a_light_is_glimpsed():
    game = play("move", LAMP, guard=GUARD, gi=(17, 36), options=NIGHT)
    game.act("move", "gi", path=[(23, 36)])
    assert (game["gi"].shown, game["gi"].last_seen) == (False, (22, 36))


@pytest.mark.rule("hollywood/night")
def test_one_in_the_light_can_be_shot_at_from_the_dark_and_cannot_shoot_back():
    game = play("shoot", LAMP, gi=(20, 20), agent=(20, 36), options=NIGHT)
    game.act("shoot", "gi", target="agent", dice=[2])
    game = play("shoot", LAMP, gi=(20, 36), agent=(20, 20), options=NIGHT)
    assert game.refused("shoot", "gi", target="agent") == "night"


@pytest.mark.rule("hollywood/night")
def test_nobody_charges_what_he_cannot_see():
    game = play("move", gi=(20, 25), agent=(20, 20), options={"night-sight": "3"})
    assert game.refused("charge", "gi", target="agent") == "night"


def test_cones_and_shading_end_with_the_sight_and_take_in_lit_ground():
    game = play("move", LAMP, guard=GUARD, gi=(50, 5), options=NIGHT)
    scene = game.view("umpire").scene
    watched = shapely.union_all([filled(one.points) for one in scene.overlays if one.layer == "Sight cones"])
    (shade,) = shading(game.game.system, game.state, "axis")
    points = (20, 27), (20, 30), (20, 36), (20, 15)
    assert [watched.intersects(shapely.Point(at)) for at in points] == [True, False, True, False]
    shaded = shapely.make_valid(shapely.Polygon(shade.points))
    assert [shaded.intersects(shapely.Point(at)) for at in points] == [False, True, False, True]
    assert scene.board.night and scene.status[0].text == "Night: 8″"


def test_a_target_in_range_but_in_the_dark_is_explained():
    game = play("shoot", gi=(20, 20), agent=(20, 28.3), options=NIGHT)
    shown = rows(game, "shoot", "gi", target="agent")
    assert shown["Range"].startswith("7.3") and shown["In sight"].endswith("Centres are over 8″ apart")


def test_the_dark_is_not_blamed_for_a_wall():
    game = play("shoot", terrain("wall", (0, 22), (40, 22)), gi=(20, 20), agent=(20, 25), options=NIGHT)
    assert "8″" not in rows(game, "shoot", "gi", target="agent")["In sight"]
