"""The same scenario again, for the next group in the queue."""

from collections.abc import Sequence
from typing import Any

from umpire.engine.commands.photos import PHOTO
from umpire.engine.commands.running import parts_of
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.state import Measuring, Piece, Settings, Setup, Side, State, Tables
from umpire.engine.state.looks import Photo
from umpire.host.host import Host
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import CONSOLE, Seat, new_token
from umpire.host.tonight import seated


def again(host: Host, names: Sequence[str] = ()) -> Host:
    """A new game in memory, run as this one is, but with fresh secrets, new seat codes and these players."""
    was, fresh = host.preferences, Host(_dealt_again(host.game, host.game.state.measuring))
    if names:
        fresh.set_tonight(fresh.asker(CONSOLE), fresh.tonight.but(players=seated(fresh.game, names)))
    state = fresh.game.state
    seats = [
        seat.but(token=new_token(), name=_unnamed(state, seat))
        for seat in was.seats
        if all(piece in state for piece in seat.pieces)
    ]
    tonight = was.tonight and was.tonight.but(players=fresh.tonight.players)
    fresh.remember(typed_dice=was.typed_dice, console_dice=was.console_dice, layout=was.layout, tonight=tonight)
    fresh.remember(discreet=was.discreet, on_show=was.on_show, computer=was.computer, solo=was.solo)
    fresh.remember(trusted=was.trusted, countdown=was.countdown)
    fresh.remember(seats=seats, slot=was.slot and was.slot.but(ends=None), set_up_by=fresh.game.history.head)
    return fresh


def _unnamed(state: State, seat: Seat) -> str:
    if seat.is_umpire:
        return seat.name
    return getattr(state[seat.pieces[0]], "name", "") if seat.pieces else state.side_name(seat.side)


def demonstration(host: Host) -> Host:
    """A new game in memory that can play itself."""
    return Host(_dealt_again(host.game, host.game.system.measuring[0]))


def _dealt_again(game: ReadOnlyGame, measuring: Measuring) -> Game:
    """With the umpire's terrain, tables, options and photographs."""
    state, system = game.state, game.system
    first = game.history.line[0].account.command.args["scenario"]
    scenario = system.scenario.model_validate(first)
    changes: dict[str, Any] = {
        "options": {id: str(value) for id, value in state.one(Settings).options.items()},
        "sides": [side.model_dump(exclude={"order"}) for side in state.all(Side)],
    }
    if "terrain" in state and (table := getattr(scenario, "table", None)):
        changes["table"] = _as_the_umpire_left_it(game, table.__dict__)
    fresh = Game.start(system, scenario.but(**changes), state.one(Tables), state.one(Setup).scenario)
    if measuring != fresh.state.measuring:
        fresh.act(Command("settings", args={"measuring": measuring}))
    for image, pieces in _photographed(state, fresh.state).items():
        fresh.act(Command(PHOTO, args={"pieces": pieces, "image": image}))
    return fresh


def _photographed(state: State, fresh: State) -> dict[str, list[str]]:
    """By photograph, the pieces that have yet to be given theirs."""
    pieces: dict[str, list[str]] = {}
    for photo in state.all(Photo):
        if fresh.maybe(Piece, photo.piece) and fresh.maybe(Photo, photo.id) != photo:
            pieces.setdefault(photo.image, []).append(photo.piece)
    return pieces


def _as_the_umpire_left_it(game: ReadOnlyGame, table: dict[str, Any]) -> dict[str, Any]:
    """His own changes to the terrain carry over. What the fighting did, such as a collapse, does not."""
    history, table = game.history, dict(table)
    if "picture" in table:
        table["picture"] = history.state_at(1)["terrain"].__dict__["picture"]
    for number, step in enumerate(history.line[1 : history.head], 2):
        if "terrain" not in step.changes or any(one.action != "adjust" for one in parts_of(step.account.command)):
            continue
        was, now = (history.state_at(one)["terrain"].__dict__ for one in (number - 1, number))
        for name in (name for name in table if was[name] != now[name]):
            if isinstance(now[name], tuple):
                kept = [one for one in table[name] if one in now[name] or one not in was[name]]
                table[name] = [*kept, *(one for one in now[name] if one not in was[name])]
            else:
                table[name] = now[name]
    return table
