"""How a game is being run: as it is stored, damaged, or cannot be stored."""

import pytest

from tests.host.calling import fire, umpire
from umpire.engine.errors import StorageError
from umpire.host.host import Host
from umpire.host.phones import Phones
from umpire.host.preferences import Preferences

SEAT = {"name": "Sam", "side": "red", "pieces": ["ann"], "token": "a" * 22}
FORMAT_1 = {
    "typed-dice": ["red", "umpire"],
    "discreet": True,
    "handed-to": "blue",
    "solo": "red",
    "computer": {"sides": ["blue"], "pieces": {"cat": True}},
    "seats": [SEAT],
    "petitions": [{"seat": SEAT, "plan": None, "note": "Go left", "id": "1", "step": 0, "moment": ""}],
    "slot": {"minutes": 45, "ends": 1.5e9},
    "tour-stage": 3,
    "table-turn": 90,
    "table-hidden-layers": ["noise"],
}


def read(rows):
    return Preferences.read(rows, ("red", "blue"))


def test_each_is_read_and_written_as_format_1_stored_it():
    assert (
        read(FORMAT_1 | {"campaign": {}, "table_turn": 180}).rows(Preferences.model_fields).items() >= FORMAT_1.items()
    )


@pytest.mark.parametrize("name", FORMAT_1)
@pytest.mark.parametrize("damaged", [-7, "green", {"minutes": "x"}, [[None]]])
def test_a_damaged_one_has_its_default_and_costs_no_other(name, damaged):
    assert read(FORMAT_1 | {name: damaged}) == read({key: value for key, value in FORMAT_1.items() if key != name})


def test_a_seat_that_is_damaged_or_no_players_is_left_out():
    seats = [SEAT | {"token": "short"}, SEAT | {"side": "umpire"}, SEAT]
    assert read({"seats": seats}).rows(["seats"]) == {"seats": [SEAT]}


def test_a_roll_that_waits_is_made_when_its_dice_become_the_consoles(host, game):
    fire(host)
    umpire(host.prefer, typed_dice=[])
    assert (game.waiting, game.history.head, Host(game).preferences.typed_dice) == (None, 2, ())


def test_with_no_file_to_write_a_choice_fails_but_what_must_hold_does(host, tmp_path):
    faults = []
    host.on_fault.append(faults.append)
    host.keep(tmp_path / "duel.umpire").game.path.unlink()
    with pytest.raises(StorageError):
        umpire(host.prefer, handed_to="red")
    host.remember(table_turn=90)
    assert (host.preferences.handed_to, host.preferences.table_turn, len(faults)) == (None, 90, 1)


def test_a_proposal_that_format_1_stored_can_still_be_accepted(game):
    command = {"action": "move", "actor": "ann", "args": {}, "waived": []}
    answers = {"path//1": {"value": [[2.0, 0.0]], "source": "person", "dice": ""}}
    ring = {"kind": "ring", "points": [[2, 0]], "radius": 0.5, "text": "", "tone": "secret"}
    plan = {"side": "red", "title": "Move", "direct": False, "said": ["Path: 2″ along"], "whole": False}
    plan["attempt"] = {"command": command, "answers": answers, "amending": None}
    plan["marks"] = [ring | {"side": None, "level": None, "layer": ""}]
    game.prefer("petitions", [{"seat": SEAT, "plan": plan, "note": "", "id": "", "step": 1, "moment": "1//"}])
    inbox = Phones(Host(game)).inbox
    umpire(inbox.accept, *inbox.for_the_umpire)
    assert (game.state["ann"].at, game.preferences["petitions"]) == ((2, 0), [])
