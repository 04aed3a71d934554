"""Whose house rules the page is changing, and where they are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from umpire.engine.rules import System
from umpire.engine.state import Tables
from umpire.engine.state.scenario import Scenario
from umpire.storage.catalogue.house_rules import own_rules, save_house_rules
from umpire.storage.catalogue.loading import HouseRules, load_tables, tables_for

CLUBS = "Changes are saved as you go, in your club’s folder. New games use them; a running game keeps its own copy."
SCENARIOS = "These changes belong to this scenario alone, and are saved and sent with it."


@dataclass(frozen=True, slots=True)
class Keeper:
    """The rules are what differs from the tables `beneath` them. `keep` is given the tables as they were, and are."""

    system: System
    about: str
    beneath: Tables
    read: Callable[[], Tables]
    keep: Callable[[Tables, Tables], None]
    is_clubs: bool = False


def for_the_club(system: System) -> Keeper:
    shipped = load_tables(system, house_rules=False)
    return Keeper(system, CLUBS, shipped, partial(load_tables, system), partial(save_house_rules, system), True)


def for_a_scenario(system: System, scenario: Scenario, keep: Callable[[HouseRules], object]) -> Keeper:
    beneath = load_tables(system, house_rules=scenario.club_rules)

    def changed(was: Tables, now: Tables) -> None:
        keep(own_rules(system, beneath, now))

    return Keeper(system, SCENARIOS, beneath, partial(tables_for, system, scenario), changed)
