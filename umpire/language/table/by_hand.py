"""What the umpire does to a piece by hand, in any game from a file: wounds, counts, statuses and secrets."""

from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.fields import Number, Option, Pick, PickMany, Text
from umpire.engine.rules import Action, Context, TallyMark, action
from umpire.engine.state import State
from umpire.engine.words import capitalised, listed, plural
from umpire.language.actions.values import counted
from umpire.language.game_file import LONGEST_STATUS, MODELS, GameFile
from umpire.language.table import hiding
from umpire.language.table.definition import game_of
from umpire.language.table.goes import has_the_go, phase_of, sit_out
from umpire.language.table.harm import health, hurt, set_status, set_track, take_out
from umpire.language.table.hiding import VISIBILITY, expose, free_blind, hide, is_secret, rivals, tell
from umpire.language.table.units import Unit
from umpire.mechanics.tally import SET_TRACK

RULE, OWN_LABEL = "by-hand", "another label"
TAKEN = ("wounds", "hits", "damage")
"""Vital tracks that are named for the harm, and not for what is lost."""


def tool(
    id: str,
    title: str | Callable[[State, Unit], str],
    key: str = "",
    applies: Callable[[State, Unit], bool] = lambda state, unit: not unit.out,
) -> Callable[[Callable[[Context, Unit], Coroutine[Any, Any, None]]], Action]:
    return action(id, title, Unit, applies=applies, key=key, umpires=True)


def harm_in_words(state: State, before: Unit, after: Unit) -> str:
    """What has become of it, to follow its name."""
    lost, men = health(state, before) - health(state, after), before.models - after.models
    game = game_of(state)
    track = game.track_name(game.vital).lower() if game.vital else "wounds"
    if after.out:
        return "is out"
    if before.out or lost < 0:
        return "is back in play" if before.out else f"gets back {counted(-lost, track)}"
    if men:
        return f"loses {plural(men, 'model')}, and has {after.models} left"
    return f"{'takes' if track in TAKEN else 'loses'} {counted(lost, track)}" if lost else "is unhurt"


def _tell_harm(c: Context, before: Unit, after: Unit) -> None:
    tell(c, text := f"{after.name} {harm_in_words(c.state, before, after)}.", RULE, after)
    c.headline(text, to=VISIBILITY.readers(c.state, after))


def _can_be_hurt(state: State, unit: Unit) -> bool:
    return unit.can_act and not unit.dummy


@tool("hand-wound", "Wound", "W", _can_be_hurt)
async def wound(c: Context, unit: Unit) -> None:
    _tell_harm(c, unit, hurt(c, unit, 1))


def _is_hurt(state: State, unit: Unit) -> bool:
    return unit.out or any(unit.tracks.get(id) != unit.sizes.get(id) for id in (MODELS, game_of(state).vital or ""))


@tool("hand-heal", lambda state, unit: "Back into play" if unit.out else "Heal a wound", "U", _is_hurt)
async def heal(c: Context, unit: Unit) -> None:
    _tell_harm(c, unit, hurt(c, unit, -1))


@tool("hand-out", "Out", "X", lambda state, unit: not (unit.out or unit.dummy))
async def out(c: Context, unit: Unit) -> None:
    _tell_harm(c, unit, take_out(c, unit))


@tool("hand-hide", lambda state, unit: "Reveal" if is_secret(state, unit) else "Hide", "H")
async def hide_or_reveal(c: Context, unit: Unit) -> None:
    if is_secret(c.state, unit):
        expose(c, unit)
        if unit.id in c.state:
            tell(c, text := f"{unit.name} is revealed.", hiding.RULE, unit)
            c.headline(text, to=VISIBILITY.readers(c.state, unit))
    else:
        _hide_from(c, unit, rivals(c.state, unit))


def _hide_from(c: Context, unit: Unit, sides: tuple[str, ...]) -> None:
    """Those who knew of it see it go. Any who now know of it for the first time are told so."""
    knew = [side for side in c.state.sides if VISIBILITY.knows(c.state, side, unit)]
    if set(sides) - set(unit.hidden_from):
        whom = "" if sides == rivals(c.state, unit) else f" from {listed(map(c.state.side_name, sides))}"
        tell(c, f"{unit.name} is hidden{whom}.", hiding.RULE, unit)
    hide(c, unit, sides)
    if shown := [side for side in c.state.sides if side not in knew and VISIBILITY.knows(c.state, side, c.now(unit))]:
        c.log(f"{unit.name} is revealed to {listed(map(c.state.side_name, shown))}.", hiding.RULE, to=shown)


@tool("hand-hide-from", "Hide from some sides…", "", lambda state, unit: not unit.out and len(rivals(state, unit)) > 1)
async def hide_from(c: Context, unit: Unit) -> None:
    options = tuple(Option(side, c.state.side_name(side)) for side in rivals(c.state, unit))
    now = [side for side in rivals(c.state, unit) if side in unit.hidden_from]
    title = f"{unit.name} is hidden from"
    _hide_from(c, unit, tuple(await c.choose("sides", PickMany(options), by=None, default=now, title=title)))


@tool("hand-blind", "Put it under a blind", "B", lambda state, unit: unit.can_act and not unit.blind)
async def blind(c: Context, unit: Unit) -> None:
    number = free_blind(c.state, unit.side)
    tell(c, f"{unit.name} goes under blind {number}.", hiding.RULE, unit)
    c.change(unit, blind=number, hidden_from=(), exposed=False)


@tool(
    "hand-acted",
    lambda state, unit: "Has not acted" if unit.acted else "Has acted",
    "D",
    lambda state, unit: unit.can_act and bool(state.clock.turn),
)
async def acted(c: Context, unit: Unit) -> None:
    phase = phase_of(c.state)
    takes_the_go = not unit.acted and phase is not None and phase.piece_by_piece and has_the_go(c.state, unit)
    sit_out(c, unit)
    c.change(unit, acted=not unit.acted, used=0, active=takes_the_go and bool(unit.side))
    tell(c, f"{unit.name} has {'not ' * unit.acted}had its go.", RULE, unit)


@tool("hand-status", "Status…", "T")
async def status(c: Context, unit: Unit) -> None:
    game = game_of(c.state)
    options = [
        Option(id, capitalised(game.status_name(id)), "Take it off" * (id in unit.statuses))
        for id in dict.fromkeys((*game.statuses, *unit.statuses))
    ]
    field = Pick((*options, Option(OWN_LABEL, "Another label…")))
    if (id := await c.choose("status", field, by=None, title=f"Mark {unit.name}")) == OWN_LABEL:
        id = (await c.choose("label", Text(LONGEST_STATUS), by=None, default="", title="Its label")).strip()
        if not id:
            raise BadInput("A label needs some text.")
    set_status(c, unit, id, on := id not in unit.statuses)
    tell(c, f"{unit.name} is {'no longer ' * (not on)}{game.status_name(id)}.", RULE, unit)


@tool(SET_TRACK, "Change a count…", "C", lambda state, unit: any(size > 1 for size in unit.sizes.values()))
async def change_a_count(c: Context, unit: Unit) -> None:
    """A tap on a track gives its name."""
    game = game_of(c.state)
    ids = {game.track_name(id): id for id, size in unit.sizes.items() if size > 1 or id != MODELS}
    options = tuple(Option(name, name, f"{unit.tracks.get(id, 0)} of {unit.sizes[id]}") for name, id in ids.items())
    id = ids[name := await c.choose("track", Pick(options), by=None, title="Which count?")]
    field, now = Number(0, unit.sizes[id]), unit.tracks.get(id, 0)
    after = set_track(c, unit, id, int(await c.choose("value", field, by=None, default=now, title=name)))
    if id in (MODELS, game.vital):
        _tell_harm(c, unit, after)
    else:
        tell(c, f"{unit.name}: {name.lower()} {after.tracks.get(id, 0)}.", RULE, unit)


TOOLS = (wound, heal, out, hide_or_reveal, status, acted, blind, hide_from, change_a_count)
_AT_HAND = (wound, heal, out, hide_or_reveal, status)


def hand_actions(game: GameFile) -> tuple[Action, ...]:
    """An open table lists those that are used most. The rest, and all in a game with rules, are under one more."""
    shown = () if game.enforced else _AT_HAND
    rest = {one.id: one for one in TOOLS if one not in shown}

    @tool("by-hand", "By hand…" if game.enforced else "More…", "Y", lambda state, unit: True)
    async def more(c: Context, unit: Unit) -> None:
        open_to_it = [one for one in rest.values() if one.applies(c.state, unit)]
        options = tuple(Option(one.id, one.title_for(c.state, unit), key=one.key) for one in open_to_it)
        await rest[await c.choose("tool", Pick(options), by=None, title=unit.name, always=True)].run(c, unit)

    return (*shown, more, *(replace(one, listed=False) for one in rest.values()))


def hand_marks(game: GameFile, taken: frozenset[str] = frozenset()) -> tuple[TallyMark, ...]:
    """`taken` are the keys of the game's own marks."""
    marks = [
        TallyMark(wound.id, "Wound", "W", wound.id),
        TallyMark(out.id, "Out", "X", out.id),
        TallyMark(acted.id, "Acted", "D", acted.id, shown=lambda state: state.clock.turn),
        TallyMark(hide_or_reveal.id, "Hide or reveal", "H", hide_or_reveal.id),
        *(
            TallyMark(f"status-{id}", capitalised(game.status_name(id)), one.key.upper(), status.id, {"status": id})
            for id, one in game.statuses.items()
        ),
    ]
    keys = [one.key for one in marks]
    return tuple(
        replace(one, key="") if one.key in taken or one.key in keys[:at] else one for at, one in enumerate(marks)
    )
