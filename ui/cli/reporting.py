"""`umpire report`."""

from argparse import Namespace
from pathlib import Path

from ui.cli.audiences import audience_named
from ui.cli.output import Commands, command
from ui.cli.printing import add_output, check_output, report_progress, write_output
from ui.printing.headless import start_qt
from ui.reports.frames import frames_of
from ui.reports.story import report_of
from umpire.engine.errors import BadInput, StorageError
from umpire.host.reading import ReadOnlyGame
from umpire.storage.formats.problems import bad_file
from umpire.storage.games.rescue import sound_game


def add_commands(commands: Commands) -> None:
    parser = command(commands, "report", "write a battle report, as one side or the umpire knows the game", _report)
    parser.add_argument("game", metavar="GAME", type=Path)
    parser.add_argument("--as", dest="audience", metavar="SIDE", required=True, help="a side, everyone or umpire")
    add_output(parser, "FILE.html|FILE.pdf")


def _report(args: Namespace) -> None:
    check_output(args, args.game, ".html", ".htm", ".pdf")
    report_progress(args)
    game = ReadOnlyGame(sound_game(args.game))
    try:
        report = report_of(game, audience := audience_named(game.state, args.audience))
    except (BadInput, StorageError) as error:
        raise bad_file(args.game, str(error)) from None
    start_qt()
    from ui.reports.as_html import html_of
    from ui.reports.as_pdf import pdf_of

    as_pdf = args.output.suffix.lower() == ".pdf"
    write_output(
        args,
        pdf_of(report, args.paper) if as_pdf else html_of(report, frames_of(game, audience)).encode(),
    )
