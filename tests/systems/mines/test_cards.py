"""What an action's card shows before any die is rolled."""

import pytest

from tests.systems.mines.skirmish import Z1, Z2, acting, area, card, foe, man, mine, skirmish, zombie
from umpire.engine.rules import Command

SHOT = ["Line of sight", "Range", "Cover", "To hit"]


def opened(game, action, actor="al", **args):
    game.game.act(Command(action, actor, args))
    return game.view().prompt


def rows(prompt):
    return [row.name for row in prompt.workings.rows]


@pytest.mark.parametrize(
    ("action", "args", "title", "shown", "drawn"),
    [
        ("fire", {"target": Z1}, "Al fires at Zombie 1", ["Al: bolt rifle at Zombie 1", *SHOT], ["6″"]),
        (
            "group-fire",
            {"target": Z1, "group": ["al"]},
            "Fire at Zombie 1: Al",
            ["Al: bolt rifle at Zombie 1", *SHOT],
            ["6″"],
        ),
        ("throw", {"spot": (16, 10)}, "Al throws a grenade", ["Range", "Line of sight", "Skill Check"], ["6″", *"ABC"]),
        ("close-in", {}, "Al closes with Zombie 1", ["Al", "Zombie 1"], ["5″, 2 actions"]),
        ("gut-check", {}, "Al steels himself to make a mine", ["Gut Check"], []),
        ("detonate", {}, "Al fires Mine 1", ["In his sight", "Skill Check"], [*"ABC"]),
        ("pull-cord", {}, "Al feels for a cord", ["A cord lies within 1″ of him"], []),
    ],
)
def test_an_action_waits_on_its_card(action, args, title, shown, drawn):
    game = acting(man("al", 10, 10), mine("remote", 16, 10), attacker_nation="british")
    prompt = opened(game, action, **args)
    assert (prompt.title, rows(prompt), [one.text for one in prompt.workings.overlays]) == (title, shown, drawn)


def test_a_round_waits_on_its_card():
    prompt = opened(acting(man("al", 10, 10), zombie(11, 10)), "fight")
    assert (prompt.title, rows(prompt)) == ("Al fights Zombie 1", ["Al", "Zombie 1"])


def test_a_throw_is_hinted_at_the_enemies_within_its_reach():
    game = acting(man("al", 10, 10), zombie(18, 10), zombie(10, 19))
    assert opened(game, "throw").field.hints == ((18, 10),)


def test_a_path_with_no_way_through_is_drawn_in_red():
    game = acting(man("al", 2, 10), terrain=[area("water", (4, 0), (5, 48))])
    refused = game.game.act(Command("move", "al", {"path": [(6, 10)]}))
    assert [(one.item.points, one.item.tone) for one in refused.run.context.exhibits] == [(((2, 10), (6, 10)), "bad")]


def test_a_new_question_in_a_long_action_starts_a_new_card():
    game = acting(man("al", 10, 10), zombie(11, 10))
    game.adjust(Z1, morale=1)
    game.adjust("al", morale=20)
    opened(game, "fight")
    game.game.answer(True)
    assert (game.view().prompt.title, rows(game.view().prompt)) == ("Al has beaten Zombie 1", [])
    game = skirmish(man("al", 10, 10), foe("bo", 10, 30), zombie(40, 10), zombie(16.5, 10))
    game.act("mark", "bo")
    opened(card(game, "al"), "close-in", target=Z2)
    game.game.answer(True)
    assert (game.view().prompt.title, rows(game.view().prompt)) == ("Opportunity fire at Al?", [])


def test_with_a_tape_a_charge_is_not_noticed_until_the_umpire_has_agreed():
    game = acting(foe("bo", 10, 10), mine("remote", 10, 23))
    game.act("settings", measuring="tape")
    game.adjust("bo", actions=1)
    prompt = opened(game, "move", "bo", path=[(10, 12)])
    assert rows(prompt) == ["Zombie 1 is in the enemy's sight within 12″"]
    assert "notice" not in " ".join(prompt.workings.said)


def test_each_snap_shot_has_a_card_of_its_own_and_one_that_is_ruled_out_is_shown_first():
    game = card(acting(foe("bo", 10, 20), foe("cy", 12, 20), man("al", 10, 10)), "al")
    for id in ("bo", "cy"):
        game.adjust(id, watching=True)
    game.adjust("al", actions=1)
    game.act("settings", measuring="tape")
    opened(game, "move", path=[(10, 12)], **{"opportunity-fire": ["bo", "cy"], "sight": False})
    assert "keeps his shot" not in " ".join(game.view().prompt.workings.said)
    game.game.answer(True)
    assert rows(game.view().prompt) == ["Cy: bolt rifle at Al", *SHOT]


def test_a_fight_that_follows_a_move_and_the_tape_question_after_it_start_clean():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(14, 10), zombie(10, 20))
    game.act("settings", measuring="tape")
    game.game.act(Command("move", "al", {"path": [(13, 10)]}, reported=True))
    assert rows(game.view().prompt) == ["In contact", "Al", "Zombie 1"]
    game.game.answer({"result": "loses"})
    assert rows(game.view().prompt) == ["Effects"]
    game.game.answer({"result": "no-effect"})
    assert (game.view().prompt.name, rows(game.view().prompt)) == ("near", [])


def test_a_tapped_win_shows_the_number_to_restrain():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10))
    game.game.act(Command("fight", "al", {"target": Z1, "beaten-zombie": "restrain"}, reported=True))
    game.game.answer({"result": "wins"})
    assert rows(game.view().prompt) == ["Restraining"]


def test_a_blasts_grid_says_what_became_of_each_victim():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(10, 16), zombie(11, 16))
    game.game.prefer("typed-dice", ["umpire"])
    game.game.act(Command("throw-at", "al", {"target": Z1}, reported=True))
    game.game.answer({"result": "on-target"})
    game.game.answer([9])
    assert [(row.title, row.text) for row in game.view().prompt.workings.grid] == [
        *(("Zombie 1", "destroyed"), ("Zombie 2", ""))
    ]


def test_a_move_suggests_a_fallen_holders_detonator_and_copes_with_a_mine_that_has_none():
    game = acting(
        man("al", 10, 10), man("cy", 20, 10), foe("bo", 10, 20), mine("remote", 30, 30), mine("remote", 40, 30)
    )
    game.adjust("attacker-mine-1", controller="cy")
    game.adjust("attacker-mine-2", controller=None)
    game.adjust("cy", out=True)
    assert opened(game, "move").field.hints == ((10, 14), (14, 10))
