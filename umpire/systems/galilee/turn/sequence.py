"""The turn: initiative cards, then one team's actions, then the other's."""

from collections.abc import Iterator

from umpire.engine.dice import deck, total
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, Side, State
from umpire.engine.words import listed
from umpire.mechanics.measuring import has_positions
from umpire.mechanics.objectives import leader
from umpire.mechanics.pieces import reset
from umpire.mechanics.turns import Phase, Turns, starting_with
from umpire.mechanics.visibility import announce
from umpire.systems.galilee.figures import Team, play, standing, team
from umpire.systems.galilee.secrets import cards_are_up
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.turn.activation import INITIATIVE, TEAM_A, TEAM_B
from umpire.systems.galilee.turn.victory import score

PASSING = "passing"
"""It is in a context's `shared` while goes that were never entered are passed over, in an order that nobody gave."""


def all_cards(state: State) -> range:
    return range(1, number(state, "initiative-cards") + 1)


def hand(state: State, team: Team) -> list[int]:
    return [card for card in all_cards(state) if card not in team.spent] or list(all_cards(state))


def _begin_turn(c: Context) -> None:
    for figure in standing(c.state):
        reset(c, figure, "actions_used", "finished", "extra_action", "has_led", "fired")
    for one in c.state.all(Team):
        reset(c, one, "card", "card_down")
        if set(one.spent) >= set(all_cards(c.state)):
            reset(c, one, "spent")
            announce(c, f"{c.state.side_name(one.side)} takes back all its cards.", "initiative-hand")


def _teams(state: State) -> list[str]:
    return starting_with(state, play(state).team_a)


def _first_team(c: Context) -> None:
    if PASSING not in c.shared:
        announce(c, f"{c.state.side_name(c.state.clock.side)} acts first.", "turn-sequence")


def _second_team(c: Context) -> None:
    if PASSING not in c.shared:
        announce(c, f"It is {c.state.side_name(c.state.clock.side)}'s go.", "turn-sequence")


def _end_of_go(c: Context) -> None:
    """A figure that did nothing has had its activation, so its Ready from last turn lapses."""
    for figure in standing(c.state, c.state.clock.side):
        c.change(figure, finished=True, extra_action=False, ready=figure.ready and figure.finished)
    reset(c, play(c.state), "last_blast")


TURNS = Turns(
    phases=(
        Phase(INITIATIVE),
        Phase(TEAM_A, lambda state: _teams(state)[:1], _first_team, _end_of_go),
        Phase(TEAM_B, lambda state: _teams(state)[1:], _second_team, _end_of_go),
    ),
    begin=_begin_turn,
    score=score,
    rule="turn-sequence",
)


def _cards_due(state: State, _: object) -> bool:
    return state.clock.phase == INITIATIVE and not cards_are_up(state)


def _one_card(state: State, side: Side) -> Iterator[Refusal]:
    if team(state, side.id).card_down:
        yield Refusal("Its card is down, and cannot be changed.", "secret-initiative")


@action(
    "play-card",
    lambda _, side: f"{side.name}: play a card",
    Side,
    applies=_cards_due,
    objections=_one_card,
    primary=True,
    implied=True,
)
async def play_card(c: Context, side: Side) -> None:
    text = "The higher card chooses which team acts first. A card is spent whether it wins or not."
    await _put_down(c, side, "card", side.id, f"{side.name}: play an initiative card", text)
    # Not even the umpire's log names the card: the other leader may be next at this screen.
    c.log(f"{side.name} puts a card face down.", "secret-initiative", to=EVERYONE)
    if cards_are_up(c.state):
        await _turn_cards_over(c)


@action("enter-cards", "Enter both real cards", Clock, applies=_cards_due, key="C", umpires=True)
async def enter_cards(c: Context, _: Clock) -> None:
    for side in c.state.all(Side):
        if not team(c.state, side.id).card_down:
            await _put_down(c, side, f"{side.id}-card", None, f"Which card did {side.name} play?")
    await _turn_cards_over(c)


async def finish_the_cards(c: Context) -> None:
    """Real cards need no entry at all, but one that is down needs the other."""
    if _cards_due(c.state, None) and any(one.card_down for one in c.state.all(Team)):
        await enter_cards.run(c, c.state.clock)


async def _put_down(c: Context, side: Side, name: str, by: str | None, title: str, text: str = "") -> None:
    own = team(c.state, side.id)
    cards = Pick(tuple(Option(str(card), str(card)) for card in hand(c.state, own)), cards=True)
    card = await c.choose(name, cards, by=by, title=title, text=text, rule="initiative-card")
    c.change(own, card=int(card), card_down=True)


async def _turn_cards_over(c: Context) -> None:
    cards = {one.side: one.card for one in c.state.all(Team) if one.card is not None}
    for side, card in cards.items():
        c.change(team(c.state, side), spent=(*team(c.state, side).spent, card))
    shown = listed(f"{c.state.side_name(side)} shows {card}" for side, card in cards.items())
    if winner := leader(cards):
        c.change(c.state.clock, side=winner)
        result = f"{shown}: {c.state.side_name(winner)} chooses who acts first."
        c.log(result, "initiative-card", to=EVERYONE)
        c.headline(result, to=EVERYONE)
    elif (first := play(c.state).team_a) in c.state.sides:
        c.log(f"{shown}: a tie, so the order stays as it was.", "initiative-tie", to=EVERYONE)
        c.headline(f"{shown}: a tie, so {c.state.side_name(first)} is first again.", to=EVERYONE)
        await set_order(c, first)
    else:
        lots = deck("lots", (side.name for side in c.state.all(Side)))
        lot = await c.roll("lots", lots, total(), by=None, title="A tie: draw for who is first", rule="initiative-tie")
        c.log(f"{shown}: a tie, so lots are drawn.", "initiative-tie", to=EVERYONE)
        c.headline(f"{shown}: a tie, and {c.state.side_name(c.state.sides[lot])} is drawn to go first.", to=EVERYONE)
        await set_order(c, c.state.sides[lot])


def _choosing(state: State, clock: Clock) -> bool:
    return clock.phase == INITIATIVE and cards_are_up(state)


@action(
    "go-first",
    lambda state, c: f"{state.side_name(c.side)} goes first",
    Clock,
    applies=_choosing,
    primary=True,
    implied=True,
)
async def go_first(c: Context, clock: Clock) -> None:
    await set_order(c, clock.side)


@action("go-second", lambda state, c: f"{state.side_name(c.side)} goes second", Clock, applies=_choosing)
async def go_second(c: Context, clock: Clock) -> None:
    await set_order(c, c.state.enemy(clock.side))


async def set_order(c: Context, first: str | None) -> None:
    c.change(play(c.state), team_a=first)
    await TURNS.next_phase(c)


def _ending(state: State, clock: Clock) -> str:
    return "End the game" if clock.phase == TEAM_B and clock.out_of_time else f"End {state.side_name(clock.side)}'s go"


@action(
    "end-go", _ending, Clock, applies=lambda state, clock: clock.phase in (TEAM_A, TEAM_B), primary=True, implied=True
)
async def end_go(c: Context, clock: Clock) -> None:
    await TURNS.next_phase(c)


def _may_end_the_turn(state: State, clock: Clock) -> bool:
    return clock.phase in TURNS.ids and not has_positions(state)


def _ending_the_turn(state: State, clock: Clock) -> str:
    return "End the game" if clock.out_of_time else f"End turn {clock.turn}"


@action("end-turn", _ending_the_turn, Clock, applies=_may_end_the_turn, primary=True, umpires=True)
async def end_turn(c: Context, clock: Clock) -> None:
    """With no positions, whatever has not been entered needed no entry."""
    await finish_the_cards(c)
    c.shared[PASSING] = True
    while c.state.clock.turn == clock.turn and not c.state.clock.over:
        await TURNS.next_phase(c)
    del c.shared[PASSING]
