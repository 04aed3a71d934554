"""What is put together to be read aloud, and which dice stand beside it."""

from types import SimpleNamespace as Stub

from umpire.engine.rules import Account, Command, Line
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.results import latest_results

ALL, RED, NOBODY = (EVERYONE,), ("red",), ()


def rolled(text, to, die):
    return Line(text, to, rolls=(Stub(dice=(die,), count=None),))


def read(lines, headlines=(), audience=UMPIRE):
    step = Stub(account=Account(Command("rally"), {}, tuple(lines), tuple(headlines)))
    game = Stub(state=Stub(sides=("red", "blue")), waiting=None, history=Stub(head=1, line=[step]))
    return [(one.entry.text, one.only, one.dice) for one in latest_results(game, audience)]


def test_headlines_for_different_ears_are_separate_passages_each_with_its_own_dice():
    lines = [rolled("Ash rallies.", ALL, 1), rolled("Birch fails.", RED, 2), rolled("Cedar rallies.", ALL, 3)]
    headlines = [Line(one.text, one.to, after=at + 1) for at, one in enumerate(lines)]
    assert read(lines, headlines) == [("Ash rallies. Cedar rallies.", None, (1, 3)), ("Birch fails.", RED, (2,))]
    assert read(lines, headlines, "blue") == [("Ash rallies. Cedar rallies.", None, (1, 3))]


def test_a_step_with_no_headline_is_read_for_one_audience_too():
    assert read([Line("Birch creeps up.", RED), rolled("Ash fires.", ALL, 4)]) == [("Ash fires.", None, (4,))]
    assert read([Line("Turn 2.", ALL), Line("Birch arrives.", RED)]) == [("Turn 2.", None, ())]


def test_a_secret_roll_never_stands_beside_a_result_for_other_ears():
    lines = [rolled("It shambles.", ALL, 5), rolled("The fuse burns.", NOBODY, 9)]
    assert read(lines, [Line("It shambles.", ALL, after=2)]) == [("It shambles.", None, (5,))]
    assert read(lines, [Line("It ticks.", RED, after=2)]) == [("It ticks.", RED, (5,))]


def test_a_headline_with_no_roll_borrows_none():
    headlines = [Line("Ash fires.", ALL, after=1), Line("Birch hides.", RED, after=1)]
    assert read([rolled("Ash fires.", ALL, 4)], headlines)[0] == ("Birch hides.", RED, ())


def test_the_reasons_for_a_public_result_are_only_for_those_who_may_hear_them_all():
    lines = (rolled("It shambles.", ALL, 5), rolled("Birch sees it.", RED, 2))
    step = Stub(account=Account(Command("rally"), {}, lines, (Line("It shambles.", ALL, after=2),)))
    game = Stub(state=Stub(sides=("red", "blue")), waiting=None, history=Stub(head=1, line=[step]))
    [result] = latest_results(game, UMPIRE)
    assert (result.only, result.entry.to) == (None, RED)
