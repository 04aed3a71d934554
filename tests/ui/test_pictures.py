"""Pictures as phones take them, and as large as the limit allows."""

import base64
import io
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from ui.board.drawing.ground import plan_of
from ui.forms.images import read_photograph
from umpire.boards.measured.board import board_of
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.formats.pictures import picture_in

TURNED_HEIC = (Path(__file__).parents[1] / "storage" / "pictures" / "turned.heic").read_bytes()
"""96 × 64, red on the left and blue on the right, from a phone that was held upright."""


def saved(image, format, **more):
    image.save(out := io.BytesIO(), format, **more)
    return out.getvalue()


def turned_avif():
    image = Image.new("RGB", (96, 64), "blue")
    image.paste("red", (0, 0, 48, 64))
    image.getexif()[274] = 6
    return saved(image, "AVIF", exif=image.getexif().tobytes())


def test_without_the_heic_decoder_avif_is_still_read_and_heic_is_refused_with_the_cause(monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert picture_in(turned_avif()).width == 64
    with pytest.raises(BadInput, match="pi-heif is not installed"):
        picture_in(TURNED_HEIC)


@pytest.mark.skipif(not find_spec("pi_heif"), reason="the HEIC decoder is not built for this Python")
@pytest.mark.parametrize("data", [TURNED_HEIC, turned_avif()], ids=["heic", "avif"])
def test_a_phones_picture_is_taken_the_right_way_up(data, qapp, tmp_path):
    (path := tmp_path / "IMG_0001.HEIC").write_bytes(data)
    image, picture = read_photograph(path), picture_in(data)
    assert (image.width(), image.height()) == (picture.width, picture.height) == (64, 96)
    assert image.pixelColor(32, 10).red() > 200 and image.pixelColor(32, 86).blue() > 200
    assert picture.suffix == ".jpg"
    for size in (12, len(data) // 2, len(data) - 20):
        with pytest.raises(BadInput, match="damaged"):
            picture_in(data[:size])


def test_one_that_is_too_large_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr("umpire.storage.formats.pictures.MOST_PIXELS", 90)
    with pytest.raises(BadInput, match="64 × 96 pixels"):
        picture_in(TURNED_HEIC)


def test_a_picture_of_8200_pixels_a_side_is_drawn(qapp):
    text = base64.b64encode(saved(Image.new("RGB", (8200, 8200), "red"), "JPEG", quality=5)).decode()
    board = board_of(load_scenario("galilee/quick-demo").start().state)
    assert plan_of(replace(board, picture=text), False).picture.pixelColor(100, 100).red() > 200
