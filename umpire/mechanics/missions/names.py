"""All that a scenario's mission can name, what each is called, and its sentences in words."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from umpire.boards.hexes.terrain import HexLayout
from umpire.boards.measured.terrain import Layout
from umpire.engine.state import EVERYONE, UMPIRE, Piece, Point, State
from umpire.engine.words import folded, listed, plural, titled
from umpire.mechanics.expressions import Kind as ValueKind
from umpire.mechanics.expressions import Question, Vocabulary
from umpire.mechanics.missions.entities import Area
from umpire.mechanics.missions.grammar import EVERY, IT, TYPED, Blank, Kind
from umpire.mechanics.missions.places import area_of, as_id, doors, hex_place, natural_places
from umpire.mechanics.missions.script import Arriving, Effect, Event, Objective, Route, Scripted, Sentence
from umpire.mechanics.missions.stage import Rules
from umpire.mechanics.pieces import Fighter

Choices = Mapping[str, str]
"""Titles, by id."""
_OPTIONAL = re.compile(r"\[([^{]*\{(\w+)\}[^\]]*)\]")
_ANY, _EVERY = ("any {} piece", "any of the {}"), ("every {} piece", "each of the {}")
_SOME = "the {} pieces", "the {}"
"""For a side or a squad with a name such as British, and for one with a name such as Argentines."""
_PLURAL = re.compile(r"[^isu'’]s$")


class Names:
    """`state` is the scenario set up with every piece on the table."""

    def __init__(self, rules: Rules, scenario: Scripted, state: State) -> None:
        self.rules, self.scenario, self.state = rules, scenario, state
        self.table: Layout | HexLayout = scenario.__dict__["table"]
        self.sides = {side.id: side.name for side in scenario.sides}
        placed = (state.maybe(Piece, one.id) for one in scenario.pieces)
        self.pieces = {one.id: one for one in placed if one}
        self.fighters = [one for one in self.pieces.values() if isinstance(one, Fighter)]
        self.options = {one.id: one for one in rules.system.options}
        self.milestones = {folded(name): name for name in rules.system.milestones(state)}

    @cached_property
    def places(self) -> dict[str, Area]:
        drawn = {one.id: area_of(one) for one in self.scenario.places}
        return drawn | {id: area for id, area in natural_places(self.table).items() if id not in drawn}

    def place(self, id: str) -> Area | None:
        return self.places.get(id) or hex_place(self.table, id)

    @cached_property
    def counters(self) -> list[str]:
        """A value of the game's that is not one of its options is the mission's own."""
        changed = (one.subject for _, one in self.scenario.effects() if (one.set or one.change) and not one.who)
        return [id for id in dict.fromkeys(changed) if id not in self.options]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        names: dict[str, ValueKind] = dict.fromkeys(self.counters, "number")
        names |= dict.fromkeys(self.milestones, "flag")
        names |= {"turn": "number", "phase": "text"}
        who, side = ("piece, squad or side", self.choices("anyone")), ("side", self.sides)
        value = "value", [folded(one) for one in self.rules.stage.values]
        questions = {
            "in-play": Question("number", (who,)),
            "lost": Question("number", (who,)),
            "inside": Question("number", (who, ("place", self.places))),
            "points": Question("number", (side,)),
            "value": Question("number", (("piece", self.pieces), value)),
        }
        return Vocabulary(names, questions, {"phase": self.rules.stage.phases})

    def choices(self, kind: Kind, sentence: Sentence | None = None) -> Choices:
        """What can fill a blank of this kind."""
        stage, scenario = self.rules.stage, self.scenario
        match kind:
            case "anyone":
                return self._groups(_ANY)
            case "everyone":
                return self._groups(_EVERY)
            case "affected":
                markers = {id: one.name for id, one in self.pieces.items()} if _is_removal(sentence) else {}
                return {IT: "that piece", **self._groups(_EVERY), **markers}
            case "hidden":
                return self._groups(_ANY) if stage.hides(self.state) else {}
            case "secret":
                pieces = self.choices("affected") if stage.hides(self.state) else {}
                return {**pieces, **{one.id: self.places[one.id].name for one in scenario.places}}
            case "piece":
                return {id: one.name for id, one in self.pieces.items()}
            case "arrivals":
                squads = {as_id(one.squad): one.squad for one in scenario.pieces if as_id(one.squad)}
                return squads | {one.id: self.name(one.id) for one in scenario.pieces if one.id not in self.captives}
            case "captive":
                return self.captives
            case "side":
                return self.sides
            case "audience":
                return {EVERYONE: "everyone", **self.sides, UMPIRE: "only the umpire"}
            case "place":
                return {id: area.name for id, area in self.places.items()}
            case "door":
                return doors(self.table)
            case "phase":
                return {id: f"the {titled(id)} phase" for id in stage.phases}
            case "turn":
                return {EVERY: "a turn"} | {str(turn): f"turn {turn}" for turn in range(1, (scenario.turns or 20) + 1)}
            case "milestone":
                worded = {id: one.words for id, one in stage.milestones.items()}
                return {id: worded.get(id, f"the game comes to the {name}") for id, name in self.milestones.items()}
            case "deed":
                return {id: one.title for id, one in stage.deeds.items() if one.possible(self.state)}
            case "table" | "deck":
                return {id: titled(id) for id in (scenario.tables if kind == "table" else scenario.decks)}
            case "ending":
                return {"on-points": "on points", "as-a-draw": "as a draw"}
            case "how-often":
                return {"turn": "at the end of each turn"}
            case "value" if isinstance(sentence, Effect) and sentence.who:
                return {folded(one): titled(one) for one in stage.values}
            case "value":
                return {id: titled(id) for id in self.counters} | {id: one.title for id, one in self.options.items()}
        return {}

    @cached_property
    def captives(self) -> dict[str, str]:
        return {one.id: self.name(one.id) for one in self.scenario.pieces if isinstance(one, Arriving) and one.captive}

    def name(self, id: str) -> str:
        return self.pieces[id].name if id in self.pieces else titled(id)

    def _groups(self, wordings: tuple[str, str] | None = None) -> dict[str, str]:
        squads = {as_id(one.squad): one.squad for one in self.fighters if as_id(one.squad)}
        groups = self.sides | squads | self.sides
        if wordings:
            groups = {id: _worded(name, wordings) for id, name in groups.items()}
        return groups | {one.id: one.name for one in self.fighters}

    def filled(self, sentence: Sentence, name: str) -> str:
        """The words in one blank."""
        blank, value = sentence.form.blanks[name], getattr(sentence, name)
        if name not in sentence.given:
            return "its pieces" if name == "who" and "count" in sentence.given else blank.left_out or ""
        if blank.kind in TYPED:
            return f"“{value}”" if blank.kind == "text" else str(value)
        counted = "count" in sentence.given and blank.kind in ("anyone", "everyone")
        titles = self._groups(_SOME) if counted else self.choices(blank.kind, sentence)
        words = [titles.get(id) or self._otherwise(blank, id) for id in ids_in(sentence, name)]
        return " or ".join(words) if blank.kind in ("anyone", "hidden") and not counted else listed(words)

    def _otherwise(self, blank: Blank, id: str) -> str:
        if blank.kind == "place":
            return area.name if (area := self.place(id)) else id.upper()
        return f"turn {id}" if blank.kind == "turn" else titled(id)

    def words(self, sentence: Sentence) -> str:
        template = _OPTIONAL.sub(lambda part: part[1] * (part[2] in sentence.given), sentence.form.sentence)
        return template.format(**{name: self.filled(sentence, name) for name in sentence.form.blanks})

    def objective(self, one: Objective) -> str:
        """`Allies: hold the Barn when the game ends, for 3 points.`"""
        worth = f"for {plural(one.points, 'point')}{' each' * one.by_the_piece}"
        prize = "to win" if one.wins else worth
        return f"{self.sides.get(one.side, one.side)}: {self.words(one)}, {prize}."

    def event(self, one: Event) -> str:
        opening = "The first time that" if one.once and not one.when.milestone else "When"
        condition, delay = f", if {one.condition}" * bool(one.condition), f"after {one.after}, " * bool(one.after)
        text = f"{opening} {self.words(one.when)}{condition}: {delay}{self.effects(one.do)}"
        return text if text.endswith((".”", "!”", "?”")) else f"{text}."

    def effects(self, effects: tuple[Effect, ...]) -> str:
        return "; ".join(map(self.words, effects)) or "nothing"

    def walkers(self, route: Route) -> str:
        titles = self._groups()
        return listed(titles.get(id) or titled(id) for id in route.who)

    def stops(self, route: Route) -> tuple[Point, ...]:
        """A place stands for its middle."""
        found = (self.place(one) if isinstance(one, str) else one for one in route.through)
        return tuple(one.middle if isinstance(one, Area) else one for one in found if one)

    def places_in(self, sentence: Sentence) -> Iterator[str]:
        for name, blank in sentence.form.blanks.items():
            if blank.kind == "place":
                yield from ids_in(sentence, name)


def ids_in(sentence: Sentence, name: str) -> tuple[str, ...]:
    """What a blank holds, which may be nothing or several."""
    value: Any = getattr(sentence, name)
    if name not in sentence.given:
        return ()
    if isinstance(sentence, Effect) and sentence.say and name == "to":
        return sentence.hearers
    return value if isinstance(value, tuple) else (str(value),)


def _worded(name: str, wordings: tuple[str, str]) -> str:
    return wordings[bool(_PLURAL.search(name))].format(re.sub("^[Tt]he ", "", name))


def _is_removal(sentence: Sentence | None) -> bool:
    return isinstance(sentence, Effect) and bool(sentence.remove)
