"""Does an action's steps. The same run resolves it on the table, and gives its odds on paper."""

import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from umpire.engine.dice import MOST_DICE, Reading, total
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.words import folded, signed, titled
from umpire.language.actions.deeds import Cast, Deed
from umpire.language.actions.rolling import Test, Throw, as_it_fell, read_dice, single_die
from umpire.language.actions.schema import ResultTable, Step
from umpire.language.actions.special import edge_on, reasons
from umpire.language.actions.tables import cell_at, column_of, is_numeric, spoken
from umpire.language.actions.toll import Toll
from umpire.language.actions.values import ROLES, filled, holds, number_of, statistic, value_of
from umpire.language.actions.world import FULL, OUT, World
from umpire.language.game_file import MODELS
from umpire.mechanics.expressions import Value
from umpire.mechanics.modifiers import Modifier

MOST_STEPS, MOST_EFFORT, DEEPEST = 2000, 100_000, 30
MODIFIERS = "modifiers"
_RANGES = (6, 9, 12, 3, 1, 0, 18, 24)

Fall = tuple[str, Any]
"""The name of a roll or a table, and what it gave."""


@dataclass
class Run:
    """`values` are those with no piece: `range`, the answers to `ask`, and all that the steps have named so far."""

    c: Context
    deed: Deed
    world: World
    cast: Cast
    values: dict[str, Value]
    toll: Toll = field(default_factory=Toll)
    result: str = ""
    cells: tuple[str, ...] = ()
    fell: list[Fall] = field(default_factory=list)
    foregone: list[Fall] = field(default_factory=list)
    """What the next rolls are taken to give, with no dice, as the umpire has tapped the result."""
    advise: Callable[["Run", Step], str] = lambda run, step: step.choose[0]
    unseen: str = ""
    """A hidden piece that has been caught in an area, and that the steps must not give away."""
    _steps: int = 0
    _depth: int = 0

    def afresh(self, c: Context) -> "Run":
        """For one more path of the odds, from a run on paper that has not been played."""
        return Run(c, self.deed, self.world.afresh(), self.cast, dict(self.values))

    @property
    def about(self) -> str:
        """Only those who know of this piece are told what is now rolled or said."""
        return self.unseen or self.cast.target

    def look_up(self, name: str, *_: str) -> Value:
        role, dot, rest = name.partition(".")
        if role in ROLES:
            return self.world.read(self.cast.piece(role), rest if dot else "name")
        return self.values.get(name, 0)

    def number(self, expression: str, otherwise: float = 0) -> float:
        self.c.effort += len(expression) // 20
        return number_of(expression, self.look_up, otherwise)

    def whole(self, expression: str, otherwise: int = 0) -> int:
        return math.floor(self.number(expression, otherwise) + 1e-9)

    def unmet(self) -> list[str]:
        """The reason for each requirement that is not met."""
        self.c.effort += sum(1 + len(condition) // 20 for condition in self.deed.rule.require)
        return [
            filled(reason, self.look_up) or f"It needs {condition}."
            for condition, reason in self.deed.rule.require.items()
            if not holds(condition, self.look_up)
        ]

    def usual_range(self) -> float:
        """One that meets its requirements with the fewest modifiers, for when nobody has measured."""

        def drawbacks(gap: float) -> tuple[int, int]:
            there = replace(self, values=self.values | {"range": gap})
            return len(there.unmet()), len(there.add_up())

        return min(_RANGES, key=drawbacks)

    def add_up(self) -> list[Modifier]:
        """Works out `modifiers`, and gives those that count."""
        found, sums = [], dict[str, int]()
        for name, row in self.deed.rule.modifiers.items():
            self.c.effort += 1 + len(row.condition) // 20
            if holds(row.condition, self.look_up) and (value := self.whole(row.add)):
                found.append(Modifier(name, value, self.deed.id, f"to {row.to.replace('-', ' ')}" if row.to else ""))
                key = f"{MODIFIERS}.{row.to}" if row.to else MODIFIERS
                sums[key] = sums.get(key, 0) + value
        self.values |= sums
        return found

    async def play(self, outcome: str = "") -> None:
        try:
            await self._do_all(self.deed.outcome(outcome) if outcome else self.deed.rule.steps)
        except BadInput as error:  # A piece may bring statistics of its own, which no check of the file has seen.
            raise Refusal(f"{self.deed.title} cannot be worked out: {error}.", self.deed.id, firm=True) from None

    async def _do_all(self, steps: Sequence[Step]) -> None:
        self._depth += 1
        for step in steps:
            self._count()
            self.c.effort += len(step.condition) // 20
            if not holds(step.condition, self.look_up):
                await self._do_all(step.otherwise)
            elif self.unseen and self._would_show(step):
                self.world.withhold(step, self.unseen)
            elif step.table:
                await self._table(step, max(0, self.whole(step.repeat, 1)))
            elif step.repeat:
                await self._repeat(step)
            else:
                await _VERBS[step.verb](self, step)
        self._depth -= 1

    def _would_show(self, step: Step) -> bool:
        """Whether it reaches beyond the hidden piece. An action for the game is nobody's way of searching."""
        wider = step.score or step.bring or step.move or step.each
        if any(track in self.deed.shared for track in step.amounts):
            return True
        return bool(self.cast.actor) and (bool(wider) or self.cast.subject(step) not in (None, self.unseen))

    def _count(self) -> None:
        self._steps += 1
        self.c.effort += 1
        if self._steps > MOST_STEPS:
            raise BadInput(f"it would take more than {MOST_STEPS} steps")
        if self.c.effort > MOST_EFFORT:
            raise BadInput("there is too much to do at once")
        if self._depth > DEEPEST:
            raise BadInput(f"its steps lie more than {DEEPEST} deep")

    async def _repeat(self, step: Step) -> None:
        """It stops when it has put its target out. A roll that is repeated is added up."""
        sums: dict[str, float] = {}
        out_before = len(self.toll.out)
        parts = ("", *self.deed.parts.get(step.roll, ())) if step.roll else ()
        names = [f"{step.roll}.{part}".rstrip(".") for part in parts]
        for _ in range(self.whole(step.repeat)):
            self._count()
            await _VERBS[step.verb](self, step)
            sums = {name: sums.get(name, 0) + float(self.values.get(name, 0)) for name in names}
            if self.cast.target in self.toll.out[out_before:]:
                break
        self.values |= {name: sums.get(name, 0) for name in names}

    async def _as(self, cast: Cast, steps: Sequence[Step]) -> None:
        usual, self.cast = self.cast, cast
        await self._do_all(steps)
        self.cast = usual

    def _how(self, step: Step, title: str) -> dict[str, Any]:
        """Dice that are called for one piece after another say whose they are."""
        if whose := self.cast.target if self.cast.caught else self.deed.rule.when and self.cast.actor:
            title += f" for {self.world.read(whose, 'name')}"
        if self.deed.rule.when and self.deed.title not in title:
            title += f" ({self.deed.title})"
        piece = None if step.by == "umpire" else self.cast.piece(step.by, "actor")
        return {"title": title, "rule": self.deed.id, **self.world.asking(piece, self.about)}

    def _taken_as_rolled(self, name: str) -> Any:
        return self.foregone.pop(0)[1] if self.foregone and self.foregone[0][0] == name else None

    async def _roll(self, step: Step) -> None:
        name, test = str(step.roll), None
        number = max(0, self.whole(step.dice, 1))
        die = str(self.look_up(folded(step.die))) if folded(step.die).partition(".")[0] in ROLES else step.die
        edge = edge_on(step, self.cast, self.world)
        add = self.whole(step.add) + (-edge.bonus if step.at_most else edge.bonus)
        if step.at_least or step.at_most:
            need = math.ceil(self.number(step.at_least) - 1e-9) if step.at_least else self.whole(step.at_most)
            misses, ones = (bool(one) and holds(one, self.look_up) for one in (step.reroll_misses, step.reroll_ones))
            test = Test(need - add, bool(step.at_least), misses or edge.re_rolls, ones)
        add = 0 if test or not number else add
        title = f"{titled(name)} ({signed(add)})" if add else titled(name)
        throw = Throw(self.c, name, self.deed.parts.get(name, ()), self._how(step, title), bool(self.deed.parts))
        if (results := self._taken_as_rolled(name)) is None:
            results = await throw.of(number, read_dice(die or "d6", self.deed.book.dice), test)
            results[""] += add
            if number:
                fell = as_it_fell(name, results, number if step.dice else 0, test)
                self.world.note(fell, self.about, reasons(step, edge))
        self.fell.append((name, results))
        self.values |= {f"{name}.{part}".rstrip("."): value for part, value in results.items()}

    async def _table(self, step: Step, times: int) -> None:
        """Like dice are rolled together. The table's name then gives its last cell or, of numbers, their sum."""
        id = str(step.table)
        table, add = self.deed.book.tables[id], self.whole(step.add)
        column = column_of(table, value_of(step.column, self.look_up), self.whole(step.shift)) if step.column else 0
        title = (table.title or titled(id)) + (f" at {table.columns[column]}" if step.column else "")
        title += f" ({signed(add)})" if add else ""
        if times > MOST_DICE:
            raise Refusal(f"{title} would be rolled on more than {MOST_DICE} times.", self.deed.id, firm=True)
        if (cells := self._taken_as_rolled(id)) is None:
            how = self._how(step, title)
            if cells := await self._cells(id, table, times, lambda roll: cell_at(table, roll + add, column), how):
                self.world.note(f"{title} gives {', '.join(map(spoken, cells))}", self.about)
        self.fell.append((id, cells))
        if is_numeric(table):
            self.values[id] = sum(float(statistic(cell)) for cell in cells)
        else:
            self.values[id] = folded(cells[-1]) if cells else ""
            self.cells += tuple(cells)
        out_before = len(self.toll.out)
        for cell in cells:
            await self._do_all(self.deed.outcome(folded(cell)))
            if self.cast.target in self.toll.out[out_before:]:
                break

    async def _cells(
        self, id: str, table: ResultTable, times: int, cell: Callable[[int], str], how: Mapping[str, Any]
    ) -> Sequence[str]:
        dice = read_dice(table.dice, {})
        self.c.effort += times + len(table.rows) ** 2 // 50
        if not (die := single_die(dice)):
            return [cell((await Throw(self.c, id, (), how).of(1, dice, None))[""]) for _ in range(times)]
        if times == 1:
            return [await self.c.roll(id, die, total().then(cell), chart=spoken, **how)]
        kinds = list(dict.fromkeys(cell(face.value) for face in die.faces))
        place = [kinds.index(cell(face.value)) for face in die.faces]
        self.c.effort += math.comb(min(times, 30) + min(len(kinds), 8), min(times, 30)) // 500
        reading: Reading[tuple[int, ...]] = Reading(
            (), lambda got, face: tuple(sorted((*got, place[face.value - 1]))), tuple
        )
        return [kinds[at] for at in await self.c.roll(id, die * times, reading, **how)]

    async def _let(self, step: Step) -> None:
        for name, expression in step.let.items():
            self.c.effort += 1 + len(expression) // 20
            self.values[name] = value_of(expression, self.look_up)

    async def _choose(self, step: Step) -> None:
        """Nobody is asked where the pause would give a hidden piece away."""
        how, choice = self._how(step, f"{self.deed.title}: which?"), self.advise(self, step)
        if not (how.pop("secret", False) and (self.unseen or self.deed.rule.when)):
            options = Pick(tuple(Option(id, titled(id)) for id in step.choose))
            choice = await self.c.choose("choice", options, default=choice, **how)
        await self._do_all(self.deed.outcome(choice))

    async def _do(self, step: Step) -> None:
        turned = replace(self.cast, actor=self.cast.target, target=self.cast.actor)
        await self._as(turned if step.swap else self.cast, self.deed.outcome(str(step.do)))

    async def _then(self, step: Step) -> None:
        await self._do_all(step.then)

    async def _each(self, step: Step) -> None:
        cast, usual = self.cast, {name: self.values.get(name, 0) for name in ("range", "cover")}
        centre = cast.centre_for(step.around)
        for piece, gap, cover in await self.world.around(centre, str(step.each), self.number(step.within, math.inf)):
            if not self.world.read(piece, OUT):
                before = dict(self.values), self.result, self.cells
                self.values |= {"range": gap, "cover": cover}
                unseen, outer = not self.world.knows(piece), self.unseen
                self.unseen = piece if unseen else outer
                await self._as(Cast(cast.actor, piece, cast.weapon, caught=True), step.then)
                self.world.finish_line()
                self.unseen = outer
                if unseen:  # No later step can then tell what befell it.
                    self.values, self.result, self.cells = before
        self.values |= usual

    async def _change(self, step: Step) -> None:
        piece = self.cast.piece(step.who)
        for track, expression in step.amounts.items():
            amount = max(0, self.whole(expression))
            was, most = (int(self.world.read(piece, name)) for name in (track, f"{FULL}.{track}"))
            was = int(self.values.get(track, was)) if track in self.deed.game_counts else was
            now = amount if step.set else was + amount if step.gain else was - amount
            now = max(0, min(now, max(most, was)))
            if now != was and track in self.deed.shared:
                self.world.set_track(piece, track, now)
                self.toll.counts[piece, track] += now - was
                self.values |= {track: now} if track in self.deed.game_counts else {}
            elif now != was and not self.world.read(piece, OUT):
                self.world.set_track(piece, track, now)
                one_each = track in self.world.vital and 1 < most == self.world.read(piece, f"{FULL}.{MODELS}")
                self.toll.tracks[piece, MODELS if one_each else track] += now - was
                self.toll.out += [piece] * bool(self.world.read(piece, OUT))

    async def _mark(self, step: Step) -> None:
        piece, status, on = self.cast.piece(step.who), str(step.status or step.clear), bool(step.status)
        if not self.world.read(piece, OUT):
            self.toll.statuses[piece, status] += on - bool(self.world.read(piece, status))
            self.world.set_status(piece, status, on)

    async def _remove(self, step: Step) -> None:
        if not self.world.read(piece := self.cast.piece(step.remove), OUT):
            self.world.remove(piece)
            self.toll.out.append(piece)

    async def _move(self, step: Step) -> None:
        reach = self.number(step.move)
        if reach > 0 and not self.world.read(self.cast.actor, OUT):
            await self.world.move(self.cast.actor, reach)

    async def _push(self, step: Step) -> None:
        role = step.who or ("actor" if step.advance else "target")
        piece, far = self.cast.piece(role), max(0, self.number(step.advance or step.retreat))
        if far and not self.world.read(piece, OUT):
            other, gap = self.cast.other(role), float(self.values.get("range", 0))
            other = self.cast.centre if other == piece and self.cast.centre is not None else other
            self.toll.fled += [piece] * bool(step.retreat)
            self.toll.besides.append((step.verb, piece, far))
            self.values["range"] = self.world.push(piece, other, far if step.advance else -far, gap)

    async def _bring(self, step: Step) -> None:
        beside = self.cast.centre_for(step.around)
        owner = None if step.side == "nobody" else self.cast.actor
        away = max(0, self.number(step.away))
        self.toll.besides.append((step.verb, step.bring, away))
        await self.world.bring(str(step.bring), beside, away, owner)

    async def _score(self, step: Step) -> None:
        piece, points = self.cast.piece(step.who, "actor"), max(-999, min(self.whole(step.score), 999))
        self.toll.points[piece] += points
        if points:
            self.world.score(piece, points)

    async def _say(self, step: Step) -> None:
        self.c.effort += len(step.say) // 20
        self.toll.besides.append((step.verb, text := filled(step.say, self.look_up)))
        self.world.say(text, self.about)

    async def _result(self, step: Step) -> None:
        self.c.effort += len(step.result) // 20
        self.result = filled(step.result, self.look_up)


_VERBS: Mapping[str, Callable[[Run, Step], Awaitable[None]]] = {
    "roll": Run._roll,
    "let": Run._let,
    "choose": Run._choose,
    "do": Run._do,
    "each": Run._each,
    "then": Run._then,
    "lose": Run._change,
    "gain": Run._change,
    "set": Run._change,
    "status": Run._mark,
    "clear": Run._mark,
    "remove": Run._remove,
    "move": Run._move,
    "advance": Run._push,
    "retreat": Run._push,
    "bring": Run._bring,
    "score": Run._score,
    "say": Run._say,
    "result": Run._result,
}
