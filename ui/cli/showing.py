"""`umpire show`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from ui.cli.audiences import audience_named
from ui.cli.output import Commands, columns, command, emit, wrapped
from umpire.engine.errors import BadInput, StorageError
from umpire.engine.scene import Token
from umpire.engine.views.view import Entry, View
from umpire.engine.words import titled
from umpire.storage.formats.problems import bad_file
from umpire.storage.games.rescue import sound_game


def add_commands(commands: Commands) -> None:
    parser = command(commands, "show", "print a game as one side, or the umpire, knows it", _show)
    parser.add_argument("game", metavar="GAME", type=Path)
    parser.add_argument("--as", dest="audience", metavar="SIDE", required=True, help="a side, everyone or umpire")
    parser.add_argument("--step", metavar="N", type=int, help="the game after this step; step 1 is the set-up")


def _show(args: Namespace) -> None:
    game = sound_game(args.game)
    try:
        view = game.view(audience_named(game.state, args.audience), step=args.step)
    except (BadInput, StorageError) as error:
        raise bad_file(args.game, str(error)) from None
    emit(args, json.loads(view.json()), _text(view))


def _text(view: View) -> Iterator[str]:
    names = {side.id: side.name for side in view.sides}
    yield f"{view.title} ({view.game}), as known to {names.get(view.audience, view.audience)}"
    turn = f"Turn {view.turn}{f' of {view.last_turn}' if view.last_turn else ''}, {titled(view.phase).lower()}"
    yield view.verdict if view.over else " · ".join([turn, *(chip.text for chip in view.scene.status)])
    for group in dict.fromkeys(token.group for token in view.scene.tokens):
        yield f"\n{names.get(group, group) or 'On the table'}"
        yield from columns([_row(token) for token in view.scene.tokens if token.group == group])
    for sheet in view.scene.sheets:
        yield f"\n{sheet.title}"
        yield from columns([sheet.columns, *sheet.rows])
    for number, entries in groupby(view.log, lambda entry: entry.turn):
        yield f"\nTurn {number}" if number else "\nSet-up"
        yield from (wrapped(_told(entry), f"{entry.step or '':>5}  ") for entry in entries)
    if view.prompt:
        yield f"\nWaiting for {names.get(view.prompt.by or '', 'the umpire')}: {view.prompt.title}"


def _row(token: Token) -> tuple[str, ...]:
    place = f"{'last seen ' * token.ghost}at {token.at[0]:.1f}, {token.at[1]:.1f}" if token.at else ""
    tracks = [f"{track.name} {track.value}/{track.most}" for track in token.tracks[:3]]
    return token.name, place, ", ".join([*tracks, *(chip.text for chip in token.chips)])


def _told(entry: Entry) -> str:
    faces = " ".join(die.face.label or str(die.face.value) for roll in entry.rolls for die in roll.dice)
    return f"{entry.text} [{faces}]" if faces else entry.text
