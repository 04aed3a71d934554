"""Names that Windows would take for a device."""

import pytest

from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.shelving import new_home
from umpire.storage.games.files import free_name


@pytest.mark.parametrize(("title", "stem"), [("Con", "con-scenario"), ("LPT1", "lpt1-scenario"), ("Convoy", "convoy")])
def test_a_scenario(title, stem):
    assert new_home(system_named("toy"), title).name == f"{stem}.yaml"


@pytest.mark.parametrize(("stem", "name"), [("AUX", "AUX-game"), ("nul.2", "nul-game.2"), ("bacon", "bacon")])
def test_a_game(stem, name, tmp_path):
    assert free_name(tmp_path, stem).name == f"{name}.umpire"
