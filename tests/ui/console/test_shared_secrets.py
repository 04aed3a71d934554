"""A secret that a side does not know changes no byte on its phones, and no pixel on its screen."""

from unittest.mock import patch

import pytest

from tests.ui.twins import SECRETIVE, twins
from ui.phones.frames import changed_frames, ground_of
from ui.screen.window import PlayerScreen
from umpire.host.host import Host
from umpire.host.phones import Phone, Phones
from umpire.host.seats import Seat
from umpire.host.spectator import Spectator


def sent_to(game, side):
    with patch("secrets.token_hex", return_value="same"):
        phones = Phones(Host(game))
    view = game.view(side)
    for number, token in enumerate([None, *view.scene.tokens[::4]]):
        phones.connected[number] = Phone(Seat(name="Seat", side=side), focus=token and token.id)
    return changed_frames(phones), ground_of(view)


def shown_to(game, side):
    screen = PlayerScreen()
    screen.take(Spectator(Host(game).game, side).look())
    return screen.grab().toImage()


@pytest.mark.parametrize(("scenario", "side"), SECRETIVE.items())
def test_a_secret_changes_nothing_that_the_other_side_is_given(qapp, scenario, side):
    game, twin = twins(scenario, side)
    assert sent_to(game, side) == sent_to(twin, side)
    assert shown_to(game, side) == shown_to(twin, side)
