"""What is wrong with a mission, and what its author has probably forgotten."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from umpire.boards.hexes.grid import extent
from umpire.boards.hexes.terrain import HexLayout
from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.state import Point
from umpire.engine.state.scenario import one_of
from umpire.engine.words import titled
from umpire.mechanics.expressions import check
from umpire.mechanics.missions.arrivals import held_back
from umpire.mechanics.missions.chances import Chances
from umpire.mechanics.missions.grammar import IT, OF_POSITION, TYPED, Kind
from umpire.mechanics.missions.names import Names, ids_in
from umpire.mechanics.missions.places import is_among, point_of
from umpire.mechanics.missions.script import DRAW, Arriving, Effect, Event, Objective, Path, Sentence
from umpire.mechanics.missions.special import rolls_for

_WHO = "piece, squad or side"
_CALLED: dict[Kind, str] = {
    "anyone": _WHO,
    "everyone": _WHO,
    "affected": _WHO,
    "hidden": "piece that can be hidden, called",
    "secret": "place or piece that can be hidden, called",
    "arrivals": "piece or squad to bring on, called",
    "audience": "side",
    "door": "named door",
    "deed": "way in this scenario to cause",
}
_ABOUT_A_PIECE = (*OF_POSITION, "seen", "hurt", "out", "freed")


@contextmanager
def blaming(*path: str | int) -> Iterator[None]:
    try:
        yield
    except BadEntry:
        raise
    except BadInput as error:
        raise BadEntry(str(error), path) from None


def check_mission(names: Names) -> None:
    """Raises `BadEntry` at the first thing that could not be played."""
    scenario = names.scenario
    _check_places(names)
    for path, sentence in scenario.sentences():
        _check_blanks(names, path, sentence)
    for path, effect in scenario.effects():
        if effect.set or effect.change:
            with blaming(*path):
                _check_value(names, effect)
    for number, objective in enumerate(scenario.objectives):
        with blaming("objectives", number):
            _check_objective(names, objective)
    for number, event in enumerate(scenario.events):
        with blaming("events", number, "if"):
            if event.condition:
                check(event.condition, names.vocabulary, "flag")
        with blaming("events", number, "do"):
            if needs_piece(names, event) and event.when.verb not in _ABOUT_A_PIECE:
                raise BadInput("no piece sets this event off, so each of its effects must name its own piece or place")
    _check_routes(names)
    with blaming("otherwise"):
        _named(scenario.otherwise or DRAW, [*names.sides, DRAW], "side")
    for key in ("places", "objectives", "routes", "events"):
        for number, one in enumerate(getattr(scenario, key)):
            with blaming(key, number, "told"):
                for audience in one.told:
                    _named(audience, names.choices("audience"), "side")


def _named(id: str, among: Collection[str], what: str) -> None:
    if not among:
        raise BadInput(f"there is no {what} {id!r}, nor any other")
    one_of(id, among, what)


def _on_the_table(names: Names, point: Point) -> bool:
    table = names.table
    width, height = extent(table.columns, table.rows) if isinstance(table, HexLayout) else (table.width, table.height)
    return 0 <= point[0] <= width and 0 <= point[1] <= height


def _check_places(names: Names) -> None:
    taken = {IT, *names.choices("anyone"), *names.pieces}
    for number, place in enumerate(names.scenario.places):
        with blaming("places", number):
            if place.id in taken:
                raise BadInput(f"the id {place.id!r} is used twice")
            if place.hexes and not isinstance(names.table, HexLayout):
                raise BadInput(f"{place.id} is made of hexes, and this table has none")
            if not _on_the_table(names, names.places[place.id].middle):
                raise BadInput(f"{names.places[place.id].name} is off the table")
        taken.add(place.id)


def _check_blanks(names: Names, path: Path, sentence: Sentence) -> None:
    for name, blank in sentence.form.blanks.items():
        if blank.kind in (*TYPED, "turn"):
            continue
        with blaming(*path, name):
            for id in ids_in(sentence, name):
                if not (blank.kind == "place" and names.place(id)):
                    _named(id, names.choices(blank.kind, sentence), _CALLED.get(blank.kind, blank.kind))


def _check_value(names: Names, effect: Effect) -> None:
    if effect.who or effect.subject not in names.options:
        if not effect.who and effect.subject in ("turn", "phase", *names.milestones):
            raise BadInput(f"{effect.subject} is the game's to keep, and cannot be changed")
        check(effect.to or effect.by, names.vocabulary, "number")
    elif effect.change:
        raise BadInput(f"{effect.change} is an option of the game, which can be set but not added to")
    else:
        names.options[effect.subject].field.check(effect.to)
    field = effect.subject.replace("-", "_")
    for piece in names.fighters:
        if piece.id in effect.who and not hasattr(piece, field):
            raise BadInput(f"{piece.name} has no {titled(field)}")


def _check_objective(names: Names, objective: Objective) -> None:
    _named(objective.side, names.sides, "side")
    if objective.escort and all(one.id != objective.escort for one in names.fighters):
        raise BadInput(f"{names.name(objective.escort)} cannot move, and so cannot be escorted")
    most = sum(is_among(one, objective.pieces) for one in names.fighters)
    if objective.count and objective.count > most:
        raise BadInput(f"this counts {objective.count} pieces, and there are only {most}")


def _check_routes(names: Names) -> None:
    walking: set[str] = set()
    for number, route in enumerate(names.scenario.routes):
        with blaming("routes", number):
            for id in route.who:
                _named(id, names.choices("anyone"), _WHO)
            for stop in route.through:
                if isinstance(stop, str) and not names.place(stop):
                    _named(stop, names.places, "place")
                elif not isinstance(stop, str) and not _on_the_table(names, stop):
                    raise BadInput(f"the route of {names.walkers(route)} leaves the table")
            walkers = {one.id for one in names.fighters if is_among(one, route.who)}
            if twice := sorted(walkers & walking):
                raise BadInput(f"{names.name(twice[0])} has two routes")
            walking |= walkers


def needs_piece(names: Names, event: Event) -> bool:
    """Whether it acts on the piece that sets it off, or on the spot where that stands."""
    deeds = names.rules.stage.deeds
    return any(
        IT in (*one.who, *one.remove, *one.reveal, *one.hide) or (one.cause and deeds[one.cause].placed and not one.at)
        for one in names.scenario.reachable(event.do)
    )


def advice(names: Names) -> Iterator[tuple[Path, str]]:
    """About a mission that has passed `check_mission`: what will never happen, or never count."""
    scenario, last = names.scenario, names.scenario.turns
    at_first = names.state.after({one.id: None for one in held_back(scenario)})
    misplaced = dict(scenario.misplaced(at_first))
    for number, piece in enumerate(scenario.pieces):
        if piece.id in misplaced:
            yield ("pieces", number), misplaced[piece.id]
        if isinstance(piece, Arriving):
            yield from ((("pieces", number), one) for one in _about_a_piece(names, piece))
    for number, objective in enumerate(scenario.objectives):
        path, ours = ("objectives", number), [one for one in names.fighters if is_among(one, objective.pieces)]
        if not (objective.points or objective.wins):
            yield path, f"An objective is worth nothing. {names.objective(objective)}"
        if (objective.destroy or objective.casualties) and ours and all(one.side == objective.side for one in ours):
            if objective.points > 0:
                yield path, f"A side scores for its own losses. {names.objective(objective)}"
        elif not ours:
            yield path, f"An objective has no piece to meet it. {names.objective(objective)}"
    if scenario.objectives and {one.side for one in scenario.objectives if one.wins or one.points > 0} == {
        scenario.otherwise
    }:
        yield (
            ("otherwise",),
            f"Whatever happens to the objectives, the game goes to {names.sides[scenario.otherwise or '']}.",
        )
    can_end = any(one.win or one.end for _, one in scenario.effects())
    if last is None and not can_end and not all(one.wins and not one.survive for one in scenario.objectives):
        yield ("turns",), "Points are counted after the last turn, and there is none. Set Turns under Scenario."
    for number, event in enumerate(scenario.events):
        turn = event.when.turn_begins or event.when.turn_ends
        if last and (turn if isinstance(turn, int) else 1) + event.delay > last:
            yield ("events", number), f"An event comes after the last turn. {names.event(event)}"
    yield from Chances(names).doubts()
    for number, rule in enumerate(scenario.special_rules):
        kind = [one for one in names.rules.stage.rolls if one.id == rule.roll]
        if kind and not rolls_for(names.state, rule, kind):
            yield ("special_rules", number), f"Nobody who has “{rule.name}” makes {kind[0].title}, so it does nothing."
    used = scenario.reachable(tuple(one for event in scenario.events for one in event.do))
    for key, ids, named in (
        ("tables", scenario.tables, {one.roll for one in used}),
        ("decks", scenario.decks, {one.draw for one in used}),
    ):
        yield from (((key, id), f"No event uses {titled(id)}.") for id in ids if id not in named)
    read = {name for text in _expressions(names) for name in check(text, names.vocabulary, "number")}
    for id in names.counters:
        if id not in read:
            yield ("events",), f"{titled(id)} is counted, but no condition reads it."


def _about_a_piece(names: Names, piece: Arriving) -> Iterator[str]:
    name, last = names.name(piece.id), names.scenario.turns
    if piece.captive and piece.waits:
        yield f"{name} is a captive, so its turn of arrival is ignored."
    elif piece.arrives and last and piece.arrives > last:
        yield f"{name} arrives in turn {piece.arrives}, after the game is over."
    if piece.captive and not point_of(piece):
        yield f"{name} is a captive with no place, so nobody can reach it."


def _expressions(names: Names) -> Iterator[str]:
    yield from (event.condition for event in names.scenario.events if event.condition)
    for _, one in names.scenario.effects():
        if (one.set or one.change) and (one.who or one.subject not in names.options):
            yield one.to or one.by
