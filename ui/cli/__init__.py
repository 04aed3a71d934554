"""The `umpire` command. Only the console and the commands that draw import Qt."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ui.cli.console import open_console
from ui.cli.output import complain
from umpire import __version__
from umpire.engine.errors import RuleError, UmpireError

BAD_INPUT, FAULT, INTERRUPTED = 2, 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    if getattr(sys, "frozen", False):  # A packaged Umpire is also its own worker processes.
        import multiprocessing

        multiprocessing.freeze_support()
    # Windows would give a file or a pipe its old code page, which has no inch marks or arrows, and is not JSON's.
    encoding = "utf-8" if sys.platform == "win32" else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else FAULT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As in `umpire rules SYSTEM | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except UmpireError as error:
        complain(str(error))
        return FAULT if isinstance(error, RuleError) else BAD_INPUT
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return BAD_INPUT
    except Exception as error:
        if os.environ.get("UMPIRE_DEBUG"):
            raise
        complain(f"this is a fault in Umpire: {error!r}\nSet UMPIRE_DEBUG=1 to see where it arose.")
        return FAULT
    return status


def _run(argv: list[str]) -> int:
    if not argv:
        return open_console(None)
    parser, commands = _parser()
    if argv[0] == "--json":
        argv = [*argv[1:], "--json"]
    if argv[0] not in commands and not argv[0].startswith("-"):
        return open_console(argv[0], argv[1:], commands)
    args, rest = parser.parse_known_args(argv)
    if hasattr(args, "values"):  # A chart's values may come after its options as well.
        args.values += [word for word in rest if not word.startswith("-")]
        rest = [word for word in rest if word.startswith("-")]
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return int(args.run(args) or 0)


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    from ui.cli import (  # The console starts sooner without them.
        charts,
        checking,
        house_rules,
        importing,
        packing,
        printing,
        reference,
        reporting,
        showing,
        simulating,
    )

    parser = argparse.ArgumentParser(
        prog="umpire",
        usage="umpire [GAME or SCENARIO]\n       umpire COMMAND ...",
        description="With no command, opens the console. A SCENARIO is system/id, a YAML file or a pack.",
    )
    parser.add_argument("--version", action="version", version=f"Umpire {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="umpire", required=True)
    files = checking, importing, packing
    for module in (reference, charts, house_rules, *files, simulating, showing, reporting, printing):
        module.add_commands(commands)
    return parser, list(commands.choices)
