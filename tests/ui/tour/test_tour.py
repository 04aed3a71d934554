"""The guided first game."""

import random

import pytest

from tests.ui.driving import Driver


def stage(driver):
    return next((line.split(" of ")[0] for line in driver.text().splitlines() if " of 11  ·" in line), None)


def finish_prompts(driver):
    while driver.prompt:
        driver.key("Space" if driver.prompt.kind == "roll" else "Return")
    return driver


@pytest.mark.parametrize("seed", range(3))
def test_a_first_launch_offers_a_tour_that_can_be_followed_to_its_end(window, seed):
    driver = Driver(window).press("Start the tour")
    driver.game.answers.rng = random.Random(seed)
    assert stage(driver.next().next().drag("phillips", (11.5, 18)).next()) == "5"
    assert stage(finish_prompts(driver.click("phillips").click("guard-1"))) == "6"
    finish_prompts(driver.key("Ctrl+D").click("larkin").click("guard-2")).key("Ctrl+D")
    assert stage(driver.press("Next")) == "8"
    for _ in range(3):
        if stage(driver) == "8":
            finish_prompts(driver.next())
    assert stage(driver.key("Ctrl+3")) == "10"
    assert stage(driver.key("Ctrl+1").press("Undo")) == "11"
    assert stage(driver.press("End the tour")) is None


def test_the_tour_resumes_where_it_was_and_is_not_offered_twice(window):
    driver = Driver(window).press("Start the tour").next()
    path = driver.game.store.path
    window.home()
    assert "Start the tour" not in driver.settle().buttons()
    assert stage(driver.open(path)) == "2"
