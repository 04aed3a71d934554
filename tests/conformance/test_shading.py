"""A side's shading is the rules' own answer to what it sees, and shows nothing that it does not know."""

import random
from dataclasses import replace

import pytest

from tests.conformance.cases import Case, twister
from tests.conformance.playing import Play
from umpire.boards.measured import floors
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.shading import shaded, shading
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.seeing.spotting import line_to
from umpire.systems.falklands.stacks import on_map
from umpire.systems.galilee.figures import Place, standing
from umpire.systems.galilee.ground.town import on_level
from umpire.systems.galilee.ground.town import sees as sees_in_town
from umpire.systems.hollywood.ground.sight import sees as model_sees
from umpire.systems.hollywood.ground.watching import lookouts
from umpire.systems.hollywood.lookups import models
from umpire.systems.mines.ground.terrain import land
from umpire.systems.mines.roster import men


def in_hollywood(state, side, point):
    watchers = lookouts(state) if side == "axis" else models(state, side)
    return any(model_sees(state, one, [floors.Place(point)]) for one in watchers)


def in_galilee(state, side, point):
    return any(
        sees_in_town(state, one.place, Place(*on_level(state, point, one.place))) for one in standing(state, side)
    )


def in_mines(state, side, point):
    return any(land(state).sees(man.spot, point) for man in men(state, side))


def in_falklands(state, side, point):
    hex = landscape(state).ground.at(point)
    return any(line_to(state, unit, hex).sight.clear for unit in on_map(state, side))


BY_THE_RULES = {
    Case("hollywood/secret-base"): in_hollywood,
    Case("hollywood/chateau-rescue"): in_hollywood,
    Case("galilee/street-fight", options=1): in_galilee,
    Case("mines/farmhouse"): in_mines,
    Case("falklands/farm-patrol"): in_falklands,
}


def in_play(case):
    play = Play(case.start(), case.rng("players"))
    while not play.game.state.clock.turn:
        play.on(1)
    play.on(3)
    return play.game


def covers(overlay, point):
    """Even-odd, as the screens fill it."""
    (x, y), corners = point, overlay.points
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    return sum((ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges) % 2


@pytest.mark.parametrize("case", BY_THE_RULES, ids=str)
def test_the_shade_lies_where_the_rules_give_no_sight_whatever_is_hidden(case):
    game, rng, dark = in_play(case), random.Random(1), 0
    state, board = game.state, game.view().scene.board
    points = [(rng.uniform(1, board.width - 1), rng.uniform(1, board.height - 1)) for _ in range(150)]
    for side in state.sides:
        shade, known = shading(game.system, state, side), game.system.known(state, side)
        lit = {point: not any(covers(one, point) for one in shade) for point in points}
        assert len([point for point in points if lit[point] != BY_THE_RULES[case](known, side, point)]) <= 2
        dark += list(lit.values()).count(False)
        if twin := twister(case.system)(state, side, rng):
            assert shading(game.system, twin, side) == shade
    assert dark > 10
    assert not shading(game.system, state, UMPIRE) and not shading(game.system, state, EVERYONE)


def test_a_system_is_asked_with_only_what_the_side_knows_and_only_for_a_screen():
    game, given = in_play(Case("hollywood/secret-base")), []
    game.system = replace(game.system, shade=lambda known, side: given.append(known) or ())
    view = game.view("axis")
    assert not given
    shaded(game.system, game.state, view)
    assert given == [game.system.known(game.state, "axis")] != [game.state]


@pytest.mark.parametrize(
    "case", [Case("galilee/street-fight"), Case("hollywood/sentry-post", measuring="tape")], ids=str
)
def test_an_open_table_or_a_sketch_is_not_shaded(case):
    game = in_play(case)
    assert not any(shading(game.system, game.state, side) for side in game.state.sides)
