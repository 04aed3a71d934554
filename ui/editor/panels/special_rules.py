"""One special rule, open in the Mission panel: its words, who has it, and what it does to the dice."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from ui.editor.model.mission import GONE, part_at
from ui.editor.panels.sentences import Desk
from ui.widgets.basics import Item, button, label, named, row
from ui.widgets.blanks import Picker, Words, sentence
from umpire.engine.state import Tables
from umpire.engine.words import listed, signed, titled
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.script import Path, SpecialRule
from umpire.mechanics.missions.special import rolls_for
from umpire.mechanics.missions.special_setting import effect_of

Bearer = tuple[str, str]
"""`who` or `profiles`, and an id for that key."""
USUAL_MODIFIERS = (4, 3, 2, 1, 0, -1, -2, -3, -4)


def in_brief(names: Names, rule: SpecialRule) -> str:
    bearers = listed(_given(names, rule).values()) or "nobody"
    return f"{rule.name}, for {bearers}. {effect_of(rule, names.rules.stage.rolls)}".strip()


def _bearers(names: Names) -> dict[Bearer, str]:
    """Sides and squads, the profiles on this table, and then each figure."""
    groups, fielded = names.choices("everyone"), {one.profile for one in names.scenario.pieces if one.side}
    fielded |= {one.profile for one in names.fighters}
    profiles = (one for one in names.rules.system.profiles(names.state.one(Tables)) if one.id in fielded)
    return (
        {("who", id): title for id, title in groups.items() if id not in names.pieces}
        | {("profiles", one.id): f"any {one.title}" for one in profiles}
        | {("who", id): title for id, title in groups.items() if id in names.pieces}
    )


def _given(names: Names, rule: SpecialRule) -> dict[Bearer, str]:
    known, given = _bearers(names), [(key, id) for key in ("who", "profiles") for id in getattr(rule, key)]
    return {one: known.get(one) or titled(one[1]) for one in given}


class SpecialRuleCard:
    def __init__(self, desk: Desk, path: Path) -> None:
        self._desk, self._path = desk, path
        self._kinds = {one.id: one for one in desk.names.rules.stage.rolls}

    @property
    def _rule(self) -> SpecialRule:
        rule: SpecialRule = part_at(self._desk.scenario, self._path)
        return rule

    def rows(self) -> Iterator[Item]:
        yield from self._words()
        yield self._who()
        yield from self._dice()
        yield row(None, button("Delete the rule", lambda: self._desk.put(self._path, GONE), "link"))

    def _set(self, **fields: Any) -> None:
        self._desk.put(self._path, self._rule.but(**fields))

    def _type(self, field: str, text: str) -> None:
        self._desk.put((*self._path, field), text, typing=True)

    def _words(self) -> Iterator[Item]:
        name = Words("Name of the rule", self._rule.name, "Its name", most=30)
        name.textEdited.connect(lambda text: self._type("name", text.strip() or self._rule.name))
        yield name
        text = named("What the rule says", QPlainTextEdit(tabChangesFocus=True, placeholderText="What the rule says"))
        text.setPlainText(self._rule.text)
        text.setFixedHeight(84)
        text.textChanged.connect(lambda: self._type("text", text.toPlainText()))
        yield text

    def _who(self) -> Item:
        names = self._desk.names
        given = _given(names, self._rule)
        others = {one: title for one, title in _bearers(names).items() if one not in given}
        drop = (
            named(f"Take it from {title}", button(f"{title}  ✕", partial(self._take_from, one), "small"))
            for one, title in given.items()
        )
        return sentence("For", *drop, Picker("Give it to", others, None, self._give_to, "Add…" if given else "Whom?"))

    def _give_to(self, bearer: Bearer) -> None:
        key, id = bearer
        self._set(**{key: (*getattr(self._rule, key), id)})

    def _take_from(self, bearer: Bearer) -> None:
        key, id = bearer
        self._set(**{key: tuple(one for one in getattr(self._rule, key) if one != id)})

    def _dice(self) -> Iterator[Item]:
        rule = self._rule
        made = rolls_for(self._desk.names.state, rule, self._desk.names.rules.stage.rolls)
        rolls: dict[str | None, str] = {None: "no roll", **{one.id: one.title for one in made}}
        rolls.setdefault(
            rule.roll, self._kinds[rule.roll].title if rule.roll in self._kinds else titled(rule.roll or "")
        )
        if len(rolls) > 1:
            yield sentence("It changes", Picker("Kind of roll", rolls, rule.roll, self._change_roll))
        if rule.roll is None:
            audiences = {False: "whoever sees the figure", True: "only its own side"}
            yield sentence("Known to", Picker("Known to", audiences, rule.secret, lambda to: self._set(secret=to)))
            return
        amounts = {n: signed(n) if n else "nothing" for n in (*USUAL_MODIFIERS, rule.modifier)}
        controls: list[QWidget] = [Picker("Modifier", amounts, rule.modifier, lambda n: self._set(modifier=n))]
        if rule.re_roll or (rule.roll in self._kinds and self._kinds[rule.roll].can_fail):
            again = named("Re-roll a failure", QCheckBox("Re-roll a failure"))
            again.setChecked(rule.re_roll)
            again.toggled.connect(lambda ticked: self._set(re_roll=ticked))
            controls.append(again)
        yield sentence("by", *controls)
        yield label("A plus always helps the figure.", "muted", wrap=True)

    def _change_roll(self, roll: str | None) -> None:
        """It keeps what still makes sense, and otherwise starts at +1."""
        rule, kind = self._rule, self._kinds.get(roll or "")
        if kind is None:
            return self._set(roll=None, modifier=0, re_roll=False)
        re_roll = rule.re_roll and kind.can_fail
        return self._set(roll=roll, modifier=rule.modifier or int(not re_roll), re_roll=re_roll, secret=False)
