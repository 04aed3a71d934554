"""`umpire pack`."""

from argparse import Namespace
from pathlib import Path

from ui.cli.output import Commands, command, emit
from ui.cli.printing import check_output
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.formats.archives import PACK


def add_commands(commands: Commands) -> None:
    parser = command(commands, "pack", "put a scenario or a campaign, and all that it needs, in one file", _pack)
    parser.add_argument("scenario", metavar="SCENARIO", help="system/id, or a YAML file")
    parser.add_argument("-o", "--output", metavar=f"FILE{PACK}", type=Path, required=True)


def _pack(args: Namespace) -> None:
    from umpire.storage.catalogue.packs import write_pack  # The other commands start sooner without the geometry.

    loaded = load_scenario(args.scenario)
    check_output(args, loaded.path, PACK)
    write_pack(args.output, loaded)
    emit(args, {"file": str(args.output), "bytes": args.output.stat().st_size}, [f"Wrote {args.output}"])
