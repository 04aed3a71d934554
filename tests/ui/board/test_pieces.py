"""What pieces look like, and how they share the ground."""

import math
import random
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tests.ui.board.test_drawing import ANN, FIELD, HEX_MAP, SIDES, all_differ
from ui.board.drawing.lens import Lens, overlap
from ui.board.drawing.scene import drawing_of
from ui.board.drawing.shelters import shelter_stamps
from ui.board.drawing.tags import Room, name_stamps
from ui.theme import SIDE_COLOURS
from ui.widgets.portraits import PIECES, Face, paint_face
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.engine.scene import Scene, Shape, Token
from umpire.engine.state.looks import Picture
from umpire.storage.catalogue.loading import load_scenario

pytestmark = pytest.mark.usefixtures("qapp")

C3 = next(cell for cell in HEX_MAP.cells if cell.name == "C3")


def painted(face, size=24):
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_face(painter, QRectF(0, 0, size, size), face)
    return image


def stack(count):
    return tuple(Token(str(n), "", "1P", "red", at=C3.centre, shape="counter", size=(1.16, 1.16)) for n in range(count))


def holds(outer, inner):
    return shapely.box(*outer).contains(shapely.box(*inner))


def test_every_picture_has_a_drawing_of_its_own():
    assert {path.stem for path in PIECES.iterdir()} == set(get_args(Picture))
    assert all_differ([painted(Face(SIDES[0], "An", picture)) for picture in (None, *get_args(Picture))])


def test_a_pictured_piece_keeps_its_letters_and_its_sides_colour_and_shape():
    face = Face(SIDES[0], "An", "rifleman")
    assert painted(face) != painted(face._replace(label="Bo"))
    disc, square = (painted(face._replace(party=party), 120) for party in SIDES)
    assert [one.pixelColor(12, 45).name() for one in (disc, square)] == list(SIDE_COLOURS[:2])
    assert (disc.pixelColor(14, 14).alpha(), square.pixelColor(14, 14).alpha()) == (0, 255)


def test_a_damaged_photograph_leaves_the_picture():
    face = Face(SIDES[0], "An", "rifleman")
    assert painted(face._replace(photo="/9j/AAAA")) == painted(face)


@pytest.mark.parametrize(
    ("scenario", "pictures"),
    [
        ("hollywood/secret-base", {"Sergeant Bragg": "gunner", "Corporal Larkin": "sniper", "Hellboy": "brute",
            "Corporal Smitty": "launcher", "Corporal Thompson": "trooper", "Sergeant Phillips": "archer",
            "Guard 1": "rifleman", "The Red Skull": "leader", "Captain America": "hero", "Marker A": None}),
        ("galilee/street-fight", {"Anchor": "leader", "Brook": "medic", "Cairn": "gunner", "Dart": "sniper",
            "Flint": "trooper", "Hawk": "launcher"}),
        ("mines/farmhouse", {"Zombie 1": "zombie", "Sergeant Brandt": "leader", "Vogel": "rifleman",
            "Mine 1": "charge"}),
        ("falklands/night-ridge", {"1 Section": "squad", "Milan team": "missile-team", "MG team": "gunner",
            "Scorpion": "tank", "Puma": "helicopter"}),
        ("steelrift/burning-horizon", {"Kite": "walker-light", "Bastion": "walker-ultra", "Brawler": "suit",
            "West Bunker": "bunker"}),
    ],
)  # fmt: skip
def test_each_game_names_its_pictures(scenario, pictures):
    shown = {token.name: token.picture for token in load_scenario(scenario).start().view().scene.tokens}
    assert {name: shown[name] for name in pictures} == pictures


def test_a_counter_shows_its_weapon_and_its_back_and_never_reads_as_a_hex():
    game = load_scenario("falklands/farm-patrol").start()
    game.act(Command("adjust", "para-1", {"shaken": True, "label": "B2"}))
    token = next(one for one in game.view().scene.tokens if one.id == "para-1")
    assert (token.label, token.weapons, token.reverse) == ("2B", ("machine-gun",), "Shaken")


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("count", [2, 3, 4, 5, 9])
def test_a_stack_stays_inside_its_hex(count, turn):
    lens = Lens(30, turn)
    boxes = [pose.box for pose in drawing_of(Scene(HEX_MAP, stack(count)), SIDES, lens).poses]
    hexagon = shapely.Polygon(map(lens.pixel, C3.corners))
    assert len(boxes) == count and all(hexagon.contains(shapely.box(*box)) for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_a_click_opens_a_stack_and_escape_closes_it(console):
    driver = console("falklands/farm-patrol")

    def widths():
        return [driver.page.table.canvas.drawing.pose(id).half[0] for id in ("para-5", "para-2")]

    closed, alone = widths()
    driver.click("para-3")
    assert closed < alone and widths() == [alone, alone]
    driver.key("Escape")
    assert widths() == [closed, alone]


def test_figures_in_contact_are_eased_apart_and_each_is_found_where_it_stands():
    lens, men = Lens(14), (ANN, replace(ANN, id="bo", at=(7, 6)), replace(ANN, id="far", at=(15, 6)))
    drawing = drawing_of(Scene(FIELD, men), SIDES, lens)
    ann, bo, far = drawing.poses
    assert math.dist(ann.at, bo.at) >= ann.half[0] + bo.half[0] - 0.5 and far.at == lens.pixel((15, 6))
    assert tuple(drawing.token_at(lens.pixel(one.at)) for one in men) == men
    alone = drawing_of(Scene(FIELD, men[:1]), SIDES, lens, earlier=drawing)
    assert alone.poses[0].at == lens.pixel(ANN.at)


def test_a_drawing_made_from_the_last_is_the_same_as_a_new_one_and_eases_whoever_overlaps():
    rng, lens, drawing = random.Random(1), Lens(14), None
    men = [replace(ANN, id=str(number), at=(3 * number, 6)) for number in range(6)]
    for _ in range(150):
        index, at = rng.randrange(6), (rng.randrange(20), rng.randrange(5, 8))
        change = rng.choice(({"at": at, "carrier": None}, {"at": None, "carrier": "0"}, {"ready": True}, {}))
        men[index] = replace(men[index], **change)
        scene = Scene(FIELD, tuple(men[rng.random() < 0.2 :]))
        drawing, new = drawing_of(scene, SIDES, lens, earlier=drawing), drawing_of(scene, SIDES, lens)
        assert (drawing.poses, drawing.stamps) == (new.poses, new.stamps)
        standing = combinations((pose for pose in new.poses if not pose.riding), 2)
        assert all(a.eased or b.eased or math.dist(a.at, b.at) > 2 * a.half[0] - 1 for a, b in standing)


def test_a_bunkers_walls_go_round_those_in_it():
    garrison = (replace(ANN, picture="bunker"), *(Token(id, id, id, "red", carrier="ann") for id in "abc"))
    dug = replace(HEX_MAP, shapes=(Shape("bunker", C3.corners, True),))
    outside = replace(stack(1)[0], id="outside", at=centre("E3"))
    for board, tokens in ((FIELD, garrison), (dug, (*stack(2), outside))):
        poses = drawing_of(Scene(board, tokens), SIDES, Lens(30)).poses
        (walls,) = shelter_stamps(poses, board)
        assert [holds(walls.args[0], pose.box) for pose in poses] == [one is not outside for one in tokens]


def test_a_places_name_lies_at_the_foot_of_its_own_hex():
    lens, board = Lens(30), replace(HEX_MAP, shapes=(Shape("building", C3.corners, True, name="Barn"),))
    room = Room()
    room.reserve(pose.box for pose in drawing_of(Scene(board, stack(1)), SIDES, lens).poses)
    (name,) = name_stamps(board, SIDES, lens, room)
    middle, foot = lens.pixel(C3.centre)[1], max(lens.pixel(corner)[1] for corner in C3.corners)
    assert middle + 17 < (name.box[1] + name.box[3]) / 2 < foot - 3
