"""A shot at a real table: what a die takes for granted, keys that come late, and what an Amend must ask again."""

import pytest

UNDER = "under//1"


@pytest.fixture
def street(console):
    return console("galilee/street-fight").tonight().next().key(7, 3)


@pytest.fixture
def at_the_captain(console):
    base = console("hollywood/secret-base").tonight().next().key(5, 2)
    return base.pick("guard-4").pick("captain-america")


def change(driver, key, value):
    driver.session.play(driver.session.host.overrule, {key: value})
    return driver.settle()


def test_an_amended_blast_asks_again_who_is_under_it(street):
    street.key("G").pick("anchor").pick("ember").key("/", 0, "A", "D").pick("garnet").key("Enter")
    hurt = street["garnet"].health
    assert hurt < street["garnet"].full_health and street["ember"].health == street["ember"].full_health
    street.press("Amend")
    assert not change(street, "attack//1", [2, 3, 5]).prompt.workings.new
    assert change(street, "range/anchor+ember/1", 3).prompt.workings.new == (UNDER,)
    assert street.key("Enter").prompt.name == "review"
    assert not street.key("Enter").prompt
    assert street["garnet"].health > hurt and street["ember"].health < street["ember"].full_health


def test_enter_leaves_the_results_and_b_may_follow_one(street):
    ammo, health = street["anchor"].ammo, street["ember"].health
    assert not street.pick("anchor").pick("ember").key("Enter", "E", "B").prompt
    assert (street["anchor"].ammo, street["ember"].health) == (ammo - 1, health - 1)


def test_a_finding_that_nobody_has_checked_says_so(street):
    assert "a guess" in street.pick("anchor").pick("ember").text()
    assert "a guess" not in street.key(">").text()
    assert "as last time" in street.key("Q").pick("anchor").pick("ember").text()


def test_a_symbol_die_is_typed_as_it_is_read(street):
    assert "A 2 with how many hearts?" in street.pick("anchor").pick("ember").key("/", 2).text()
    assert not street.key(1, 0, 3, 3).prompt
    assert street.game.history.present.account.answers["attack//1"].value == [4, 3, 5]


def test_a_shot_is_one_key_for_its_hearts_and_an_amended_cover_changes_its_wounds(street):
    full = street["ember"].health
    assert "how many hearts?" in street.pick("anchor").pick("ember").text()
    assert not street.key(4).prompt and street["ember"].health == full - 2
    assert street.key("C")["ember"].health == full - 1
    assert street.pick("brook").pick("ember").key("X").page.result.headline.text == "Brook misses Ember."


def test_a_blast_takes_its_hearts_for_all_under_it(street):
    street.key("G").pick("anchor").pick("ember").key(4).pick("garnet").key("Enter")
    assert [street[id].full_health - street[id].health for id in ("ember", "garnet")] == [2, 2]


def test_the_big_button_takes_two_enters(street):
    head = street.game.history.head
    assert street.key("Enter", "Esc", "Enter").game.history.head == head
    assert street.key("Enter").game.history.head == head + 1 and "Enter again" not in street.text()


def test_a_die_keeps_fame_and_spends_fortune(at_the_captain):
    hero = at_the_captain["captain-america"]
    assert "“Keep it”, then “Spend 1 Fortune”" in at_the_captain.key(4, 5, 5, 5, 4).text()
    assert not at_the_captain.key(5, 6, 6).prompt
    now = at_the_captain["captain-america"]
    assert (now.fame, now.fortune, now.wounds) == (hero.fame, hero.fortune - 1, hero.wounds)


def test_enter_never_spends_fortune(at_the_captain):
    hero = at_the_captain["captain-america"]
    assert at_the_captain.key(4, 5, 5, 5, 4, "Enter", "Enter").prompt.name == "fortune"
    now = at_the_captain.key("N", 6, 6)["captain-america"]
    assert (now.fortune, now.wounds) == (hero.fortune, hero.wounds - 1)


def test_losing_his_nerve_is_a_result_that_costs_the_shot_and_makes_no_noise(at_the_captain):
    assert at_the_captain.key("N")["guard-4"].fired
    assert "loses his nerve" in at_the_captain.page.result.headline.text
    assert "noise counter by" not in at_the_captain.text()
