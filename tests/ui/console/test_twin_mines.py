"""Twin games, which differ only in where a charge is: Discreet shows the same of each until it goes off."""

import json
import random
from dataclasses import replace

from tests.systems.mines.skirmish import Z1, Z2, card, foe, man, skirmish, taped, zombie
from ui.session import Session
from umpire.engine.fields import Confirm, Pick, PickMany
from umpire.engine.rules import Command, Roll
from umpire.engine.state import UMPIRE
from umpire.host.host import Host
from umpire.host.results import latest_results
from umpire.systems.mines.pieces import Charge

SEEDS, MOST_PROMPTS = 6, 60
FUSES = {"remote": {}, "friction": {"count": 8}, "pressure": {}}


class SecretDiceFallLow(random.Random):
    """Every other die is typed, so only a fuse's come from here."""

    def random(self):
        return 0.0

    def getrandbits(self, k):
        return 0


def twin(carrier, fuse, on_show, tape):
    kit = {"explosives": ["grenade", "satchel-charge"]}
    pieces = man("al", 20, 20, **kit), foe("bo", 26, 20, **kit), foe("cy", 26, 26, unit="Watch")
    rigged = {"side": "attacker", "fuse": fuse, "explosives": ["grenade"], **FUSES[fuse]}
    spots = {Z1: (21, 20), Z2: (26, 32)}
    game = skirmish(*pieces, *(zombie(*at, **(rigged if id == carrier else {})) for id, at in spots.items()))
    game.adjust("mission", without_mines=[])
    game.act("mark", "cy")
    card(card(card(game, "cy"), "bo"), "al")
    for charge in game.state.all(Charge):
        game.adjust(charge.id, noticed=False, overlooked_on=1)
    if tape:
        taped(game)
    game.game.answers.rng = SecretDiceFallLow()
    session = Session(Host(game.game))
    session.prefer(discreet=True, on_show=on_show, typed_dice=["attacker", "defender", UMPIRE])
    return session


def on_the_screen(session):
    results = latest_results(session.game, session.audience, None)
    return {
        "prompt": session.view.prompt,
        "waiting": bool(session.game.waiting),
        "view": json.loads(replace(session.view, prompt=None).json()),
        "coming": (roll := session.coming_roll()) and (roll.title, roll.text, roll.field),
        "chores": session.chores,
        "results": (session.veil.last_result, [(one.entry.text, one.dice) for one in results]),
        "words for": {one.chore.tell for one in session.veil.words_for_one_side()},
    }


def any_answer(request, chance):
    field = request.field
    if isinstance(request, Roll):
        return [chance.randint(1, len(die.faces)) for die in field.dice]
    if isinstance(field, PickMany):
        return [one.value for one in field.options if chance.random() < 0.7]
    if isinstance(field, Pick):
        return chance.choice(field.options).value
    if isinstance(field, Confirm) and field.results and chance.random() < 0.5:
        return {"result": chance.choice(field.results).value}
    return True


ENTRIES = (
    Command("melee", "al", {"target": Z1}),
    Command("melee", "bo", {"target": Z1}),
    Command("fire", "bo", {"target": Z2}),
    Command("throw-at", "bo", {"target": Z2}),
    Command("record", "al", {"target": Z1}),
    Command("pass-cards", "clock"),
    Command("run-the-rest", "clock"),
)


def screens(session, seed):
    """Up to the moment at which a mine goes off, or the end of the game shows them all."""
    chance, charges = random.Random(seed), len(session.game.state.all(Charge))
    for entry in (*chance.sample(ENTRIES[:-2], 3), *ENTRIES[-2:]):
        if not all(id in session.game.state for id in entry.args.values()):
            continue
        session.report(entry)
        for _ in range(MOST_PROMPTS):
            waiting = session.game.waiting
            state = waiting.run.context.state if waiting else session.game.state
            if len(state.all(Charge)) < charges or state.clock.over:
                return
            yield on_the_screen(session)
            if not waiting:
                break
            session.answer(any_answer(waiting.request, chance))
        assert not session.game.waiting


def test_discreet_shows_the_same_whichever_zombie_has_the_charge(qapp):
    asked = set()
    for seed in range(SEEDS):
        fuse, on_show = list(FUSES)[seed % len(FUSES)], ["attacker", "defender"][: seed % 2 * 2]
        terms = fuse, on_show, seed % 4 != 3
        plain = list(screens(twin(None, *terms), seed))
        for carrier in (Z1, Z2):
            for without, with_it in zip(plain, screens(twin(carrier, *terms), seed), strict=False):
                assert with_it == without, (seed, carrier)
                asked |= {with_it["prompt"].name} if with_it["prompt"] else set()
    assert asked >= {"beaten-zombie", "fight", "to-hit", "effect", "check", "near", "opportunity-fire"}
