"""Seeded harm to text, to parsed data and to bytes."""

import copy
import re

ODD_WORDS = (
    *("", "0", "-1", "2", "99", "101", "2001", "999999999", "-999999999", "0.0001", "1e9", "nan", "3,5", "yes", "null"),
    *("[]", "{}", "[[]]", "[0, 0]", "[1]", "*a", "&a", "!!python/object:os.sep", "umpire", "clock", "é😀", "'", '"'),
)
ODD_VALUES = (
    *(None, True, 0, -1, 7, 0.5, 1e14, -1e14, 1e308, 10**400, float("nan"), float("inf")),
    *("", "x", "6", "umpire", "\0", "\ud800", "<b>{0}%s", "x" * 5000, [], {}, [[]], [None], [0, 0], [[0, 0]]),
    *([[1e14, -1e14]], [1e14, 1e14], {"count": 99}, {"name": []}, [[1, 1]] * 200),
)
WORD = re.compile(r"[\w.+-]+")


def mangled_text(text, rng):
    """Most harm keeps the syntax, and so reaches the checks behind the parser."""
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        text = rng.choice([_word, _word, _number, _number, _number, _line, _line, _span])(text, rng)
    return text


def _word(text, rng, pattern=WORD):
    words = list(pattern.finditer(text))
    if not words:
        return text
    word = rng.choice(words)
    return text[: word.start()] + rng.choice([rng.choice(ODD_WORDS), rng.choice(words)[0]]) + text[word.end() :]


def _number(text, rng):
    return _word(text, rng, re.compile(r"(?<![\w-])\d+(\.\d+)?"))


def _line(text, rng):
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    lines[at : at + rng.choice([1, 1, 1, 6])] = rng.choice([[], [], [lines[at]] * 2, [rng.choice(lines)]])
    return "\n".join(lines)


def _span(text, rng):
    at = rng.randint(0, len(text))
    return text[:at] + rng.choice([*"{}[]:,;\t\"'\n\r#|>", ""]) + text[at + rng.choice([0, 1, 20, len(text)]) :]


def mangled_data(data, rng):
    """One value, at any depth, is dropped or replaced."""
    if not isinstance(data, dict | list) or not data or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    data, key = copy.copy(data), rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.1:
        del data[key]
    else:
        data[key] = mangled_data(data[key], rng)
    return data


def mangled_bytes(data, rng):
    harmed, at = bytearray(data), rng.randrange(len(data))
    match rng.choice(["bits", "bits", "header", "cut", "hole"]):
        case "bits":
            for _ in range(rng.choice([1, 3, 30])):
                harmed[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        case "header":
            harmed[rng.randrange(min(120, len(data)))] = rng.randrange(256)
        case "cut":
            del harmed[at:]
        case "hole":
            harmed[at : at + 512] = rng.choice([bytes(512), rng.randbytes(512)])
    return bytes(harmed)
