"""What every command shares: how it is declared, and how it prints."""

import argparse
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int | None]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
    parser.set_defaults(run=run)
    return parser


def between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not between {least} and {most:,}")
        return int(text)

    return whole_number


def emit(args: argparse.Namespace, value: Any, lines: Iterable[str]) -> None:
    """Prints the value for a program, or else the lines for a person."""
    print(json.dumps(value) if args.json else _harmless("\n".join(lines)))


def complain(message: str) -> None:
    for line in _harmless(message).splitlines():
        print(f"umpire: {line}", file=sys.stderr)


def passed_over(error: Exception) -> None:
    complain(f"A game is left out. {error}")


def _harmless(text: str) -> str:
    """Names and notes come from files, and must not command the terminal."""
    return _CONTROL.sub("�", text)


def wrapped(text: str, indent: str = "") -> str:
    width = max(40, min(shutil.get_terminal_size().columns, 100))
    hanging = " " * len(indent)
    paragraphs = enumerate(text.strip().splitlines())
    return "\n".join(
        textwrap.fill(one, width, initial_indent=hanging if index else indent, subsequent_indent=hanging)
        for index, one in paragraphs
    )


def columns(rows: Sequence[Sequence[str]], indent: str = "  ") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


def bar(share: float) -> str:
    return f"{share:6.1%}  {'█' * round(share * 40)}"
