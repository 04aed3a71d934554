import pytest

from tests.toy.installing import game, toy
from umpire.host.host import Host

__all__ = ["game", "toy"]


@pytest.fixture
def host(game):
    return Host(game)
