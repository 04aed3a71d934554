"""The expression language of scenarios and game files: `turn >= 4 and not alarm`.

An expression comes from a stranger's file. Python's parser reads it, but Python never runs it: each node is one of
the few that `_Checker` allows and `_value` works out. One that has been checked cannot fail, loop or grow. It has no
way to repeat, text cannot be joined, numbers are held within `LARGEST`, and dividing by 0 gives 0.
"""

import ast
import keyword
import math
import operator
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from umpire.engine.errors import BadInput
from umpire.engine.words import plural, suggestion

Value = bool | float | str
Kind = Literal["number", "flag", "text"]
Lookup = Callable[..., Value]
"""Gives the value of a name or, with the quoted names that follow it, of a question."""

LONGEST, MOST_PARTS, LARGEST = 400, 120, 1e9

_SUMS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: a / b if b else 0,
    ast.Mod: lambda a, b: a % b if b else 0,
}
_TESTS: dict[type[ast.AST], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_OF_ONE: dict[str, Callable[[Any], Any]] = {"abs": abs, "floor": math.floor, "ceil": math.ceil}
_OF_SEVERAL: dict[str, Callable[..., Any]] = {"min": min, "max": max}
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_CALLED = {"number": "a number", "flag": "true or false", "text": "a name in quotes"}

_AS_TYPED = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-", "×": "*"}
)
_STRANGE = re.compile(r"""[^a-z0-9_ .,'"()<>=!+*/%-]""")
_QUOTED = re.compile(r"""('[^']*'|"[^"]*")""")
_HYPHEN_IN_A_NAME = re.compile(r"\b[a-z]\w*(?:-[a-z]\w*)+")
_KEPT_BY_PYTHON = "|".join(sorted(set(keyword.kwlist) - {"and", "or", "not", "if", "else"}))
_KEYWORD_AS_A_NAME = re.compile(rf"\b(?:{_KEPT_BY_PYTHON})\b")
"""A statistic may well be called `def`."""
_LONE_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")


@dataclass(frozen=True, slots=True)
class Question:
    """Such as `lost('guards')`. For each name that it takes, `about` says what that is and which there are."""

    gives: Kind
    about: tuple[tuple[str, Collection[str]], ...]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """All that an expression may name. A name may have dots, as `actor.skill` does. `texts` are what one can be."""

    names: Mapping[str, Kind] = field(default_factory=dict)
    questions: Mapping[str, Question] = field(default_factory=dict)
    texts: Mapping[str, Collection[str]] = field(default_factory=dict)
    counts_are_flags: bool = False
    """A number will do where true or false is needed, and is true unless it is 0."""


def check(text: str, words: Vocabulary, wanted: Kind) -> frozenset[str]:
    """Raises `BadInput` at an expression that is not sound. Gives the names and questions that it reads."""
    checker = _Checker(words)
    checker.expect(parsed(text), wanted)
    return frozenset(checker.read)


def kind_of(text: str, words: Vocabulary) -> Kind:
    """What an expression gives, for where any kind will do."""
    return _Checker(words).kind(parsed(text))


def evaluate(text: str, lookup: Lookup) -> Value:
    """The value of an expression that has been checked."""
    value: Value = _value(parsed(text), lookup)
    return value


def foregone(text: str, known: Mapping[str, Value]) -> bool | None:
    """Whether a checked condition holds, if the `known` names are enough to tell."""
    return _foregone(parsed(text), known)


def _foregone(node: ast.expr, known: Mapping[str, Value]) -> bool | None:
    match node:
        case ast.BoolOp(joint, values):
            parts, deciding = [_foregone(one, known) for one in values], isinstance(joint, ast.Or)
            return deciding if deciding in parts else None if None in parts else not deciding
        case ast.UnaryOp(ast.Not(), operand):
            return None if (holds := _foregone(operand, known)) is None else not holds
    try:
        return bool(_value(node, lambda name, *about: known[name]))
    except KeyError:
        return None


@lru_cache(1024)
def parsed(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise BadInput(f"an expression has at most {LONGEST} characters")
    plain = " ".join(text.translate(_AS_TYPED).lower().split())
    if strange := _STRANGE.search(plain):
        raise BadInput(f"“{strange[0]}” has no meaning in an expression")
    parts = _QUOTED.split(plain)
    parts[::2] = [
        _LONE_EQUALS.sub("==", _HYPHEN_IN_A_NAME.sub(lambda name: name[0].replace("-", "_"), part))
        for part in parts[::2]
    ]
    parts[::2] = [_KEYWORD_AS_A_NAME.sub(r"\g<0>_", part) for part in parts[::2]]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(parts), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise BadInput(f"“{text}” cannot be read; an expression looks like: turn >= 4 and not alarm") from None
    if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > MOST_PARTS:
        raise BadInput(f"an expression has at most {MOST_PARTS} parts")
    return tree


@lru_cache(8192)
def name_of(node: ast.expr) -> str:
    """Empty for anything but a name, with or without dots."""
    if isinstance(node, ast.Attribute) and (stem := name_of(node.value)):
        return f"{stem}.{_as_typed(node.attr)}"
    return _as_typed(node.id) if isinstance(node, ast.Name) else ""


def _as_typed(word: str) -> str:
    return (word[:-1] if word.endswith("_") and keyword.iskeyword(word[:-1]) else word).replace("_", "-")


def quoted(node: ast.expr) -> str | None:
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return re.sub(r"[ _]+", "-", ast.literal_eval(node).strip()) if is_text else None


class _Checker:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.read: set[str] = set()

    def expect(self, node: ast.expr, wanted: Kind) -> Kind:
        """True and false count as 1 and 0 where a number is wanted."""
        kind = self.kind(node)
        alike = (kind, wanted) == ("flag", "number") or (self.words.counts_are_flags and "text" not in (kind, wanted))
        if kind != wanted and not alike:
            raise BadInput(f"“{_shown(node)}” is {_CALLED[kind]}, where {_CALLED[wanted]} is needed")
        return wanted

    def kind(self, node: ast.expr) -> Kind:
        match node:
            case ast.Constant(str()):
                return "text"
            case ast.Constant(int() | float() as number) if abs(number) <= LARGEST:
                return "number"
            case ast.Name() | ast.Attribute() if name := name_of(node):
                return self._of_name(name)
            case ast.UnaryOp(ast.Not(), operand):
                return self.expect(operand, "flag")
            case ast.UnaryOp(ast.USub() | ast.UAdd(), operand):
                return self.expect(operand, "number")
            case ast.BinOp(left, sign, right) if type(sign) in _SUMS:
                return self._all([left, right], "number")
            case ast.BoolOp(_, values):
                return self._all(values, "flag")
            case ast.IfExp(test, then, otherwise):
                self.expect(test, "flag")
                kind = self.kind(then)
                return self.expect(otherwise, kind)
            case ast.Compare(left, signs, others) if all(type(sign) in _TESTS for sign in signs):
                return self._of_comparison([left, *others], signs)
            case ast.Call(ast.Name() as called, arguments, []):
                return self._of_call(name_of(called), arguments)
        raise BadInput(f"“{_shown(node)}” is not something that an expression can do")

    def _all(self, nodes: list[ast.expr], wanted: Kind) -> Kind:
        for node in nodes:
            self.expect(node, wanted)
        return wanted

    def _of_name(self, name: str) -> Kind:
        if name in _FLAGS:
            return "flag"
        if name not in self.words.names:
            raise BadInput(f"there is no name {name!r}; {suggestion(name, self.words.names)}")
        self.read.add(name)
        return self.words.names[name]

    def _of_comparison(self, sides: list[ast.expr], signs: list[ast.cmpop]) -> Kind:
        kinds = {self.kind(side) for side in sides}
        if "text" in kinds and (len(kinds) > 1 or not all(isinstance(sign, ast.Eq | ast.NotEq) for sign in signs)):
            raise BadInput("a name in quotes can only be the same as another, or not")
        for name in filter(self.words.texts.__contains__, map(name_of, sides)):
            for text in map(quoted, sides):
                if text is not None and text not in self.words.texts[name]:
                    raise BadInput(f"there is no {name} {text!r}; {suggestion(text, self.words.texts[name])}")
        return "flag"

    def _of_call(self, name: str, arguments: list[ast.expr]) -> Kind:
        if name in _OF_ONE or name in _OF_SEVERAL:
            if not (len(arguments) == 1 if name in _OF_ONE else len(arguments) > 1):
                raise BadInput(f"{name} takes {'one number' if name in _OF_ONE else 'two numbers or more'}")
            return self._all(arguments, "number")
        if name not in self.words.questions:
            others = [*self.words.questions, *_OF_ONE, *_OF_SEVERAL]
            raise BadInput(f"there is no question {name!r}; {suggestion(name, others)}")
        question, texts = self.words.questions[name], [quoted(one) for one in arguments]
        if len(texts) != len(question.about) or None in texts:
            example = ", ".join(f"“{next(iter(known), what)}”" for what, known in question.about)
            raise BadInput(f"{name} takes {plural(len(question.about), 'name')} in quotes, as in {name}({example})")
        for text, (what, known) in zip(map(str, texts), question.about, strict=True):
            if text not in known:
                raise BadInput(f"there is no {what} {text!r}; {suggestion(text, known)}")
        self.read.add(name)
        return question.gives


def _shown(node: ast.expr) -> str:
    return re.sub(r"\w+", lambda word: _as_typed(word[0]), ast.unparse(node))


def _value(node: ast.expr, lookup: Lookup) -> Any:
    match node:
        case ast.Constant(value):
            return quoted(node) if isinstance(value, str) else value
        case ast.Name() | ast.Attribute() if name := name_of(node):
            return _FLAGS[name] if name in _FLAGS else _held(lookup(name))
        case ast.UnaryOp(ast.Not(), operand):
            return not _value(operand, lookup)
        case ast.UnaryOp(sign, operand):
            return _number(operand, lookup) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, sign, right) if type(sign) in _SUMS:
            return _held(_SUMS[type(sign)](_number(left, lookup), _number(right, lookup)))
        case ast.BoolOp(joint, values):
            return (all if isinstance(joint, ast.And) else any)(_value(one, lookup) for one in values)
        case ast.IfExp(test, then, otherwise):
            return _value(then if _value(test, lookup) else otherwise, lookup)
        case ast.Compare(left, signs, others) if all(type(sign) in _TESTS for sign in signs):
            sides = [_value(one, lookup) for one in (left, *others)]
            return all(_TESTS[type(sign)](a, b) for sign, a, b in zip(signs, sides, sides[1:], strict=False))
        case ast.Call(ast.Name() as called, arguments, []):
            if work := _OF_ONE.get(called.id) or _OF_SEVERAL.get(called.id):
                return work(*(_number(one, lookup) for one in arguments))
            return _held(lookup(name_of(called), *map(quoted, arguments)))
    raise BadInput(f"“{_shown(node)}” is not something that an expression can do")


def _number(node: ast.expr, lookup: Lookup) -> Any:
    """A game file may have been tampered with since its expressions were checked."""
    if not isinstance(value := _value(node, lookup), int | float):
        raise BadInput(f"“{_shown(node)}” is not a number")
    return _held(value)


def _held(value: Value) -> Value:
    return value if isinstance(value, str | bool) else max(-LARGEST, min(value, LARGEST))
