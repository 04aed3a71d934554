"""An expression in plain words: `actor.melee - (actor.terrain = 'mire')` is “own melee, less 1 if it is in mire”."""

import ast
from collections.abc import Collection
from dataclasses import dataclass

from umpire.engine.errors import BadInput
from umpire.engine.words import listed, titled
from umpire.language.actions.values import as_number
from umpire.language.actions.world import HIDDEN, OUT
from umpire.mechanics.expressions import name_of, parsed, quoted

_OWNERS = {"actor": "own", "target": "target’s", "weapon": "weapon’s", "other": "its"}
_SUBJECTS = {"actor": "it", "target": "the target", "weapon": "the weapon", "other": "it"}
_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.Mod: "%"}
_TESTS = {
    ast.Eq: ("is", "is not"),
    ast.NotEq: ("is not", "is"),
    ast.Lt: ("is less than", "is at least"),
    ast.LtE: ("is at most", "is more than"),
    ast.Gt: ("is more than", "is at most"),
    ast.GtE: ("is at least", "is less than"),
}
"""Each as it is, and denied."""
_CALLS = {
    "min": "the lesser of {}",
    "max": "the greater of {}",
    "floor": "({}, rounded down)",
    "ceil": "({}, rounded up)",
    "abs": "the size of {}",
}


@dataclass(frozen=True, slots=True)
class Phrasing:
    """A piece is each of its `statuses`, `tests` are rolls that pass or fail, and `counts` are the game's."""

    statuses: Collection[str] = ()
    tests: Collection[str] = ()
    counts: Collection[str] = ()

    def amount(self, expression: str) -> str:
        """What is no expression, such as `2d6` or `4+`, is left as it was typed."""
        node = _tree(expression)
        return expression if node is None else self._amount(node)

    def condition(self, expression: str) -> str:
        node = _tree(expression)
        return expression if node is None else self._holds(node)

    def _amount(self, node: ast.expr) -> str:
        if self._is_a_condition(node):
            return f"1 if {self._holds(node)}"
        match node:
            case ast.Constant(str()):
                return titled(str(quoted(node)))
            case ast.Name() | ast.Attribute():
                return _named(name_of(node))
            case ast.IfExp(test, then, otherwise):
                rest = "" if _is(otherwise, 0) else f", otherwise {self._amount(otherwise)}"
                return f"{self._part(then, node)} if {self._holds(test)}{rest}"
            case ast.UnaryOp(sign, operand):
                return "−" * isinstance(sign, ast.USub) + self._part(operand, node)
            case ast.BinOp(left, ast.Div(), right) if _is(right, 2) and name_of(left):
                return f"half {self._amount(left)}"
            case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right) if self._has_an_if(node):
                first = self._amount(left) if _rank(left) == 1 else self._part(left, node)
                term = self._amount(right) if self._is_a_bonus(right) else self._part(right, node)
                return f"{first}, {'plus' if isinstance(sign, ast.Add) else 'less'} {term}"
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                in_a_row = _rank(left) == _rank(node) and not self._has_an_if(left)
                first = self._amount(left) if in_a_row else self._part(left, node)
                return f"{first} {_SIGNS[type(sign)]} {self._part(right, node)}"
            case ast.Call(ast.Name("floor" | "ceil" as called), [one]):
                return _CALLS[called].format(self._amount(one))
            case ast.Call(ast.Name(called), arguments) if called in _CALLS:
                return _CALLS[called].format(listed(self._part(one, node) for one in arguments))
        return ast.unparse(node)

    def _part(self, node: ast.expr, whole: ast.expr) -> str:
        """In brackets, unless it is plain where it ends."""
        binds = _rank(node) == 3 or (isinstance(whole, ast.BinOp | ast.IfExp) and _rank(node) > max(1, _rank(whole)))
        is_a_choice = isinstance(node, ast.Call) and len(node.args) > 1
        words = self._amount(node)
        return words if binds and not (is_a_choice or self._is_a_condition(node)) else f"({words})"

    def _is_a_bonus(self, node: ast.expr) -> bool:
        return self._is_a_condition(node) or (isinstance(node, ast.IfExp) and _is(node.orelse, 0))

    def _has_an_if(self, node: ast.expr) -> bool:
        """Of a sum."""
        if isinstance(node, ast.BinOp) and _rank(node) == 1:
            return self._is_a_bonus(node.right) or self._has_an_if(node.left)
        return False

    def _is_a_condition(self, node: ast.expr) -> bool:
        name = name_of(node).partition(".")[2]
        is_denied = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        is_a_flag = name.startswith("did.") or name in (*self.statuses, OUT, HIDDEN)
        return isinstance(node, ast.Compare | ast.BoolOp) or is_denied or is_a_flag

    def _holds(self, node: ast.expr, denied: bool = False) -> str:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self._holds(operand, not denied)
            case ast.BoolOp(joint, values):
                parts = (self._holds(one, denied) for one in values)
                nested = (isinstance(getattr(one, "operand", one), ast.BoolOp) for one in values)
                word = " and " if isinstance(joint, ast.And) != denied else " or "
                return word.join(f"({one})" if inner else one for one, inner in zip(parts, nested, strict=True))
            case ast.Compare(left, [ast.Gt()], [right]) if _is(right, 0) and self._is_a_count(name_of(left)):
                return self._holds(left, denied)
            case ast.Compare(ast.Constant() as least, [ast.LtE()], [right]) if name_of(right):
                return self._holds(ast.Compare(right, [ast.GtE()], [least]), denied)
            case ast.Compare(left, [sign], [right]) if type(sign) in _TESTS:
                return self._compared(left, _TESTS[type(sign)][denied], right)
            case ast.Compare(left, signs, others) if not any(map(_compares, others[:-1])):
                pairs = zip([left, *others], signs, others, strict=False)
                each = [ast.Compare(one, [sign], [other]) for one, sign, other in pairs]
                return self._holds(ast.BoolOp(ast.And(), [*each]), denied) if each[1:] else ast.unparse(node)
            case ast.Compare():  # Its middle terms would be said twice, theirs four times, and so on.
                return f"not ({ast.unparse(node)})" if denied else ast.unparse(node)
            case ast.Name() | ast.Attribute():
                return self._is_so(name_of(node), denied)
        return f"{self._part(node, node)} is {'not ' * (not denied)}0"

    def _is_a_count(self, name: str) -> bool:
        return name.partition(".")[0] in _SUBJECTS or name in (*self.tests, *self.counts)

    def _compared(self, left: ast.expr, verb: str, right: ast.expr) -> str:
        role, _, name = name_of(left).partition(".")
        if role in _SUBJECTS and name in ("profile", "terrain") and (text := quoted(right)):
            what = titled(text) if name == "profile" else f"in {'the open' if text == 'open' else _named(text)}"
            return f"{_SUBJECTS[role]} {verb} {what}"
        one, other = (
            self._amount(side) if _rank(side) and not self._has_an_if(side) else f"({self._amount(side)})"
            for side in (left, right)
        )
        return f"{one} {verb} {other}"

    def _is_so(self, name: str, denied: bool) -> str:
        role, _, own = name.partition(".")
        if role in _SUBJECTS and own.startswith("did."):
            return f"{_SUBJECTS[role]} has {'not ' * denied}used {titled(own.removeprefix('did.'))} this turn"
        if role in _SUBJECTS:
            verb = f"is {'not ' * denied}" if own in (*self.statuses, OUT, HIDDEN) else f"has {'no ' * denied}"
            return f"{_SUBJECTS[role]} {verb}{_named(own)}"
        if name in self.tests:
            return f"the {_named(name)} roll {'fails' if denied else 'passes'}"
        return f"there is {'no ' * denied}{_named(name)}" if name in self.counts else "not " * denied + _named(name)


def _tree(expression: str) -> ast.expr | None:
    try:
        return parsed(expression) if as_number(expression) is None else None
    except BadInput:
        return None


def _compares(node: ast.expr) -> bool:
    return any(isinstance(one, ast.Compare) for one in ast.walk(node))


def _is(node: ast.expr, number: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == number


def _rank(node: ast.expr) -> int:
    """How tightly it holds together: a condition, a sum, a product, or one thing."""
    if isinstance(node, ast.BinOp):
        return 1 if isinstance(node.op, ast.Add | ast.Sub) else 2
    return 0 if isinstance(node, ast.IfExp | ast.Compare | ast.BoolOp) else 3


def _named(name: str) -> str:
    role, _, own = name.partition(".")
    words = f"{_OWNERS[role]} {own}" if own and role in _OWNERS else name.replace("modifiers.", "modifiers to ")
    return words.replace("-", " ").replace(".", " ")
