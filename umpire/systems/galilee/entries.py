"""What Adjust may not enter, because no rule could use it."""

from collections.abc import Collection

from umpire.boards.measured.ground import ground
from umpire.engine.errors import BadInput
from umpire.engine.state import Entity, State
from umpire.engine.state.scenario import one_of
from umpire.systems.galilee.figures import Figure, Play, Team
from umpire.systems.galilee.ground.paths import levels
from umpire.systems.galilee.tables import tables
from umpire.systems.galilee.turn.sequence import all_cards


def vet(state: State, was: Entity, now: Entity) -> None:
    match was, now:
        case Figure() as old, Figure() as new:
            _vet_figure(state, old, new)
        case Team() as before, Team() as after:
            _vet_team(state, before, after)
        case _, Play() as play:
            for side in filter(None, (play.team_a, play.next_swap)):
                one_of(side, state.sides, "side")
            for spare in play.spares:
                one_of(spare, tables(state).characters, "character")


def _vet_figure(state: State, was: Figure, now: Figure) -> None:
    known = tables(state)
    main, blade = (known.weapons[one_of(id, known.weapons, "weapon")] for id in (now.weapon, now.melee_weapon))
    if now.profile != was.profile:
        one_of(now.profile, known.characters, "character")
    if now.melee_weapon != was.melee_weapon and not blade.melee:
        raise BadInput(f"{blade.name} is not a melee weapon.")
    if now.bipod and not was.bipod and not main.bipod:
        raise BadInput(f"{main.name} has no bipod.")
    if now.ammo > was.ammo and not main.ammo:
        raise BadInput(f"{main.name} uses no ammo.")
    if now.at != was.at and not ground(state).holds(now.place.at):
        raise BadInput("That is off the table.")
    if now.level != was.level and now.level not in range(levels(state, now)):
        raise BadInput(f"There is no level {now.level} where {now.name} stands.")


def _vet_team(state: State, was: Team, now: Team) -> None:
    if now.side != was.side:
        raise BadInput("A team cannot change sides.")
    if now.card_down != (now.card is not None):
        raise BadInput("A card that is down needs its number, and one with a number must be down.")
    for card in now.spent if now.card is None else (*now.spent, now.card):
        if card not in all_cards(state):
            raise BadInput(f"There is no initiative card {card}.")


def vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, Collection[str]]]:
    known, side = tables(state), ("side", state.sides)
    return {
        "weapon": ("weapon", known.weapons),
        "melee_weapon": ("melee weapon", [id for id, one in known.weapons.items() if one.melee]),
        "spares": ("character", known.characters),
        "team_a": side,
        "next_swap": side,
    }
