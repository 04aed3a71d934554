"""Does sneaking pay? The same games of a stealth mission, with Allies who creep while there is time or always run.

python -m tests.benchmarks.sneaking SCENARIO GAMES SEED
"""

import sys
from contextlib import nullcontext
from importlib import import_module
from statistics import median
from unittest.mock import patch

from umpire.bots.observing import observed
from umpire.bots.trials import trial_of
from umpire.storage.catalogue.loading import load_scenario

MOVES = import_module("umpire.systems.hollywood.tactics.moves")


def played(trial, number, running):
    with patch.object(MOVES, "_hurried", lambda *_: True) if running else nullcontext():
        return observed(trial.play(trial.start(number), number), number)


def summary(games):
    alarms = [one.milestones["Alarm"] for one in games if "Alarm" in one.milestones]
    wins = sum(one.winner == "allies" for one in games)
    return f"won {wins}, with {len(alarms)} alarms (median turn {median(alarms) if alarms else 'none'})"


def main(scenario, games, seed):
    trial, creeping, running = trial_of(load_scenario(scenario), int(seed)), [], []
    for number in range(1, int(games) + 1):
        creeping.append(played(trial, number, running=False))
        running.append(played(trial, number, running=True))
        print(f"Of {number}, creeping {summary(creeping)}; running {summary(running)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
