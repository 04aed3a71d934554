"""An action's steps, as sentences with blanks."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from ui.widgets.basics import Grow, add, button, column, divider, frame, label, named, row
from ui.widgets.blanks import LINE, Picker, cross, sentence
from ui.workshop import naming
from ui.workshop.controls import Box, Marks, chips, key_box, picker, text_box
from ui.workshop.spots import Spot
from umpire.engine.words import folded, titled
from umpire.language.actions.schema import BESIDE, Step

SENTENCES = {
    "roll": ("Roll dice", "Roll {dice} × {die}"),
    "table": ("Roll on a table", "Roll on the table {table}"),
    "lose": ("Take from a track", "Take {lose}"),
    "gain": ("Add to a track", "Add {gain}"),
    "set": ("Set a track", "Set {set}"),
    "status": ("Put a status on", "Put on the status {status}"),
    "clear": ("Take a status off", "Take off the status {clear}"),
    "remove": ("Take a piece out", "Take out the {remove}"),
    "move": ("Let it move", "Move up to {move}"),
    "advance": ("Advance", "Advance up to {advance}"),
    "retreat": ("Retreat", "Retreat {retreat}"),
    "then": ("If so, several steps", "Do these:"),
    "each": ("For each piece nearby", "For each of the {each} within {within}"),
    "do": ("Do an outcome", "Do the outcome {do}"),
    "choose": ("Let a player choose", "A player chooses one of {choose}"),
    "let": ("Give a sum a name", "Let {let}"),
    "bring": ("Bring a piece on", "Bring on a new {bring}"),
    "score": ("Score points", "Score {score}"),
    "say": ("Say something in the log", "Say {say}"),
    "result": ("Name the result", "The result is {result}"),
}
"""By verb: its line in the menu, and its sentence."""

CLAUSES = {
    "if": ("Only if…", "If {if}"),
    "repeat": ("Several times", "{repeat} times:"),
    "at-least": ("Count dice of at least…", "counting each of {at-least} or more"),
    "at-most": ("Count dice of at most…", "counting each of {at-most} or less"),
    "reroll-misses": ("Roll misses again", "rolling misses again if {reroll-misses}"),
    "reroll-ones": ("Roll ones again", "rolling ones again if {reroll-ones}"),
    "add": ("Add to the dice", "adding {add}"),
    "column": ("Pick a column", "in the column {column}"),
    "shift": ("Shift the column", "shifted right by {shift}"),
    "by": ("Who does it", "by the {by}"),
    "who": ("To whom", "for the {who}"),
    "swap": ("The other way round", "with the actor and the target changing places"),
    "around": ("Measured from", "measured from the {around}"),
    "away": ("How far away", "{away} away"),
    "side": ("Whose it is", "belonging to {side}"),
    "else": ("Otherwise…", ""),
}
TO_THE_TARGET = ("lose", "gain", "set", "status", "clear")
AHEAD = ("if", "repeat")
NESTED = {"then": "", "else": "Otherwise:"}
STARTS = {"repeat": "2", "at-least": "4", "at-most": "3"}
STARTS |= dict.fromkeys(("if", "reroll-misses", "reroll-ones", "swap"), "true")
INSTEAD_OF = {"at-least": "at-most", "at-most": "at-least"}
HINTS = {"dice": "1", "die": "d6", "within": "any"}
DEEPEST = 8


class StepsForm:
    def __init__(self, marks: Marks, redraw: Callable[[], None]) -> None:
        self._marks, self._redraw = marks, redraw

    def of(self, spot: Spot, name: str, depth: int = 0) -> QWidget:
        lines = column(gap=4)
        for number, step in enumerate(spot.each(), 1):
            add(lines, self._step(step, f"{name} {number}", depth))
        verbs = {verb: SENTENCES.get(verb, (titled(verb),))[0] for verb in (*SENTENCES, *BESIDE) if verb in BESIDE}
        menu = Picker(f"{name}: add", verbs, None, partial(self._append, spot), "Add a step")
        add(lines, row(menu, None), self._marks.note(spot))
        return frame(lines)

    def _change(self, change: Callable[..., object], *given: Any) -> None:
        change(*given)
        self._redraw()

    def _append(self, steps: Spot, verb: str) -> None:
        """A new step starts as something that works, wherever the game has what it needs."""
        step: dict[str, Any] = {verb: _first(steps / len(steps.items) / verb)}
        if verb == "roll":
            taken = [(one / "roll").text for one in steps.each()]
            step = {"roll": next((one for one in ("hits", "saves") if one not in taken), f"roll{len(taken) + 1}")}
            step |= {"die": "d6", "at-least": "4"}
        elif verb == "then":
            step = {"if": "true"} | step
        elif verb == "each":
            step |= {"within": "3", "then": _first(steps / "then")}
        self._change(steps.append, step)

    def _step(self, step: Spot, name: str, depth: int) -> QWidget:
        given = [folded(key) for key in step.mapping]
        verb = next((one for one in BESIDE if one in given and not (one == "then" and "each" in given)), "")
        whole, more = _sentence(verb, given, _has_a_target(step)), _other_clauses(verb, given)
        menu = Picker(f"{name}: more", more, None, partial(self._switch, step), "More")
        up = named(f"{name}: move up", button("↑", partial(self._change, step.move, -1), "link", "Move it up"))
        up.setFixedSize(22, LINE)
        up.setEnabled(step.key != 0)
        tools = column(row(menu, up, cross(f"Remove {name}", partial(self._change, step.set, None)), gap=0), None)
        lines = column(row(Grow(sentence(*self._parts(whole, step, name))), tools), self._marks.note(step), gap=2)
        for key in (key for key in NESTED if (key in given or (key, verb) == ("then", "each")) and depth < DEEPEST):
            inner = self.of(step / key, f"{name} {key}", depth + 1)
            add(lines, *[label(NESTED[key])] * bool(NESTED[key]), row(8, divider(upright=True), Grow(inner)))
        return frame(column(lines, margin=(10, 4, 4, 4)), "panel") if not depth else frame(lines)

    def _switch(self, step: Spot, key: str) -> None:
        spot = step / key.removeprefix("-")
        if key.startswith("-"):
            self._change(spot.set, None)
        else:
            rest = {name: one for name, one in step.mapping.items() if folded(name) != INSTEAD_OF.get(key)}
            self._change(step.set, rest | {key: _first(spot)})

    def _parts(self, words: str, step: Spot, name: str) -> Iterator[str | QWidget]:
        for number, part in enumerate(words.replace("}", "{").split("{")):
            yield from self._blank(step / part, f"{name}: {part}") if number % 2 else [part]

    def _blank(self, spot: Spot, name: str) -> Iterator[str | QWidget]:
        key, choices = str(spot.key), _choices(spot)
        if key in ("lose", "gain", "set"):
            yield from self._amounts(spot, name)
        elif key == "let":
            for entry in spot.entries():
                yield from (key_box(entry, f"{name} name", wide=110), "be", self._sum(entry, name))
        elif key == "choose":
            yield from chips(spot, name, choices or {})
        elif choices is not None:
            yield self._marks.box(spot, picker(spot, name, choices))
        elif key in ("say", "result", "roll"):
            yield self._marks.box(spot, text_box(spot, name, wide=70, grows=True, keep=True))
        else:
            yield self._sum(spot, name)

    def _sum(self, spot: Spot, name: str) -> Box:
        box = text_box(spot, name, HINTS.get(str(spot.key), ""), wide=44, grows=True, keep=spot.key not in HINTS)
        return self._marks.box(spot, box.completing(partial(naming.expression_names, spot)))

    def _amounts(self, spot: Spot, name: str) -> Iterator[str | QWidget]:
        """A track's name alone means one."""

        def now() -> dict[str, Any]:
            return {spot.text: "1"} if spot.text else spot.mapping

        def put(index: int, track: str | None, amount: str | None) -> None:
            pairs = list(now().items())
            pairs[index] = track or pairs[index][0], pairs[index][1] if amount is None else amount
            spot.set(dict(pairs), typing=track is None)
            if track:
                self._redraw()

        for index, (track, amount) in enumerate(now().items()):
            box = Box(f"{name} amount", str(amount or ""), wide=44, grows=True)
            box.completing(partial(naming.expression_names, spot)).textEdited.connect(partial(put, index, None))
            tracks = naming.tracks(spot)
            listed = tracks if folded(track) in tracks else {folded(track): track, **tracks}
            menu = Picker(f"{name} track", listed, folded(track), partial(put, index, amount=None))
            joint = {"lose": "from", "gain": "to", "set": "to"}[str(spot.key)]
            self._marks.box(spot / track, box)
            yield from ["and"] * bool(index)
            yield from (menu, joint, box) if spot.key == "set" else (box, joint, menu)


def _has_a_target(step: Spot) -> bool:
    action = naming.root_of(step) / "actions" / step.route[1]
    return step.route[0] != "actions" or bool((action / "target").text)


def _sentence(verb: str, given: list[str], aimed: bool) -> str:
    """With a blank, in braces, for each key that the step has."""

    def clauses(keys: Iterable[str]) -> str:
        return " ".join(CLAUSES.get(key, ("", f"{key} {{{key}}}"))[1] for key in keys)

    words = SENTENCES.get(verb, ("", f"{titled(verb)} {{{verb}}}" if verb else ""))[1]
    ahead = clauses(key for key in AHEAD if key in given)
    after = clauses(key for key in given if f"{{{key}}}" not in words and key not in (*NESTED, *AHEAD, verb))
    if aimed and verb in TO_THE_TARGET and "who" not in given:
        after += " for the target"
    words = words[:1].lower() + words[1:] if ahead else words
    return f"{ahead} {words} {after} {'and call it {roll}' * (verb == 'roll')}"


def _other_clauses(verb: str, given: list[str]) -> dict[str, str]:
    """Those that could be put in and, with a minus before the key, those that could be taken out."""
    beside = map(folded, (*AHEAD, *BESIDE.get(verb, ()), *["else"] * ("if" in given)))
    more = {key: CLAUSES.get(key, (titled(key),))[0] for key in beside if key not in (*given, "then", *HINTS)}
    return more | {f"-{key}": f"Without: {CLAUSES[key][0]}" for key in given if key in CLAUSES}


def _choices(spot: Spot) -> dict[str, str] | None:
    field = Step.model_fields.get(str(spot.key).replace("-", "_"))
    fixed = [one for kind in get_args(field.annotation if field else None) for one in get_args(kind)]
    if fixed and all(isinstance(one, str) for one in fixed):
        return {one: one for one in fixed}
    return naming.offered(spot)


def _first(spot: Spot) -> Any:
    key = str(spot.key)
    if key in NESTED:
        return [{"say": "Something happens."}]
    if key in ("lose", "gain", "set"):
        return {naming.vital_track(spot): "1"}
    if (choices := _choices(spot)) is not None:
        return "target" if key == "remove" else next(iter(choices), "none-yet")
    starts = {"let": {"bonus": "1"}, "say": "Something happens.", "result": "Success", "move": "6"} | STARTS
    return starts.get(key, "1")
