"""The scenario as its game would lay it out, and what stops it from being played."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, cast

from ui.editor.model.heeding import Heeding
from ui.editor.model.work import Plan, Work
from ui.library.faults import explained
from umpire.boards.hexes import board as hex_board
from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.terrain import HexLayout
from umpire.boards.measured import board as measured_board
from umpire.engine.commands.running import set_up
from umpire.engine.errors import BadEntry
from umpire.engine.scene import Board, Chip, Overlay, Scene, Token
from umpire.engine.state import EVERYONE, UMPIRE, Point, State
from umpire.engine.state.scenario import Placement
from umpire.engine.views.building import seen
from umpire.engine.views.view import Party
from umpire.engine.words import capitalised, titled
from umpire.mechanics.missions.arrivals import held_back
from umpire.mechanics.missions.checking import advice
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.script import Arriving, Path, Scripted
from umpire.mechanics.missions.showing import PLACES, ROUTES, place_overlays
from umpire.mechanics.missions.system import rules_of

MOST_CHIPS = 2


@dataclass(frozen=True)
class Preview:
    """`tokens` has one for each placement, by its id. A `fault` stops play, and `advice` does not.

    `where` is the path of what either is about. `held` are the pieces that are not in play at the start.
    """

    scene: Scene = field(default_factory=Scene)
    sides: tuple[Party, ...] = ()
    tokens: dict[str, Token] = field(default_factory=dict)
    fault: str = ""
    advice: str = ""
    where: Path = ()
    names: Names | None = None
    held: frozenset[str] = frozenset()
    heeding: Heeding = field(default_factory=Heeding)


def board_of(table: Any) -> Board:
    return hex_board.drawn(table) if isinstance(table, HexLayout) else measured_board.drawn(table)


def parties(scenario: Plan) -> tuple[Party, ...]:
    return tuple(Party(side.id, side.name, index, side.colour) for index, side in enumerate(scenario.sides))


def spot(piece: Any) -> Point | None:
    return centre(piece.hex) if getattr(piece, "hex", None) else getattr(piece, "at", None)


def preview_of(work: Work, earlier: Preview) -> Preview:
    """Every piece is drawn where it was put, whenever it comes on.

    While the game refuses the scenario, each piece keeps the look that it last had.
    """
    scenario, rules = work.scenario, rules_of(work.system)
    scripted = scenario if rules and isinstance(scenario, Scripted) else None
    plain, held = scenario, frozenset(one.id for one in held_back(scripted)) if scripted else frozenset[str]()
    state, scene, known, names, refusal = None, Scene(), earlier.tokens, None, None
    try:
        plain = cast("Plan", scripted.without_mission()) if scripted else scenario
        state = laid_out(work, plain)
        scene = seen(work.system, state, UMPIRE)[1]
        known = _by_placement(scenario, scene.tokens)
        names = Names(rules, scripted, state) if rules and scripted else None
        if plain != scenario:
            start = laid_out(work, scenario)
            if held:  # One that is not yet there has no cone of sight.
                drawn = seen(work.system, start, UMPIRE)[1].overlays
                scene = replace(scene, overlays=tuple(one for one in drawn if one.layer not in (PLACES, ROUTES)))
    except Exception as error:
        refusal = error
    tokens = {one.id: _token(work, one, known.get(one.id), held, laid=state is not None) for one in scenario.pieces}
    overlays = [one for one in scene.overlays if one.tone != "secret"]  # Those belong to this one deal.
    shown = Scene(scene.board or board_of(scenario.table), tuple(tokens.values()), (*_drawn(names), *overlays))
    found = Preview(shown, parties(scenario), tokens, names=names, held=held, heeding=earlier.heeding)
    if refusal or state is None:
        where = refusal.path if isinstance(refusal, BadEntry) else ()
        return replace(found, fault=capitalised(explained(refusal or Exception())), where=where)
    unheeded = found.heeding.unheeded(plain, state, partial(laid_out, work))
    doubts = chain(
        (((), one) for one in scenario.advice()),
        ((("pieces", number), one) for number, one in unheeded),
        advice(names) if names else (),
    )
    where, doubt = next(doubts, ((), ""))
    return replace(found, advice=doubt, where=where)


def laid_out(work: Work, scenario: Plan) -> State:
    return State().after(set_up(work.system, scenario, work.tables, random.Random(0)).changes)


def _drawn(names: Names | None) -> Iterator[Overlay]:
    """The places that were drawn or are used, and the routes."""
    if names is None:
        return
    used = (id for _, sentence in names.scenario.sentences() for id in names.places_in(sentence))
    for id in dict.fromkeys([*(one.id for one in names.scenario.places), *used]):
        if area := names.place(id):
            yield from place_overlays(area.but(told=(EVERYONE,)))
    for route in names.scenario.routes:
        if stops := names.stops(route):
            yield Overlay("line", (*stops, *stops[: route.loop]), tone="secret")


def _by_placement(scenario: Plan, tokens: tuple[Token, ...]) -> dict[str, Token]:
    """A game may give a piece an id of its own, so as to keep a secret. Such a one is known by where it stands."""
    ids = {one.id for one in scenario.pieces}
    strangers = {token.at: token for token in reversed(tokens) if token.id not in ids and token.at}
    by_place = {one.id: strangers[at] for one in scenario.pieces if (at := spot(one)) and at in strangers}
    return by_place | {token.id: token for token in reversed(tokens) if token.id in ids}


def _token(work: Work, piece: Placement, known: Token | None, held: Collection[str], *, laid: bool) -> Token:
    """It shows what the scenario says, and nothing of this one deal of the secrets."""
    profile = work.profiles.get(piece.profile)
    name = piece.name or (profile.title if profile else piece.profile)
    token = known or Token(piece.id, name, piece.label or name[:2], piece.side, facing=piece.facing)
    if piece.facing is not None and (not laid or token.facing is None) and token.shape == "figure":
        token = replace(token, facing=piece.facing)
    absent = piece.id in held or token.ghost or (laid and not (known and (known.at or known.carrier)))
    at = None if token.carrier else (token.at if laid else None) or spot(piece) or token.at
    chips = tuple(
        Chip(text, "secret" if token.shape == "marker" else "plain", True) for text in particulars(piece, held)
    )
    return replace(
        token,
        id=piece.id,
        at=at,
        ghost=absent,
        chips=chips[:MOST_CHIPS],
        ready=False,
        secret=False,
        detail="",
        notes=(),
        photo=piece.photo,
    )


def particulars(piece: Placement, held: Collection[str]) -> Iterator[str]:
    """What the game's own fields say of it, in a word or two each: `guard`, `arrives 3`."""
    if piece.id in held and isinstance(piece, Arriving) and not (piece.captive or piece.waits):
        yield "reinforcement"
    for name, given in type(piece).model_fields.items():
        value = getattr(piece, name)
        if name in Placement.model_fields or name in ("at", "hex") or value == given.default:
            continue
        if isinstance(value, bool):
            yield titled(name).lower() if value else f"not {titled(name).lower()}"
        elif isinstance(value, int):
            yield f"{titled(name).lower()} {value}"
        elif isinstance(value, str) and "Literal" in repr(given.annotation):
            yield titled(value).lower()
