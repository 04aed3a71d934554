import pytest

from tests.scripted import Each, Scripted
from tests.systems.galilee.streets import HOUSE, RIFLE_HIT, X, asked, deployed, line, next_turn, offered, prompt, street
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.systems.galilee.turn.activation import is_to_act

PAIR = {"anchor": (5, 5), "ember": (15, 5)}


def at_initiative():
    game = deployed(**PAIR)
    game.act("start")
    return game


@pytest.mark.rule("galilee/turn-sequence")
def test_a_turn_is_initiative_then_one_team_then_the_other():
    game = at_initiative()
    assert game.refused("aim", "anchor") == "turn-sequence"
    game.act("enter-cards", blue_card=9, red_card=2)
    game.act("go-first")
    assert game.refused("aim", "ember") == "turn-sequence"
    game.act("end-go")
    assert game.refused("aim", "anchor") == "turn-sequence"
    game.act("aim", "ember")
    game.act("end-go")
    assert (game.state.clock.turn, game.state.clock.phase) == (2, "initiative")


@pytest.mark.rule("galilee/initiative-card")
@pytest.mark.parametrize(("choice", "first"), [("go-first", "red"), ("go-second", "blue")])
def test_the_higher_card_chooses_the_order(choice, first):
    game = at_initiative()
    game.act("play-card", "red", card=8)
    game.act("play-card", "blue", card=3)
    assert [offer.action for offer in game.view("blue").offers if not offer.piece] == []
    game.act(choice)
    assert (game.state.clock.side, game.state.clock.phase) == (first, "first-team")


@pytest.mark.rule("galilee/initiative-tie")
@pytest.mark.parametrize("first", ["blue", "red"])
def test_a_tie_keeps_the_order_and_spends_both_cards(first):
    game = street(first=first, **PAIR)
    game.act("end-go")
    game.act("end-go")
    game.act("enter-cards", blue_card=7, red_card=7)
    assert game.state.clock.side == first
    assert 7 in game["team:blue"].spent and 7 in game["team:red"].spent


@pytest.mark.rule("galilee/initiative-tie")
@pytest.mark.parametrize(("lot", "first"), [(1, "blue"), (2, "red")])
def test_a_tie_on_turn_one_is_drawn_by_lot(lot, first):
    game = at_initiative()
    game.act("enter-cards", blue_card=4, red_card=4, dice=[lot])
    assert game.state.clock.side == first


@pytest.mark.rule("galilee/initiative-hand")
def test_cards_are_spent_until_all_ten_come_back():
    game = street(**PAIR)
    game.adjust("clock", last_turn=12)
    game.act("end-go")
    game.act("end-go")
    with pytest.raises(BadInput):
        game.act("play-card", "blue", card=1)
    assert [card.title for card in game.view("red").scene.trays[0].cards if card.spent] == ["1"]
    for _ in range(9):
        next_turn(game)
    assert len(game["team:blue"].spent) == 10
    next_turn(game)
    assert game["team:blue"].spent == (1,)


@pytest.mark.rule("galilee/secret-initiative")
@pytest.mark.parametrize("audience", ["red", "everyone", "umpire"])
def test_a_view_is_the_same_whichever_card_is_down_and_when_it_is_taken_back(audience):
    def views(card):
        game = at_initiative()
        game.act("play-card", "blue", card=card)
        down = game.view(audience).json()
        game.game.act(Command("play-card", "red"))
        choosing = game.view(audience).json()
        game.game.cancel()
        game.game.undo()
        return down, choosing, game.view(audience).json()

    assert len({views(card) for card in range(1, 11)}) == 1


@pytest.mark.rule("galilee/secret-initiative")
def test_a_card_stays_down_until_both_turn_over():
    game = at_initiative()
    game.act("play-card", "blue", card=6)
    assert game.refused("play-card", "blue", card=7) == "secret-initiative"
    assert [(card.title, card.face_up) for card in game.view("blue").scene.trays[0].cards] == [("6", False)]
    assert game.game.system.known(game.state, "red")["team:blue"].card is None
    game.act("play-card", "red", card=2)
    assert [(card.title, card.face_up) for card in game.view("red").scene.trays[0].cards] == [("6", True), ("2", True)]


def test_taking_back_the_reveal_leaves_a_note_for_the_side_that_saw_the_card():
    game = at_initiative()
    game.act("play-card", "blue", card=6)
    game.act("play-card", "red", card=2)
    game.game.undo()
    assert "Taken back" in game.told("red")


@pytest.mark.rule("galilee/two-actions")
@pytest.mark.rule("galilee/order-of-acting")
def test_a_figure_has_two_actions_and_team_mates_take_theirs_in_any_order():
    game = street(**PAIR, brook=(5, 9))
    game.act("move", "brook", path=[(6, 9)])
    game.act("move", "anchor", path=[(6, 5)])
    game.act("aim", "brook")
    game.act("move", "anchor", path=[(7, 5)])
    assert game.refused("aim", "anchor") == game.refused("ready", "brook") == "two-actions"
    next_turn(game)
    game.act("aim", "anchor")


@pytest.mark.rule("galilee/order-of-acting")
def test_one_at_a_time_a_figure_finishes_when_the_next_begins():
    game = street(options=["one-at-a-time"], **PAIR, brook=(5, 9), cairn=(5, 12))
    game.act("aim", "brook")
    assert "lost if another figure acts" in game.view().scene.hint
    game.act("aim", "anchor")
    game.act("ready", "anchor")
    assert game.refused("ready", "brook") == "two-actions"
    game.act("aim", "cairn")
    assert game.told().count("has finished") == 1


@pytest.mark.rule("galilee/order-of-acting")
@pytest.mark.parametrize("options", [(), ("one-at-a-time",)])
def test_an_extra_action_waits_until_the_go_ends_unless_figures_act_one_at_a_time(options):
    game = street(options=options, **PAIR, brook=(5, 9))
    game.act("order", "anchor")
    game.act("aim", "anchor")
    assert game["brook"].extra_action == (not options)
    game.act("end-go")
    assert not game["brook"].extra_action


@pytest.mark.rule("galilee/chance-deck")
def test_the_chance_deck_runs_down_and_is_reshuffled():
    game = street(**PAIR)
    for _ in range(21):
        game.adjust("anchor", actions_used=0, finished=False)
        game.act("chance", "anchor", dice=[1])
        if len(game["play"].drawn) == 20:
            whole = game["play"].drawn
    assert whole == ("yes",) * 8 + ("no",) * 8 + ("heroic-success",) * 2 + ("total-failure",) * 2
    assert game["play"].drawn == ("yes",)


@pytest.mark.rule("galilee/chance-draw")
@pytest.mark.parametrize(
    ("card", "said", "left"), [(1, "works", 1), (9, "fails", 1), (17, "works", 2), (19, "fails", 0)]
)
def test_a_chance_card_costs_what_it_says(card, said, left):
    game = street(**PAIR)
    game.act("chance", "anchor", dice=[card])
    assert f"it {said}" in game.told("red")
    assert game.token("anchor").tracks[-1].value == left


@pytest.mark.rule("galilee/out-of-the-game")
@pytest.mark.rule("galilee/victory")
def test_a_team_with_no_figure_left_loses_at_once():
    game = street(**PAIR)
    game.adjust("ember", health=1)
    game.act("attack", "anchor", dice=RIFLE_HIT)
    assert game.token("ember").out and game.token("ember").at is None
    assert (game.state.clock.winner, game["team:red"].wounds) == ("blue", 1)


@pytest.mark.rule("galilee/victory")
def test_losing_both_last_figures_together_is_a_draw():
    game = street(anchor=(5, 5), ember=(7, 5))
    game.adjust("anchor", health=1)
    game.adjust("ember", health=1)
    game.act("grenade", "anchor", target="ember", dice=[3, 1, 1])
    assert (game.state.clock.over, game.state.clock.winner) == (True, None)


@pytest.mark.rule("galilee/victory")
@pytest.mark.parametrize(("dice", "winner"), [([5, 6, 5], "red"), ([X, 1, 1], None)])
def test_after_the_last_turn_fewer_wounds_win_and_healing_does_not_help(dice, winner):
    game = street(first="red", brook=(5, 5), ember=(9, 5))
    game.act("attack", "ember", dice=dice)
    game.act("end-go")
    if winner:
        game.act("heal", "brook")
    game.act("last-turn")
    game.act("end-go")
    assert game["brook"].health == 6
    assert (game.state.clock.over, game.state.clock.winner) == (True, winner)


@pytest.mark.rule("galilee/teams")
def test_two_teams_of_four_with_a_name_for_each_player():
    game = Scripted.scenario("galilee/street-fight")
    game.act("name-player", "hawk", player=" <b>Sam</b> ")
    game.adjust("red", name="Defenders")
    with pytest.raises(BadInput):
        game.act("name-player", "hawk", player="x" * 201)
    assert [token.side for token in game.view().scene.tokens] == ["blue"] * 4 + ["red"] * 4
    assert game.token("hawk", "blue").player == "<b>Sam</b>"
    assert game.view("blue").sides[1].name == "Defenders"


@pytest.mark.rule("galilee/roster")
@pytest.mark.rule("galilee/character-profile")
def test_the_twelve_characters():
    sheets = {
        "anchor": (6, 2, "assault-rifle", 3, "leader"),
        "brook": (6, 3, "submachine-gun", 3, "medic"),
        "cairn": (8, 2, "light-machine-gun", 4, "tough"),
        "dart": (6, 2, "sniper-rifle", 5, "marksman"),
        "ember": (6, 2, "assault-rifle", 3, "leader"),
        "flint": (6, 3, "submachine-gun", 3, "scout"),
        "garnet": (8, 2, "light-machine-gun", 4, "tough"),
        "hawk": (6, 2, "rocket-launcher", 1, "marksman"),
        "ivory": (6, 3, "pistol", 2, "medic"),
        "jasper": (6, 3, "submachine-gun", 3, "brawler"),
        "kestrel": (6, 2, "sniper-rifle", 5, "scout"),
        "lark": (6, 2, "assault-rifle", 3, "marksman"),
    }
    game = deployed(**{id: (2 * n + 2, 5) for n, id in enumerate(sheets)})
    for id, sheet in sheets.items():
        one = game[id]
        assert (one.health, one.toughness, one.weapon, one.ammo, one.skill) == sheet
        assert (one.melee_weapon, one.grenades) == ("knife", 1)


@pytest.mark.rule("galilee/roster")
def test_the_sides_take_turns_to_swap_in_spares():
    game = Scripted.scenario("galilee/street-fight")
    assert game.refused("swap", "hawk", spare="lark") == "roster"
    game.act("swap", "dart", spare="lark")
    assert (game["dart"].name, game["dart"].weapon, game["dart"].ammo) == ("Lark", "assault-rifle", 3)
    assert game.refused("swap", "cairn", spare="ivory") == "roster"
    with pytest.raises(BadInput):
        game.act("swap", "hawk", spare="lark")
    game.act("swap", "hawk", spare="dart")


@pytest.mark.rule("galilee/street-fight")
def test_the_street_fight_table_and_deployment():
    game = Scripted.scenario("galilee/street-fight")
    features = game["terrain"].features
    houses = [one for one in features if one.kind == "building"]
    assert {(one.points[0][0] + 5, 55 - one.points[0][1], one.levels) for one in houses} == {
        (x, y, 2) for y, xs in {17: (10, 26, 46), 30: (14, 30, 46), 43: (14, 34, 50)}.items() for x in xs
    }
    kinds = [one.kind for one in features]
    assert (kinds.count("door"), kinds.count("window"), kinds.count("stairs")) == (36, 72, 9)
    assert sum(kind in ("wreck", "crate", "rubble", "low-wall") for kind in kinds) == 16
    assert game.state.clock.last_turn == 10
    assert game.refused("deploy", "anchor", path=[(3, 49)]) == "street-fight"
    game.act("deploy", "anchor", path=[(3, 50)])
    game.act("deployed")
    assert game.refused("deploy", "anchor", path=[(3, 55)]) == "street-fight"
    game.act("deploy", "ember", path=[(3, 10)])
    game.act("deployed")
    assert game.state.clock.turn == 1


@pytest.mark.rule("galilee/quick-demo")
def test_the_quick_demo_is_two_a_side_for_five_turns():
    game = Scripted.scenario("galilee/quick-demo")
    assert [token.name for token in game.view().scene.tokens] == ["Anchor", "Brook", "Ember", "Flint"]
    assert game.refused("deploy", "ember", path=[(12, 4.5)]) == "street-fight"
    game.act("start")
    for _ in range(5):
        next_turn(game)
    game.act("end-go")
    game.act("end-go")
    assert (game.state.clock.turn, game.state.clock.over) == (5, True)


def test_a_figure_with_no_position_starts_in_its_zone():
    zone = line("zone", (0, 0), (10, 4), side="red")
    game = Scripted.scenario(
        "galilee/quick-demo",
        table={"width": 24, "height": 24, "features": [zone]},
        pieces=[{"id": "a", "profile": "ember"}, {"id": "b", "profile": "flint"}],
    )
    assert (game["a"].at, game["b"].at) == ((5, 2), (5, 1))


@pytest.mark.parametrize("wrong", [{"profile": "nobody"}, {"weapon": "bazooka"}, {"skill": "luck"}])
def test_a_scenario_that_names_something_unknown_is_refused(wrong):
    with pytest.raises(BadInput, match=f"'{next(iter(wrong.values()))}'"):
        Scripted.scenario("galilee/quick-demo", pieces=[{"id": "a", "profile": "ember"} | wrong])


def test_adjusting_to_an_unknown_weapon_changes_nothing():
    game = street(**PAIR)
    with pytest.raises(BadInput, match="'bazooka'"):
        game.adjust("anchor", weapon="bazooka")
    assert game["anchor"].weapon == "assault-rifle"


@pytest.mark.rule("galilee/turn-sequence")
def test_only_the_next_step_of_the_turn_is_offered_and_each_go_is_announced():
    def buttons():
        steps = {"play-card", "enter-cards", "go-first", "go-second", "end-go"}
        return [one.title for one in game.view().offers if one.action in steps]

    game = at_initiative()
    assert sorted(buttons()) == ["Blue: play a card", "Enter both real cards", "Red: play a card"]
    game.act("play-card", "blue", card=9)
    game.act("enter-cards", red_card=2)
    assert buttons() == ["Blue goes first", "Blue goes second"]
    game.act("go-second")
    assert buttons() == ["End Red's go"]
    game.act("end-go")
    assert buttons() == ["End Blue's go"]
    assert game.told("red").endswith("Red acts first. It is Blue's go.")
    game.act("last-turn")
    assert buttons() == ["End the game"]
    game.game.undo(), game.game.undo()
    game.act("last-turn")
    assert buttons() == ["End Red's go"]


@pytest.mark.rule("galilee/victory")
def test_the_verdict_gives_both_counts():
    game = street(**PAIR)
    game.tap("anchor", "Health", 5)
    game.tap("ember", "Health", 2)
    game.act("score-now")
    assert game.view().verdict == "Blue wins, having suffered 1 wound to Red's 4."


@pytest.mark.rule("galilee/victory")
def test_red_wins_when_blue_has_nobody_left_but_not_before_the_game_starts():
    game = deployed(ember=(15, 5))
    game.act("name-player", "ember", player="Sam")
    assert not game.state.clock.over
    game.act("start")
    assert game.view().verdict == "Red wins: Blue has no figure left."


@pytest.mark.rule("galilee/roster")
def test_spares_are_the_unused_characters_and_red_may_swap_once_blue_has_deployed():
    game = deployed(anchor=(5, 5), lark=(9, 5), ember=(15, 5))
    game.act("deployed")
    assert game.refused("swap", "anchor", spare="ivory") == "street-fight"
    game.act("swap", "ember", spare=Each("ivory"))
    assert [(one.value, one.detail) for one in asked(game, "spare").field.options] == [
        ("ivory", "Pistol, Medic"),
        ("jasper", "Submachine gun, Brawler"),
        ("kestrel", "Sniper rifle, Scout"),
    ]
    assert game["ember"].label == "Iv"
    game.act("deployed")
    assert "swap" not in offered(game, "ember")


@pytest.mark.rule("galilee/street-fight")
def test_a_figure_is_placed_clear_of_other_bases_and_comes_down_when_it_leaves_a_building():
    game = deployed(HOUSE, ["hidden-movement"], anchor=(22, 22, 1), brook=(5, 5), ember=(15, 5))
    assert game.refused("deploy", "anchor", path=[(5, 5.5)]) == "move"
    game.act("deploy", "anchor", path=[(9, 9)])
    assert game["anchor"].place == ((9, 9), 0)
    assert game.told("red").endswith("Anchor takes up position.")


def test_with_no_zones_the_teams_start_at_opposite_edges_with_the_kit_that_they_are_given():
    pieces = [{"id": "a", "profile": "anchor", "weapon": "pistol", "skill": "tough"}, {"id": "b", "profile": "ember"}]
    game = Scripted.scenario("galilee/quick-demo", table={"width": 20, "height": 30}, pieces=pieces)
    assert (game["a"].at, game["b"].at) == ((10, 27), (10, 3))
    assert (game["a"].health, game["a"].ammo) == (8, 2)


@pytest.mark.rule("galilee/initiative-hand")
def test_a_hand_that_the_umpire_has_emptied_is_whole_again():
    game = at_initiative()
    game.adjust("team:blue", spent=list(range(1, 11)))
    game.act("play-card", "blue", card=4)
    assert game["team:blue"].card == 4


@pytest.mark.rule("galilee/roster")
def test_once_blue_has_deployed_red_swaps_without_waiting_and_no_card_is_played_yet():
    game = Scripted.scenario("galilee/street-fight")
    assert "play-card" not in [one.action for one in game.view().offers] and "move" not in offered(game, "hawk")
    game.act("deployed")
    game.act("swap", "hawk", spare="lark")
    assert game["hawk"].name == "Lark"


@pytest.mark.rule("galilee/two-actions")
def test_those_to_act_are_of_the_team_whose_go_it_is_and_neither_finished_nor_fallen():
    game = street(anchor=(5, 5), brook=(9, 5), cairn=(13, 5), ember=(50, 50))
    game.act("ready", "brook")
    game.mark("out", "cairn")
    assert [id for id in ("anchor", "brook", "cairn", "ember") if is_to_act(game.state, game[id])] == ["anchor"]


def test_team_mates_are_numbered_in_turn_and_only_a_zone_says_where_they_start():
    features = [line("crate", (2, 2), (4, 4), side="blue"), line("zone", (20, 40), (30, 50), side="blue")]
    game = deployed(features, anchor=(25, 45), brook=(22, 42), ember=(5, 9))
    assert (game["anchor"].order, game["brook"].order) == (0, 1)
    field = prompt(game, "deploy", "anchor").field
    assert (list(field.hints), field.reach) == ([(25, 45)], 6)
