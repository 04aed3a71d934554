"""A secret that a side does not know changes no byte on its phones, and no pixel on its screen."""

import pytest

from tests.ui.twins import SECRETIVE, twins
from ui.phones.desk import Desk, Phone
from ui.phones.frames import ground_of
from ui.phones.seats import Seat
from ui.screen.window import PlayerScreen
from ui.session import Session


def sent_to(game, side):
    desk = Desk(Session(game))
    view = game.view(side)
    for number, token in enumerate([None, *view.scene.tokens[::4]]):
        desk.phones[number] = Phone(Seat(name="Seat", side=side), focus=token and token.id)
    return desk.frames(), ground_of(view)


def shown_to(game, side):
    screen = PlayerScreen()
    screen.show_view(game.view(side))
    return screen.grab().toImage()


@pytest.mark.parametrize(("scenario", "side"), SECRETIVE.items())
def test_a_secret_changes_nothing_that_the_other_side_is_given(qapp, scenario, side):
    game, twin = twins(scenario, side)
    assert sent_to(game, side) == sent_to(twin, side)
    assert shown_to(game, side) == shown_to(twin, side)
