"""How a game is played tonight: read from it, changed, and proposed from earlier games."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from umpire.engine.commands.running import actions_of
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command, System
from umpire.engine.scene import Token
from umpire.engine.state import UMPIRE, Measuring, State, remembered
from umpire.engine.views.building import seen
from umpire.engine.words import plural
from umpire.host.preferences import Layout, Preferences, Tonight
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import Seat
from umpire.mechanics.pieces import Fighter

LAYOUTS: dict[Measuring, Layout] = {"none": "tally", "tape": "both", "map": "map"}
"""From the least to keep up to the most, each with what the console then shows."""
FEW = 5
"""Figures have a line each, if that gives their side no more lines than this."""


def figures(game: ReadOnlyGame, audience: str = UMPIRE) -> list[Token]:
    """Those that a person could play: never a mine or a marker."""
    known, scene = seen(game.system, game.state, audience)
    listed = (one for one in scene.tokens if one.side and one.group and not one.ghost and one.shape != "marker")
    return [one for one in listed if known.maybe(Fighter, one.id)]


def shares(side: str, own: Sequence[Token]) -> list[tuple[str, list[Token]]]:
    """What one person would play, by name."""
    squads: dict[str, list[Token]] = {}
    for figure in own:
        squads.setdefault(figure.squad if len(own) > FEW else "", []).append(figure)
    loose = squads.pop("", [])
    if len(loose) > 1 and len(squads) + len(loose) > FEW:
        return [*squads.items(), ("The others" if squads else f"All of {side}", loose)]
    return [*squads.items(), *((one.name, [one]) for one in loose)]


def places(game: ReadOnlyGame) -> list[list[Token]]:
    """Each share of the figures, from the sides in turn, so that the first few players make a fair game."""
    listed, state = figures(game), game.state
    own = (shares(state.side_name(side), [one for one in listed if one.side == side]) for side in state.sides)
    heroes_first = (sorted((share for _, share in one), key=lambda share: bool(share[0].squad)) for one in own)
    return [share for rank in zip_longest(*heroes_first) for share in rank if share]


def seated(game: ReadOnlyGame, names: Sequence[str]) -> dict[str, str]:
    """Tonight's `players`, when these take the places in order. Any place that is left over has nobody."""
    if len(names) > len(free := places(game)):
        raise BadInput(f"This game has {plural(len(free), 'seat')}, and {len(names)} have signed up.")
    taken = zip(free, [*names, *[""] * len(free)], strict=False)
    return {key: name for share, name in taken for one in share for key in played_by(name, one)}


def played_by(player: str, figure: Token) -> dict[str, str]:
    """A name is kept under the figure, and under its squad for the other figures of the next scenario."""
    return dict.fromkeys((f"{figure.side}/{one}" for one in (figure.id, figure.squad) if one), player)


def player_of(figure: Token, players: Mapping[str, str]) -> str:
    return next((players[key] for key in played_by("", figure) if key in players), figure.player)


def unseated(game: ReadOnlyGame, seats: Sequence[Seat]) -> list[Seat]:
    """A new seat for each named player who has none. One who plays a whole side has that side's."""
    taken: dict[tuple[str, str], list[str]] = {}
    for figure in figures(game):
        if figure.side and figure.player:
            taken.setdefault((figure.side, figure.player), []).append(figure.id)
    named = {(one.side, seat_name(game.state, one)) for one in seats}
    return [
        Seat(name=name, side=side, pieces=tuple(ids))
        for (side, name), ids in taken.items()
        if (side, name) not in named
    ]


def seat_name(state: State, seat: Seat) -> str:
    """That of whoever plays all its figures, so that a name is given once. Failing that, the seat's own."""
    by_figure = _players(state, seat.side)
    players = {by_figure[id] for id in seat.pieces if id in by_figure} if seat.pieces else set(by_figure.values())
    return (players.pop() if len(players) == 1 else "") or seat.name


@remembered(8)
def _players(state: State, side: str) -> dict[str, str]:
    return {one.id: one.player for one in state.all(Fighter) if one.side == side}


def as_played(game: ReadOnlyGame, preferences: Preferences) -> Tonight:
    return (preferences.tonight or Tonight()).but(
        system=game.system.id,
        measuring=game.state.measuring,
        layout=preferences.layout,
        rollers=(*game.state.sides, UMPIRE),
        typed_dice=preferences.typed_dice,
        console_dice=preferences.console_dice,
        discreet=preferences.discreet,
        on_show=preferences.on_show,
        trusted=preferences.trusted,
        players={key: name for one in figures(game) for key, name in played_by(one.player, one).items()},
    )


def measured(tonight: Tonight, measuring: Measuring) -> Tonight:
    return tonight.but(measuring=measuring, layout=LAYOUTS[measuring])


def at_table(tonight: Tonight, system: System, *, real: bool) -> Tonight:
    """A real table keeps as few positions as the game allows."""
    ways = [one for one in LAYOUTS if one in system.measuring]
    return measured(tonight, ways[0 if real else -1])


def with_dice(tonight: Tonight, system: System, *, real: bool) -> Tonight:
    """With real dice the players roll what is exciting, and the console keeps the books."""
    dull = [kind.id for kind in system.dice_kinds if not kind.exciting]
    return tonight.but(typed_dice=tonight.rollers if real else (), console_dice=dict.fromkeys(tonight.rollers, dull))


def switched(tonight: Tonight, system: System, roller: str, kind: str | None) -> Tonight:
    """One side's kind of roll changes hands, or with None all its dice."""
    kinds, others = [one.id for one in system.dice_kinds], [one for one in tonight.typed_dice if one != roller]
    left = [one for one in kinds if tonight.rolls(roller, one) == (one == kind)]
    real = len(left) < len(kinds) if kind else not tonight.rolls(roller)
    if not real:
        return tonight.but(typed_dice=others)
    return tonight.but(typed_dice=[*others, roller], console_dice={**tonight.console_dice, roller: left})


def proposed(fresh: Tonight, system: System, earlier: Sequence[Tonight]) -> Tonight:
    """For a new game: as the latest of `earlier`, with the details of the latest under the same rules."""
    if not earlier:
        return fresh
    last = earlier[-1]
    tonight = fresh.but(discreet=last.discreet, tv=last.tv or fresh.tv, phones=last.phones, trusted=last.trusted)
    tonight = with_dice(at_table(tonight, system, real=last.real_table), system, real=bool(last.typed_dice))
    if (same := next((one for one in reversed(earlier) if one.system == system.id), None)) is None:
        return tonight
    if same.real_table == last.real_table and same.measuring in system.measuring:
        tonight = tonight.but(measuring=same.measuring, layout=same.layout, on_show=same.on_show)
    if same.typed_dice and last.typed_dice:
        typed = [one for one in tonight.rollers if one in same.typed_dice or one not in same.rollers]
        tonight = tonight.but(typed_dice=typed, console_dice={**tonight.console_dice, **same.console_dice})
    return tonight.but(players=same.players)


def commands_for(game: ReadOnlyGame, now: Tonight) -> list[Command]:
    """Measuring and the players' names are part of the game. The rest are preferences."""
    commands = [Command("settings", args={"measuring": now.measuring})] if now.measuring != game.state.measuring else []
    taken: dict[str, list[str]] = {}
    for figure in figures(game):
        if (player := player_of(figure, now.players)) != figure.player:
            taken.setdefault(player, []).append(figure.id)
    for player, ids in taken.items():
        if "form-squad" in actions_of(game.system):
            commands.append(Command("form-squad", args={"pieces": ids, "player": player}))
        else:
            commands += [Command("adjust", id, {"player": player}) for id in ids]
    return commands
