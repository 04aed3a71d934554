import pytest


@pytest.fixture(autouse=True)
def no_start_page():
    """The `window` is empty here. A test that goes by way of the start page calls `window.home()`."""
