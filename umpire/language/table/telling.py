"""What the debrief and the missions need to know of a game from a file."""

from collections.abc import Iterator

from umpire.engine.rules import Context
from umpire.engine.rules.telling import Past, Telling
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.language.game_file import GameFile
from umpire.language.table.cards import Pile
from umpire.language.table.harm import health
from umpire.language.table.hiding import expose, hide, is_secret, look
from umpire.language.table.reference import TERMS
from umpire.language.table.stacking import can_arrive
from umpire.language.table.teams import VICTORY
from umpire.language.table.units import Unit
from umpire.mechanics.missions.stage import Stage


def _secrets(past: Past) -> Iterator[str]:
    end = past.end
    for side in end.sides:
        name, own = end.side_name(side), [life for life in past.of(Unit) if life.last.side == side]
        if dummies := [str(life.last.blind) for life in own if life.last.dummy]:
            yield f"Of the blinds of {name}, {listed(dummies)} hid nothing."
        if never := [life.last.name for life in own if not life.last.dummy and all(map(_unfound, life.versions))]:
            yield f"The enemy never found {listed(never)}."
        if held := [card for pile in end.all(Pile) if pile.side == side for card in pile.cards]:
            yield f"{name} still held {listed(held)}."


def _unfound(unit: Unit) -> bool:
    return bool(unit.hidden_from or unit.blind or len(unit.unseen_by) > 1)


def _revived(state: State, unit: Unit) -> Unit:
    return unit.but(acted=False, used=0, active=False, route=(), done=())


TELLING = Telling(
    health=health,
    took_part=lambda unit: not (unit.dummy or unit.is_marker),
    secrets=_secrets,
    revived=_revived,
)


def _set_seen(c: Context, unit: Unit, seen: bool) -> None:
    if not seen:
        hide(c, unit)
    elif is_secret(c.state, c.now(unit)):
        expose(c, unit)


def stage_for(game: GameFile) -> Stage:
    def left(unit: Unit) -> int:
        return 0 if unit.out else unit.models * 1000 + unit.tracks.get(game.vital or "", 0)

    return Stage(
        phases=tuple(one.phase for one in game.turn),
        victory=VICTORY,
        terms=lambda state: TERMS,
        health=left,
        values=("acted",),
        radius=lambda unit: unit.base / 2,
        fits=can_arrive,
        joined=lambda c, unit: look(c),
        hides=lambda state: True,
        set_seen=_set_seen,
    )
