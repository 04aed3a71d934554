"""What a game from a file shows."""

from collections.abc import Iterator, Sequence

from umpire.boards.hexes.board import drawn, outlines
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.hexes.terrain import HexTerrain
from umpire.boards.measured.board import board_of
from umpire.engine.rules import Action
from umpire.engine.scene import Board, Card, Chip, Overlay, Scene, Sheet, Stat, Team, Token, Tone, Track, Tray
from umpire.engine.state import UMPIRE, Point, State
from umpire.engine.words import capitalised, listed, plural, signed
from umpire.language import parts
from umpire.language.game_file import MODELS, MOVE
from umpire.language.table.cards import pile_of
from umpire.language.table.counts import all_counts, count_name, count_of, count_size
from umpire.language.table.definition import game_of, turns_of
from umpire.language.table.goes import active_in, barred, has_the_go, is_ready, order_of, phase_of, round_of
from umpire.language.table.ground import apart, clear_between, cover_at, in_units, span
from umpire.language.table.hiding import Blind, Sighting, is_secret, rivals, visibility_for
from umpire.language.table.moving import hexes_within
from umpire.language.table.orders import Written
from umpire.language.table.reference import ORDERS
from umpire.language.table.teams import POINTS, points_of
from umpire.language.table.units import Unit, actors
from umpire.language.table.ways import outline_of_reach
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.places import on_hexes
from umpire.mechanics.scenes import drawn_over, line_of_sight, named, phases_shown, shown_at
from umpire.mechanics.tally import SET_TRACK
from umpire.mechanics.teams import by_team, named_teams

MOST_PIPS, MOST_PROMINENT, MOST_SCORES, MOST_COUNTS = 30, 6, 4, 2
WIDEST_COLUMNS = 34
"""In letters, besides the weapon's name."""
MOST_TRIED = 60
"""With more pieces, it would take too long to find which of them can do nothing."""


def scene(offered: Sequence[Action], state: State, audience: str) -> Scene:
    """`offered` are the actions that a player can give a piece."""
    blinds = (_blind(state, one) for one in state.all(Blind))
    ghosts = (_ghost(state, one) for one in state.all(Sighting) if one.by == audience and one.piece not in state)
    units = sorted(state.all(Unit), key=lambda one: [*state.sides, one.side].index(one.side))
    return Scene(
        _board(state),
        (*(_token(state, one, _is_to_act(state, one, offered)) for one in units), *blinds, *ghosts),
        drawn_over(state, (one for unit in units for one in _ordered_move(unit))),
        phases_shown(state, turns_of(state)),
        tuple(_status(state)),
        tuple(_trays(state)),
        tuple(_sheets(state)),
        hint=_hint(state, audience),
        own_boards=game_of(state).hidden.by == "sight",
        teams=tuple(Team(name, sides) for name, sides in named_teams(state).items()),
        at_once=order_of(state) in ("together", "sealed"),
    )


def _ordered_move(unit: Unit) -> Iterator[Overlay]:
    if unit.route:
        yield Overlay("line", unit.route, tone="secret", layer="Orders")
        yield Overlay("ring", unit.route[-1:], 0.6, unit.label, "secret", layer="Orders")


def _board(state: State) -> Board:
    return drawn(state.get(HexTerrain, "terrain"), not state.clock.turn) if on_hexes(state) else board_of(state)


def _group(state: State, side: str | None) -> str:
    return state.side_name(side) if side else "No side"


def _is_to_act(state: State, unit: Unit, offered: Sequence[Action]) -> bool:
    """Where a side plays all its pieces, one that can do nothing is not waited for."""
    phase = phase_of(state)
    if not (phase and is_ready(state, unit) and (phase.piece_by_piece or has_the_go(state, unit))):
        return False
    if phase.piece_by_piece or not game_of(state).enforced or len(state.all(Unit)) > MOST_TRIED:
        return True
    return any(one.applies(state, unit) and not any(one.objections(state, unit)) for one in offered)


def _token(state: State, unit: Unit, to_act: bool) -> Token:
    counter = unit.shape == "counter" or (on_hexes(state) and not unit.is_marker)
    stats = [
        Stat(capitalised(name), value, None, at < MOST_PROMINENT) for at, (name, value) in enumerate(unit.stats.items())
    ]
    return Token(
        **named(unit),
        group=unit.squad or _group(state, unit.side),
        at=None if unit.out and (counter or unit.is_marker) else shown_at(state, unit.point),
        facing=unit.facing,
        level=unit.level,
        shape="counter" if counter else unit.shape,
        size=(unit.base, unit.base),
        values="-".join(value for value in list(unit.stats.values())[:3] if len(value) < 3) if counter else "",
        detail=" · ".join(f"{one.name} {one.value}" for one in stats[:MOST_PROMINENT]),
        stats=tuple(stats),
        tracks=tuple(_tracks(state, unit)),
        chips=tuple(_chips(state, unit)),
        notes=tuple(f"{name}: {text}" if text else name for name, text in unit.rules.items() if len(unit.rules) < 3),
        sheets=tuple(_record_sheets(unit)),
        ready=to_act,
        secret=is_secret(state, unit),
        out=unit.out,
        picture=None if unit.dummy else unit.picture,
    )


def _tracks(state: State, unit: Unit) -> Iterator[Track]:
    game = game_of(state)
    for id, size in unit.sizes.items() if not unit.dummy else ():
        if size > 1 or id not in (MODELS, game.vital):
            style = "number" if size > MOST_PIPS else game.tracks.get(id, parts.Track()).style
            value = min(unit.tracks.get(id, 0), size)
            tone: Tone = "bad" if id in (game.vital, MODELS) else "warn"
            yield Track(game.track_name(id), value, size, tone, style, SET_TRACK, on_table=id == MODELS)


def _chips(state: State, unit: Unit) -> Iterator[Chip]:
    game = game_of(state)
    if unit.out:
        return
    if unit.active and not unit.acted:
        yield Chip("its go", "good", on_table=True, reminder=True)
    if unit.blind:
        yield Chip(f"{'dummy' if unit.dummy else 'blind'} {unit.blind}", "secret", on_table=True)
    if unit.hidden_from:
        some = set(unit.hidden_from) < set(rivals(state, unit))
        yield Chip(f"hidden from {listed(map(state.side_name, unit.hidden_from))}" if some else "hidden", "secret")
    for id in unit.statuses:
        yield Chip(game.status_name(id), game.statuses[id].tone if id in game.statuses else "plain", on_table=True)
    if unit.route:
        yield Chip("ordered", "secret")
    if unit.acted:
        yield Chip("acted")


def _record_sheets(unit: Unit) -> Iterator[Sheet]:
    """Weapons that have the same statistics share a table."""
    for columns in dict.fromkeys(tuple(one.stats) for one in unit.weapons):
        yield _weapons([one for one in unit.weapons if tuple(one.stats) == columns], columns)
    if len(unit.rules) >= 3:
        yield Sheet("Special rules", ("Rule", "What it does"), tuple(unit.rules.items()))


def _weapons(weapons: list[parts.Weapon], columns: tuple[str, ...]) -> Sheet:
    """Where the columns would be too wide for a card, each weapon's statistics are one phrase."""
    names = [f"{one.count} × {one.name}" if one.count > 1 else one.name for one in weapons]
    letters = sum(max(len(column), *(len(one.stats[column]) for one in weapons)) + 2 for column in columns)
    if letters <= WIDEST_COLUMNS:
        rows = ((name, *one.stats.values()) for name, one in zip(names, weapons, strict=True))
        return Sheet("Weapons", ("Weapon", *map(capitalised, columns)), tuple(rows))
    phrases = (
        " · ".join(f"{capitalised(stat)} {value}" for stat, value in one.stats.items() if value.strip("-– "))
        for one in weapons
    )
    return Sheet("Weapons", ("", ""), tuple(zip(names, phrases, strict=True)))


def _blind(state: State, blind: Blind) -> Token:
    return Token(
        blind.id,
        f"Blind {blind.order}",
        f"?{blind.order}"[:4],
        blind.side,
        _group(state, blind.side),
        shown_at(state, blind.at),
        shape="counter" if on_hexes(state) else "figure",
    )


def _ghost(state: State, note: Sighting) -> Token:
    return Token(
        **named(note),
        at=shown_at(state, note.at),
        shape="counter" if on_hexes(state) else "figure",
        detail=f"Last seen in turn {note.turn}",
        ghost=True,
    )


def _status(state: State) -> Iterator[Chip]:
    round, phase = round_of(state), phase_of(state)
    scores = by_team(state, {side: points_of(state, side) for side in state.sides})
    if any(scores.values()):
        teams = {side: name for name, team in named_teams(state).items() for side in team}
        best = sorted(scores, key=lambda side: -scores[side])[:MOST_SCORES]
        yield Chip(" · ".join(f"{teams.get(side) or state.side_name(side)} {scores[side]}" for side in best), "info")
    for id in list(game_of(state).shared_tracks)[:MOST_COUNTS]:
        if values := [str(count_of(state, *one)) for one in all_counts(state) if one[0] == id]:
            yield Chip(f"{game_of(state).track_name(id)} {' · '.join(values)}")
    if phase and phase.order in ("cards", "bag"):
        left = sum(round.bag.values()) + round.stops
        yield Chip(f"{left} in the bag" if phase.order == "bag" else f"{plural(left, 'card')} left")
    if phase and phase.order == "sealed" and round.finished:
        yield Chip(f"{len(round.finished)} of {len(state.sides)} sealed", "info")


def _trays(state: State) -> Iterator[Tray]:
    game = game_of(state)
    for deck in game.decks:
        if discards := pile_of(state, deck).cards:
            yield Tray(game.deck_name(deck), (Card(discards[-1]),), top=True)
    for side in state.sides:
        held = [card for deck in game.decks for card in pile_of(state, deck, side).cards]
        if held:
            yield Tray(f"Hand of {state.side_name(side)}", tuple(Card(card, bool(card), side=side) for card in held))


def _sheets(state: State) -> Iterator[Sheet]:
    names = {side: name for name, team in named_teams(state).items() for side in team}
    if names or POINTS in state:
        rows = [
            (state.side_name(side), *[names.get(side, "")] * bool(names), str(points_of(state, side)))
            for side in state.sides
        ]
        yield Sheet("Sides", ("Side", *["Team"] * bool(names), "Points"), tuple(rows))
    if counts := [
        (count_name(state, *one), f"{count_of(state, *one)} of {count_size(state, *one)}") for one in all_counts(state)
    ]:
        yield Sheet("Counts", ("Count", "Now"), tuple(counts))
    if written := [(state.side_name(one.side), one.text) for one in state.all(Written) if one.text]:
        yield Sheet("Written orders", ("Side", "Orders"), tuple(written))


def _hint(state: State, audience: str) -> str:
    phase, side = phase_of(state), state.clock.side
    if phase is None:
        drag = plotted(state, lambda: " Drag a piece to move it.", "")
        how = plotted(state, lambda: "Double-click the table", "Press P")
        put = f" {how} to put a piece down." if audience == UMPIRE and not game_of(state).enforced else ""
        return f"Setting up: {state.side_name(side)}.{put}{drag}"
    active = active_in(state)
    return f"It is the go of {active.name}." if active and not active.acted else phase.hint or ORDERS[phase.order]


def reach_shown(state: State, piece: Unit, reach: float) -> Iterator[Overlay]:
    if reach <= 0 or piece.acted or any(barred(state, piece, MOVE)):
        return
    if order_of(state) == "sealed" and not has_the_go(state, piece):
        return
    words = f"Move {in_units(state, reach)}"
    if on_hexes(state):
        land = hex_ground(state)
        patches = outlines([land.at(point) for point in (piece.point, *hexes_within(state, piece, min(reach, 20)))])
        yield from (Overlay("area", ring, tone="info", layer="Reach") for ring in patches)
    elif outline := outline_of_reach(state, piece, reach):
        yield Overlay("line", (*outline, outline[0]), text=words, tone="info", layer="Reach")
    else:
        yield Overlay("ring", (piece.point,), reach, words, "info", layer="Reach")


def sight(state: State, start: Point, end: Point) -> Iterator[Overlay]:
    """Visibility is that of a piece at the start, and is measured between the bases of pieces at both ends."""
    clear, cover, length = clear_between(state, start, end), cover_at(state, start, end), span(state, start, end)
    words = "blocked" if not clear else f"cover {signed(cover)}" if cover else "clear"
    viewer, target = _piece_at(state, start), _piece_at(state, end)
    limit = visibility_for(state, viewer)
    if clear and (apart(state, viewer, target) if viewer and target else length) > limit:
        clear, words = False, f"beyond visibility of {in_units(state, limit)}"
    yield line_of_sight(start, end, f"{in_units(state, length)}, {words}", clear=clear, cover=cover)


def _piece_at(state: State, point: Point) -> Unit | None:
    under = (one for one in actors(state) if span(state, one.point, point) <= (0 if on_hexes(state) else one.base / 2))
    return next(under, None)
