"""An action in sentences, for the rule reference and the printed kit. It says exactly what the console will do."""

import re
from collections.abc import Iterator, Sequence

from umpire.engine.words import capitalised, listed, plural, titled
from umpire.language.actions.deeds import Deed
from umpire.language.actions.phrasing import Phrasing
from umpire.language.actions.schema import GAME, Nearby, ResultTable, Step
from umpire.language.actions.tables import spoken
from umpire.language.actions.values import as_number, counted

_TARGETS = {
    "enemy": "an enemy",
    "visible-enemy": "an enemy in sight",
    "friend": "a friend",
    "marker": "a marker",
    "point": "a point on the table",
}
_MOMENTS = {"hurt": "when a piece is hurt", "out": "when a piece is put out", "enemy-moves": "when an enemy moves"}


def phrasing_of(deed: Deed) -> Phrasing:
    tests = [step.roll for step in deed.steps if step.roll and (step.at_least or step.at_most) and not step.dice]
    return Phrasing(deed.statuses, tests, deed.game_counts)


def action_in_words(deed: Deed) -> str:
    """Its author's own text, then a line for each part."""
    rule, say = deed.rule, phrasing_of(deed)
    lines = [" ".join(_heading(deed))]
    if rule.require:
        lines.append(f"It needs: {'; '.join(map(say.condition, rule.require))}.")
    if rule.modifiers:
        lines.append(f"Modifiers: {'; '.join(f'{name} {how}' for name, how in modifiers_in_words(deed))}.")
    lines += (f"{number}. {_sentence(step, deed)}" for number, step in enumerate(rule.steps, 1) if not step.result)
    for id in deed.outcomes:
        if words := " ".join(_sentence(step, deed) for step in deed.outcome(id) if not step.result):
            lines.append(f"{titled(id)}: {words}")
    return "\n".join(filter(None, [rule.text.strip(), *lines]))


def modifiers_in_words(deed: Deed) -> Iterator[tuple[str, str]]:
    say = phrasing_of(deed)
    for name, row in deed.rule.modifiers.items():
        number, amount = as_number(row.add), say.amount(row.add)
        amount = f"{number:+g}" if number is not None else amount if amount.startswith("−") else f"+ {amount}"
        to = f" to {row.to.replace('-', ' ')}" if row.to else ""
        yield (
            name,
            re.sub("^-", "−", amount) + to + (f", if {say.condition(row.condition)}" if row.condition else ""),
        )


def table_in_words(table: ResultTable) -> str:
    lines = [f"Roll {table.dice}." + (f" The columns are {listed(table.columns)}." if table.columns else "")]
    return "\n".join([*lines, *(f"{row}: {' · '.join(map(spoken, table.cells(row)))}" for row in table.rows)])


def nearby_in_words(nearby: Nearby, say: Phrasing) -> str:
    what = f"The sum of {say.amount(nearby.sum)}, over the" if nearby.sum else "The number of"
    where = f", counting each only if {say.condition(nearby.where)}" if nearby.where else ""
    return f"{what} {nearby.of} within {say.amount(nearby.within)} of a piece{where}. Hidden pieces do not count."


def _heading(deed: Deed) -> Iterator[str]:
    rule, say = deed.rule, phrasing_of(deed)
    if rule.when:
        yield f"It happens by itself {listed(map(_moment, rule.when))}."
    else:
        yield f"It takes {plural(rule.cost, 'action')}." if rule.cost else "It is free."
        yield from ["It ends the piece’s go."] * rule.ends_go
    if rule.able and rule.able != GAME:
        yield f"Only if {say.condition(rule.able)}."
    if rule.target:
        which = ": the one that caused it" if {*rule.when} & {*_MOMENTS} else ", the nearest" * bool(rule.when)
        yield f"Its target is {_TARGETS[rule.target]}{which}."
    if rule.weapon:
        yield "It uses a weapon" + ("." if rule.weapon in ("yes", "true") else f", if {say.condition(rule.weapon)}.")


def _moment(id: str) -> str:
    what, _, end = id.rpartition("-")
    period = "each turn" if what == "turn" else f"the {what.replace('-', ' ')} phase"
    return _MOMENTS.get(id) or f"as {period} {end}"


def _sentence(step: Step, deed: Deed) -> str:
    return f"{capitalised(_clause(step, deed))}."


def _clauses(steps: Sequence[Step], deed: Deed) -> str:
    return "; ".join(_clause(step, deed) for step in steps if not step.result) or "nothing more"


def _clause(step: Step, deed: Deed) -> str:
    say = phrasing_of(deed)
    words = doing(step, deed) + (f", {_times(step.repeat, say)}" if step.repeat else "")
    words = f"if {say.condition(step.condition)}, {words}" if step.condition else words
    return f"{words}; otherwise {_clauses(step.otherwise, deed)}" if step.otherwise else words


def _times(repeat: str, say: Phrasing) -> str:
    number = as_number(repeat)
    return f"as many times as {say.amount(repeat)}" if number is None else plural(number, "time")


def doing(step: Step, deed: Deed) -> str:
    aimed = deed.rule.target not in (None, "point") or deed.has_an_area
    say = phrasing_of(deed)
    usual = "actor" if step.advance or step.score or step.move else "target"
    who = "the target" if aimed and (step.who or step.remove or usual) == "target" else "the piece"
    if step.amounts and len(owners := {deed.shared.get(track) for track in step.amounts}) == 1:
        who = {"side": f"{who}’s side", GAME: "the game"}.get(str(owners.pop()), who)
    match step.verb:
        case "roll":
            return _roll(step, say)
        case "table":
            column = f", in the column for {say.amount(step.column)}" if step.column else ""
            shift = f", shifted by {say.amount(step.shift)}" if step.shift else ""
            name = deed.book.tables[str(step.table)].title or titled(str(step.table))
            return f"roll on {name}{f', adding {say.amount(step.add)}' * bool(step.add)}{column}{shift}"
        case "let":
            return listed(f"{name.replace('-', ' ')} is {say.amount(text)}" for name, text in step.let.items())
        case "choose":
            return f"choose {' or '.join(map(titled, step.choose))}"
        case "do":
            return f"apply {titled(str(step.do))}{' the other way round' * step.swap}"
        case "each":
            within = f" within {say.amount(step.within)}" if step.within else ""
            within += " of the piece" * bool(within and step.around == "actor")
            return f"for each of the {step.each}{within}, as the target: {_clauses(step.then, deed)}"
        case "then":
            return _clauses(step.then, deed)
        case "lose" | "gain":
            return f"{who} {step.verb}s {listed(_amount(*one, say) for one in step.amounts.items())}"
        case "set":
            return f"{who} now has {listed(_amount(*one, say) for one in step.amounts.items())}"
        case "status" | "clear":
            return f"{who} is {'no longer ' * bool(step.clear)}{str(step.status or step.clear).replace('-', ' ')}"
        case "remove":
            return f"{who} is taken off"
        case "move":
            return f"{who} moves up to {say.amount(step.move)}"
        case "advance" | "retreat":
            return f"{who} {step.verb}s {say.amount(step.advance or step.retreat)}"
        case "bring":
            kind = titled(str(step.bring)).lower()
            away = f", {say.amount(step.away)} away" if step.away else ""
            return f"bring on {'an' if kind[0] in 'aeiou' else 'a'} {kind}{away}"
        case "score":
            return f"{who}’s side scores {say.amount(step.score)}"
    return f"say “{step.say}”"


def _amount(track: str, amount: str, say: Phrasing) -> str:
    number = as_number(amount)
    return f"{track.replace('-', ' ')} equal to {say.amount(amount)}" if number is None else counted(number, track)


def _roll(step: Step, say: Phrasing) -> str:
    die, name = say.amount(step.die or "d6"), str(step.roll).replace("-", " ")
    count = f"{step.dice} × " if as_number(step.dice) else ""
    words = f"{'the target rolls' if step.by == 'target' else 'roll'} {count}{die} for {name}"
    words += f", as many as {say.amount(step.dice)}" if step.dice and not count else ""
    words += f", adding {say.amount(step.add)}" if step.add else ""
    if step.at_least or step.at_most:
        words += f", needing at {'least' if step.at_least else 'most'} {say.amount(step.at_least or step.at_most)}"
    for what, condition in (("misses", step.reroll_misses), ("ones", step.reroll_ones)):
        if condition:
            words += f", and roll {what} again" + (
                "" if condition in ("yes", "true") else f" if {say.condition(condition)}"
            )
    return words
