"""The part of a prompt in which the answer is given, for each kind of field."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QSizePolicy, QWidget

from ui.console.action.choices import Choice, ChoiceList
from ui.console.action.keys import BACKSPACE, ENTER, ESCAPE
from ui.widgets.basics import Item, TickBox, button, label, named, restyle, row
from ui.widgets.chips import ToggleChip
from ui.widgets.dice_entry import DiceEntry, FaceButton
from ui.widgets.editors import Editor
from ui.widgets.faces import paint_card
from ui.widgets.layouts import Flow
from ui.widgets.painted import PaintedButton
from umpire.engine import fields
from umpire.engine.scene import Card
from umpire.engine.views.view import Party, Prompt, View

Give = Callable[[Any], object]
DIGITS, LETTERS = "123456789", "QWERTYUIO"
HOLD_KEY, ALL_KEY, NONE_KEY = "H", "A", "N"
AT_ONCE = {HOLD_KEY: "Hold fire", ALL_KEY: "All of them", NONE_KEY: "None of them"}
MOST_BUTTONS = 40
MOST_IN_A_COLUMN = 9


@dataclass(frozen=True, slots=True)
class Reply:
    """`press` takes a key and says whether it was used. `toggle` takes an option that was clicked on the table."""

    body: Sequence[Item] = ()
    hint: str = ""
    press: Callable[[str], bool] = lambda key: False
    main: tuple[str, Callable[[], object]] | None = None
    """The big button, which Enter presses."""
    focus: QWidget | None = None
    toggle: Callable[[str], object] = lambda value: None
    on_ticks: list[Callable[[list[str]], None]] = dataclasses.field(default_factory=list)
    """Each is told what is ticked, whenever that changes."""


def reply_to(prompt: Prompt, view: View, give: Give, *, real_dice: bool = False) -> Reply:
    """In a game with `real_dice` the digits are theirs, so a list has letters, whether or not a die came before it."""
    field, sides = prompt.field, view.sides
    match field:
        case fields.Confirm():
            return Reply(main=(field.label, lambda: give(True)))
        case fields.Dice():
            return dice_reply(field, sides, give)
        case fields.Flag():
            options = [(fields.Option("", field.yes), True), (fields.Option("", field.no), False)]
            return _listed(options, prompt, give, "", "YN" if real_dice else DIGITS)
        case fields.Number() if field.whole and 0 <= field.least <= field.most <= 9:
            return _digits(range(int(field.least), int(field.most) + 1), prompt.default, give)
        case fields.Number() if prompt.default is None:
            return _typed(field, prompt.title, give)
        case fields.Pick() if field.cards:
            return _hand(field, prompt.by, sides, give)
        case fields.Pick() if len(field.options) <= MOST_BUTTONS:
            ranked = sorted(field.options, key=lambda option: bool(option.why_not))
            keys = LETTERS if real_dice else DIGITS
            hint = _where(field, view) if prompt.default is not None else "Enter does not answer this."
            return _listed([(option, option.value) for option in ranked], prompt, give, hint, keys)
        case fields.PickMany():
            return _several(field, prompt.default, view, give)
        case fields.Spot() if prompt.default is not None:
            return Reply(hint="Click on the table.", main=("Take the suggested spot", lambda: give(prompt.default)))
        case fields.Spot() | fields.Path():
            return Reply(hint="Click on the table, or steer with the arrow keys and press Enter.")
        case _:
            editor = Editor(field, prompt.default, prompt.title)
            hint = "Click on the table, or type it." if isinstance(field, fields.Bearing | fields.Pick) else ""
            return Reply([editor], hint, main=("Confirm", lambda: give(editor.value())), focus=editor)


def _where(field: fields.Pick | fields.PickMany, view: View) -> str:
    """Only the places where an option can really be clicked."""
    offered = {option.piece for option in field.options}
    tokens = [token for token in view.scene.tokens if token.id in offered]
    if view.measuring != "none" and any(token.at for token in tokens):
        return "Click here, on the map or on a tile."
    if tokens and (view.scene.board or view.measuring == "none"):
        return "Click here or on a tile."
    return "Click here or on the table." if any(option.area for option in field.options) else ""


def dice_reply(field: fields.Dice, sides: Sequence[Party], give: Give) -> Reply:
    entry = DiceEntry(field, sides)
    entry.entered.connect(give)
    return Reply([entry], "Click where it landed, or type it." if field.origin else "", entry.press)


def _listed(options: list[tuple[fields.Option, Any]], prompt: Prompt, give: Give, hint: str, keys: str) -> Reply:
    """Letting a chance go is always last, and has the same key."""
    holds = [pair for pair in options if prompt.reaction and pair[1] == prompt.hold]
    others = [pair for pair in options if pair not in holds]
    free = chain((key for key in keys if all(key != option.key for option, _ in others)), repeat(""))
    keyed = [*((pair, pair[0].key or next(free)) for pair in others), *zip(holds, HOLD_KEY, strict=False)]
    choices = ChoiceList(
        [
            Choice(
                option.label,
                partial(give, value),
                key,
                option.why_not or option.detail,
                dim=bool(option.why_not),
                lit=value == prompt.default,
            )
            for (option, value), key in keyed
        ],
        across=1 if len(options) <= MOST_IN_A_COLUMN else 2,
    )
    yes_or_no = _keyed({"Y": True, "N": False} if isinstance(prompt.field, fields.Flag) else {}, give)
    also = _keyed({key: value for option, value in options for key in option.also}, give)
    press = _or_default(
        lambda key: choices.press(key) or yes_or_no(key.upper()) or also(key.upper()), prompt.default, give
    )
    return Reply([choices], hint, press)


def _or_default(press: Callable[[str], bool], default: Any, give: Give) -> Callable[[str], bool]:
    def pressed(key: str) -> bool:
        if key == ENTER and default is not None:
            give(default)
            return True
        return press(key)

    return pressed


def _keyed(values: dict[str, Any], give: Give) -> Callable[[str], bool]:
    def pressed(key: str) -> bool:
        if key in values:
            give(values[key])
        return key in values

    return pressed


def _digits(numbers: range, default: Any, give: Give) -> Reply:
    buttons = [button(str(number), partial(give, number), "primary" if number == default else "") for number in numbers]
    press = _or_default(_keyed({str(number): number for number in numbers}, give), default, give)
    return Reply([row(*buttons, gap=4) if len(buttons) < 7 else Flow(*buttons, gap=4)], press=press)


def _typed(field: fields.Number, title: str, give: Give) -> Reply:
    """It has no usual answer, so Enter gives none until a number has been typed."""
    editor, warning = Editor(field, None, title), label("Type the number first.", "warn")
    touched: list[str] = []
    warning.hide()
    for box in editor.findChildren(QLineEdit):
        box.textEdited.connect(touched.append)

    def confirm() -> None:
        give(editor.value()) if touched or editor.value() != field.least else warning.show()

    return Reply([warning, editor], main=("Confirm", confirm), focus=editor)


def _hand(field: fields.Pick, side: str | None, sides: Sequence[Party], give: Give) -> Reply:
    buttons = []
    for option in field.options:
        paint = partial(paint_card, card=Card(option.label, spent=bool(option.why_not), side=side), sides=sides)
        buttons.append(PaintedButton(option.label, 52 if len(option.label) < 4 else 96, 72, paint))
        buttons[-1].clicked.connect(lambda _=False, value=option.value: give(value))
    keys = {option.label[-1]: option.value for option in field.options if option.label in map(str, range(1, 11))}
    if not keys:
        return Reply([Flow(*buttons, gap=3)])
    one_or_ten, take, half_typed = label("Type its number.", "muted", wrap=True), _keyed(keys, give), False

    def press(key: str) -> bool:
        """A 1 waits for the next key, however long that takes. Unless that is 0 or Enter, it is for what follows."""
        nonlocal half_typed
        after_a_one, half_typed = half_typed, key == "1" and not half_typed
        one_or_ten.setText("1 or 10? Type 0 for 10, or Enter for 1." if half_typed else "Type its number.")
        restyle(one_or_ten, "warn" if half_typed else "muted")
        if not after_a_one or key in ("0", ESCAPE):
            return half_typed or take(key)
        return key == BACKSPACE or (take("1") and key == ENTER)

    return Reply([Flow(*buttons, gap=3), one_or_ten], press=press)


def _running_total(field: fields.PickMany, picked: Sequence[str], boxes: Iterable[QAbstractButton]) -> QLabel:
    total = label()

    def count() -> None:
        total.setText(f"{field.spent(picked)} of {field.budget} {field.unit}")
        restyle(total, "bad" if field.spent(picked) > field.budget else "good")

    for box in boxes:
        box.toggled.connect(lambda _: count())
    count()
    return total


def _several(field: fields.PickMany, default: Sequence[str] | None, view: View, give: Give) -> Reply:
    """A long list is of chips, so that all of it is in sight. With no `default`, Enter alone does not answer "none"."""
    picked: list[str] = []
    long = len(field.options) > len(DIGITS)
    keys = {} if long else {key: option.value for key, option in zip(DIGITS, field.options, strict=False)}
    labels = {value: key for key, value in keys.items()}
    boxes = {one.value: _tick_box(one, labels.get(one.value, ""), view.sides) for one in field.options}
    for value, box in boxes.items():
        box.toggled.connect(lambda on, value=value: picked.append(value) if on else picked.remove(value))
    for value in default or ():
        boxes[value].setChecked(True)
    on_ticks: list[Callable[[list[str]], None]] = []

    def tell_ticks() -> None:
        for listener in on_ticks:
            listener(list(picked))

    for box in boxes.values():
        box.toggled.connect(lambda _: tell_ticks())
    body: list[Item] = (
        [Flow(*boxes.values(), gap=3)] if long or all(one.die for one in field.options) else [*boxes.values()]
    )
    if field.costs:
        body.append(_running_total(field, picked, boxes.values()))
    affordable = field.spent(boxes) <= field.budget
    all_allowed = affordable and field.most >= len(boxes) and not any(one.why_not for one in field.options)
    unsaid = default is None and not field.least
    at_once: dict[str, list[str]] = {}
    if view.prompt and view.prompt.reaction:
        at_once[HOLD_KEY] = []
    elif view.prompt and all_allowed and (len(boxes) > 1 or unsaid):
        at_once[ALL_KEY] = list(boxes)
    if unsaid:
        at_once[NONE_KEY] = []
    links = [button(f"{AT_ONCE[key]} ({key})", partial(give, ids), "link") for key, ids in at_once.items()]
    warning = label(f"Tick some first, or press {NONE_KEY} for none.", "warn", wrap=True)
    warning.hide()
    toggled, answered = _keyed(keys, lambda value: boxes[value].toggle()), _keyed(at_once, give)
    return Reply(
        [*body, *[row(*links, None)] * bool(links), warning],
        _where(field, view),
        lambda key: answered(key.upper()) or toggled(key),
        ("Confirm", lambda: warning.show() if unsaid and not picked else give(list(picked))),
        toggle=lambda value: boxes[value].toggle(),
        on_ticks=on_ticks,
    )


def _tick_box(option: fields.Option, key: str, sides: Sequence[Party]) -> QAbstractButton:
    note = option.why_not or option.detail
    box: QAbstractButton
    if option.die:
        box = FaceButton(option.label, None, option.die, sides, key=key)
        box.setFixedSize(50, 62)
        box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    elif key:
        box = named(option.label, TickBox(f"{key}   {option.label}" + f"  ·  {note}" * bool(note)))
    else:
        box = ToggleChip(option.label, option.label, on=False, tip=note, against=bool(option.why_not))
    box.setCheckable(True)
    return box
