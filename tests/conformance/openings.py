"""The log of the first steps of each system's smallest scenario. Run as a program, it prints them all."""

import json

from tests.conformance.cases import DISTINCT, Case, smallest_of
from tests.conformance.playing import Play


def log_of(system_id):
    case = Case(smallest_of(system_id))
    play = Play(case.start(), case.rng("players"))
    play.on(40)
    return ascii(play.game.log())


if __name__ == "__main__":
    print(json.dumps({system_id: log_of(system_id) for system_id in DISTINCT}))
