"""`umpire simulate`."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from ui.cli.audiences import side_named
from ui.cli.output import Commands, bar, between, columns, command, complain, emit
from umpire.bots.batch import BOTS, Batch, Tally, simulate
from umpire.engine.errors import BadInput
from umpire.engine.words import plural
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.formats.reading import folded


def add_commands(commands: Commands) -> None:
    parser = command(commands, "simulate", "let computer players play whole games", _simulate)
    parser.add_argument("scenario", metavar="SCENARIO")
    parser.add_argument("--games", metavar="N", type=between(1, 1_000_000), default=10, help="10 unless given")
    parser.add_argument("--seed", metavar="S", type=int, default=1, help="the same seed plays the same games")
    parser.add_argument("--jobs", metavar="J", type=between(1, 256), default=1, help="processes to play in")
    parser.add_argument("--bot", metavar="SIDE=BOT", action="append", default=[], help=f"one of: {', '.join(BOTS)}")
    parser.add_argument("--save", metavar="DIR", type=Path, help="write each game to a file here, step by step")


def _simulate(args: Namespace) -> None:
    bots = dict(_bot(pair, args.scenario) for pair in args.bot)
    tally = simulate(Batch(args.scenario, args.games, args.seed, bots, args.save), args.jobs)
    for sentence in tally.lost:
        complain(sentence)
    emit(args, {key: value for key, value in asdict(tally).items() if value != ()}, _text(args.scenario, tally))


def _bot(pair: str, scenario: str) -> tuple[str, str]:
    side, equals, bot = pair.partition("=")
    if not equals:
        raise BadInput(f"--bot {pair!r} is not written as SIDE=BOT")
    names = {one.id: one.name for one in load_scenario(scenario).scenario.sides}
    return side_named(names, side), folded(bot)


def _text(scenario: str, tally: Tally) -> Iterator[str]:
    yield f"{scenario}: {plural(tally.games, 'game')}"
    counts = [(f"{side} won", count) for side, count in tally.wins.items()]
    counts += [(name, count) for name, count in (("drawn", tally.draws), ("unfinished", tally.unfinished)) if count]
    yield from columns([(name, str(count), bar(count / tally.games)) for name, count in counts])
