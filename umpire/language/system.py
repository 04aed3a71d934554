"""Makes a `System` of a game file."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial

from umpire.boards.hexes.board import HEXES
from umpire.boards.hexes.terrain import HexTerrain
from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.terrain import Terrain
from umpire.engine.commands.running import SET_UP, TOGETHER, actions_of
from umpire.engine.errors import BadEntry
from umpire.engine.rules import Profile, System
from umpire.engine.state import Entity, State
from umpire.language.actions.aids import aids, templates
from umpire.language.actions.checking import checked
from umpire.language.actions.compiling import charts_of, dice_kinds_of, kit, marks_of, rules_of
from umpire.language.actions.glossary import glossary_of
from umpire.language.actions.offering import actions_for, followed_up
from umpire.language.actions.reading import deeds_of
from umpire.language.actions.resolving import listener
from umpire.language.actions.schema import Unworkable
from umpire.language.actions.special import roll_kinds
from umpire.language.actions.tactics import TACTICS
from umpire.language.game_file import MOVE, PLAIN, GameFile, faults_of_the_table
from umpire.language.table import showing
from umpire.language.table.by_hand import hand_actions, hand_marks
from umpire.language.table.cards import CARD_ACTIONS, Pile, known_piles
from umpire.language.table.counts import Counts, change_count
from umpire.language.table.definition import GameTables, game_of
from umpire.language.table.forces import bring_force
from umpire.language.table.goes import Round
from umpire.language.table.hiding import Blind, Sighting, known_pieces
from umpire.language.table.moving import deploy
from umpire.language.table.orders import ORDER_ACTIONS, Written, order
from umpire.language.table.passing import settle_and_pass
from umpire.language.table.reference import table_rules
from umpire.language.table.scenarios import MapScenario, TableScenario
from umpire.language.table.setting_up import recruit, set_up
from umpire.language.table.shade import shade
from umpire.language.table.teams import Points, score
from umpire.language.table.telling import TELLING, stage_for
from umpire.language.table.turn import catch_up, turns_for
from umpire.language.table.turn_buttons import TURN_ACTIONS
from umpire.language.table.umpiring import ATTACK_MARK, UMPIRES_ACTIONS, attack
from umpire.language.table.units import HexUnit, TableUnit, Unit
from umpire.mechanics.missions.system import with_missions
from umpire.mechanics.tally import form_squad
from umpire.mechanics.teams import Teams


def faults_in(game: GameFile) -> list[BadEntry]:
    taken = (
        BadEntry(f"the console has something called {id!r} already; give this another name", ("actions", id))
        for id in game.actions
        if id in _names_in_use()
    )
    return [*faults_of_the_table(game, (MOVE, *game.actions)), *taken, *checked(game, glossary_of(game))[1]]


@cache
def _names_in_use() -> set[str]:
    """The actions and rules that every game has. A file may have its own `move` and `attack`."""
    bare = system_of(GameFile(id="bare", title="Bare"))
    rules = ("terrain", "statuses", "orders", "cards", *(rule.id for rule in bare.own_rules))
    return {*actions_of(bare), *rules, SET_UP, TOGETHER} - {MOVE, attack.id}


def system_of(game: GameFile) -> System:
    """The same definition gives the same system, so a game that is reopened equals the one that was saved."""
    for fault in faults_in(game):
        raise fault
    return _system(_ByContent(game))


def system_as_stored(game: GameFile) -> System:
    """It was accepted once, so a check that has grown stricter since does not stop it."""
    for fault in faults_of_the_table(game, (MOVE, *game.actions)):
        if isinstance(fault, Unworkable):
            raise fault
    return _system(_ByContent(game))


class _ByContent:
    def __init__(self, game: GameFile) -> None:
        self.game, self._text = game, game.model_dump_json()

    def __hash__(self) -> int:
        return hash(self._text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByContent) and self._text == other._text


@lru_cache(64)
def _system(given: _ByContent) -> System:
    game, hexes = given.game, given.game.board == "hexes"

    class OwnTables(GameTables):
        pass

    deeds, marks = deeds_of(game), marks_of(game) if game.enforced else (ATTACK_MARK,)
    OwnTables.game, OwnTables.turns = game, turns_for(game, (listener(deeds),))
    profiles = [Profile(id, game.profile_name(id), one.points) for id, one in game.profiles.items()]
    by_hand = (followed_up(one, deeds) for one in hand_actions(game))
    offered = tuple(actions_for(deeds))
    of_pieces = (deploy, *offered, *ORDER_ACTIONS, *[attack] * (not game.enforced), *by_hand)
    keys = {one.key.upper() for one in game.actions.values()}
    of_the_umpire = (replace(one, key="") if one.key in keys else one for one in (*UMPIRES_ACTIONS, *CARD_ACTIONS))
    system = System(
        id=game.id,
        title=game.title,
        credit=game.credit,
        how_to_play=game.how_to_play,
        entities=(*((HexTerrain, HexUnit) if hexes else (Terrain, TableUnit)), *_KEPT),
        tables=OwnTables,
        scenario=MapScenario if hexes else TableScenario,
        board=HEXES if hexes else MEASURED,
        actions=(*of_pieces, *TURN_ACTIONS, *of_the_umpire, change_count, bring_force, form_squad),
        set_up=set_up,
        profiles=lambda tables: profiles or [Profile(PLAIN, "Piece")],
        recruit=recruit,
        vocabulary=_vocabulary,
        settle=partial(settle_and_pass, offered),
        score=score,
        reveal=_reveal,
        scene=partial(showing.scene, (*offered, order)),
        aids=aids,
        templates=templates,
        sight=showing.sight,
        shade=shade,
        marks=(*marks, *hand_marks(game, frozenset(one.key for one in marks))),
        charts=tuple(charts_of(game)),
        kit=kit,
        dice_kinds=tuple(dice_kinds_of(game)),
        tactics=TACTICS if game.enforced else None,
        catch_up=catch_up,
        telling=TELLING,
        definition=game,
        own_tables=OwnTables(),
        own_rules=(*(one for one in table_rules(game) if one.id not in game.actions), *rules_of(game)),
    )
    return with_missions(system, replace(stage_for(game), rolls=tuple(roll_kinds(deeds))))


_KEPT = (Teams, Points, Counts, Round, Pile, Written, Sighting, Blind)


def _reveal(state: State, audience: str) -> Iterator[Entity]:
    yield from (state["terrain"], *state.all(Teams), *state.all(Points), *state.all(Counts), *state.all(Round))
    yield from known_pieces(state, audience)
    yield from known_piles(state, audience)
    yield from (one for one in state.all(Written) if one.side == audience)


def _vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, Collection[str]]]:
    if isinstance(entity, Round):
        return dict.fromkeys(("first", "player", "finished", "waived"), ("side", state.sides))
    if isinstance(entity, Unit):
        return {"hidden_from": ("side", state.sides), "profile": ("profile", [*game_of(state).profiles, PLAIN])}
    return {}
