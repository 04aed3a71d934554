"""`umpire check`."""

from argparse import Namespace
from pathlib import Path

from ui.cli.output import Commands, command, complain, emit
from umpire.storage.checking import check_file
from umpire.storage.formats.problems import BadFile, Problem


def add_commands(commands: Commands) -> None:
    parser = command(commands, "check", "validate scenarios, tables, rule references, documents and games", _check)
    parser.add_argument("files", metavar="FILE", nargs="+")


def _check(args: Namespace) -> int:
    problems: list[Problem] = []
    sound = {}
    for name in args.files:
        try:
            sound[name] = check_file(Path(name))
        except BadFile as error:
            problems += error.problems
    if args.json or sound:
        listed = [{"file": one.file, "line": one.line, "message": one.message} for one in problems]
        value = {"ok": not problems, "problems": listed, "sound": sound}
        emit(args, value, (f"{name}: ok, {what}" for name, what in sound.items()))
    for problem in problems:
        complain(str(problem))
    return 2 if problems else 0
