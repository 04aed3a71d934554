"""The same scenario again, for the next group in the queue."""

from typing import Any

from ui.convention.slot import SLOT
from ui.phones.seats import SEATS, new_token, read_seats, stored_seats
from ui.session import DISCREET, SOLO
from umpire.engine.commands.running import parts_of
from umpire.engine.game import Game
from umpire.engine.history.answering import COMPUTER, TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.state import Settings, Setup, Side, Tables


def again(game: Game) -> Game:
    """A new game in memory with the umpire's terrain, tables and options, but fresh secrets and no players' names."""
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
    if state.measuring != fresh.state.measuring:
        fresh.act(Command("settings", args={"measuring": state.measuring}))
    for name in (TYPED_DICE, DISCREET, COMPUTER, SOLO):
        if name in game.preferences:
            fresh.prefer(name, game.preferences[name])
    if slot := game.preferences.get(SLOT):
        fresh.prefer(SLOT, {"minutes": slot["minutes"]})
    seats = [
        seat.but(
            token=new_token(),
            name=getattr(fresh.state[seat.pieces[0]], "name", "") if seat.pieces else state.side_name(seat.side),
        )
        for seat in read_seats(game.preferences.get(SEATS), state.sides)
        if all(piece in fresh.state for piece in seat.pieces)
    ]
    fresh.prefer(SEATS, stored_seats(seats))
    return fresh


def _as_the_umpire_left_it(game: Game, table: dict[str, Any]) -> dict[str, Any]:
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
