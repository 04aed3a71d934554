"""Which games and scenarios are installed, and where. This reads no file and loads no rules."""

from pathlib import Path

from umpire import systems
from umpire.engine.words import folded
from umpire.storage import folders
from umpire.storage.formats.archives import PACK, is_pack

GAME = "game.yaml"
OPEN_TABLE = "open"
YAML = (".yaml", ".yml")


def game_files() -> dict[str, Path]:
    """By the name of its folder. The club's replaces a shipped one, and a pack stands in where there is no other."""
    shipped, own = (
        {folded(path.parent.name): path for path in sorted(root.glob(f"[!.]*/{GAME}"))}
        for root in (folders.shipped(), folders.club())
    )
    found = shipped | own
    for pack in sorted(folders.club().glob(f"[!.]*/scenarios/[!.]*{PACK}")):
        found.setdefault(folded(pack.parent.parent.name), pack)
    return {id: path for id, path in found.items() if id not in systems.SYSTEMS}


def is_own(path: Path) -> bool:
    """Whether one of `game_files` is the club's to change."""
    return path.is_relative_to(folders.club()) and not is_pack(path)


def game_ids() -> list[str]:
    return [*systems.SYSTEMS, *game_files()]


def scenario_paths(system_id: str) -> dict[str, Path]:
    """By `system/name`. A campaign system's scenarios are its campaigns."""
    name = system_id.removesuffix(systems.CAMPAIGN)
    kind = "scenarios" if name == system_id else "campaigns"
    files = (
        path for root in (folders.shipped(), folders.club()) for path in sorted((root / name / kind).glob("[!.]*"))
    )
    return {f"{system_id}/{folded(path.stem)}": path for path in files if path.suffix.lower() in (*YAML, PACK)}
