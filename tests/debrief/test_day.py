from datetime import datetime

import pytest

from tests.debrief.playing import begun
from umpire.debrief.debrief import Debrief
from umpire.debrief.deeds import Deeds
from umpire.engine.errors import BadInput, StorageError
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.engine.views.view import Party
from umpire.host.again import again
from umpire.host.day import Day, change_today, day_file, today, trouble_today
from umpire.host.host import Host
from umpire.host.seats import CONSOLE, Seat
from umpire.host.second_chance import bringing_back, players_out
from umpire.host.tonight import places, seat_name
from umpire.mechanics.pieces import Fighter
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems.hollywood.pieces import Model
from umpire.systems.mines.turn.victory import VICTORY
from umpire.systems.steelrift.play.missions import measure

SIDES = Party("blue", "Blue", 0), Party("red", "Red", 1, "#ff0000")


def result(winner, **players):
    deeds = tuple(Deeds(name, side, True, "", "", felled) for name, (side, felled) in players.items())
    return Debrief("Street fight", SIDES, True, winner, "", deeds=deeds)


def at(time):
    return datetime.strptime(time, "%H:%M")


def test_slots_run_in_order_past_midnight_and_keep_their_names():
    day = Day().with_slots("23:30", 45, 2, 4).signed_up("Ann", "23:30").with_slots("22:45", 45, 2, 4)
    assert [(one.at, one.names) for one in day.slots] == [("22:45", ()), ("23:30", ("Ann",)), ("00:15", ())]


def test_a_name_goes_to_the_first_slot_with_a_seat_and_keeps_its_spelling():
    day = Day().with_slots("10:00", 60, 2, 1).signed_up("  Ann  Lee ", "10:00").signed_up("ann lee")
    assert [one.names for one in day.slots] == [("Ann Lee",), ("Ann Lee",)]
    assert day.struck_off("Ann Lee", "10:00").slots[0].free == 1


@pytest.mark.parametrize(
    ("name", "slot", "cause"),
    [
        ("ann", "10:00", "already down"),
        (" ", "10:00", "from 1 to 40"),
        ("Bo", "09:00", "no slot at"),
        ("Bo", "11:00", "full"),
    ],
)
def test_a_bad_sign_up_is_refused(name, slot, cause):
    day = Day().with_slots("10:00", 60, 1, 2).with_slots("11:00", 60, 1, 1).signed_up("Ann", "10:00")
    with pytest.raises(BadInput, match=cause):
        day.signed_up("Cy", "11:00").signed_up(name, slot)


def test_a_late_slot_waits_only_if_somebody_signed_up_for_it():
    day = Day().with_slots("10:00", 60, 3, 2)
    assert [day.next_slot(at(now)).at for now in ("09:00", "10:59", "11:10")] == ["10:00", "10:00", "11:00"]
    assert day.signed_up("Ann", "10:00").next_slot(at("11:10")).at == "10:00"
    assert day.with_seated("11:00", "game").next_slot(at("09:00")).at == "12:00"


def test_the_leaderboard_goes_by_points_and_then_by_enemies_put_out():
    day = Day().with_result("a", result("blue", Ann=("blue", 0), Bo=("blue", 2), Cy=("red", 5), Di=("red", 5)))
    day = day.with_result("b", result(None, ann=("red", 1))).with_result("b", result(None, ann=("red", 1)))
    rows = [(one.place, one.player, one.points, one.games, one.wins) for one in day.leaderboard]
    assert rows == [(1, "Ann", 5, 2, 1), (2, "Bo", 3, 1, 1), (3, "Cy", 1, 1, 0), (3, "Di", 1, 1, 0)]
    assert day.wins == {"Street fight": {SIDES[0]: 1, SIDES[1]: 0, None: 1}}
    assert [one.player for one in day.with_result("b", None).leaderboard][:2] == ["Bo", "Ann"]


def test_the_day_is_stored_and_a_damaged_file_is_put_aside():
    day = change_today(lambda day: day.with_slots("10:00", 45, 1, 8).with_result("a", result("red", Ann=("red", 1))))
    assert today() == day
    day_file().write_text('{"slots": "Ann')
    assert today() == Day()
    change_today(lambda day: day.with_slots("12:00", 45, 1, 8))
    assert [path.read_text() for path in day_file().parent.glob("*.damaged-*")] == ['{"slots": "Ann']


def test_the_next_game_seats_the_sides_in_turn_and_a_phone_takes_its_players_name():
    host = Host(load_scenario("galilee/street-fight").start())
    host.remember(seats=[Seat(name="Old", side="red", pieces=("ember",)), Seat(name="Red", side="red")])
    fresh = again(host, ["Ann", "Bo", "Cy"])
    state = fresh.game.state
    assert {one.id: one.player for one in state.all(Fighter) if one.player} == {
        "anchor": "Ann",
        "ember": "Bo",
        "brook": "Cy",
    }
    assert [seat_name(state, seat) for seat in fresh.preferences.seats] == ["Bo", "Red"]
    assert fresh.to_undo() == ""
    with pytest.raises(BadInput, match="8 seats, and 9 have signed up"):
        again(host, "ABCDEFGHI")


def test_a_mine_has_no_seat():
    game = Host(load_scenario("mines/farmhouse").start()).game
    assert any(one.name == "Mine 1" and one.side for one in game.view().scene.tokens)
    assert {type(game.state[one.id]).__name__ for share in places(game) for one in share} == {"Soldier"}


@pytest.mark.parametrize(
    ("scenario", "id"),
    [
        ("galilee/street-fight", "ember"),
        ("hollywood/stolen-artefact", "bragg"),
        ("mines/farmhouse", "keller"),
        ("falklands/farm-patrol", "army-1"),
        ("steelrift/quick-start", "freelance-light"),
    ],
)
def test_a_player_who_is_out_can_be_brought_back_and_that_can_be_undone(scenario, id):
    game = begun(scenario)
    host, place = Host(game.game), game.token(id).at
    game.adjust(id, player="Ann")
    with pytest.raises(BadInput, match="not out"):
        bringing_back(host.game, "Ann")
    game.report("put-out", id)
    assert players_out(host.game) == ["Ann"]
    assert isinstance(host.act(host.asker(CONSOLE), bringing_back(host.game, "Ann")), Done)
    assert (game[id].in_play, game[id].player, game.token(id).at, players_out(host.game)) == (True, "Ann", place, [])
    assert "House rule: Ann is back in the game." in game.told("everyone")
    assert next(one for one in host.game.debrief("umpire").deeds if one.player).text.endswith("came back for more.")
    assert any(f"Put {game[id].name} back on the table where it began" in one for one in game.checklist())
    host.undo(host.asker(CONSOLE))
    assert players_out(host.game) == ["Ann"]


@pytest.mark.parametrize(
    ("fallen", "fields", "cause"), [(False, {}, "not fallen"), (True, 3, "Say how"), (True, {"health": -1}, "Health")]
)
def test_only_the_fallen_come_back_and_only_as_sound_pieces(fallen, fields, cause):
    game = begun("galilee/street-fight")
    game.adjust("ember", health=int(not fallen))
    with pytest.raises(BadInput, match=cause):
        game.game.act(Command("bring-back", "ember", {"as": fields}))


def out_and_back(game, id):
    game.adjust(id, player="Ann")
    game.report("put-out", id)
    assert isinstance(game.game.act(bringing_back(Host(game.game).game, "Ann")), Done)


def test_the_enemy_keeps_what_he_scored_for_a_loss():
    rift, mines = begun("steelrift/quick-start"), begun("mines/dire-straits")
    man = next(one for one in mines.state.all(Fighter) if one.side == "attacker")
    for _ in range(2):
        out_and_back(rift, "freelance-light")
        out_and_back(mines, man.id)
    assert measure(rift.state, "attrition", "blue") == 2 * rift["freelance-light"].tons
    assert VICTORY.points(mines.state, "defender")["Enemy out of action"] == 2 * mines["mission"].casualty_points


def test_a_counter_whose_hex_the_enemy_holds_comes_back_beside_a_friend():
    game = begun("falklands/farm-patrol")
    start = game["army-3"].hex
    game.adjust("army-3", player="Ann")
    game.report("put-out", "army-3")
    game.adjust("para-1", hex=start)
    game.game.act(bringing_back(Host(game.game).game, "Ann"))
    friends = {one.hex for one in game.state.all(Fighter) if one.side == "argentine" and one.id != "army-3"}
    assert game["army-3"].hex in friends - {start, None}


def test_a_name_in_two_letter_cases_is_one_player_who_is_out_only_when_all_have_fallen():
    game = begun("galilee/street-fight")
    game.adjust("ember", player="Ann")
    game.adjust("flint", player="ann")
    game.report("put-out", "ember")
    assert players_out(Host(game.game).game) == []
    game.report("put-out", "flint")
    assert players_out(Host(game.game).game) == ["Ann"]


def test_a_file_that_was_edited_in_notepad_is_read_and_put_in_order():
    change_today(lambda day: day.with_slots("10:00", 45, 1, 200))
    slots = '{"slots": [{"at": "11:00", "seats": 2}, {"at": "10:00", "seats": 2, "names": ["Zoë"]}]}'
    day_file().write_text(slots, encoding="utf-8-sig")
    assert ([(one.at, one.names) for one in today().slots], trouble_today()) == (
        [("10:00", ("Zoë",)), ("11:00", ())],
        "",
    )
    day_file().write_text(slots.replace("11:00", "10:00"), encoding="utf-8")
    assert "is damaged" in trouble_today()


@pytest.mark.parametrize("failing", ["read_bytes", "rename"])
def test_a_file_that_cannot_be_read_or_put_aside_is_never_written_over(monkeypatch, failing):
    change_today(lambda day: day.with_slots("10:00", 45, 1, 8))
    day_file().write_text('{"slots": "Ann')

    def locked(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(type(day_file()), failing, locked)
    with pytest.raises(StorageError, match="left as it is"):
        change_today(lambda day: day.with_slots("12:00", 45, 1, 8))
    assert [path.read_text() for path in day_file().parent.iterdir()] == ['{"slots": "Ann']


@pytest.mark.parametrize(
    ("scenario", "rows", "words"),
    [
        ("galilee/street-fight", ("actions", "move", "bar", "cover"), ("7 actions", "7 bars", "is 7″", "adds 7")),
        ("mines/farmhouse", ("actions",), ("takes 7 actions",)),
    ],
)
def test_how_to_play_follows_the_house_rules(scenario, rows, words):
    game = load_scenario(scenario).start()
    tables = game.state["tables"]
    changed = tables.but(numbers=tables.numbers | {id: tables.numbers[id].but(value=7) for id in rows})
    lessons = repr(game.system.telling.primer(game.state.after({"tables": changed})))
    assert [one for one in words if one not in lessons] == []


def test_how_to_play_gives_the_move_that_most_models_have():
    game = load_scenario("hollywood/stolen-artefact").start()
    quick = {one.id: one.but(move=8) for one in game.state.all(Model)}
    assert "up to 8″" in game.system.telling.primer(game.state.after(quick))[0].text


def test_the_next_game_keeps_the_photographs():
    game = begun("galilee/street-fight")
    game.game.act(Command("photo", args={"pieces": ["anchor", "brook"], "image": "/9j/AAAA"}))
    fresh = again(Host(game.game))
    assert {one.id: one.photo for one in fresh.game.view().scene.tokens if one.photo} == dict.fromkeys(
        ("anchor", "brook"), "/9j/AAAA"
    )
    assert fresh.to_undo() == ""
