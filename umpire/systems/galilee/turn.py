"""The turn: initiative cards, then one team's actions, then the other's."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.dice import deck
from umpire.engine.entities import EVERYONE, Clock, Side
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.galilee.activation import INITIATIVE, TEAM_A, TEAM_B
from umpire.systems.galilee.figures import Team, play, standing, team
from umpire.systems.galilee.secrets import cards_are_up
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.victory import score


def all_cards(state: State) -> range:
    return range(1, number(state, "initiative-cards") + 1)


def hand(state: State, team: Team) -> list[int]:
    return [card for card in all_cards(state) if card not in team.spent] or list(all_cards(state))


def start_turn(t: Table) -> None:
    clock = t.change(t.state.clock, turn=t.state.clock.turn + 1, phase=INITIATIVE, side=None)
    t.log(f"Turn {clock.turn} begins.", "turn-sequence", to=EVERYONE)
    for figure in standing(t.state):
        t.change(figure, actions_used=0, finished=False, extra_action=False, has_led=False, fired=())
    for one in t.state.all(Team):
        t.change(one, card=None, card_down=False)
        if set(one.spent) >= set(all_cards(t.state)):
            t.change(one, spent=())
            t.log(f"{t.state.side_name(one.side)} takes back all its cards.", "initiative-hand", to=EVERYONE)


def _playing_cards(state: State, _: object) -> bool:
    return state.clock.phase == INITIATIVE and not cards_are_up(state)


def _one_card(state: State, side: Side) -> Iterator[Refusal]:
    if team(state, side.id).card_down:
        yield Refusal("Its card is down, and cannot be changed.", "secret-initiative")


@action(
    "play-card",
    lambda state, side: f"{side.name}: play a card",
    Side,
    applies=_playing_cards,
    objections=_one_card,
    primary=True,
)
async def play_card(t: Table, side: Side) -> None:
    text = "The higher card chooses which team acts first. A card is spent whether it wins or not."
    await _put_down(t, side, "card", side.id, f"{side.name}: play an initiative card", text)
    # Not even the umpire's log names the card: the other leader may be next at this screen.
    t.log(f"{side.name} puts a card face down.", "secret-initiative", to=EVERYONE)
    if cards_are_up(t.state):
        await _turn_cards_over(t)


@action("enter-cards", "Enter both real cards", Clock, applies=_playing_cards, key="C", umpires=True)
async def enter_cards(t: Table, _: Clock) -> None:
    for side in t.state.all(Side):
        if not team(t.state, side.id).card_down:
            await _put_down(t, side, f"{side.id}-card", None, f"Which card did {side.name} play?")
    await _turn_cards_over(t)


async def _put_down(t: Table, side: Side, name: str, by: str | None, title: str, text: str = "") -> None:
    own = team(t.state, side.id)
    cards = Pick(tuple(Option(str(card), str(card)) for card in hand(t.state, own)), cards=True)
    card = await t.choose(name, cards, by=by, title=title, text=text, rule="initiative-card")
    t.change(own, card=int(card), card_down=True)


async def _turn_cards_over(t: Table) -> None:
    one, other = (t.change(each, spent=(*each.spent, each.card or 0)) for each in t.state.all(Team))
    shown = f"{t.state.side_name(one.side)} shows {one.card} and {t.state.side_name(other.side)} shows {other.card}"
    if one.card != other.card:
        winner = max(one, other, key=lambda each: each.card or 0).side
        t.change(t.state.clock, side=winner)
        t.log(f"{shown}: {t.state.side_name(winner)} chooses who acts first.", "initiative-card", to=EVERYONE)
    elif (first := play(t.state).team_a) in t.state.sides:
        t.log(f"{shown}: a tie, so the order stays as it was.", "initiative-tie", to=EVERYONE)
        _set_order(t, first)
    else:
        lots = deck("lots", (side.name for side in t.state.all(Side)))
        lot = await t.roll("lots", lots, total(), by=None, title="A tie: draw for who is first", rule="initiative-tie")
        t.log(f"{shown}: a tie, so lots are drawn.", "initiative-tie", to=EVERYONE)
        _set_order(t, t.state.sides[lot])


def _choosing(state: State, clock: Clock) -> bool:
    return clock.phase == INITIATIVE and cards_are_up(state)


@action("go-first", lambda state, c: f"{state.side_name(c.side)} goes first", Clock, applies=_choosing, primary=True)
async def go_first(t: Table, clock: Clock) -> None:
    _set_order(t, clock.side)


@action("go-second", lambda state, c: f"{state.side_name(c.side)} goes second", Clock, applies=_choosing)
async def go_second(t: Table, clock: Clock) -> None:
    _set_order(t, t.state.enemy(clock.side))


def _set_order(t: Table, first: str | None) -> None:
    first = first or t.state.sides[0]
    t.change(play(t.state), team_a=first)
    t.change(t.state.clock, phase=TEAM_A, side=first)
    t.log(f"{t.state.side_name(first)} acts first.", "turn-sequence", to=EVERYONE)


def _ending(state: State, clock: Clock) -> str:
    return "End the game" if clock.phase == TEAM_B and clock.out_of_time else f"End {state.side_name(clock.side)}'s go"


@action("end-go", _ending, Clock, applies=lambda state, clock: clock.phase in (TEAM_A, TEAM_B), primary=True)
async def end_go(t: Table, clock: Clock) -> None:
    """A figure that did nothing has had its activation, so its Ready from last turn lapses."""
    for figure in standing(t.state, clock.side):
        t.change(figure, finished=True, extra_action=False, ready=figure.ready and figure.finished)
    t.change(play(t.state), last_blast=None)
    if clock.phase == TEAM_A:
        side = t.change(clock, phase=TEAM_B, side=t.state.enemy(clock.side)).side
        t.log(f"It is {t.state.side_name(side)}'s go.", "turn-sequence", to=EVERYONE)
    elif clock.out_of_time:
        await score(t)
    else:
        start_turn(t)
