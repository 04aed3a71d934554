"""Checks a game file's actions against what the rest of it names, and says where each fault is."""

import difflib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice, pairwise

from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.spelling import meant
from umpire.engine.state.scenario import one_of
from umpire.engine.words import folded, plural
from umpire.language.actions.advice import SHARED, advised, names_given
from umpire.language.actions.deeds import Deed
from umpire.language.actions.glossary import Glossary
from umpire.language.actions.rolling import NUMBER, ONES, TOP, read_dice
from umpire.language.actions.running import DEEPEST, MODIFIERS
from umpire.language.actions.schema import GAME, ActionRule, Path, ResultTable, Rulebook, Step, Unworkable
from umpire.language.actions.tables import cells_of, first_gap, is_numeric, threshold
from umpire.language.actions.values import BRACES, ROLES, as_number, statistic
from umpire.language.actions.world import FULL, HIDDEN, OUT
from umpire.language.parts import LEAST_COST, MOST_COST
from umpire.mechanics.expressions import Kind, Vocabulary, check, kind_of

MOST_FAULTS, MOST_REACHED, MOST_CELLS = 20, 300, 60
MOST_LETTERS = 100_000
"""An outcome counts once for each action that reaches it."""
HURT, ENEMY_MOVES = "hurt", "enemy-moves"
CAUSED = (HURT, OUT, ENEMY_MOVES)
MOMENTS = ("turn-begins", "turn-ends", *CAUSED)
FREE_KEYS = "ABCDGHIJKLNOPQRSTUWX"
SITUATION = ("range", "cover", "turn")
_OF_EVERY_PIECE = (OUT, FULL, "did", "profile", "side", "terrain", "name")
_NUMBERS = (
    "repeat",
    "dice",
    "at_least",
    "at_most",
    "add",
    "shift",
    "within",
    "away",
    "move",
    "advance",
    "retreat",
    "score",
)


def checked(book: Rulebook, glossary: Glossary) -> tuple[dict[str, Deed], list[BadEntry]]:
    """Every action is given, whatever the faults. One that cannot be run only says so."""
    rest = _Checker(book, glossary, MOST_LETTERS, MOST_FAULTS)
    rest.check_the_rest()
    ground = _Checker(book, glossary, MOST_LETTERS, MOST_FAULTS)
    ground.check_the_ground()
    deeds, faults, last = {}, [*ground.faults, *rest.faults], rest
    for id, rule in book.actions.items():
        deeds[id] = _by_hand(id, rule, book)
        if rest.is_workable and last.room > 0 and last.patience > 0:
            last = checker = _ActionChecker(book, glossary, last.room, last.patience)
            deed = checker.deed(id, rule)
            deeds[id] = deed if checker.is_workable else deeds[id]
            faults += checker.faults
    return deeds, list({(fault.path, str(fault)): fault for fault in faults}.values())[:MOST_FAULTS]


def _by_hand(id: str, rule: ActionRule, book: Rulebook) -> Deed:
    steps = (Step(say="The console cannot work this out, so it is for the umpire to settle by hand."),)
    cost = 0 if rule.when else rule.cost
    rule = ActionRule(title=rule.title, text=rule.text, cost=cost, ends_go=rule.ends_go, steps=steps)
    return Deed(id, rule, book, frozenset(), frozenset(), frozenset(), (), (), steps)


class _Checker:
    """It gives up after `room` letters of expressions, or `patience` faults that are `Unworkable`."""

    def __init__(self, book: Rulebook, glossary: Glossary, room: int, patience: int) -> None:
        self.book, self.glossary, self.room, self.patience = book, glossary, room, patience
        self.faults: list[BadEntry] = []
        self.is_workable = True
        self.names: dict[str, Kind] = {"turn": "number"}
        self.texts: dict[str, Collection[str]] = {}
        self.reads: set[str] = set()
        self.given: set[str] = set()
        self.words = Vocabulary(self.names, texts=self.texts, counts_are_flags=True)

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.unworkable(str(error), path)

    def unworkable(self, reason: str, path: Path) -> None:
        self.is_workable, self.patience = False, self.patience - 1
        self.faults += [Unworkable(reason, path)] * (self.patience >= 0)

    def fault(self, reason: str, path: Path) -> None:
        if len(self.faults) < MOST_FAULTS:
            self.faults.append(BadEntry(reason, path))

    def expression(self, text: str, path: Path, wanted: Kind | None = "number") -> Kind:
        """With no kind `wanted`, any will do."""
        if text and as_number(text) is None and self.patience > 0 and self.room > 0:
            self.room -= len(text)
            with self.at(*path):
                if self.room <= 0:
                    raise BadInput(f"a game’s expressions have at most {MOST_LETTERS:,} characters in all")
                try:
                    kind = wanted or kind_of(text, self.words)
                    self.reads |= check(text, self.words, kind)
                except BadInput as error:
                    raise advised(error, text, self.names, self.given) from None
                return kind
        return "number"

    def add_piece(self, role: str, *, with_nearby: bool = True) -> None:
        glossary = self.glossary
        numbers = [*glossary.tracks, *glossary.statuses, OUT, HIDDEN, *(self.book.nearby if with_nearby else ())]
        numbers += [f"{FULL}.{track}" for track in glossary.tracks]
        numbers += [f"did.{action}" for action in (*glossary.actions, *self.book.actions)]
        self.add_stats(role, glossary.stats)
        self.names |= dict.fromkeys((f"{role}.{name}" for name in numbers), "number")
        self.names |= dict.fromkeys((f"{role}.{name}" for name in ("profile", "side", "terrain")), "text")
        self.texts |= {f"{role}.profile": glossary.profiles, f"{role}.terrain": (*glossary.terrain, "open")}

    def add_stats(self, role: str, stats: Mapping[str, Collection[str]]) -> None:
        for name, values in stats.items():
            is_text = (role == "weapon", name) in self.glossary.texts
            self.names[f"{role}.{name}"] = "text" if is_text else "number"
            if is_text:
                self.texts[f"{role}.{name}"] = list(dict.fromkeys(map(folded, values)))

    def check_the_rest(self) -> None:
        glossary = self.glossary
        for id, table in self.book.tables.items():
            self._table(table, ("tables", id))
        self.add_piece("other", with_nearby=False)
        taken = {*glossary.stats, *glossary.tracks, *glossary.statuses, *_OF_EVERY_PIECE}
        for id, nearby in self.book.nearby.items():
            if id in taken:
                self.fault(f"a piece already has something called {id!r}", ("nearby", id))
            for key in ("within", "where", "sum"):
                self.expression(getattr(nearby, key), ("nearby", id, key))

    def check_the_ground(self) -> None:
        """Costs and visibility read nothing that changes along the way."""
        self.add_piece("actor", with_nearby=False)
        del self.names["actor.terrain"]
        self.names |= dict.fromkeys(self.glossary.game_counts, "number")
        if not self.glossary.has_its_own_hidden:
            del self.names[f"actor.{HIDDEN}"]
        self.expression(self.glossary.visibility, ("visibility",))
        for kind, cost in self.glossary.terrain.items():
            self.expression(cost, path := ("terrain", kind, "cost"))
            if (number := as_number(cost)) is not None and not LEAST_COST <= number <= MOST_COST:
                self.fault(f"a cost is from {LEAST_COST} to {MOST_COST}", path)

    def _table(self, table: ResultTable, path: Path) -> None:
        with self.at(*path, "dice"):
            read_dice(table.dice, {})
        with self.at(*path, "rows"):
            if (gap := first_gap(table)) is not None:
                raise BadInput(f"no row has {gap}")
        for row in table.rows:
            if len(table.cells(row)) != (wanted := len(table.columns) or 1):
                self.unworkable(f"this row needs {plural(wanted, 'cell')}: one for each column", (*path, "rows", row))
        least = [one for one in map(threshold, table.columns) if one is not None]
        if len(least) == len(table.columns) and any(a >= b for a, b in pairwise(least)):
            self.fault("the columns must rise from left to right", (*path, "columns"))


class _ActionChecker(_Checker):
    """Each name that a step gives is known to all that come after it, in the outcomes too."""

    def deed(self, id: str, rule: ActionRule) -> Deed:
        self.rule, self.path = rule, ("actions", id)
        self.reached: list[Step] = []
        self.visited: list[str] = []
        self.within: list[str] = []
        self.tables: dict[str, ResultTable] = {}
        self.depth = 0
        self.given = set(names_given([*rule.steps, *(step for one in rule.outcomes.values() for step in one)]))
        self.game_counts = self.glossary.game_counts
        self.names |= dict.fromkeys(self.game_counts, "number")
        self._heading(id)
        self._conditions()
        conditions, self.reads = self.reads, set()
        self._modifiers()
        modifiers, self.reads = self.reads, set()
        self._steps(rule.steps, (*self.path, "steps"))
        self._find_misspelt_cells()
        for name in rule.outcomes:
            if name not in self.visited and self.is_workable:
                self.fault(f"no step or table leads to {name!r}", (*self.path, "outcomes", name))
        rests_on = frozenset(modifiers | self.reads)
        reads = rests_on | conditions, rests_on, frozenset(self.reads)
        reached = tuple(self.visited), tuple(self.reached)
        return Deed(id, rule, self.book, *reads, self.glossary.statuses, *reached, self.glossary.shared)

    def _heading(self, id: str) -> None:
        rule, path, phases = self.rule, self.path, self.glossary.phases
        if rule.key and rule.key.upper() not in FREE_KEYS + "M" * (id == "move"):
            self.fault(f"the letters that are free are {FREE_KEYS}", (*path, "key"))
        elif (
            rule.key
            and (first := next(i for i, one in self.book.actions.items() if one.key.upper() == rule.key.upper())) != id
        ):
            self.fault(f"{first} has that letter already", (*path, "key"))
        for moment in rule.when:
            with self.at(*path, "when"):
                one_of(moment, [*MOMENTS, *(f"{one}-{end}" for one in phases for end in ("begins", "ends"))], "moment")
        if rule.when and rule.target == "point":
            self.fault("an automatic action cannot aim at a point", (*path, "target"))
        if rule.able == GAME and (not rule.when or {*CAUSED} & {*rule.when} or rule.target or rule.weapon):
            self.fault("an action for the game needs when, a turn's or a phase's, and no target", (*path, "for"))

    def _conditions(self) -> None:
        rule, path = self.rule, self.path
        if rule.able != GAME:
            self.add_piece("actor")
            self.expression(rule.able, (*path, "for"))
        if rule.weapon:
            self.add_stats("weapon", self.glossary.weapon_stats)
            self.names["weapon.count"] = "number"
            self.expression(rule.weapon, (*path, "weapon"))
        if rule.able != GAME:
            self.add_piece("target")
        self.names |= dict.fromkeys(SITUATION, "number")
        if {HURT, OUT} & {*rule.when}:
            self.names["lost"] = "number"
        for name in rule.ask:
            self._name(name, "number", (*path, "ask", name))
        for condition, reason in rule.require.items():
            self.expression(condition, (*path, "require", condition))
            self._words(reason, (*path, "require", condition))
        self._words(rule.says, (*path, "says"))
        self.expression(rule.worth, (*path, "worth"))

    def _modifiers(self) -> None:
        rule, path = self.rule, self.path
        for name, row in rule.modifiers.items():
            self.expression(row.condition, (*path, "modifiers", name, "if"))
            self.expression(row.add, (*path, "modifiers", name, "add"))
        sums = (f"{MODIFIERS}.{row.to}" for row in rule.modifiers.values() if row.to)
        self.names |= dict.fromkeys((MODIFIERS, *sums), "number")

    def _words(self, words: str, path: Path) -> None:
        for inside in map(str.strip, BRACES.findall(words)):
            if not inside:
                self.unworkable("{} needs a name in it", path)
            elif inside.lower() not in ROLES:
                self.expression(inside, path, None)
            elif (inside.lower() == "weapon" and not self.rule.weapon) or self.rule.able == GAME:
                self.fault(f"this action has no {inside}", path)

    def _name(self, name: str, kind: Kind, path: Path) -> None:
        if name in self.game_counts:
            self.fault(f"{name!r} is one of the game’s tracks; choose another name", path)
        elif name in (*ROLES, *SITUATION, MODIFIERS, "yes", "no", "true", "false", "and", "or", "not", "if", "else"):
            self.fault(f"{name!r} already means something; choose another name", path)
        elif self.names.setdefault(name, kind) != kind and "text" in (kind, self.names[name]):
            self.unworkable(f"{name!r} cannot be both a name and a number", path)

    def _steps(self, steps: Sequence[Step], path: Path) -> None:
        self.depth += 1
        for at, step in enumerate(steps):
            if len(self.reached) >= MOST_REACHED or self.depth > DEEPEST:
                self.unworkable(f"an action has at most {MOST_REACHED} steps, {DEEPEST} deep", self.path)
                break
            self.reached.append(step)
            self._step(step, (*path, at))
        self.depth -= 1

    def _step(self, step: Step, path: Path) -> None:
        glossary = self.glossary
        self.expression(step.condition, (*path, "if"))
        for key in (*_NUMBERS, "reroll_misses", "reroll_ones"):
            self.expression(getattr(step, key), (*path, key))
        for key in ("say", "result"):
            self._words(getattr(step, key), (*path, key))
        for name, text in step.let.items():
            self._name(name, self.expression(text, (*path, "let", name), None), (*path, "let", name))
        for track, amount in step.amounts.items():
            with self.at(*path, step.verb, track):
                if track not in glossary.tracks and not meant(track, list(glossary.tracks)):
                    raise BadInput(f"there is no track {track!r}; add it under `tracks`. {SHARED}")
                one_of(track, glossary.tracks, "track")
            self.expression(amount, (*path, step.verb, track))
        with self.at(*path, step.verb):
            self._subject(step, path)
        if step.each:
            self.add_piece("target")
        self._steps(step.then, (*path, "then"))
        self._steps(step.otherwise, (*path, "else"))

    def _subject(self, step: Step, path: Path) -> None:
        if status := step.status or step.clear:
            one_of(status, self.glossary.statuses, "status")
        elif step.bring:
            one_of(step.bring, self.glossary.profiles, "profile")
        elif step.roll:
            self._roll(step, step.roll, path)
        elif step.table:
            self._look_up(step, one_of(step.table, self.book.tables, "table"), path)
        for name in (*step.choose, *filter(None, [step.do])):
            self._outcome(one_of(name, self._outcomes, "outcome"))
        of_a_piece = any(track not in self.game_counts for track in step.amounts)
        needs_a_piece = of_a_piece or status or step.remove or step.move or step.advance or step.retreat or step.score
        if self.rule.able == GAME and needs_a_piece and (not self._has_each or step.who == "actor"):
            raise BadInput(
                "an action for the game has no piece of its own; put this under each, or use a track with `of: game`"
            )

    @property
    def _has_each(self) -> bool:
        return any(step.each for step in self.reached)

    @property
    def _outcomes(self) -> list[str]:
        return [*self.rule.outcomes, *self.book.outcomes]

    def _outcome(self, name: str) -> None:
        if name in self.within:
            raise BadInput(f"{' leads to '.join([*self.within[self.within.index(name) :], name])}, without end")
        if name not in self.visited:
            self.visited.append(name)
            self.within.append(name)
            if name in self.rule.outcomes:
                self._steps(self.rule.outcomes[name], (*self.path, "outcomes", name))
            else:
                self._steps(self.book.outcomes[name], ("outcomes", name))
            self.within.pop()

    def _roll(self, step: Step, name: str, path: Path) -> None:
        role, _, stat = folded(step.die).partition(".")
        given: Collection[str] = [step.die or "d6"]
        if role in ROLES:
            given = []
            with self.at(*path, "die"):
                stats = self.glossary.weapon_stats if role == "weapon" else self.glossary.stats
                one_of(f"{role}.{stat}", [one for one in self.names if one.partition(".")[2] in stats], "statistic")
                self.reads.add(f"{role}.{stat}")
                given = {text for text in stats.get(stat, ()) if statistic(text)}
        parts = {TOP, ONES}
        for text in given:
            with self.at(*path, "die"):
                if isinstance(dice := read_dice(text, self.book.dice), tuple):
                    parts |= {symbol for faces in self.book.dice.values() for face in faces for symbol in face}
                    if len(set(dice)) > 1 and (step.reroll_misses or step.reroll_ones):
                        raise BadInput("only dice of one kind can be rolled again")
                elif step.reroll_ones and sum(pool.number for pool in dice.pools) > 1:
                    self.fault(f"{text} passes or fails as a whole, so it has no 1s to roll again", (*path, "die"))
        self._name(name, "number", (*path, "roll"))
        self.names |= dict.fromkeys((f"{name}.{part}" for part in sorted(parts - {NUMBER})), "number")

    def _look_up(self, step: Step, id: str, path: Path) -> None:
        table = self.book.tables[id]
        if bool(table.columns) != bool(step.column) or (step.shift and not step.column):
            raise BadInput(f"{id} has columns, so give a column" if table.columns else f"{id} has no columns")
        by_number = all(threshold(heading) is not None for heading in table.columns)
        self.expression(step.column, (*path, "column"), "number" if by_number else "text")
        cells = cells_of(table)
        self._name(id, "number" if is_numeric(table) else "text", (*path, "table"))
        self.texts |= {} if is_numeric(table) else {id: cells.keys()}
        for name in filter(cells.__contains__, self._outcomes):
            self._outcome(name)
        self.tables[id] = table

    def _find_misspelt_cells(self) -> None:
        """A cell that is very like an outcome to which nothing leads."""
        spare = [name for name in self._outcomes if name not in self.visited][:MOST_FAULTS]
        cells = ((id, *one) for id, table in self.tables.items() for one in cells_of(table).items())
        for id, cell, row in islice(cells, MOST_CELLS):
            if cell not in self._outcomes and (close := difflib.get_close_matches(cell[:60], spare, 1, 0.8)):
                self.fault(f"there is no outcome {cell!r}; did you mean {close[0]!r}?", ("tables", id, "rows", row))
