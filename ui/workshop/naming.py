"""What a game's forms can offer where one part of it names another."""

from ui.workshop.spots import Spot
from umpire.engine.words import folded, titled
from umpire.language.game_file import LOOKS, MODELS, MOVE
from umpire.language.parts import ALL

_SECTIONS = {
    "status": "statuses",
    "clear": "statuses",
    "table": "tables",
    "bring": "profiles",
    "bars": "profiles",
    "weapons": "weapons",
    "forbids": "actions",
    "allows": "actions",
    "do": "outcomes",
    "choose": "outcomes",
}


def name_of(entry: Spot) -> str:
    return (entry / "name").text or (entry / "title").text or titled(str(entry.key))


def names_in(section: Spot) -> dict[str, str]:
    return {folded(str(one.key)): name_of(one) for one in section.entries()}


def root_of(spot: Spot) -> Spot:
    return root_of(spot.parent) if spot.parent else spot


def board_of(spot: Spot) -> str:
    return "hexes" if folded((root_of(spot) / "board").text) == "hexes" else "measured"


def offered(spot: Spot) -> dict[str, str] | None:
    """By id. None where anything may be typed."""
    key, root, route = folded(str(spot.key)), root_of(spot), spot.route
    if key == "when":
        return _moments({id: titled(id) for one in (root / "turn").each() if (id := folded((one / "phase").text))})
    if key == "looks-like":
        return {"": "Itself"} | {kind: titled(kind) for kind in sorted(LOOKS[board_of(spot)])}
    if key not in _SECTIONS:
        return None
    if _SECTIONS[key] == "actions":
        return {MOVE: titled(MOVE)} | names_in(root / "actions") | ({ALL: "All of them"} if key == "forbids" else {})
    own = names_in(root / "actions" / route[1] / "outcomes") if _SECTIONS[key] == "outcomes" else {}
    return own | names_in(root / _SECTIONS[key])


def tracks(spot: Spot) -> dict[str, str]:
    return names_in(root_of(spot) / "tracks") | {MODELS: titled(MODELS)}


def vital_track(spot: Spot) -> str:
    """That which harm comes off."""
    return next((folded(str(one.key)) for one in (root_of(spot) / "tracks").entries() if (one / "vital").is_on), MODELS)


def expression_names(spot: Spot) -> list[str]:
    """To complete what is being typed. Whether one may be used just there is for the game's own check to say."""
    root = root_of(spot)
    of_a_piece = [*_statistics(root / "profiles"), *tracks(root), *names_in(root / "statuses")]
    of_a_piece += [*names_in(root / "nearby"), "out", "hidden", *(f"full.{track}" for track in tracks(root))]
    of_a_piece += [f"did.{action}" for action in (MOVE, *names_in(root / "actions"))]
    roles = {"nearby": ("other",), "terrain": ("actor",), "visibility": ("actor",)}.get(
        str(spot.route[0]), ("actor", "target")
    )
    found = [f"{role}.{name}" for role in roles for name in of_a_piece]
    found += [f"weapon.{name}" for name in _statistics(root / "weapons")]
    action = root / "actions" / spot.route[1] if spot.route[:1] == ("actions",) else root / "outcomes"
    steps = (action / "steps").each() + [step for one in (root / "outcomes").entries() for step in one.each()]
    rolls = [folded(name) for step in steps for name in ((step / "roll").text, *(step / "let").mapping)]
    return list(dict.fromkeys(filter(None, [*found, *rolls, *names_in(action / "ask"), *_ALWAYS])))


_ALWAYS = ("range", "cover", "modifiers", "turn")


def _statistics(section: Spot) -> list[str]:
    return [folded(name) for one in section.entries() for name in (one / "stats").mapping]


def _moments(phases: dict[str, str]) -> dict[str, str]:
    periods = {"turn": "The turn"} | phases
    ends = {f"{id}-{verb}": f"{name} {verb}" for id, name in periods.items() for verb in ("begins", "ends")}
    return ends | {"hurt": "It is hurt", "out": "It is out", "enemy-moves": "An enemy moves"}
