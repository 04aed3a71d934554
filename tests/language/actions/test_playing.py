"""Each key of an action, played on the table."""

import pytest

from tests.language.actions.games import TABLE, card, piece, playing
from tests.scripted import Each
from umpire.engine.errors import BadInput
from umpire.language.table.harm import health

SHOOT = """
    nearby: {leaders: {of: friends, within: 6, where: other.leader}}
    actions:
      shoot:
        says: "{actor} fires the {weapon} at {target}"
        target: visible-enemy
        weapon: yes
        require:
          range <= weapon.range: "{target} is beyond {weapon.range}."
          actor.ammo: No ammunition.
        modifiers:
          Cover: {add: -cover}
          Led: {if: actor.leaders, add: 1}
          Aiming: {if: actor.aiming, add: 1}
          Tough: {add: 1, to: save}
        steps:
          - {lose: ammo, who: actor}
          - {roll: hits, dice: actor.models, at-least: actor.skill - modifiers}
          - {roll: saves, dice: hits, at-least: target.def - modifiers.save, by: target}
          - {roll: damage, dice: hits - saves, die: weapon.damage}
          - {lose: {wounds: damage}}
      aim: {ends-go: yes, steps: {status: aiming}}
"""
WOODS = {"kind": "woods", "points": [[14, 8], [18, 12]]}
WALL = {"kind": "wall", "points": [[10, 0], [10, 20]]}


def needs(game):
    return [(one.name, one.by, one.text) for one in game.asked if one.field.kind == "dice"]


def test_a_shot_is_rolled_by_each_side_in_turn_and_told_with_its_reasons():
    game = playing(SHOOT, piece("bob", 5), piece("boss", 5, 17, "chief"), piece("rex", 16), features=[WOODS])
    game.act("shoot", "bob", dice=[4, 5, 5, 6, 1, 4, 3, 3])
    assert needs(game) == [("hits", "blue", "5 or more"), ("saves", "red", "4 or more")]
    assert (game["rex"].models, game["bob"].tracks["ammo"]) == (3, 1)
    assert game.told("red").endswith(
        "Bob fires the Rifle at Rex: hits 3 of 5, saves 1 of 3, damage 2. "
        "Bob now has 1 ammo. Rex loses 2 models (3 left)."
    )
    [line] = [one for one in game.game.log("red") if one.why]
    assert [(one.name, one.value) for one in line.why] == [("Cover", "−2"), ("Led", "+1"), ("Tough", "+1")]
    assert len(line.rolls) == 2


def test_the_umpire_overrules_what_the_board_proposes():
    game = playing(SHOOT, piece("bob", 5), piece("rex", 16), features=[WOODS])
    game.act("shoot", "bob", dice=[1] * 5, cover=0, near_leaders=1)
    assert needs(game) == [("hits", "blue", "3 or more")]


def test_requirements_refuse_in_the_files_words_and_can_be_waived():
    game = playing(SHOOT, piece("bob", 5), piece("rex", 31))
    [offer] = [one for one in game.view("blue").offers if one.action == "shoot"]
    assert (offer.why_not, offer.rule) == ("Rex is beyond 24.", "shoot")
    game.act("shoot", "bob", dice=[1] * 5, allow=["shoot"])
    assert playing(SHOOT, features=[WALL]).refused("shoot", "bob") == "shoot"


def test_a_weapon_is_asked_for_only_when_several_would_do():
    game = playing(SHOOT, piece("boss", 5, profile="chief"), piece("rex", 20), piece("roy", 9, profile="ogres"))
    game.act("shoot", "boss", target="rex", dice=[1])
    assert "weapon" not in [one.name for one in game.asked]
    game.adjust("roy", stats={"def": "8"})
    game.act("shoot", "boss", target="roy", weapon="1", dice=[3, 3])
    assert (game["roy"].models, health(game.state, game["roy"])) == (1, 3)


@pytest.mark.parametrize("measuring", ["tape", "none"])
def test_at_a_real_table_the_umpire_gives_the_range(measuring):
    game = playing(SHOOT, piece("bob", 5), piece("rex", 40), measuring=measuring)
    assert game.refused("shoot", "bob", range=30) == "shoot"
    game.mark("shoot", "bob", target="rex", range=10, dice=[6, 1, 1, 1, 1, 1])
    assert game["rex"].models == 4


def test_with_no_positions_ranges_are_bands_and_the_umpire_is_asked_who_moved():
    rules = SHOOT.replace(
        "Tough:", "Far: {if: range > 12, add: -1}\n          Moved: {if: actor.did.move, add: -2}\n          Tough:"
    )
    game = playing(rules, measuring="none")
    rows = {one.name: one for one in card(game, "shoot", "bob").workings.rows}
    assert rows["Range"].field.bands == (("Up to 12", 12), ("Up to 24", 24), ("Further", 25))
    assert rows["Cover"].field.bands == (("None", 0), ("+2", 2))
    assert (rows["Hits"].value, rows["Hits"].note, rows["Saves"].value) == ("4+", "on 5 dice", "4+")
    game.mark("shoot", "bob", target="rex", moved=True, dice=[5] * 5)
    assert needs(game) == [("hits", "blue", "6 or more")]


def test_a_status_that_ends_when_a_piece_acts_still_helps_that_action():
    game = playing(SHOOT)
    game.act("aim", "bob")
    assert game.refused("shoot", "bob") == "turn"
    game.act("next")
    game.act("shoot", "bob", dice=[1] * 5)
    assert needs(game) == [("hits", "blue", "3 or more")] and not game["bob"].statuses


def test_a_table_does_the_outcome_of_its_column():
    game = playing("""
        tables:
          combat:
            columns: ["1:2", "1:1", "2:1"]
            rows: {1-3: [repulsed, nothing, routed], 4-6: [nothing, routed, routed]}
        actions:
          attack:
            target: enemy
            ask: {flank: In the flank?}
            steps: {table: combat, column: actor.models / target.models, shift: flank, add: actor.pins}
            outcomes: {repulsed: {lose: models, who: actor}, routed: [{lose: models}, {status: pinned}]}""")
    game.adjust("bob", tracks={"models": 4, "pins": 0})
    game.act("attack", "bob", dice=[3])
    assert game["bob"].models == 3 and "Combat at 1:2 gives Repulsed" in game.told()
    game.adjust("bob", tracks={"models": 3, "pins": 4})
    game.act("attack", "bob", dice=[6], ask_flank=True)
    assert (game["rex"].models, game["rex"].statuses) == (4, ("pinned",))


BLAST = """
    nearby: {friends: {of: friends, within: 3}}
    actions:
      lob:
        target: point
        modifiers: {Company: {add: actor.friends}}
        steps:
          - {each: pieces, within: 2, then: [{roll: hits, dice: 2, at-least: 4}, {lose: {wounds: hits}}]}
          - {say: "The last took {hits}."}
      snipe:
        target: enemy
        quiet: yes
        modifiers: {Crowd: {add: target.friends}}
        steps: [{roll: hit, at-least: 4 - modifiers}, {lose: {wounds: hit}}]
"""


def test_a_blast_catches_friend_and_foe_within_its_reach():
    game = playing(BLAST, piece("bob", 5), piece("ben", 20, 12.4), piece("rex", 20), piece("roy", 20, 7.4))
    game.act("lob", "bob", point=[20, 10], dice=[6, 1, 6, 6])
    assert sorted(game[id].models for id in ("ben", "rex")) == [3, 4] and game["roy"].models == 5


def test_with_no_positions_the_umpire_says_who_is_caught_and_the_odds_follow():
    game = playing(BLAST, measuring="none")
    [odds] = card(game, "lob", "bob", caught=["rex"]).workings.odds
    assert odds.outcomes == (("No effect", 0.25), ("1 model lost", 0.5), ("2 models lost", 0.25))
    game.act("lob", "bob", caught=["rex"], dice=[6, 6])
    assert game["rex"].models == 3


def test_a_hidden_piece_changes_nothing_that_its_enemy_is_shown():
    shown = []
    for hidden in ([], [piece("roy", 21, hidden=True), piece("ray", 19, hidden=True)]):
        game = playing(BLAST, piece("bob", 5), piece("rex", 20), *hidden)
        cards = card(game, "snipe", "bob", "blue"), card(game, "lob", "bob", "blue", point=[20, 10])
        game.act("lob", "bob", point=[20, 10], dice=[6, 1] + [6, 6] * len(hidden))
        asked = [one.key for one in game.asked if one.by == "blue" or not getattr(one, "secret", False)]
        shown.append((cards, asked, [(one.text, one.rolls) for one in game.game.log("blue")]))
    assert shown[0] == shown[1] and "The last took 1." in game.told("blue")
    assert game["roy"].models == 3 and "Roy loses 2 models" in game.told("red")


def test_an_attack_reveals_a_hidden_piece_unless_it_is_quiet():
    game = playing(BLAST, piece("bob", 5, hidden=True), piece("rex", 20))
    game.act("snipe", "bob", dice=[6])
    assert "Bob" not in game.told("red") and "Rex loses 1 model" in game.told("red")
    game.act("lob", "bob", point=[30, 30])
    assert game.token("bob", "red")


def test_pieces_advance_round_walls_and_retreat_within_the_table():
    rules = """
        actions:
          charge:
            target: enemy
            steps: [{roll: far, die: 2d6}, {advance: far}, {if: range <= 0, retreat: 40}]"""
    game = playing(rules)
    game.act("charge", "bob", dice=[2, 2])
    assert (game["bob"].at, game["rex"].at) == ((9, 10), (16, 10))
    game.act("charge", "bob", dice=[6, 6])
    assert game["bob"].at == (15, 10) and game["rex"].at[0] == 47.5
    game = playing(rules, features=[WALL])
    game.act("charge", "bob", dice=[4, 4])
    assert game["bob"].at[0] < 10 and game["bob"].at[1] != 10


def test_a_choice_is_made_by_the_side_that_it_names():
    game = playing("""
        actions:
          threaten:
            target: enemy
            steps: {choose: [duck, stand], by: target}
            outcomes: {duck: {status: pinned}, stand: {do: bleed, swap: yes}}
        outcomes: {bleed: [{lose: {models: 2}}, {score: 3}]}""")
    game.act("threaten", "bob", choice=Each("stand"))
    assert game.asked[-1].by == "red" and game["bob"].models == 3 and "3 points to Red, making 3." in game.told()


def test_automatic_actions_follow_moves_harm_and_the_turn():
    game = playing(
        """
        actions:
          shoot: {target: enemy, steps: {lose: {models: 2}}}
          flinch: {when: hurt, steps: {gain: {pins: lost}}}
          revenge: {when: out, target: enemy, steps: {status: pinned}}
          watch: {when: enemy-moves, target: enemy, require: {range <= 8: ""}, steps: {lose: models}}
          recover: {when: turn-ends, for: actor.pins, steps: {lose: pins}}
          spawn: {when: turn-ends, for: game, steps: {bring: ogres, side: nobody}}""",
        piece("bob", 5),
        piece("rex", 16),
        piece("roy", 40, models=1),
    )
    game.act("shoot", "bob", target="rex")
    assert game["rex"].tracks["pins"] == 2 and not game["bob"].statuses
    game.act("move", "bob", path=[[6, 10]])
    assert game["bob"].models == 5
    game.act("move", "bob", path=[[8, 10]])
    assert (game["bob"].models, game["bob"].tracks["pins"]) == (4, 1)
    game.act("shoot", "bob", target="roy")
    assert game["bob"].statuses == ("pinned",)
    game.act("next")
    assert game["rex"].tracks["pins"] == 1 and game["piece-ogres-1"].at == (24, 18)


def test_automatic_actions_cannot_set_each_other_off_for_ever():
    game = playing(
        """
        actions:
          poke: {target: enemy, steps: {lose: models}}
          poke-back: {when: hurt, target: enemy, steps: {lose: models}}""",
    )
    game.act("poke", "bob")
    assert (game["bob"].models, game["rex"].models) == (4, 3)


def test_a_phase_of_a_player_turn_is_that_sides_alone():
    table = TABLE.replace("order: together", "order: player-turns")
    game = playing("actions: {tire: {when: action-begins, steps: {gain: pins}}}", table=table)
    assert [game[id].tracks["pins"] for id in ("bob", "rex")] == [1, 0]
    game.act("next")
    assert [game[id].tracks["pins"] for id in ("bob", "rex")] == [1, 1]


@pytest.mark.parametrize(
    "steps",
    [
        "{repeat: 1000000000, then: [{repeat: 1000000000, let: {x: 1}}]}",
        "{roll: x, dice: 1000000000}",
        "{table: t, repeat: 1000000000}",
        "{roll: x, die: actor.skill, dice: 101}",
    ],
)
def test_an_action_without_end_is_refused_and_changes_nothing(steps):
    game = playing(f"tables: {{t: {{rows: {{1-6: a}}}}}}\nactions: {{spin: {{steps: [{{lose: ammo}}, {steps}]}}}}")
    game.refused("spin", "bob")
    assert game["bob"].tracks["ammo"] == 2


@pytest.mark.parametrize(("by", "lost"), [("actor", 2), ("target", 0)])
def test_a_choice_starts_at_what_is_best_for_whoever_makes_it(by, lost):
    game = playing(f"""
        actions:
          threaten:
            target: enemy
            steps: [{{let: {{harm: 2}}}}, {{choose: [graze, duck, maul], by: {by}}}]
            outcomes: {{graze: {{lose: models}}, duck: {{gain: pins}}, maul: {{lose: {{models: harm}}}}}}""")
    game.act("threaten", "bob")
    assert game["rex"].models == 5 - lost


def test_a_piece_that_is_put_out_by_its_own_answer_to_a_wound_goes_out_once():
    game = playing("""
        actions:
          shoot: {target: enemy, steps: {lose: models}}
          flee: {when: hurt, steps: {remove: actor}}
          pay: {when: out, steps: {score: -1}}""")
    game.act("shoot", "bob")
    assert game.told().count("point from Red") == 1


def test_a_repeat_stops_only_when_it_has_put_its_target_out():
    game = playing(
        """
        actions:
          smash: {target: marker, steps: [{remove: target}, {repeat: 3, score: 1}]}
          hack: {target: enemy, steps: {repeat: 9, then: [{lose: models}, {score: 10}]}}""",
        *(piece("bob", 5), piece("rex", 16), piece("chest", 6, profile="chest")),
    )
    game.act("smash", "bob")
    game.act("hack", "bob")
    assert game["table:points"].points["blue"] == 53


def test_the_odds_read_a_piece_that_was_taken_off_as_the_table_does():
    game = playing("""
        actions:
          banish: {target: enemy, steps: [{roll: any}, {remove: target}, {result: "{target.models} left"}]}""")
    assert card(game, "banish", "bob").workings.odds[0].outcomes == (("0 left", 1),)


def test_ones_cannot_be_rolled_again_in_dice_that_are_added_up():
    with pytest.raises(BadInput, match="no 1s to roll again"):
        playing("actions: {test: {steps: {roll: nerve, die: 2d6, at-least: 7, reroll-ones: yes}}}")


@pytest.mark.parametrize(
    ("steps", "rings"),
    [
        ("[{let: {pace: actor.move / 2}}, {move: pace + 1}]", [4]),
        ("[{if: actor.pinned, move: 1}, {move: 9}]", [9]),
        ("[{roll: pace}, {move: pace}]", []),
        ("[{clear: aiming}, {lose: ammo}, {move: 9}]", [9]),
        ("[{lose: ammo}, {move: actor.ammo}]", []),
    ],
)
def test_the_ring_of_a_files_own_move_is_its_reach_or_is_not_drawn(steps, rings):
    game = playing(f"actions: {{move: {{steps: {steps}}}}}")
    assert [one.radius for one in game.game.system.aids(game.state, game["bob"]) if one.layer == "Reach"] == rings
