"""The beats that an audience is given, and the dice that are called for."""

from dataclasses import replace

import pytest

from tests.scripted import Scripted
from tests.systems.falklands.playing import fight
from tests.systems.galilee.streets import RIFLE_HIT, line, street
from tests.systems.hollywood.playing import AWAY, play
from tests.systems.mines.skirmish import Z1, acting, foe, mine, run_zombies, skirmish, zombie
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.engine.scene import Beat, Scene, Token
from umpire.engine.state import EVERYONE
from umpire.engine.views.beats import staged
from umpire.host.reading import ReadOnlyGame
from umpire.host.spectator import Spectator


def watching(game, audience=EVERYONE):
    spectator = Spectator(ReadOnlyGame(game.game), audience)
    spectator.look()
    return spectator


def beats(spectator):
    return [beat for action in spectator.look().actions for beat in action]


def kinds(spectator):
    return [beat.kind for beat in beats(spectator)]


def test_a_shot_is_fired_then_rolled_then_felt_then_told():
    seen = watching(game := street(anchor=(5, 5), ember=(15, 5)))
    game.act("attack", "anchor", dice=RIFLE_HIT)
    shot, roll, hurt, result = beats(seen)
    assert (shot.kind, shot.piece, shot.target, shot.points) == ("shot", "anchor", "ember", ((5, 5), (15, 5)))
    assert (len(roll.dice), hurt.piece, hurt.text) == (3, "ember", "−2")
    assert result.text == "Anchor hits Ember for 2 wounds."
    assert beats(seen) == []


def test_a_move_that_is_shot_at_stops_for_the_shot_and_goes_on():
    walls = [line("wall", (10, 0), (10, 9.5)), line("wall", (10, 10.5), (10, 20))]
    game = street(walls, first="red", anchor=(9, 8), ember=(20, 10))
    game.act("ready", "ember")
    game.act("end-go")
    seen = watching(game)
    game.act("move", "anchor", path=[(9, 12)], dice=RIFLE_HIT)
    first, shot, *_, last = found = beats(seen)
    assert [beat.kind for beat in found] == ["move", "shot", "roll", "hurt", "result", "move"]
    assert (first.points, last.points) == (((9, 8), shot.points[-1]), (shot.points[-1], (9, 12)))


def test_a_move_keeps_the_way_that_it_took():
    seen = watching(game := street(anchor=(5, 5), ember=(50, 50)))
    game.act("move", "anchor", path=[(7, 5), (7, 7)])
    assert beats(seen)[0].points == ((5, 5), (7, 5), (7, 7))


def test_with_no_positions_no_beat_has_a_point():
    game = street(anchor=(5, 5), ember=(15, 5))
    game.act("settings", measuring="none")
    seen = watching(game)
    game.act("attack", "anchor", dice=RIFLE_HIT)
    found = beats(seen)
    assert (found[0].kind, {beat.points for beat in found}) == ("shot", {()})


def test_a_hidden_move_has_no_beat_and_one_into_sight_is_a_reveal():
    game = street([line("wall", (10, 0), (10, 10))], ["hidden-movement"], anchor=(9, 7), ember=(20, 7))
    red, blue = watching(game, "red"), watching(game, "blue")
    game.act("move", "anchor", path=[(9, 8)])
    assert (kinds(red), kinds(blue)) == ([], ["move", "result"])
    game.act("move", "anchor", path=[(9, 12)])
    assert [(beat.kind, beat.points) for beat in beats(red) if beat.piece] == [("reveal", ((9, 12),))]


def test_a_zombie_walks_until_its_mine_goes_off_and_then_falls():
    seen = watching(game := skirmish(foe("bo", 10, 2), mine("pressure", 10, 30)))
    run_zombies(game, [15, 16])
    found = [beat for beat in beats(seen) if beat.kind != "result"]
    assert [(beat.kind, beat.points[-1:]) for beat in found] == [
        ("move", ((10, 22),)),
        ("blast", ((10, 22),)),
        ("fall", ()),
    ]


def test_a_zombie_that_is_shot_falls_though_it_leaves_the_table():
    seen = watching(game := acting(foe("bo", 10, 10), zombie(10, 20)))
    game.act("fire", "bo", dice=[1, 2])
    assert [(beat.kind, beat.piece) for beat in beats(seen) if beat.piece] == [("shot", "bo"), ("fall", Z1)]


def test_an_open_action_shows_what_has_been_rolled_and_shows_it_once():
    game = acting(foe("bo", 10, 10), zombie(10, 20))
    game.game.prefer("typed-dice", ["defender", "umpire"])
    seen = watching(game)
    game.game.act(Command("fire", "bo", {"declare": True}))
    assert kinds(seen) == []
    game.game.answer([1])
    assert game.game.waiting and kinds(seen) == ["shot", "roll"]
    game.game.answer([2])
    look = seen.look()
    assert (look.resumed, [beat.kind for beat in look.actions[0]]) == (True, ["roll", "fall", "result"])


@pytest.mark.parametrize("typed", [["blue"], []])
def test_a_declared_attack_calls_for_its_dice_with_its_chance_of_harm(typed):
    game = street(anchor=(5, 5), ember=(15, 5))
    game.game.prefer("typed-dice", typed)
    game.game.act(Command("attack", "anchor"))
    call, odds = watching(game).look().call, dict(game.view().prompt.workings.odds[0].outcomes)
    assert (call.by, len(call.dice), call.by_hand) == ("blue", 3, bool(typed))
    assert [(beat.piece, beat.target) for beat in call.attacks] == [("anchor", "ember")]
    assert call.chance == pytest.approx(1 - odds["Miss"] - odds.get("0 wounds", 0))


def test_an_attack_in_a_double_blind_game_calls_for_its_dice_with_what_they_need_and_no_odds():
    game = fight(p="para-squad C1", a="army-squad C5")
    game.game.prefer("typed-dice", ["british"])
    game.prompt("fire", "p", target="a")
    call = watching(game).look().call
    assert (call.by, len(call.dice), call.need, call.chance) == (
        "british",
        1,
        "Your roll +1 must beat their die +0",
        None,
    )
    assert [(beat.piece, beat.target) for beat in call.attacks] == [("p", "a")]


def test_a_hex_move_keeps_its_way_as_one_move():
    seen = watching(game := fight(p="para-squad C1", a="army-squad C9"), "british")
    game.move("p", "C2", "D2", "D3")
    assert [beat.points for beat in beats(seen) if beat.kind == "move"] == [
        tuple(map(centre, ("C1", "C2", "D2", "D3")))
    ]


def test_a_move_on_foot_keeps_its_way():
    seen = watching(game := play("move", gi=(10, 30)))
    game.act("move", "gi", path=[(12, 30), (12, 32)])
    assert [beat.points for beat in beats(seen) if beat.kind == "move"] == [((10, 30), (12, 30), (12, 32))]


def test_each_man_falls_at_the_blow_that_is_said_to_fell_him():
    was = Scene(tokens=tuple(Token(name, name, "", at=(0, 0)) for name in ("Al", "Bo")))
    now = Scene(tokens=tuple(replace(token, out=True) for token in was.tokens))
    blast = Beat("blast", points=((0, 1),), radius=3)
    said = (
        blast,
        Beat("result", text="Al dies."),
        blast,
        Beat("result"),
        Beat("collapse"),
        Beat("result", text="Bo too."),
    )
    found = [beat.piece or beat.kind for beat in staged(said, was, now, placed=True)]
    assert found == ["blast", "Al", "result", "blast", "result", "collapse", "Bo", "result"]


def test_a_result_that_is_only_recorded_still_shows_who_attacked_whom():
    for game, firer, answers in (
        (
            street(anchor=(5, 5), ember=(15, 5)),
            "anchor",
            {"weapon": "main", "target": "ember", "wounds": 1, "bullet": False},
        ),
        (acting(foe("bo", 10, 10), zombie(10, 20)), "bo", {"target": Z1, "result": "no-effect"}),
        (fight(p="para-squad C1", a="army-squad C5"), "p", {"target": "a", "result": "shaken"}),
    ):
        seen = watching(game)
        game.act("record", firer, **answers)
        assert [(one.piece, one.target) for one in beats(seen) if one.kind == "shot"] == [(firer, answers["target"])]


def test_a_roll_of_the_turn_is_called_for():
    game = Scripted.scenario("hollywood/convoy-ambush")
    game.act("start")
    game.game.prefer("typed-dice", game.state.sides)
    game.game.act(Command("roll-drop"))
    call = watching(game).look().call
    assert (call.by, call.attacks, call.by_hand) == ("allies", (), True)


def test_a_wait_for_a_hidden_side_changes_nothing():
    game = street([line("wall", (10, 0), (10, 10))], ["hidden-movement"], "red", anchor=(9, 7), ember=(20, 7))
    game.act("ready", "ember")
    game.act("end-go")
    seen = watching(game)
    before = seen.look()
    game.game.act(Command("move", "anchor", {"path": [(9, 12)]}))
    assert game.game.waiting and seen.look() == before


def test_undo_is_a_cut_back_to_the_result_before():
    seen = watching(game := street(anchor=(5, 5), ember=(15, 5)))
    game.act("attack", "anchor", dice=RIFLE_HIT)
    game.act("move", "anchor", path=[(6, 5)])
    seen.look()
    game.game.undo()
    look = seen.look()
    assert (look.cut, look.actions[-1][-1].text) == (True, "Anchor hits Ember for 2 wounds.")


def test_undoing_what_an_audience_never_saw_is_no_cut():
    seen = watching(game := street(anchor=(5, 5), ember=(15, 5)))
    game.act("free-roll", dice=[1])
    before = seen.look()
    game.game.undo()
    assert seen.look() == before


def test_noise_ripples_where_it_is_made():
    seen = watching(game := play("move", guard=AWAY, gi=(10, 30)))
    game.act("move", "gi", path=[(10, 35)])
    assert [beat.points for beat in beats(seen) if beat.kind == "noise"] == [((10, 35),)]
