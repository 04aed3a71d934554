"""Jobs for worker processes, which import them by name."""

import os
import sys

from umpire.bots.batch import play_one
from umpire.bots.observing import play_and_observe
from umpire.engine.errors import StorageError


def square(number):
    if number in (2, 5):
        os._exit(9)
    if number == 7:
        raise StorageError("The disk is full.")
    return number * number if number != 8 else 1 / 0


def play_but_die_in_game_two(trial, save, number):
    return os._exit(9) if number == 2 else play_one(trial, save, number)


def observe_but_die_in_game_two(trials, task):
    return os._exit(9) if task[1] == 2 else play_and_observe(trials, task)


def observe_and_list_imports(trials, task):
    return play_and_observe(trials, task), {name.partition(".")[0] for name in sys.modules}
