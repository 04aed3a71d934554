import pytest

from tests.ui.driving import Driver
from ui.units import use_centimetres
from ui.window import Window


@pytest.fixture
def window(qtbot):
    """The real window on its start page."""
    use_centimetres(False)
    made = Window()
    made.resize(1600, 960)
    qtbot.addWidget(made)
    made.show()
    made.activateWindow()
    qtbot.waitActive(made)
    return made


@pytest.fixture
def console(window):
    """Opens a scenario or a game file, with seeded dice: `console("hollywood/sentry-post")`."""
    return lambda target, seed=0: Driver(window).open(target, seed)
