"""`umpire sheets`."""

import argparse
import random
from argparse import Namespace
from pathlib import Path

from ui.cli.audiences import audience_named
from ui.cli.output import Commands, command, emit
from ui.printing.headless import start_qt
from ui.printing.parts import PAPER_NAMES, PARTS
from umpire.engine.errors import BadInput, StorageError
from umpire.engine.progress import listen
from umpire.engine.state import UMPIRE
from umpire.host.reading import ReadOnlyGame
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.checking import is_game
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.text import write_atomically
from umpire.storage.games.rescue import sound_game

DEALS_COMPARED = 6


def add_commands(commands: Commands) -> None:
    parser = command(commands, "sheets", "make a PDF of everything to print for the table", _sheets)
    parser.add_argument("source", metavar="SCENARIO", help="system/id, a YAML file, or a game to print as it stands")
    add_output(parser, "FILE.pdf")
    parser.add_argument("--as", dest="audience", metavar="SIDE", default=UMPIRE, help="only what this side may see")
    parser.add_argument("--only", metavar="PART,...", type=_parts, default=PARTS, help=f"of: {', '.join(PARTS)}")


def add_output(parser: argparse.ArgumentParser, name: str) -> None:
    parser.add_argument("-o", "--output", metavar=name, type=Path, required=True)
    parser.add_argument("--paper", type=str.lower, choices=list(PAPER_NAMES), default="a4")
    parser.add_argument("--progress", action="store_true", help=argparse.SUPPRESS)


def check_output(args: Namespace, source: Path, *suffixes: str) -> None:
    """Before any long work."""
    path: Path = args.output
    if path.suffix.lower() not in suffixes:
        raise bad_file(path, f"the name must end in {' or '.join(suffixes)}")
    if path.is_dir():
        raise bad_file(path, "this is a folder")
    if path.exists() and source.exists() and path.samefile(source):
        raise bad_file(path, "this is the file that is being read")


def report_progress(args: Namespace) -> None:
    """For the console, which runs these commands beside itself."""
    if args.progress and not args.json:
        listen(lambda doing, done, total: print(f"progress {done} {total} {doing}", flush=True))


def write_output(args: Namespace, content: bytes) -> None:
    write_atomically(args.output, content)
    emit(args, {"file": str(args.output), "bytes": len(content)}, [f"Wrote {args.output}"])


def _parts(text: str) -> list[str]:
    parts = [part.strip().lower() for part in text.split(",")]
    if unknown := [part for part in parts if part not in PARTS]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of: {', '.join(PARTS)}")
    return parts


def _sheets(args: Namespace) -> None:
    source = Path(args.source)
    check_output(args, source, ".pdf")
    game, sample = (ReadOnlyGame(sound_game(source)), False) if is_game(source) else _dealt(args.source)
    start_qt()
    from ui.printing.printout import Printout

    report_progress(args)
    try:
        printout = Printout(game, audience_named(game.state, args.audience), sample=sample)
        content = printout.pdf(args.paper, args.only)
    except (BadInput, StorageError) as error:
        raise bad_file(source, str(error)) from None
    write_output(args, content)


def _dealt(name: str) -> tuple[ReadOnlyGame, bool]:
    """A new game of the scenario, and whether another would be dealt differently."""
    loaded = load_scenario(name)
    game = ReadOnlyGame(loaded.start())
    others = (loaded.start(random.Random(seed)) for seed in range(DEALS_COMPARED))
    return game, any(other.state != game.state for other in others)
