"""What is shown: the table, the cards, and a word on what to do next."""

from collections.abc import Iterator

from umpire.boards.measured.board import board_of
from umpire.engine.scene import Card, Chip, Scene, Sheet, Tone, Tray
from umpire.engine.state import UMPIRE, State
from umpire.engine.words import listed, plural, titled
from umpire.mechanics.deployment import DEPLOY
from umpire.mechanics.measuring import has_positions, measured, plotted, way_to
from umpire.mechanics.scenes import drawn_over
from umpire.systems.galilee.actions.chance import cards_left
from umpire.systems.galilee.combat.blast import template
from umpire.systems.galilee.combat.shots import toughness_with
from umpire.systems.galilee.figures import Figure, Sighting, Team, play, standing
from umpire.systems.galilee.ground.town import bar
from umpire.systems.galilee.scene.tokens import marker, token
from umpire.systems.galilee.secrets import HIDDEN, cards_are_up
from umpire.systems.galilee.turn.activation import INITIATIVE, ONE_AT_A_TIME, actions_left, is_to_act
from umpire.systems.galilee.turn.sequence import TURNS, all_cards

CHARTED = 4


def scene(state: State, audience: str) -> Scene:
    figures = state.all(Figure)
    blast, only_changes = play(state).last_blast, not has_positions(state)
    counted = audience in state.sides or not only_changes
    return Scene(
        board=board_of(state, "bars", bar(state)),
        tokens=(
            *(token(state, one, counted) for one in figures),
            *(marker(state, one) for one in _lost(state, audience)),
        ),
        overlays=drawn_over(state, [template(state, blast.at, blast.bars, "blast")] if blast else ()),
        phases=TURNS.ids if state.clock.turn else (DEPLOY,),
        status=tuple(_status(state, audience)),
        trays=tuple(_trays(state, audience)),
        hint=_hint(state, audience),
        sheets=(_wound_chart(state),) if audience == UMPIRE and _is_tallied(state) else (),
        keeps_counts=only_changes,
    )


def _is_tallied(state: State) -> bool:
    return bool(state.clock.turn) and not state.clock.over and not has_positions(state)


def _wound_chart(state: State) -> Sheet:
    """For the umpire who taps the wounds himself."""
    toughnesses = sorted({one.toughness for one in standing(state)})[:CHARTED]
    wounds = range(1, CHARTED + 1)
    rows = (
        (
            f"Toughness {toughness}{', in cover' * cover}",
            *(f"{n * toughness_with(state, toughness, cover)} ♥" for n in wounds),
        )
        for toughness in toughnesses
        for cover in (False, True)
    )
    return Sheet("Hearts on the dice, plus Deadly", ("Wounds", *(f"−{n}" for n in wounds)), tuple(rows))


def _lost(state: State, audience: str) -> Iterator[Sighting]:
    for sighting in state.all(Sighting) if state.option(HIDDEN) and not state.clock.over else ():
        figure = state.maybe(Figure, sighting.piece)
        if sighting.side != audience and not (figure and (figure.seen or not figure.health)):
            yield sighting


def _status(state: State, audience: str) -> Iterator[Chip]:
    for team in state.all(Team) if state.clock.turn else ():
        if audience in (UMPIRE, team.side) or state.clock.over or not state.option(HIDDEN):
            yield Chip(f"{state.side_name(team.side)} took {plural(team.wounds, 'wound')}")


def _trays(state: State, audience: str) -> Iterator[Tray]:
    """A face-down card is read only by its own side. The umpire's screen is often in front of both leaders."""
    teams, up = state.all(Team), cards_are_up(state)
    down = (
        Card(str(team.card) if up or audience == team.side else "", up, side=team.side)
        for team in teams
        if team.card_down
    )
    if cards := tuple(down):
        yield Tray("Initiative", cards, top=True)
    for team in teams if any(one.spent or one.card_down for one in teams) or has_positions(state) else ():
        hand = tuple(Card(str(card), spent=card in team.spent, side=team.side) for card in all_cards(state))
        yield Tray(state.side_name(team.side), hand)
    if drawn := play(state).drawn:
        tone: Tone = "good" if drawn[-1] in ("yes", "heroic-success") else "bad"
        left = len(cards_left(state, drawn))
        yield Tray(f"Chance: {left} left", (Card(titled(drawn[-1]), tone=tone),))


ONLY_CHANGES = (
    "Enter only what changes, in one go:\n"
    "•  A hit: drag from the firer's name to the hearts that his dice show, on the target's tile. Or tap one and "
    "then the other. Deadly, cover and Toughness are worked out for you.\n"
    "•  Wounds that you know: −1, −2 or −3 on the victim.\n"
    "•  A bullet showed, or a grenade was thrown: tap it off. A grenade or Single Shot that you entered is off "
    "already.\n"
    "•  A miss that used Aim, Ready or a Single Shot: the firer, then Miss.\n"
    "•  Other misses, moves and cards need nothing."
)


def _hint(state: State, audience: str) -> str:
    clock, side = state.clock, state.side_name(state.clock.side)
    if clock.over:
        return clock.verdict
    if not clock.turn and audience != UMPIRE:
        return "Each team sets up in its zone. The game starts when both have."
    if not clock.turn:
        place = plotted(state, lambda: "Drag each figure to where it starts, in its team's zone. ", "")
        return f"{place}Select a figure to name its player or swap it for a spare. Then start the game."
    if clock.phase != INITIATIVE and audience not in (UMPIRE, clock.side) and state.option(HIDDEN):
        return f"It is {side}'s go. Its figures show only while they are in sight."
    if clock.phase != INITIATIVE:
        return _hint_for_a_go(state, side, audience)
    if audience == UMPIRE and plotted(state, bool, not any(team.card_down for team in state.all(Team))):
        return f"{ONLY_CHANGES}\n\nThe higher card chooses who is first. Only to track the cards, just type both."
    if cards_are_up(state):
        skip = (
            measured(state, str, " Or enter the first action: that team is then first.") if audience == UMPIRE else ""
        )
        how = plotted(state, str, f"\n\n{ONLY_CHANGES}") if audience == UMPIRE else ""
        return f"{side} played the higher card, and chooses to go first or second.{skip}{how}"
    waiting = listed(state.side_name(team.side) for team in state.all(Team) if not team.card_down)
    real = measured(state, str, " With real cards, just type the two numbers.") if audience == UMPIRE else ""
    return f"{waiting} to play a card, face down. The higher card chooses which team goes first.{real}"


def _hint_for_a_go(state: State, side: str, audience: str) -> str:
    to_act = [one for one in standing(state) if is_to_act(state, one)]
    if ordered := next((one for one in to_act if one.extra_action), None):
        lapses = " Take it now, or it is lost." if state.option(ONE_AT_A_TIME) else ""
        return f"{_called(ordered)} has an extra action.{lapses}"
    if state.option(ONE_AT_A_TIME) and (active := next((one for one in to_act if one.actions_used), None)):
        left = plural(actions_left(state, active), "action")
        return f"{_called(active)} has {left} left, which is lost if another figure acts first."
    if not to_act:
        return f"It is {side}'s go, with nobody left here to act."
    dug_in = [one.name for one in to_act if one.bipod]
    unless = f" If {' or '.join(dug_in)} moves, tap Bipod off." if dug_in else ""
    how = way_to(
        state,
        on_the_map="Drag one to move, or select it and click an enemy.",
        on_a_sketch="Pick one and then its target. A Move need be entered only if sight or a bipod depends on it.",
        with_no_positions=f"{unless}\n\n{ONLY_CHANGES}",
    )
    if audience not in state.sides and not has_positions(state):
        return f"{side}'s figures act in any order.{how * (audience == UMPIRE)}"
    who = f"{listed(_called(one) for one in to_act)} can act{', in any order' if len(to_act) > 1 else ''}."
    return f"{who} {how}" if audience == UMPIRE else who


def _called(figure: Figure) -> str:
    return f"{figure.name} ({figure.player})" if figure.player else figure.name
