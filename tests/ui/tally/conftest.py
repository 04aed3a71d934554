import pytest

from tests.ui.tally.tapping import at_the_table


@pytest.fixture
def street(window):
    return at_the_table(window, "galilee/street-fight")


@pytest.fixture
def rift(window):
    return at_the_table(window, "steelrift/quick-start")
