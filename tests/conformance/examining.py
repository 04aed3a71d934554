"""What must hold of any step of any game."""

import json

from umpire.engine.commands.running import advance
from umpire.engine.rules import Attempt, Command, Forecast, reaches
from umpire.engine.rules.driver import Done, Refused, Waiting
from umpire.engine.rules.odds import odds
from umpire.engine.state import EVERYONE, UMPIRE, Piece, adapter
from umpire.engine.views.building import view_of, workings
from umpire.engine.views.view import Workings
from umpire.storage.games.files import keep, read_game


def nobody(request, table):
    return None


def undo_and_redo_restore_the_state(game, done):
    after = game.state
    assert game.undo() and game.state == done.run.before
    assert game.redo() and game.state == after


def resuming_gives_the_same_step(system, done, cuts):
    """Stops before each of these answers, stores the attempt, and goes on. Returns the prompts that it stopped at."""
    account, prompts = done.account, []
    answers = list(account.answers.items())

    def the_rest(request, table):
        answer = account.answers.get(request.key)
        return None if answer is None or answer.source == "board" else answer

    for cut in cuts:
        stored = adapter(Attempt).dump_json(Attempt(account.command, dict(answers[:cut])))
        attempt = adapter(Attempt).validate_json(stored)
        again = advance(system, done.run.before, attempt, the_rest)
        assert isinstance(again, Done), f"{account.command.action} does not finish when resumed at answer {cut}"
        assert again.changes == done.changes
        assert again.account.lines == account.lines
        if isinstance(paused := advance(system, done.run.before, attempt, nobody), Waiting):
            prompts.append(paused)
    return prompts


def prompt_can_be_shown(system, waiting, with_odds):
    table, secret = waiting.run.context, getattr(waiting.request, "secret", False)
    forecasts = [one for one in table.exhibits if isinstance(one.item, Forecast)]
    table.exhibits = [one for one in table.exhibits if not isinstance(one.item, Forecast)]
    for audience in dict.fromkeys((UMPIRE, UMPIRE if secret else waiting.request.by or UMPIRE)):
        assert json.loads(view_of(system, waiting.run.before, audience, waiting).json())["prompt"]["title"]
        for one in forecasts[-1:] if with_odds else ():
            if reaches(one.to, audience):
                assert sum(odds(one.item.rule, system.known(one.item.state, audience)).outcomes.values()) == 1


def views_serialise(play):
    game = play.game
    pieces = [piece.id for piece in game.state.all(Piece)]
    focus = play.rng.sample(pieces, min(1, len(pieces)))
    for audience in (UMPIRE, EVERYONE, *game.state.sides):
        view = game.view(audience, focus=focus, log=5)
        assert json.loads(view.json())["audience"] == audience
        assert len({token.id for token in view.scene.tokens}) == len(view.scene.tokens), "two tokens share an id"
        play.cited |= {offer.rule for offer in view.offers}


def secrets_are_kept(system, state, twisted, rng):
    """Changing only what a side does not know changes nothing that it is shown. Says whether there was a secret."""
    found = False
    for side in state.sides:
        if (other := twisted(state, side, rng)) is None:
            continue
        found = True
        assert other != state, "`twisted` changed nothing: it should return None"
        view = view_of(system, state, side)
        _same(view.json(), view_of(system, other, side).json(), f"the view of {side}")
        _same(*(view_of(system, one, EVERYONE).json() for one in (state, other)), "the view of everyone")
        assert list(system.known(state, side)) == list(system.known(other, side))
        for offer in rng.sample(view.offers, min(3, len(view.offers))):
            ours, theirs = (_opening(system, one, side, Command(offer.action, offer.actor)) for one in (state, other))
            if ours and theirs:
                _same(ours, theirs, f"the first prompt or refusal of {offer.action} by {offer.actor}")
    return found


def _opening(system, state, side, command):
    """How an action first answers its side, unless it has already done something, which may fairly reveal a secret."""
    outcome = advance(system, state, Attempt(command), nobody)
    table = outcome.run.context
    if isinstance(outcome, Done) or table.changes or table.lines:
        return None
    if isinstance(outcome, Refused):
        return repr((outcome.refusal.reason, outcome.refusal.rule)).encode()
    if outcome.request.by != side or getattr(outcome.request, "secret", False):
        return None
    asked = outcome.request
    card = adapter(Workings).dump_json(workings(system, outcome.run, side, with_odds=False))
    return repr((asked.title, asked.text, asked.field, asked.default)).encode() + card


def _same(ours, theirs, what):
    if ours != theirs:
        at = next((index for index, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), 0)
        near = slice(max(0, at - 200), at + 100)
        raise AssertionError(f"a secret shows in {what}:\n{ours[near]!r}\n{theirs[near]!r}")


def reopening_equals_the_live_game(game, path, states):
    """`states` are some that the game passed through, by step number."""
    keep(game, path).close()
    reopened = read_game(path)
    assert list(reopened.state) == list(game.state)
    for number, state in states.items():
        assert reopened.history.state_at(number) == state
    for audience in (UMPIRE, *game.state.sides):
        assert reopened.log(audience) == game.log(audience)
    assert reopened.view().json() == game.view().json()
