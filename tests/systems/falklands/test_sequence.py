"""Setting up, rallying, impulses, melee and victory."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight


def regrouping(*terrain, **units):
    game = fight(*terrain, **units)
    game.next_turn()
    return game


@pytest.mark.rule("falklands/scenario-maps")
def test_a_counter_is_set_up_where_it_could_stand():
    game = fight(
        "water C5",
        "building E1-E3",
        p="para-squad C1",
        s="scorpion C2",
        m="medic E1",
        r="chaplain E1 level=1",
        h="hero E1 level=1",
        start=None,
    )
    assert game.cannot_move("p", "C5", action="deploy") == "terrain-chart"
    assert game.refused("floor", "m") == "stacking"
    game.act("floor", "r")
    assert game.cannot_move("h", "E1", action="deploy") == "stacking"
    game.move("h", "C7", action="deploy")
    game.act("floor", "m")
    game.act("face", "s", facing=210)
    game.act("turret", "s", facing=30)
    game.act("hatches", "s")
    assert [game[id].place for id in "hmr"] == ["C7", "E1 upstairs", "E1"]
    assert (game["s"].facing, game["s"].turret, game["s"].buttoned, game["s"].moved) == (210, 30, True, False)


@pytest.mark.rule("falklands/scenario-maps")
@pytest.mark.rule("falklands/transport")
def test_passengers_are_put_aboard_and_taken_off_at_set_up():
    game = fight(h="para-half-squad C1", s="scorpion C2", start=None)
    game.act("embark", "h", carrier="s")
    assert (game["h"].hex, game["h"].carrier) == (None, "s")
    game.move("h", "C3", action="deploy")
    assert (game["h"].place, game["h"].carrier) == ("C3", None)


@pytest.mark.rule("falklands/mines")
@pytest.mark.rule("falklands/scenario-maps")
def test_mines_are_laid_one_to_a_hex():
    game = fight(m="mines:british C1", n="mines:british C2", start=None)
    assert game.cannot_move("m", "C2", action="deploy") == "mines"
    game.move("m", "C1", action="deploy")


def test_each_piece_is_offered_what_its_kind_can_do_in_each_phase():
    game = fight(
        "building C1-C3",
        p="para-squad C1 l7a2",
        q="para-half-squad E1 blowpipe",
        s="scorpion C2",
        lt="lieutenant C1",
        n="sniper -",
        h="harrier -",
        m="mines:british H1",
        w="wreck H2",
        dead="para-squad H9",
        start=None,
    )
    game.adjust("dead", out=True)

    def listed():
        own = {"adjust", "remove", "sync"}
        return {
            id: " ".join(sorted(found))
            for id in ("p", "q", "s", "lt", "n", "h", "m", "w", "dead")
            if (found := game.actions(id) - own)
        }

    assert listed() == {
        "p": "deploy embark floor weapons",
        "q": "deploy embark weapons",
        "s": "deploy face hatches turret",
        "lt": "deploy embark floor",
        "m": "deploy",
    }
    game.act("begin")
    assert listed() == {
        "p": "assault-move charge crawl fire fire-group move move-alone record smoke spot stairs",
        "q": "assault-move charge crawl fire launcher move record smoke spot",
        "s": "assault-move fire fire-then-move gun hatches load move pivot record spot turret unload",
        "lt": "activate crawl fire-group move move-alone spot stairs",
        "n": "place-sniper",
        "h": "strike",
    }
    game.next_turn()
    assert listed() == {"p": "weapons", "q": "weapons"}


@pytest.mark.rule("falklands/turn-sequence")
@pytest.mark.rule("falklands/initiative")
@pytest.mark.rule("falklands/flash")
def test_the_sides_set_up_and_regroup_in_order_and_a_tie_changes_nothing():
    game = fight(start=None)
    sides = []
    for action, dice in (
        ("ready", ()),
        ("ready", ()),
        ("end-turn", ()),
        ("initiative", (1, 6)),
        ("ready", ()),
        ("ready", ()),
    ):
        game.act(action, dice=dice)
        sides.append((game.state.clock.phase, game.state.clock.side))
    assert sides == [
        ("deploy", "british"),
        ("operations", "british"),
        ("initiative", None),
        ("rally", "argentine"),
        ("rally", "british"),
        ("operations", "argentine"),
    ]
    assert "Flash" not in game.told() and game.told().count("have the initiative") == 1
    game.next_turn(initiative=(2, 2))
    assert "The Argentines keep the initiative. The rolls are equal: the Argentines Flash" in game.told("everyone")


@pytest.mark.rule("falklands/impulses")
def test_an_action_breaks_a_run_of_passes_and_the_button_says_what_it_does():
    game = fight(p="para-squad C1")

    def press():
        title = next(one.title for one in game.view().offers if one.action == "end-impulse")
        game.act("end-impulse")
        return title

    assert [press(), press()] == ["British pass", "Argentines pass"]
    game.move("p", "C2")
    assert [press() for _ in range(4)] == [
        "End the impulse",
        "Argentines pass",
        "British pass",
        "Argentines pass, ending the turn",
    ]
    assert (game["battle"].passes, game["p"].spent) == (0, 0)


@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/smoke")
def test_a_squad_that_lays_smoke_and_stays_is_marked_moved():
    game = fight(p="para-squad C1", q="para-squad C1")
    game.act("smoke", "p", hex="C2", dice=[1])
    game.act("end-impulse")
    assert (game["p"].moved, game["q"].moved) == (True, False)


@pytest.mark.rule("falklands/impulses")
@pytest.mark.parametrize(
    ("enemy", "goes_on"),
    [("army-squad C6", True), ("army-squad C14", False), ("aml-90 C6 buttoned", False), ("army-squad F3", False)],
)
def test_an_impulse_stays_open_while_a_unit_has_a_shot(enemy, goes_on):
    game = fight("woods D1-D4,E1-E4", p="para-squad C1", a=enemy, m="medic F5")
    game.move("p", "C3", action="assault-move")
    assert (game.state.clock.side == "british") is goes_on


@pytest.mark.rule("falklands/impulses")
def test_an_impulse_stays_open_for_a_launcher_or_for_a_shaken_unit_that_can_move():
    game = fight(p="para-squad C1 heat-launcher", a="aml-90 C6 buttoned")
    game.move("p", "C3", action="assault-move")
    assert game.state.clock.side == "british"
    game = fight(p="para-squad C1", q="para-squad C1 shaken", a="army-squad C4")
    game.act("fire", "p", target="a", dice=[1, 6])
    assert game.state.clock.side == "british"


@pytest.mark.rule("falklands/spotting-attempt")
@pytest.mark.rule("falklands/turn-sequence")
def test_a_search_leaves_the_impulse_open_and_its_marker_lasts_the_turn():
    game = fight("brush C5,E5", p="para-squad C1", q="para-squad E1", a="army-squad C5", b="army-squad E5")
    game.act("spot", "p", hex="C5", dice=[3])
    game.act("end-impulse")
    assert game["battle"].passes == 0 and game.sees("british", "a")
    game.hand_to("british")
    game.act("spot", "q", hex="E5", dice=[3])
    game.adjust("b", hex="H14")
    assert game.offered("hex") == [["E5"]] and game["headquarters-british"].spotted == ("C5",)
    game.next_turn()
    assert not game.sees("british", "a") and "lose sight of a at C5" in game.told("british")


@pytest.mark.rule("falklands/spotting-attempt")
@pytest.mark.parametrize(
    ("spotter", "terrain", "needs"),
    [
        ("captain", ["building C5"], 4),
        ("para-squad", ["brush C3,C5"], 2),
        ("captain", ["brush C5"], 5),
        ("para-squad", ["woods C5"], 2),
    ],
)
def test_what_a_search_needs(spotter, terrain, needs):
    game = fight(*terrain, p=f"{spotter} C1", a="army-squad C5")
    assert game.why(game.act("spot", "p", hex="C5", dice=[needs + 1]))["Needs"] == f"{needs} or less"
    assert not game.sees("british", "a")


@pytest.mark.rule("falklands/spotting-attempt")
@pytest.mark.rule("falklands/action-markers")
def test_a_spotter_fires_only_at_the_hex_that_he_found_and_a_medic_does_not_search():
    game = fight("brush C5", p="para-squad C1", m="medic C1", a="army-squad C5", b="army-squad E3", q="para-squad H14")
    assert game.refused("spot", "m") == "spotting-attempt"
    game.act("spot", "p", hex="C5", dice=[1])
    assert game.refused("fire", "p", target="b") == "action-markers"


@pytest.mark.rule("falklands/leader-activation")
@pytest.mark.parametrize(
    ("terrain", "where", "marks"), [([], "C3", {}), (["hill C2"], "C2", {}), ([], "C2", {"wounded": True})]
)
def test_a_leader_activates_only_neighbours_on_his_level_and_while_unwounded(terrain, where, marks):
    game = fight(*terrain, lt="lieutenant C1", p=f"para-squad {where}")
    game.adjust("lt", **marks)
    assert game.refused("activate", "lt") == "leader-activation"


@pytest.mark.rule("falklands/leader-activation")
@pytest.mark.rule("falklands/formations")
@pytest.mark.parametrize(
    ("marks", "reached"),
    [
        ({}, True),
        ({"shaken": True}, False),
        ({"wounded": True}, False),
        ({"moved": True}, False),
        ({"profile": "hero"}, False),
    ],
)
def test_only_a_fit_leader_passes_activation_on(marks, reached):
    game = fight(
        "building B1,C1,D1",
        lt="lieutenant C1",
        up="para-squad C1 level=1",
        s="sergeant C2",
        p="para-squad C3",
        g="gurkha-squad C2",
        v="scorpion C2",
    )
    game.adjust("s", **marks)
    game.act("activate", "lt")
    assert [bool(game[id].activated) for id in ("up", "s", "p", "g", "v")] == [True, True, reached, False, False]
    assert game.refused("activate", "lt") == "leader-activation"


@pytest.mark.rule("falklands/rally")
def test_who_rolls_to_rally():
    game = fight(
        p="para-squad C1 shaken",
        h="hero C1",
        q="para-squad E1 shaken",
        m="milan-team G1 shaken",
        s="scorpion H9 shaken",
        start=[3, 3, 3, 4, 3, 3],
    )
    assert [game[id].shaken for id in "pqms"] == [False, True, True, False]


@pytest.mark.rule("falklands/rally")
@pytest.mark.rule("falklands/chaplain-rally")
def test_leaders_rally_first_then_chaplains_and_each_helps_those_after():
    game = fight(g="gurkha-squad C1 shaken", r="chaplain C1 shaken", c="captain C1 shaken", start=[4, 4, 4, 5, 4, 4])
    assert "c rallies, needing 8 or less. r rallies, needing 9 or less. g rallies, needing 8" in game.told()


@pytest.mark.rule("falklands/rally")
@pytest.mark.rule("falklands/melee-locked")
@pytest.mark.rule("falklands/medics")
def test_nobody_rallies_or_is_treated_in_melee():
    game = fight(p="para-squad C1", lt="sergeant C1 shaken", m="medic C1", a="army-squad C1")
    assert (
        game["lt"].shaken
        and game.refused("smoke", "p") == game.refused("spot", "p") == game.refused("fire", "p") == "melee-locked"
    )


@pytest.mark.rule("falklands/medics")
@pytest.mark.parametrize(("dice", "healed"), [([4, 4], True), ([4, 5], False)])
def test_a_medic_in_cover_heals_a_wound(dice, healed):
    game = fight("brush C1", m="medic C1", lt="sergeant C1")
    game.adjust("lt", wounded=True)
    game.next_turn(*dice)
    assert game["lt"].wounded is not healed and ("m heals lt" in game.told()) is healed


@pytest.mark.rule("falklands/medics")
def test_a_shaken_medic_treats_nobody_and_no_medic_mends_a_vehicle():
    game = fight(
        m="medic C1 shaken", p="para-squad C1 shaken", n="medic E1", s="scorpion E1 shaken", start=[6, 6, 6, 6]
    )
    assert game["p"].shaken and game["s"].shaken


@pytest.mark.rule("falklands/regroup")
def test_weapons_are_given_swapped_and_destroyed_within_a_hex():
    game = regrouping(
        p="para-squad C1 l7a2 blowpipe",
        h="para-half-squad C1 l7a2",
        lt="sergeant C1",
        m="medic C1",
        far="para-squad E1",
    )
    game.act("weapons", "p", dealing="give:blowpipe:h:l7a2")
    assert game.offered("dealing") == [
        [
            "give:l7a2:lt",
            "drop:l7a2",
            "destroy:l7a2",
            "give:blowpipe:h:l7a2",
            "give:blowpipe:lt",
            "drop:blowpipe",
            "destroy:blowpipe",
        ]
    ]
    game.act("weapons", "p", dealing="give:l7a2:lt")
    game.act("weapons", "p", dealing="destroy:l7a2")
    assert [game[id].weapons for id in ("p", "h", "lt")] == [(), ("blowpipe",), ("l7a2",)]
    assert "weapons" not in game.actions("p") and "p is told to destroy the L7A2" in game.told()


@pytest.mark.rule("falklands/regroup")
@pytest.mark.rule("falklands/support-weapons")
def test_a_weapon_is_picked_up_only_by_its_side_in_its_hex_with_a_hand_free():
    game = regrouping(p="para-squad C1 l7a2", h="para-half-squad C1 l7a2", q="para-squad E1", a="army-squad G1")
    game.act("weapons", "p", dealing="drop:l7a2")
    game.act("weapons", "h", dealing="destroy:l7a2")
    assert "take:british-l7a2-1" not in game.offered("dealing")[0] and "weapons" not in game.actions("q")
    game.act("weapons", "h", dealing="take:british-l7a2-1")
    assert "british-l7a2-1" not in game
    game.act("weapons", "h", dealing="drop:l7a2")
    game.adjust("british-l7a2-1", hex="G1")
    assert "weapons" not in game.actions("a")


@pytest.mark.rule("falklands/regroup")
def test_half_squads_merge_only_in_good_order_with_their_like_and_a_leader():
    game = regrouping(p="para-half-squad C1", q="para-half-squad C1", g="gurkha-half-squad C1")
    assert game.refused("merge", "p") == "regroup" and "merge" not in game.actions("g")
    game.adjust("p", shaken=True)
    assert game.refused("merge", "p") == "shaken" and "merge" not in game.actions("q")


@pytest.mark.rule("falklands/melee-round")
@pytest.mark.rule("falklands/melee-eligible")
@pytest.mark.rule("falklands/leaders")
@pytest.mark.parametrize(
    ("ours", "theirs", "needs"),
    [
        (["para-half-squad"], ["commando-squad", "commando-squad"], (11, 3)),
        (["gurkha-squad"], ["army-squad"], (7, 10)),
        (["gurkha-squad", "captain"], ["army-squad"], (5, 10)),
        (["gurkha-squad", "captain l7a2"], ["army-squad"], (6, 10)),
        (["gurkha-squad", "gurkha-squad", "hero"], ["army-half-squad"], (3, 11)),
        (["gurkha-squad"], ["mg-team"], (8, 8)),
    ],
)
def test_what_each_side_needs_in_melee(ours, theirs, needs):
    units = {f"u{n}": " C1 ".join(f"{one} ".split(" ", 1)) for n, one in enumerate(ours + theirs)}
    game = fight(**units)
    game.act("fight", "u0", dice=[1, 1, 1, 1])
    assert all(
        f"{side}, needing {number}," in game.told("everyone")
        for side, number in zip(("British", "Argentines"), needs, strict=True)
    )
    assert "The melee in C1 goes on" in game.told() and game.state.clock.side == "argentine"
    assert game.refused("fight", f"u{len(ours)}") == "melee-entry"


@pytest.mark.rule("falklands/melee-round")
def test_a_side_may_strike_only_some_and_the_dead_still_strike_back():
    game = fight(g="gurkha-squad C1", a="army-squad C1", b="army-half-squad C1")
    game.act("fight", "g", victims=Each(["b"]), dice=[2, 3, 4, 4])
    assert [game[id].out for id in "gab"] == [True, False, True] and "goes on" not in game.told()


@pytest.mark.rule("falklands/mixed-marksmanship")
@pytest.mark.parametrize(("mixed", "dice"), [(True, "d8 d6"), (False, "d6 d6")])
def test_a_mixed_side_in_melee(mixed, dice):
    game = fight(p="para-squad C1", g="gurkha-squad C1", a="army-squad C1", options={"mixed_d8": mixed})
    game.act("fight", "p", dice=[1, 1, 1, 1])
    assert game.dice("melee") == dice


@pytest.mark.rule("falklands/melee-locked")
def test_a_unit_withdraws_only_to_a_free_hex_and_is_marked_even_if_it_fails():
    game = fight("water D1", p="para-squad C1", q="para-squad C1", a="army-squad C1", b="army-squad C2")
    game.act("withdraw", "p", dice=[3, 4])
    assert (game["p"].hex, game["p"].moved) == ("C1", True) and "fails to break" in game.told()
    assert game.refused("withdraw", "p") == game.refused("fight", "p") == "action-markers"
    game.act("withdraw", "q", dice=[3, 3])
    assert game["q"].hex == "B1" and game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/victory")
@pytest.mark.parametrize(
    ("unit", "taken"),
    [("para-squad C3", True), ("para-squad C3 shaken", False), ("hero C3", False), ("para-squad C3 level=1", False)],
)
def test_only_good_order_mmcs_on_the_ground_floor_take_an_objective(unit, taken):
    game = fight("building C3-C5", p=unit, a="army-squad C2", scenario={"objectives": "C3"}, start=None)
    assert game["objective-c3"].holder == "argentine"
    game.act("begin")
    assert ("The British hold C3" in game.told("argentine")) is taken


@pytest.mark.rule("falklands/victory")
@pytest.mark.parametrize(("needed", "winner"), [(1, "british"), (2, "argentine")])
def test_the_attacker_needs_the_stated_number_and_a_melee_takes_nothing(needed, winner):
    game = fight(
        p="para-squad C3", q="para-squad C5", a="army-squad C5", scenario={"objectives": "C3, C5", "needed": needed}
    )
    game.act("score-now")
    assert game.state.clock.winner == winner and f"hold 1 objective and needed {needed}" in game.told()


@pytest.mark.rule("falklands/double-blind")
@pytest.mark.rule("falklands/last-seen")
def test_sightings_are_told_once_a_death_leaves_no_marker_and_the_end_shows_all():
    game = fight(
        "brush H14", p="para-squad C1", a="army-squad C4", b="army-squad E4", c="army-squad H14", m="mines:argentine H1"
    )
    game.move("p", "C2")
    assert game.told("british").count("The British spot a in C4.") == 1 and game.sees("everyone", "a")
    game.act("record", "p", target="a", result="eliminated")
    game.act("remove", "b")
    assert not any(one.ghost for one in game.view("british").scene.tokens)
    game.act("score-now")
    assert game.sees("british", "c") and game.sees("british", "m")


def test_a_passenger_is_offered_nothing_in_operations_and_the_dead_nothing_ever():
    game = fight(
        v="lvtp-7:british C1",
        p="para-squad - aboard=v l7a2",
        lt="lieutenant C2",
        scenario={"missions": [{"side": "british", "firepower": 4}], "night": True},
    )
    game.adjust("lt", out=True)
    assert game.actions("p") == game.actions("lt") <= {"adjust", "remove", "sync"}
    assert not {"artillery", "starshell"} & game.actions("v")
    game.next_turn()
    assert "weapons" not in game.actions("p")


@pytest.mark.rule("falklands/regroup")
def test_at_set_up_weapons_go_to_any_steady_friend_and_are_not_thrown_away():
    game = fight(p="para-squad C1 l7a2", q="para-squad H9", r="para-squad H8 shaken", start=None)
    game.act("weapons", "p")
    assert game.offered("dealing") == [["give:l7a2:q"]] and game["q"].weapons == ("l7a2",)


@pytest.mark.rule("falklands/regroup")
def test_only_half_squads_merge_and_only_in_the_rally_phase():
    game = fight(p="para-half-squad C1", q="para-half-squad C1", r="para-squad C1", s="para-squad C1", lt="sergeant C1")
    assert "merge" not in game.actions("p")
    game.next_turn()
    assert "merge" not in game.actions("r")
    game.act("merge", "p")
    assert "q joins p" in game.told()


@pytest.mark.rule("falklands/melee-round")
@pytest.mark.rule("falklands/melee-eligible")
def test_the_melee_card_names_its_bonuses_and_a_medic_dies_with_his_squad():
    game = fight(g="gurkha-squad C1", h="hero C1", a="army-squad C1", m="medic:argentine C1")
    done = game.act("fight", "g", dice=[6, 6, 1, 1])
    ours, theirs = ({one.name: one.note for one in line.why} for line in done.account.lines if line.why)
    assert (ours["Firepower"], ours["Odds"], theirs["Odds"]) == ("with the melee bonus", "a column up, for a hero", "")
    assert game["m"].out and "With nobody to fight for them in C1, m falls." in game.told("everyone")


@pytest.mark.rule("falklands/resiliency")
def test_shaken_gurkhas_and_steady_paras_make_no_resiliency_roll():
    game = fight(
        a="army-squad C2", g="gurkha-squad C1 shaken", m="medic C1 formation=para", first="argentine", start=[6, 6]
    )
    game.move("a", "C1")
    assert game["g"].out and game["m"].out


@pytest.mark.rule("falklands/automatic-spotting")
@pytest.mark.parametrize(("marks", "seen"), [({"assault_move": True}, True), ({"ops_complete": True}, False)])
def test_which_markers_give_away_a_unit_in_cover(marks, seen):
    game = fight("brush C5", p="para-squad C1", a="army-squad C5")
    game.adjust("a", **marks)
    assert game.sees("british", "a") is seen


@pytest.mark.rule("falklands/automatic-spotting")
@pytest.mark.rule("falklands/upper-floors")
@pytest.mark.parametrize(
    ("terrain", "ours", "theirs", "seen"),
    [
        ("brush C3", "C1", "C3", False),
        ("building C1-C3", "C1", "C1 level=1", True),
        ("building C1-C3", "C1", "C2 level=1", False),
        ("building C2-C4", "C1", "C2 level=1", True),
    ],
)
def test_cover_hides_a_unit_unless_it_is_adjacent(terrain, ours, theirs, seen):
    assert fight(terrain, p=f"para-squad {ours}", a=f"army-squad {theirs}").sees("british", "a") is seen


@pytest.mark.rule("falklands/hidden-reports")
@pytest.mark.rule("falklands/spotting-attempt")
def test_a_search_of_an_empty_hex_marks_nothing_and_no_search_is_offered_of_open_ground():
    game = fight("brush C5,H1", "hill E1-E3", p="para-squad C1")
    game.act("spot", "p", dice=[1])
    assert game.offered("hex") == [["C5"]] and "sees nothing" in game.told("british")
    assert fight(p="para-squad C1").refused("spot", "p") == "spotting-attempt"


@pytest.mark.rule("falklands/victory")
def test_when_both_sides_are_wiped_out_the_defender_wins():
    game = fight(g="gurkha-squad C1", a="army-squad C1")
    for side in ("british", "argentine"):
        game.act("remove", f"{side}-last")
    game.act("fight", "g", dice=[6, 6, 6, 6])
    assert game.state.clock.winner == "argentine"


@pytest.mark.rule("falklands/victory")
def test_a_side_learns_of_a_lost_objective_when_it_sees_the_holder_and_is_told_once():
    game = fight("building C3", p="para-squad C3", a="army-squad C9", scenario={"objectives": "C3"})
    assert "hold C3" not in game.told("argentine")
    game.adjust("a", hex="C4")
    game.act("end-impulse")
    assert [game.told(side).count("The British hold C3") for side in ("british", "argentine")] == [1, 1]


@pytest.mark.rule("falklands/last-seen")
def test_a_marker_is_the_watchers_alone_and_outlasts_an_unseen_death():
    game = fight("woods C9", p="para-squad C1", a="army-squad C4")
    game.adjust("a", hex="C9")
    assert not game.sees("argentine", "last-seen-a")
    game.adjust("a", out=True)
    assert game.sees("british", "last-seen-a") and game.told("british").count("lose sight") == 1
    game.adjust("a", out=False, hex="C5")
    assert not game.sees("british", "last-seen-a") and "spot a in C5" in game.told("british")


@pytest.mark.rule("falklands/impulses")
@pytest.mark.parametrize(
    ("action", "actor", "args", "dice"),
    [
        ("starshell", "lt", {"hex": "C2"}, [6]),
        ("smoke", "p", {"hex": "C2"}, [6]),
        ("crawl", "p", {"hex": "C2", "with": []}, []),
        ("pivot", "s", {"facing": 150}, []),
        ("turret", "s", {"facing": 150}, []),
    ],
)
def test_each_action_spends_the_impulse_on_its_hex(action, actor, args, dice):
    game = fight(p="para-squad C1", lt="lieutenant C1", s="scorpion C1", q="para-squad H9", scenario={"night": True})
    game.act(action, actor, dice=dice, **args)
    assert game.cannot_move("q", "H10") == "impulses"
    game.act("end-impulse")
    assert game["battle"].passes == 0


@pytest.mark.rule("falklands/leader-activation")
def test_a_leader_names_at_least_one_hex_and_the_umpire_may_allow_one_beyond_his_chain():
    game = fight(lt="lieutenant C1", s="sergeant C2", p="para-squad C3")
    field = game.prompt("activate", "lt").field
    assert (field.least, [one.value for one in field.options]) == (1, ["C2", "C3"])
    game.game.cancel()
    game.act("activate", "lt", hexes=["C3"], allow=["leader-activation"])
    assert game["p"].activated and not game["s"].activated
    game.act("end-impulse")
    assert game["battle"].passes == 1


@pytest.mark.rule("falklands/medics")
@pytest.mark.parametrize(("dice", "rallied"), [([3, 3], True), ([3, 4], False)])
def test_a_medic_rallies_a_squad_that_has_nobody_else(dice, rallied):
    game = fight(m="medic C1", p="para-squad C1 shaken", start=dice)
    assert ("m rallies p" in game.told()) is rallied is not game["p"].shaken


@pytest.mark.rule("falklands/turn-sequence")
def test_clean_up_lifts_starshells_and_leaves_mines_and_wrecks():
    game = fight(lt="lieutenant C1", m="mines:british H1", w="wreck H2", scenario={"night": True})
    game.act("starshell", "lt", hex="C2", dice=[1])
    game.next_turn()
    assert "starshell-1" not in game and not game["m"].thinning and "w" in game and not game["lt"].ops_complete


@pytest.mark.rule("falklands/victory")
def test_an_attacker_with_no_objectives_to_take_loses():
    game = fight(p="para-squad C1")
    game.adjust("battle", needed=0)
    game.act("score-now")
    assert game.state.clock.winner == "argentine" and "needed 1" in game.told()
