"""What a scenario, Add or Adjust gives either works or is refused in words."""

import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    area,
    card,
    deployed,
    foe,
    man,
    mine,
    run_zombies,
    skirmish,
    zombie,
)
from umpire.engine.errors import BadInput
from umpire.systems.mines.scenario import MinesScenario


def field():
    barn = [area("building", (40, 2), (44, 6), name="Barn")]
    pieces = man("al", 10, 40), foe("bo", 30, 2), mine("remote", 10, 20), mine("pressure", 20, 20), zombie(30, 30)
    return skirmish(*pieces, terrain=barn)


@pytest.mark.parametrize(
    ("id", "fields", "words"),
    [
        ("al", {"weapon": "tommy-gun"}, "no weapon 'tommy-gun'"),
        ("al", {"fitted": ["nuke"]}, "no explosive"),
        ("al", {"profile": "general"}, "no profile"),
        ("al", {"unit": "unit-2"}, "no unit"),
        ("al", {"side": None}, "no side"),
        ("al", {"at": None}, "needs a place"),
        ("al", {"at": (49, 10)}, "off the table"),
        (Z1, {"at": None}, "needs a place"),
        (Z1, {"side": "attacker"}, "belong to neither"),
        (Z1, {"profile": "veteran"}, "no type of zombie"),
        (Z1, {"held_by": "nobody"}, "no man 'nobody'"),
        (MINE, {"zombie": "al"}, "no zombie 'al'"),
        (MINE, {"zombie": None}, "needs a zombie"),
        (MINE, {"zombie": Z2}, "only one charge"),
        (MINE, {"at": (5, 5)}, "Move the zombie"),
        (MINE, {"side": None}, "no side"),
        (MINE, {"controller": "bo"}, "no man of that side"),
        (MINE, {"explosive": "nuke"}, "no explosive"),
        (MINE, {"fuse": None}, "needs a fuse"),
        (MINE, {"fuse": "friction"}, "needs a count"),
        (MINE, {"fuse": "pull", "cord": 20}, "cord and an anchor"),
        (MINE, {"fuse": "pull", "anchor": (5, 5)}, "cord and an anchor"),
        ("unit-1", {"sighted": ["ghost"]}, "no figure 'ghost'"),
        ("attacker-force", {"made": ["ghoul"]}, "no type of zombie"),
        ("attacker-force", {"side": "defender"}, "cannot change sides"),
        ("mission", {"objective": "Castle"}, "called 'Castle'"),
        ("mission", {"horde_types": ["ghoul"]}, "no type of zombie"),
        ("mission", {"zombies_entered": 2}, "More zombies"),
    ],
)
def test_an_adjustment_that_could_not_work_is_refused(id, fields, words):
    game = field()
    before = game.state
    with pytest.raises(BadInput, match=words):
        game.adjust(id, **fields)
    assert game.state == before


def test_sound_adjustments_are_taken():
    game = field()
    game.adjust("mission", objective="Barn")
    game.adjust("terrain", features=[])
    game.adjust("mission", horde=2)
    game.adjust("mission", objective="")
    game.adjust("attacker-force", nation="british")
    game.adjust(MINE, fuse="pull", cord=20, anchor=(10, 30), zombie="zombie-3", controller="al")
    game.adjust(MINE, fuse="friction", count=2)
    game.adjust(MINE, zombie=None, at=(5, 5))
    game.adjust("attacker-mine-2", zombie=None, at=(6, 6))
    assert [game.token(id).at for id in (MINE, "attacker-mine-2")] == [(5, 5), (6, 6)]


def test_before_the_game_a_fuse_that_becomes_a_pull_fuse_is_given_its_cord():
    game = deployed(man("al", 10, 40), mine("remote", 10, 20))
    game.adjust(MINE, fuse="pull")
    assert (game[MINE].anchor, game[MINE].cord) == ((10, 40), 20)


def test_a_man_put_out_by_mistake_comes_back_where_he_fell():
    game = skirmish(man("al", 10, 40), man("cy", 12, 40))
    game.adjust("al", out=True)
    assert game["al"].at is None
    game.adjust("al", out=False)
    assert game["al"].at == (10, 40)
    game.adjust("al", out=True)
    game.adjust("al", out=False, at=(20, 40))
    assert game["al"].at == (20, 40)


def test_removing_a_zombie_takes_its_charge_too():
    game = field()
    game.act("remove", Z1)
    assert MINE not in game


def test_a_marked_man_who_is_adjusted_to_broken_does_not_fire():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 30))
    game.act("mark", "bo")
    game.adjust("bo", broken=True)
    card(game, "al").act("move", "al", path=[(10, 11)])
    assert "opportunity-fire" not in [one.name for one in game.asked]


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ({"profile": "veteran", "side": "attacker", "fuse": "pull"}, "Only a zombie"),
        (zombie(5, 5, weapon="pistol"), "cannot have a weapon"),
        (zombie(5, 5, explosives=["grenade"]), "needs a fuse"),
        (zombie(5, 5, fuse="pull", explosives=["grenade"] * 2), "only one charge"),
    ],
)
def test_add_refuses_what_a_piece_cannot_have(piece, words):
    with pytest.raises(BadInput, match=words):
        skirmish(man("al", 10, 40)).act("add", **piece)


def test_a_scenarios_author_is_told_of_an_explosive_with_no_fuse():
    pieces = [
        zombie(5, 5, id="a", explosives=["grenade"]),
        zombie(7, 5, id="b"),
        man("al", 1, 1, explosives=["grenade"]),
    ]
    pieces.append(zombie(9, 5, id="c", explosives=["grenade"], fuse="pull"))
    sides = [{"id": "attacker", "name": "A"}]
    scenario = MinesScenario(system="mines", title="", sides=sides, table={"width": 9, "height": 9}, pieces=pieces)
    assert list(scenario.advice()) == ["a has an explosive and no fuse, so it is an ordinary zombie."]


@pytest.mark.parametrize("id", ["mission", "zombie-1", "unit-1", "blast-1", "zombie-1-charge", "attacker-force"])
def test_neither_a_man_nor_a_side_takes_an_id_that_the_game_uses(id):
    with pytest.raises(BadInput, match=f"soldier cannot have the id '{id}'"):
        deployed(man(id, 10, 40))
    with pytest.raises(BadInput, match=f"side cannot have the id '{id}'"):
        deployed(sides=[{"id": "attacker", "name": "A"}, {"id": id, "name": "B"}])


def test_a_man_may_have_the_id_that_a_mine_would_have_had():
    game = run_zombies(skirmish(man(MINE, 10, 40), man("task-force", 12, 40), mine("remote", 10, 20)))
    assert (game[MINE].at, game["attacker-mine-2"].controller) == ((10, 40), MINE)


def test_a_mine_whose_holder_has_been_removed_can_still_be_adjusted():
    game = skirmish(man("al", 10, 40), man("bo", 40, 40), mine("remote", 10, 20))
    game.act("remove", "al")
    game.adjust(MINE, explosive="satchel-charge")
    card(game, "bo").act("move", "bo", path=[(40, 42)])
    assert game[MINE].explosive == "satchel-charge"


def test_add_lists_each_profile_by_name_and_keeps_a_label():
    game = skirmish(man("al", 10, 40, label="X"))
    assert "Veteran private" in [one.title for one in game.game.system.profiles(game["tables"])]
    assert game.token("al").label == "X"


@pytest.mark.parametrize("kind", ["zone", "hedge"])
def test_an_objective_is_an_area_of_terrain(kind):
    with pytest.raises(BadInput, match="'Barn' is not the name of an area"):
        deployed(terrain=[area(kind, (1, 1), (5, 5), name="Barn")], objective="Barn")


def test_a_man_who_changes_sides_needs_a_unit_of_his_new_side():
    game = skirmish(man("al", 10, 10), man("cy", 12, 10), foe("bo", 40, 40))
    with pytest.raises(BadInput, match="unit"):
        game.adjust("al", side="defender")


def test_a_label_is_two_letters_of_a_name_or_an_initial_and_a_number():
    game = skirmish(man("alan", 10, 10), foe("bo", 40, 40) | {"name": ""})
    assert (game["alan"].label, game["bo"].label) == ("Al", "R2")
