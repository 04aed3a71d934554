"""Plays a game of each kind into the present format's folder: `python -m tests.saves.make`.

Run it only while that format is unreleased. Each game has a roll taken back, an Amend, a step to redo, a cancelled
action and an open prompt.
"""

import json
import random
import shutil
import sys
from pathlib import Path

from tests.conformance.playing import Play
from umpire.bots.autoplay import candidates, take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.state import UMPIRE, Setup
from umpire.storage.catalogue.finding import GAME, game_files, scenario_paths
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.catalogue.packs import write_pack
from umpire.storage.games.files import keep, read_game
from umpire.storage.games.upgrades import FORMAT

HERE = Path(__file__).parent
LAST_RELEASED = 1
STEPS = 40
OTHER_KINDS = {
    "tally": ("galilee/street-fight", "none"),
    "events": ("hollywood/chateau-rescue", "map"),
    "boards": ("falklands/two-ridges", "map"),
    "open-table": ("open/four-corners", "map"),
    "from-a-file": ("warband", "map"),
    "from-a-file-on-hexes": ("kriegsspiel", "map"),
}
"""The kinds of game that the last release did not have: a scenario or a game, and its way of measuring."""
PACKED = ("hollywood/chateau-rescue", "platoon")


def meddle(game):
    game.act(Command("free-roll", args={"dice": 2, "to": "everyone"}))
    game.undo()
    game.act(Command("free-roll", args={"to": "everyone"}))
    game.act(Command("note", args={"text": "Stopped for tea.", "to": "everyone"}))
    ((key, (_, answer)),) = game.amend(game.history.head - 1).run.asked.items()
    game.overrule(key, [answer.value[0] % 6 + 1]), game.answer(True)
    game.act(Command("note", args={"text": "Rain."}))
    game.undo()


def open_a_prompt(game, players):
    for command in candidates(game, players):
        head = game.history.head
        game.act(command)
        if game.waiting:
            game.undo(), game.act(command)
            return True
        if game.history.head > head:
            game.undo()
    return False


def play(game, rng):
    players = {side: RandomPlayer(rng) for side in game.state.sides}
    if not game.system.board:
        while game.history.head == 1 or not game.system.campaign.fixtures(game.state):
            Play(game, rng).on(1)
        return meddle(game)
    Play(game, rng).on(STEPS)
    meddle(game)
    game.prefer(TYPED_DICE, [*game.state.sides, UMPIRE])
    while not open_a_prompt(game, players):
        assert take_step(game, players)
    return None


def expected(game):
    log = game.log()
    return {
        "steps": game.history.head,
        "lines": len(log),
        "last": log[-1].text,
        "prompt": game.waiting and game.waiting.request.name,
        "entities": sorted(entity.id for entity in game.state),
    }


def scenario_named(name):
    """A game's own name stands for its first scenario."""
    return load_scenario(name if "/" in name else next(iter(scenario_paths(name))))


def main():
    if FORMAT <= LAST_RELEASED:
        sys.exit(f"Format {FORMAT} has been released, so its games are never made again.")
    folder, found = HERE / f"format-{FORMAT}", {}
    shutil.rmtree(folder, ignore_errors=True)
    released = sorted((HERE / f"format-{LAST_RELEASED}").glob("*.umpire"))
    kinds = {old.stem: (read_game(old).state.one(Setup).scenario, "") for old in released}
    for stem, (name, measuring) in (kinds | OTHER_KINDS).items():
        rng = random.Random(FORMAT)
        game = keep(scenario_named(name).start(rng), folder / f"{stem}.umpire")
        if measuring not in ("", game.state.measuring):
            game.act(Command("settings", args={"measuring": measuring}))
        play(game, rng)
        found[stem] = expected(game)
        game.close()
    for name in PACKED:
        write_pack(folder / f"{name.partition('/')[0]}.umpirepack", scenario_named(name))
    shutil.copyfile(game_files()["platoon"], folder / GAME)
    (folder / "expected.json").write_text(json.dumps(found, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
