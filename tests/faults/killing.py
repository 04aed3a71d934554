"""A console that is killed at a random moment, over and over. Run as a script, so that it can fork with no threads.

Each victim opens the game, plays with typed dice, undoes and redoes, and reports each commit before it begins and
the game once it could have been shown. The game that is reopened must be the last one shown, or else the next.
"""

import gc
import hashlib
import multiprocessing
import random
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from umpire.bots.autoplay import answerer_for, candidates
from umpire.bots.random_player import RandomPlayer
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Roll
from umpire.engine.rules.driver import Refused
from umpire.engine.state import UMPIRE
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.backups import Backups, backups_of
from umpire.storage.games.files import keep, open_game, save_copy, verify
from umpire.storage.games.rescue import read_thoroughly

SCENARIO = "hollywood/sentry-post"
KILLS_A_GAME = 25
CHANGES_A_GAME = 150


def digest(game):
    waiting = game.waiting
    told = [one.model_dump_json() for one in game.state], [entry.text for entry in game.log(last=5)]
    return hashlib.sha256(repr((told, game.history.head, waiting and waiting.request.key)).encode()).hexdigest()


def one_change(game, players, rng):
    """Makes one commit at most. The last kill may have left the game anywhere: at a roll, at a choice, or over."""
    answerer = answerer_for(game.system, players)
    if game.waiting:
        outcome = game.roll() if isinstance(game.waiting.request, Roll) else game.resume(answerer)
        return game.cancel() if isinstance(outcome, Refused) else outcome
    if game.state.clock.over or rng.random() < 0.15:
        return game.undo() if game.state.clock.over or rng.random() < 0.7 else game.redo()
    helper = answerer if rng.random() < 0.8 else None
    return any(not isinstance(game.act(one, helper), Refused) for one in candidates(game, players))


def new_game(rng):
    game = load_scenario(SCENARIO).start(rng)
    game.prefer(TYPED_DICE, game.state.sides)
    return game


def rehearse(changes):
    """Plays as a victim does, in memory, and counts the kinds of prompt met. Victims forked afterwards start warm."""
    rng, met = random.Random(0), Counter()
    for number in range(changes):
        if number % CHANGES_A_GAME == 0:
            game = new_game(rng)
        one_change(game, {side: RandomPlayer(rng) for side in game.state.sides}, rng)
        met[game.waiting and type(game.waiting.request)] += 1
    return met


def victim(path, seed, report):
    rng, game, backups = random.Random(seed), open_game(path), Backups()
    game.answers.rng = rng
    players, commit = {side: RandomPlayer(rng) for side in game.state.sides}, game.store.commit

    def announced(changes):
        report.send(None)
        commit(changes)

    game.store.commit = announced
    while True:
        report.send((game.store.revision, digest(game)))
        backups.consider(game.store, every=3)
        if rng.random() < 0.1:
            save_copy(game, path.with_stem("copy"))
        one_change(game, players, rng)


def kill_once(path, rng):
    """Half of the kills are aimed at a commit, which is otherwise a small part of the time."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    hear, report = context.Pipe(duplex=False)
    child = context.Process(target=victim, args=(path, rng.random(), report))
    gc.freeze()  # Or the victim's collector would copy every page that it shares with this process.
    child.start()
    report.close()
    heard = [hear.recv() for _ in range(rng.randint(1, 8))]
    aimed = rng.random() < 0.5
    while aimed and heard[-1] is not None:
        heard.append(hear.recv())
    time.sleep(rng.uniform(0, 0.003 if aimed else 0.02))
    assert child.is_alive(), "the console died by itself"
    child.kill()
    child.join()
    try:
        while True:
            heard.append(hear.recv())
    except (EOFError, OSError):
        return next(filter(None, reversed(heard))), heard[-1] is None


def reopened(path, shown, committing):
    """Checks the file, and says what the kill had interrupted."""
    journal = Path(f"{path}-journal").exists()
    with closing(open_game(path)) as game:
        revision = game.store.revision
        if revision == shown[0]:
            assert digest(game) == shown[1], "the game is not as it was last shown"
        else:
            assert committing and revision == shown[0] + 1, f"revision {shown[0]} was shown, and {revision} is stored"
            assert game.view(UMPIRE, focus=(), log=1) and not game.stale
    for one in (*path.parent.glob("*.umpire"), *backups_of(path)[:1]):
        verify(one)
    return "mid-commit" if journal else "stored but not yet shown" if revision > shown[0] else "between commits"


def main(folder, kills):
    rng, moments = random.Random(0), Counter()
    rehearse(CHANGES_A_GAME)
    for number in range(kills):
        if number % KILLS_A_GAME == 0:
            path = folder / f"{number}" / "game.umpire"
            keep(new_game(rng), path).close()
        moments[reopened(path, *kill_once(path, rng))] += 1
    for one in folder.rglob("*.umpire"):
        read_thoroughly(one)
    print(f"{kills} kills lost nothing: {dict(moments)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
