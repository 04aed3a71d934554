"""An action in sentences, for the rule reference and the printed kit. It says exactly what the console will do."""

import re
from collections.abc import Iterator, Sequence

from umpire.engine.words import capitalised, listed, plural, titled
from umpire.language.actions.deeds import Deed
from umpire.language.actions.schema import GAME, Nearby, ResultTable, Step
from umpire.language.actions.tables import spoken
from umpire.language.actions.values import as_number, counted
from umpire.language.actions.world import OUT

_NAME = re.compile(r"\b(actor|target|weapon|other)\.((?:full\.|did\.)?[a-z](?:[\w]|-(?=[a-z]))*)", re.IGNORECASE)
_OWNERS = {"actor": "own", "target": "target’s", "weapon": "weapon’s", "other": "its"}
_SIGNS = {">=": "≥", "<=": "≤", "!=": "≠", "==": "=", " * ": " × ", " / ": " ÷ ", " - ": " − "}
_TARGETS = {
    "enemy": "an enemy",
    "visible-enemy": "an enemy in sight",
    "friend": "a friend",
    "marker": "a marker",
    "point": "a point on the table",
}
_MOMENTS = {"hurt": "when a piece is hurt", "out": "when a piece is put out", "enemy-moves": "when an enemy moves"}


def plainly(expression: str) -> str:
    def named(found: re.Match[str]) -> str:
        role, name = found[1].lower(), found[2].replace("-", " ")
        if name.startswith("did."):
            return f"{'the target' if role == 'target' else 'it'} has used {titled(name[4:])} this turn"
        return f"{_OWNERS[role]} {name.replace('.', ' ')}"

    words = _NAME.sub(named, expression).replace("modifiers.", "modifiers to ")
    for sign, printed in _SIGNS.items():
        words = words.replace(sign, printed)
    return re.sub(r"not (it|the target) has used", r"\1 has not used", words)


def _with_statuses(words: str, deed: Deed) -> str:
    """A status is something that a piece is."""
    for name in (one.replace("-", " ") for one in (*deed.statuses, OUT)):
        for owner, subject in (("own", "it"), ("target’s", "the target")):
            words = re.sub(rf"\b(not )?{owner} {re.escape(name)}\b", rf"{subject} is \1{name}", words)
    return words


def action_in_words(deed: Deed) -> str:
    """Its author's own text, then a line for each part."""
    rule = deed.rule
    lines = [" ".join(_heading(deed))]
    if rule.require:
        lines.append(f"It needs: {'; '.join(map(plainly, rule.require))}.")
    if rule.modifiers:
        lines.append(f"Modifiers: {'; '.join(f'{name} {how}' for name, how in modifiers_in_words(deed))}.")
    lines += (f"{number}. {_sentence(step, deed)}" for number, step in enumerate(rule.steps, 1) if not step.result)
    for id in deed.outcomes:
        if words := " ".join(_sentence(step, deed) for step in deed.outcome(id) if not step.result):
            lines.append(f"{titled(id)}: {words}")
    return "\n".join(filter(None, [rule.text.strip(), _with_statuses("\n".join(lines), deed)]))


def modifiers_in_words(deed: Deed) -> Iterator[tuple[str, str]]:
    for name, row in deed.rule.modifiers.items():
        number, amount = as_number(row.add), plainly(row.add)
        amount = f"{number:+g}" if number is not None else amount if amount.startswith("-") else f"+ {amount}"
        to = f" to {row.to.replace('-', ' ')}" if row.to else ""
        yield (
            name,
            re.sub("^-", "−", amount)
            + to
            + (f", if {_with_statuses(plainly(row.condition), deed)}" if row.condition else ""),
        )


def table_in_words(table: ResultTable) -> str:
    lines = [f"Roll {table.dice}." + (f" The columns are {listed(table.columns)}." if table.columns else "")]
    return "\n".join([*lines, *(f"{row}: {' · '.join(map(spoken, table.cells(row)))}" for row in table.rows)])


def nearby_in_words(nearby: Nearby) -> str:
    what = f"The sum of {plainly(nearby.sum)}, over the" if nearby.sum else "The number of"
    where = f", counting each only if {plainly(nearby.where)}" if nearby.where else ""
    return f"{what} {nearby.of} within {plainly(nearby.within)} of a piece{where}. Hidden pieces do not count."


def _heading(deed: Deed) -> Iterator[str]:
    rule = deed.rule
    if rule.when:
        yield f"It happens by itself {listed(map(_moment, rule.when))}."
    else:
        yield f"It takes {plural(rule.cost, 'action')}." if rule.cost else "It is free."
        yield from ["It ends the piece’s go."] * rule.ends_go
    if rule.able and rule.able != GAME:
        yield f"Only if: {plainly(rule.able)}."
    if rule.target:
        which = ": the one that caused it" if {*rule.when} & {*_MOMENTS} else ", the nearest" * bool(rule.when)
        yield f"Its target is {_TARGETS[rule.target]}{which}."
    if rule.weapon:
        yield "It uses a weapon" + ("." if rule.weapon in ("yes", "true") else f", if: {plainly(rule.weapon)}.")


def _moment(id: str) -> str:
    what, _, end = id.rpartition("-")
    period = "each turn" if what == "turn" else f"the {what.replace('-', ' ')} phase"
    return _MOMENTS.get(id) or f"as {period} {end}"


def _sentence(step: Step, deed: Deed) -> str:
    return f"{capitalised(_clause(step, deed))}."


def _clauses(steps: Sequence[Step], deed: Deed) -> str:
    return "; ".join(_clause(step, deed) for step in steps if not step.result) or "nothing more"


def _clause(step: Step, deed: Deed) -> str:
    words = doing(step, deed) + (f", as many times as {plainly(step.repeat)}" if step.repeat else "")
    words = f"if {plainly(step.condition)}, {words}" if step.condition else words
    return f"{words}; otherwise {_clauses(step.otherwise, deed)}" if step.otherwise else words


def doing(step: Step, deed: Deed) -> str:
    aimed = deed.rule.target not in (None, "point") or deed.has_an_area
    usual = "actor" if step.advance or step.score or step.move else "target"
    who = "the target" if aimed and (step.who or step.remove or usual) == "target" else "the piece"
    if step.amounts and len(owners := {deed.shared.get(track) for track in step.amounts}) == 1:
        who = {"side": f"{who}’s side", GAME: "the game"}.get(str(owners.pop()), who)
    match step.verb:
        case "roll":
            return _roll(step)
        case "table":
            column = f", in the column for {plainly(step.column)}" if step.column else ""
            shift = f", shifted by {plainly(step.shift)}" if step.shift else ""
            name = deed.book.tables[str(step.table)].title or titled(str(step.table))
            return f"roll on {name}{f', adding {plainly(step.add)}' * bool(step.add)}{column}{shift}"
        case "let":
            return listed(f"{name.replace('-', ' ')} is {plainly(text)}" for name, text in step.let.items())
        case "choose":
            return f"choose {' or '.join(map(titled, step.choose))}"
        case "do":
            return f"apply {titled(str(step.do))}{' the other way round' * step.swap}"
        case "each":
            within = f" within {plainly(step.within)}" if step.within else ""
            within += " of the piece" * bool(within and step.around == "actor")
            return f"for each of the {step.each}{within}, as the target: {_clauses(step.then, deed)}"
        case "then":
            return _clauses(step.then, deed)
        case "lose" | "gain":
            return f"{who} {step.verb}s {listed(_amount(*one) for one in step.amounts.items())}"
        case "set":
            return f"{who} now has {listed(_amount(*one) for one in step.amounts.items())}"
        case "status" | "clear":
            return f"{who} is {'no longer ' * bool(step.clear)}{str(step.status or step.clear).replace('-', ' ')}"
        case "remove":
            return f"{who} is taken off"
        case "move":
            return f"{who} moves up to {plainly(step.move)}"
        case "advance" | "retreat":
            return f"{who} {step.verb}s {plainly(step.advance or step.retreat)}"
        case "bring":
            return f"bring on a {titled(str(step.bring)).lower()}{f', {plainly(step.away)} away' * bool(step.away)}"
        case "score":
            return f"{who}’s side scores {plainly(step.score)}"
    return f"say “{step.say}”"


def _amount(track: str, amount: str) -> str:
    number = as_number(amount)
    return f"{track.replace('-', ' ')} equal to {plainly(amount)}" if number is None else counted(number, track)


def _roll(step: Step) -> str:
    die, name = plainly(step.die or "d6"), str(step.roll).replace("-", " ")
    words = f"{'the target rolls' if step.by == 'target' else 'roll'} {die} for {name}"
    words += f", as many as {plainly(step.dice)}" if step.dice else ""
    words += f", adding {plainly(step.add)}" if step.add else ""
    if step.at_least or step.at_most:
        words += f", needing at {'least' if step.at_least else 'most'} {plainly(step.at_least or step.at_most)}"
    for what, condition in (("misses", step.reroll_misses), ("ones", step.reroll_ones)):
        if condition:
            words += f", and roll {what} again" + ("" if condition in ("yes", "true") else f" if {plainly(condition)}")
    return words
