"""Which prompts the players may see, when the console has rolled in secret."""

from dataclasses import replace

import pytest

from tests.toy.system import SYSTEM
from umpire.engine.commands.running import advance
from umpire.engine.dice import D6, total
from umpire.engine.rules import Answer, Attempt, Command, Roll, action
from umpire.engine.state import EVERYONE, Clock
from umpire.host.discreet import harmless_prompt
from umpire.storage.catalogue.loading import load_scenario


@action("probe", "Probe", Clock)
async def probe(c, clock):
    telling = c.args.pop("telling")
    die = await c.roll("probe", D6, total(), by=None, secret=True)
    if telling == "line":
        c.log(f"It is {die} paces off.", to=EVERYONE)
    await c.agrees("on", f"Go {die} paces?" if telling == "question" else "Go on?", by="red")


def prompt_after(die, telling):
    system, state = replace(SYSTEM, actions=(*SYSTEM.actions, probe)), load_scenario("toy/dawn").start().state
    attempt = Attempt(Command("probe", args={"telling": telling}))
    waiting = advance(
        system, state, attempt, lambda one, _: Answer([die], "console") if isinstance(one, Roll) else None
    )
    return harmless_prompt(system, waiting, system.known(state, EVERYONE))


@pytest.mark.parametrize("telling", ["nothing", "line"])
def test_a_question_that_any_secret_die_leads_to_is_shown_the_same_for_all(telling):
    first, *others = (prompt_after(die, telling) for die in range(1, 7))
    assert (first.title, first.workings.rolls, first.workings.said) == ("Go on?", (), ())
    assert others == [first] * 5


def test_a_question_that_depends_on_the_die_is_never_shown():
    assert [prompt_after(die, "question") for die in range(1, 7)] == [None] * 6
