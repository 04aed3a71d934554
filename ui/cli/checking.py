"""`umpire check`."""

from argparse import Namespace
from pathlib import Path

from ui.cli.output import Commands, command, complain, emit
from umpire.engine.rules import System
from umpire.engine.words import listed, plural
from umpire.storage.checking import check_file, doubts_about
from umpire.storage.formats.problems import BadFile, Problem


def add_commands(commands: Commands) -> None:
    parser = command(commands, "check", "validate scenarios, tables, rule references, documents and games", _check)
    parser.add_argument("files", metavar="FILE", nargs="+")


def _played(path: Path, system: System) -> str:
    from umpire.bots.proving import prove  # Other files are checked sooner without the rules of play.
    from umpire.storage.catalogue.trying import scenarios_beside, sparring

    proof = prove([sparring(system), *scenarios_beside(path, system)])
    said = f", played for {plural(proof.steps, 'random move')}, {proof.twinned} of them with twinned secrets"
    why = "That is no fault, as random moves may never meet an action’s `for` and `require`: try it in the window"
    return said + f". Nobody took {listed(proof.untaken)}. {why}" if proof.untaken else said


def _as_json(problems: list[Problem]) -> list[dict[str, object]]:
    return [{"file": one.file, "line": one.line, "message": one.message} for one in problems]


def _check(args: Namespace) -> int:
    problems: list[Problem] = []
    sound = {}
    for name in args.files:
        try:
            sound[name] = check_file(Path(name), _played)
        except BadFile as error:
            problems += error.problems
    if args.json or sound:
        doubts = [one for name in sound for one in doubts_about(Path(name))]
        value = {"ok": not problems, "problems": _as_json(problems), "sound": sound, "warnings": _as_json(doubts)}
        lines = [f"{name}: ok, {what}" for name, what in sound.items()]
        emit(args, value, [*lines, *(f"Warning: {one}" for one in doubts)])
    for problem in problems:
        complain(str(problem))
    return 2 if problems else 0
