"""How each kind of terrain looks."""

from collections.abc import Callable
from functools import lru_cache

from ui.board.drawing.artist import (
    AIR,
    FLOORS,
    LAMPLIGHT,
    LAND,
    OPENINGS,
    PLANTS,
    ROADS,
    SHADOW,
    THINGS,
    VERGES,
    WALLS,
    WATER,
    Artist,
    Stroke,
)
from umpire.engine.scene import Shape

TREES = ("#2f4a29", "#38572f", "#426638", "#4b7340")
BUSHES = ("#485c2f", "#526836", "#5d733d")
STONES = ("#62615c", "#797770", "#918e85")
PLASTER, MASONRY, TIMBER = "#cbc0ab", "#a9adb0", "#b0772f"


def _woods(art: Artist) -> None:
    art.wash("#243420", 235, rounding=0.5)
    size = min(0.85, max(0.42, art.area.area**0.5 / 9))
    art.foliage(art.scatter(size * 1.3, size * 0.6), size, TREES)


def _light_woods(art: Artist) -> None:
    art.wash("#33482a", 170, rounding=0.4)
    art.foliage(art.scatter(0.85, 0.25), 0.3, TREES[1:])


def _brush(art: Artist) -> None:
    art.wash("#4a5430", 170, rounding=0.4)
    size = min(0.36, max(0.22, art.area.area**0.5 / 40))
    art.foliage(art.scatter(size * 3.2, size), size, BUSHES)


def _crops(art: Artist) -> None:
    art.wash("#5f5c2f", 240, rounding=0.2)
    art.draw(art.rows(0.5, 0.25), "#a09545", 0.2, 190, (0.3, 0.09))


def _field(art: Artist) -> None:
    art.wash("#4c4330", 235, rounding=0.2)
    art.draw(art.rows(0.5, 0.2), "#63563c", 0.17, 210)


def _hill(art: Artist) -> None:
    art.shadow(0.2)
    art.wash("#66704a", 135)
    step = max(0.4, art.area.area / max(art.area.length, 1) / 2.2)
    for contour in range(3):
        if contour:
            art.wash("#a3a66c", 30, step * contour, 0.6)
        art.draw(art.rings(step * contour, 0.6 * bool(contour)), "#c2bd85", 0.06, 105 - 25 * contour)


def _cliff(art: Artist) -> None:
    art.shadow(0.45)
    art.wash("#4d4a45")
    art.draw(art.rings(0.25), "#2b2926", 0.5, 170, (0.1, 0.28))
    art.wash("#6c685f", inset=0.5)
    art.stones(art.scatter(1.5, 0.8), 0.32, STONES[:2])
    art.draw(art.rings(0.5), "#a09b8e", 0.07)


def _water(art: Artist, deep: str = "#27495f") -> None:
    art.wash("#38657a")
    art.wash(deep, inset=0.22, rounding=0.3)
    ripples = ([(x - 0.3, y), (x - 0.1, y - 0.07), (x + 0.1, y), (x + 0.3, y - 0.07)] for x, y in art.scatter(1.4, 0.5))
    art.draw(ripples, "#8fc1d8", 0.05, 95)


def _ford(art: Artist) -> None:
    _water(art, "#47747f")
    art.stones(art.scatter(0.55, 0.2), 0.14, STONES[1:])


def _marsh(art: Artist) -> None:
    art.wash("#324a42", 225, rounding=0.4)
    art.draw(([(x - 0.22, y), (x + 0.22, y)] for x, y in art.scatter(0.95, 0.35)), "#46707f", 0.2, 190)
    art.tufts(art.scatter(0.85, 0.25), 0.26, "#86995a")


def _beach(art: Artist) -> None:
    art.wash("#8d7f5b")
    art.discs(((point, 0.035) for point in art.scatter(0.36, 0.08)), "#c4b58a", 170)


def _rough(art: Artist) -> None:
    art.wash("#54523f", 200, rounding=0.3)
    art.stones(art.scatter(0.52, 0.16), 0.17, STONES)
    art.tufts(art.scatter(1.1, 0.25), 0.18, "#8a8c58")


def _rubble(art: Artist) -> None:
    art.wash("#4b4640", 225, rounding=0.3)
    art.stones(art.scatter(0.48, 0.15), 0.24, (*STONES, "#8a6450"))


def _ruins(art: Artist) -> None:
    art.wash("#45413d")
    art.stones(art.scatter(0.85, 0.3), 0.24, (*STONES[:2], "#7d5c4b"))
    art.draw(art.rings(), "#a59c8b", 0.28, dashes=(1.7, 0.7, 0.6, 0.35, 2.3, 1.1))


def _rock(art: Artist) -> None:
    art.shadow(0.18)
    art.wash("#5b5a56", rounding=0.15)
    art.stones(art.scatter(0.75, 0.4), 0.55, STONES)


def _crate(art: Artist) -> None:
    art.shadow(0.14)
    art.wash("#86673c")
    art.draw(art.rows(0.28, 0.05), "#5a4326", 0.035)
    art.draw(art.rings(0.09), "#aa8650", 0.13)
    art.draw(art.rings(), "#3a2b19", 0.05)


def _wreck(art: Artist) -> None:
    art.wash(SHADOW, 60, -0.25, 0.3)
    art.wash("#3b3937", rounding=0.15)
    art.stones(art.scatter(0.6, 0.25), 0.3, ("#242322", "#74462b", "#55524e"))
    art.draw(art.rings(rounding=0.15), "#1a1918", 0.08)


def _trench(art: Artist) -> None:
    art.wash("#2c251c")
    art.draw(art.rows(0.35, 0.3, 90), "#5a4930", 0.12, 170)
    art.draw(art.rings(), "#514630", 0.34)
    art.draw(art.rings(), "#98865c", 0.24, dashes=(0.45, 0.08))


def _gap(art: Artist) -> None:
    art.wash("#1e2022")
    art.wash(SHADOW, 200, 0.2)
    art.draw(art.rings(), "#8b8574", 0.08)


def _foxholes(art: Artist) -> None:
    pits = art.scatter(0.75, 0.22)
    art.discs(((point, 0.25) for point in pits), "#857451")
    art.discs(((point, 0.15) for point in pits), "#231d15")


def _wire(art: Artist) -> None:
    strands = art.rows(0.5, 0.05) if art.shape.closed else [list(art.line)]
    art.draw(strands, "#c0c4c8", 0.03, 220)
    art.draw(strands, "#c0c4c8", 0.2, 220, (0.03, 0.17))


def _smoke(art: Artist) -> None:
    for grey in ("#9da2a6", "#c2c6c9", "#e2e4e6"):
        art.discs(((point, art.chance.uniform(0.35, 0.58)) for point in art.scatter(0.7, 0.3)), grey, 88)


def _light(art: Artist) -> None:
    for inset in (0, 0.35, 0.8):
        art.wash("#ffe08a", 36, inset)
    art.draw(art.rings(), "#ffe9a8", 0.06, 200)


def _house(art: Artist, floor: str, boards: str, wall: str, thickness: float) -> None:
    art.shadow(0.3 if art.area.area > 6 else 0.14)
    art.wash(floor)
    art.draw(art.rows(0.7), boards, 0.04)
    thickness = min(thickness, art.area.area**0.5 / 11)
    art.draw(art.rings(thickness), SHADOW, thickness * 1.4, 38)
    art.rank = WALLS
    art.draw(art.rings(), "#1b1a18", thickness + 0.08, 150)
    art.draw(art.rings(), wall, thickness)


def _building(art: Artist) -> None:
    _house(art, "#4d453e", "#453e38", PLASTER, 0.22)


def _stone_building(art: Artist) -> None:
    _house(art, "#46484b", "#3f4144", MASONRY, 0.3)
    art.draw(art.rings(), "#5d6165", min(0.3, art.area.area**0.5 / 11), 200, (0.04, 0.5))


def _bunker(art: Artist) -> None:
    _house(art, "#3d4140", "#383c3b", "#878d88", 0.48)


def _stairs(art: Artist) -> None:
    art.wash("#6f665a")
    art.draw(art.rows(0.3, 0.02, 90), "#2e2a25", 0.06, flat=True)
    art.draw(art.rings(), PLASTER, 0.06)


def _road(art: Artist) -> None:
    art.trace("#484434", 1 + min(0.2, 0.35 / art.width), 200)
    art.rank = ROADS
    art.trace("#605949")
    art.rank = ROADS + 1
    art.trace("#8a7d64", 0.42, 26)


def _wall(art: Artist, ink: str = PLASTER) -> None:
    art.shadow(0.14, [art.line], art.width)
    art.trace(ink, 0.85)


def _low_wall(art: Artist) -> None:
    _wall(art, "#a3a294")
    art.trace("#55554d", 0.85, 200, (0.05, 0.42))


def _hedge(art: Artist) -> None:
    art.trace("#37532a", 0.95)
    art.foliage(art.posts(art.width * 0.5), art.width * 0.56, ("#527c39", "#639045"))


def _fence(art: Artist) -> None:
    art.shadow(0.1, [art.line], art.width * 0.6)
    art.trace("#a88a5c", 0.6)
    art.discs(((point, art.width * 0.85) for point in art.posts(1)), "#c4a672")


def _barrier(art: Artist) -> None:
    _wall(art, "#6b5f42")
    art.trace("#b5a375", 0.8, dashes=(0.5, 0.08))


def _door(art: Artist) -> None:
    """An open doorway: a break in the wall, with its sill."""
    art.trace("#4d453e", 1.5, flat=True)
    art.trace(TIMBER, 0.45, flat=True)
    art.discs(((point, art.width * 0.42) for point in (art.line[0], art.line[-1])), TIMBER)


def _shut_door(art: Artist) -> None:
    art.trace("#33230f", 1.25, flat=True)
    art.trace(TIMBER, 0.9, flat=True)


def _locked_door(art: Artist) -> None:
    _shut_door(art)
    (ax, ay), (bx, by) = art.line[0], art.line[-1]
    for radius, ink in ((0.3, "#33230f"), (0.22, "#f2c14e"), (0.08, "#33230f")):
        art.discs([(((ax + bx) / 2, (ay + by) / 2), radius)], ink)


def _secret_door(art: Artist) -> None:
    art.trace("#2a1f3d", 1.5, flat=True)
    art.draw([art.line], "#c4a7ff", art.width * 0.8, dashes=(0.3, 0.15), flat=True)


def _window(art: Artist) -> None:
    art.trace("#2c4654", 1.05, flat=True)
    art.trace("#8ccbe6", 0.65, flat=True)


def _unknown(art: Artist) -> None:
    if art.shape.closed:
        art.wash("#8b9099", 70)
        art.draw(art.rows(0.6, turn=45), "#aab0b8", 0.04, 90)
    art.draw([art.line], "#aab0b8", 0.07 if art.shape.closed else art.width, 200)


LOOKS: dict[str, tuple[int, Callable[[Artist], None]]] = {
    "hill": (LAND, _hill), "field": (LAND, _field), "crops": (LAND, _crops), "beach": (LAND, _beach),
    "rough": (LAND, _rough), "marsh": (LAND, _marsh), "water": (WATER, _water), "ford": (WATER, _ford),
    "road": (VERGES, _road), "woods": (PLANTS, _woods), "light-woods": (PLANTS, _light_woods),
    "brush": (PLANTS, _brush), "cliff": (PLANTS, _cliff), "building": (FLOORS, _building),
    "stone-building": (FLOORS, _stone_building), "bunker": (FLOORS, _bunker), "ruins": (FLOORS, _ruins),
    "rubble": (THINGS, _rubble), "trench": (THINGS, _trench), "gap": (THINGS, _gap), "rock": (THINGS, _rock),
    "crate": (THINGS, _crate), "wreck": (THINGS, _wreck), "stairs": (THINGS, _stairs),
    "foxholes": (THINGS, _foxholes), "wire": (THINGS, _wire), "wall": (WALLS, _wall), "low-wall": (WALLS, _low_wall),
    "hedge": (WALLS, _hedge), "fence": (WALLS, _fence), "barrier": (WALLS, _barrier), "door": (OPENINGS, _door),
    "shut-door": (OPENINGS, _shut_door), "window": (OPENINGS, _window), "smoke": (AIR, _smoke),
    "locked-door": (OPENINGS, _locked_door), "secret-door": (OPENINGS, _secret_door), "light": (LAMPLIGHT, _light),
}  # fmt: skip


@lru_cache(8192)
def strokes_of(shape: Shape, day: bool) -> tuple[Stroke, ...]:
    if len(set(shape.points)) < 2:
        return ()
    rank, look = LOOKS.get(shape.kind, (THINGS, _unknown))
    art = Artist(shape, day, rank)
    look(art)
    return tuple(art.strokes)
