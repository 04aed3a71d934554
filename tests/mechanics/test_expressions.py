"""The expression language gives a value or a message, whatever it is handed."""

import math
import random

import pytest

from umpire.engine.errors import BadInput
from umpire.mechanics.expressions import LARGEST, Question, Vocabulary, check, evaluate

VALUES = {"turn": 4, "alarm": True, "phase": "move", "keys-found": 2, "actor.skill": 3}
WORDS = Vocabulary(
    {"turn": "number", "alarm": "flag", "phase": "text", "keys-found": "number", "actor.skill": "number"},
    {"lost": Question("number", (("squad", ["guard-2", "night-watch"]),))},
    {"phase": ["move", "shoot"]},
)


def look_up(name, *about):
    return len(about[0]) if about else VALUES[name]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("turn >= 4 and alarm", True),
        ("not alarm or turn < 4", False),
        ("1 < turn <= 3", False),
        ("Turn = 4", True),
        ("turn ≥ 5", False),
        ("turn-1", 3),
        ("keys-found - turn", -2),
        ("-actor.skill * 2 + alarm", -5),
        ("turn % 3 + turn / 8", 1.5),
        ("turn / 0 + turn % 0", 0),
        ("phase == ‘Move’", True),
        ("phase != 'shoot' and yes", True),
        ("lost('Night Watch') + lost('guard-2')", 18),
        ("min(turn, 9, 2) + max(1, 0) + abs(-1) + floor(0.5) + ceil(0.5)", 5),
        ("2 if alarm else 3", 2),
        ("999999999 * 999999999 * 999999999", LARGEST),
    ],
)
def test_an_expression_is_worked_out_as_it_reads(text, value):
    check(text, WORDS, "number")
    assert evaluate(text, look_up) == value


def test_the_check_says_what_an_expression_reads():
    assert check("turn > 1 and lost('guard-2') > min(1, 2)", WORDS, "flag") == {"turn", "lost"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("trun > 1", "did you mean 'turn'"),
        ("lots('guard-2') > 1", "did you mean 'lost'"),
        ("lost('gaurd-2') > 1", "did you mean 'guard-2'"),
        ("phase == 'mvoe'", "did you mean 'move'"),
        ("lost(turn) > 1", "takes 1 name in quotes"),
        ("turn", "is a number, where true or false is needed"),
        ("phase > 'move'", "can only be the same"),
        ("'a' * 999 == 'b'", "where a number is needed"),
        ("turn >", "cannot be read"),
        ("", "cannot be read"),
        ("9 ** 9 ** 9 > 1", "not something that an expression can do"),
        ("1 << 99 > 1", "not something"),
        ("1e999 > 1", "not something"),
        ("__import__('os')", "there is no question"),
        ("turn.__class__ == 1", "there is no name"),
        ("'a'.join('b') == 'c'", "not something"),
        ("(turn for turn in 'ab')", "cannot be read"),
        ("[1][0] == 1", "has no meaning"),
        ("lambda: 1", "has no meaning"),
        ("min(1, *'ab') > 1", "not something"),
        ("not " * 99 + "alarm" + " " * 9, "at most 400 characters"),
        ("-" * 300 + "1 > 0", "at most 120 parts"),
        ("(" * 201 + ")" * 199, "cannot be read"),
    ],
)
def test_anything_else_is_refused_in_our_own_words(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        check(text, WORDS, "flag")


def grown(rng, depth):
    """Mostly sound, so that the fuzz gets past the parser."""
    if not depth or rng.random() < 0.2:
        return rng.choice([*VALUES, "0", "7", "0.001", "999999999", "1e-320", "true", "'move'", "lost('guard-2')"])
    a, b, c = (grown(rng, depth - 1) for _ in range(3))
    sign = rng.choice(["+", "-", "*", "/", "%", "<", "==", ">=", "and", "or", "**", "//", "in", "is"])
    forms = [f"({a} {sign} {b})"] * 4 + [
        f"-{a}",
        f"(not {a})",
        f"ceil({a})",
        f"max({a}, {b})",
        f"({a} if {b} else {c})",
    ]
    return rng.choice(forms)


def test_whatever_passes_the_check_has_a_bounded_value():
    rng, sound = random.Random(20), 0
    for _ in range(4000):
        text = grown(rng, 3)
        if rng.random() < 0.4:
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice([*"()'\".,*=-_\\\0é\n#:1j", "f'", "b'", "...", " await "]) + text[at + 1 :]
        try:
            check(text, WORDS, "number")
        except BadInput:
            continue
        value, sound = evaluate(text, look_up), sound + 1
        assert type(value) in (int, float, bool) and math.isfinite(value) and abs(value) <= LARGEST, text
    assert sound > 500


@pytest.mark.parametrize("text", ["'a' * 999999999", "9 ** 999999999", "print(*'a').x"])
def test_one_that_has_skipped_the_check_still_does_no_harm(text):
    with pytest.raises(BadInput):
        evaluate(text, look_up)


def test_a_name_may_be_a_word_that_python_keeps():
    words = Vocabulary({"target.def": "number", "pass": "number"}, counts_are_flags=True)
    assert check("pass and target.def > 2", words, "flag") == {"target.def", "pass"}
    assert evaluate("target.def + pass", {"target.def": 3, "pass": 1}.get) == 4
    with pytest.raises(BadInput, match="“pass” is a number, where true or false is needed"):
        check("not pass", Vocabulary(words.names), "flag")
