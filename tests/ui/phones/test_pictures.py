"""The pieces' pictures and photographs on a phone."""

from itertools import product

from PySide6.QtGui import QImage

from tests.ui.phones.thumbs import serve
from ui.forms.images import packed
from ui.phones.frames import table_frame
from ui.phones.pictures import photo_name
from umpire.engine.rules import Command

LOADED = """async () => {
    const names = new Set([...document.querySelectorAll("image")].map((one) => one.getAttribute("href")));
    const load = async (src) => Object.assign(new Image(), { src }).decode().then(() => src, () => "broken");
    return Promise.all([...names].map(load));
}"""


def photograph(umpire, piece, colour):
    image = QImage(16, 16, QImage.Format.Format_RGB32)
    image.fill(colour)
    umpire.session.act(Command("photo", args={"pieces": [piece], "image": packed(image)}))
    return packed(image)


def test_a_phone_draws_the_pictures_and_only_the_photographs_of_what_it_sees(sit, console):
    umpire = console("falklands/farm-patrol")
    own, hidden = photograph(umpire, "para-2", 0xFF0000), photograph(umpire, "army-1", 0x00FF00)
    phone = sit(serve(umpire), 0).ready()
    loaded = set(phone.do(phone.page.evaluate, LOADED))
    assert {"squad.svg", "leader.svg", "machine-gun.svg", photo_name(own)} <= loaded and "broken" not in loaded
    sent = table_frame(umpire.game.view("british"))
    assert not any(text in sent for text in (own, hidden, photo_name(hidden)))


POSES = """async ([count, scale]) => {
    const { posesOf } = await import("./tokens.js");
    const counter = (id) => ({ id, at: [0, 0], size: [0.7, 0.7], shape: "counter", chips: [] });
    const poses = posesOf([...Array(count).keys()].map(counter), scale, scale);
    return poses.map(({ at, r }) => [Math.abs(at[0]) + r / scale, Math.abs(at[1]) + r / scale]);
}"""


def test_a_stack_stays_in_its_hex_however_far_out_the_phone_is_zoomed(sit, console):
    phone = sit(serve(console("falklands/farm-patrol")), 0).ready()
    for count, scale in [(1, 25), *product((2, 3, 6), (25, 90))]:
        corners = phone.do(phone.page.evaluate, POSES, [count, scale])
        assert 0.9 < max(max(3**0.5 * x + y, 2 * y) for x, y in corners) <= 1
