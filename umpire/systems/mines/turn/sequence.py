"""The turn: special fire, rally, squad morale, the activation deck, and what broken men do."""

from collections.abc import Iterator

from umpire.boards.plane import HAIR, length
from umpire.engine.dice import deck, faces
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import Clock, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.pieces import reset
from umpire.mechanics.turns import Phase, Turns
from umpire.systems.mines.activation import is_ready, use_action
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat.effects import break_man, put_out
from umpire.systems.mines.ground.noticing import examine
from umpire.systems.mines.ground.paths import one_move
from umpire.systems.mines.ground.sighting import try_to_sight
from umpire.systems.mines.ground.terrain import land
from umpire.systems.mines.movement import stride
from umpire.systems.mines.pieces import CONTACT, Blast, Soldier, Unit
from umpire.systems.mines.roster import active_unit, attacker, defender, figures, members, men, units
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number
from umpire.systems.mines.turn.deployment import DEPLOYMENT, finish_deployment
from umpire.systems.mines.turn.victory import VICTORY, score
from umpire.systems.mines.turn.zombies import next_zombie, rouse, settle_down, yet_to_act
from umpire.systems.mines.wording import names, read_aloud


async def rally(c: Context) -> None:
    """One grid. Each number is worked out again as its turn comes, since a leader who has rallied steadies the rest."""
    broken, said = [man for man in men(c.state) if man.broken], []
    if not broken:
        return
    c.fact("Rally")
    for man in broken:
        c.row(man, man.name, check(c.state, man, "Rally", "rally").fact.value)
    for man in broken:
        morale = check(c.state, man, "Rally", "rally")
        c.row(man, man.name, morale.fact.value)
        rallies = await morale.take(c, f"{man.name} rallies.", f"{man.name} stays broken.")
        result = "rallies" if rallies else "stays broken"
        c.row(man, man.name, morale.fact.value, result.capitalize(), "good" if rallies else "bad")
        c.change(man, broken=not rallies)
        said.append(f"{man.name} {result}.")
    read_aloud(c, " ".join(said))
    c.clear_card()


async def squad_morale(c: Context) -> None:
    for unit in units(c.state):
        left = members(c.state, unit.id)
        strength = sum(man.unit == unit.id for man in c.state.all(Soldier))
        if unit.lost_on == c.state.clock.turn - 1 and 2 * len(left) <= strength:
            morale = check(c.state, left[0], "Squad morale", "squad-morale")
            who = f"{unit.name}, down to {len(left)} of {strength},"
            held, broke = f"{who} holds together.", f"{who} breaks."
            holds = await morale.take(c, held, broke)
            read_aloud(c, held if holds else broke)
            for man in () if holds else left:
                break_man(c, man)


async def rout(c: Context, unit: Unit) -> None:
    """The unit's broken men spend whatever actions they have."""
    for man in members(c.state, unit.id):
        while (man := c.now(man)).at and man.broken and man.actions_left:
            await _flee(c, use_action(c, man))


def _home(state: State, man: Soldier) -> float:
    return land(state).ground.size[1] - CONTACT / 2 if man.side == attacker(state) else CONTACT / 2


async def _flee(c: Context, man: Soldier) -> None:
    if land(c.state).cover_at(man.spot) >= number(c.state, "refuge-cover"):
        c.change(man, prone=True, actions=0)
        tell(c, f"{man.name} is broken, and cowers in cover.", "broken")
        return
    if man.prone:
        c.change(man, prone=False)
        tell(c, f"{man.name} is broken, and gets up to run.", "broken")
        return
    edge = _home(c.state, man)
    route = land(c.state).route(man.spot, (man.spot[0], edge))
    if route and length(path := one_move(c.state, man, route)) > HAIR:
        await stride(c, man, path, "flees", "broken")
    if (at := c.now(man).at) and abs(at[1] - edge) <= HAIR:
        tell(c, f"{man.name} runs off the table and is out of action.", "broken")
        put_out(c, man)


SPECIAL_FIRE = Phase("special-fire", lambda state: (attacker(state), defender(state)))
RALLY = Phase("rally", begin=rally, automatic=True)
MORALE = Phase("morale", begin=squad_morale, automatic=True)
ACTION = Phase("action")
ZOMBIES = Phase("zombies", begin=rouse, end=settle_down)


def in_deck(state: State) -> list[Unit]:
    return [unit for unit in units(state) if not unit.drawn]


def _next_title(state: State, clock: Clock) -> str:
    if deploying(state):
        return "Start turn 1"
    if ZOMBIES.is_on(state):
        return next((f"Next: {zombie.name}" for zombie in yet_to_act(state)), "End the turn")
    if clock.phase != "action":
        return "Draw the first card"
    return "Next card" if in_deck(state) else "Run the zombies"


async def _go_on(c: Context, clock: Clock) -> None:
    """Whatever comes next, passing over anyone who has not acted."""
    if deploying(c.state):
        await finish_deployment(c)
        return await TURNS.begin_turn(c)
    if ZOMBIES.is_on(c.state):
        _clear_blasts(c)
        return await _walk(c, one_at_a_time=c.reported)
    if not await _make_way(c):
        return None
    if in_deck(c.state):
        return await _turn_up(c, await _draw(c))
    await TURNS.next_phase(c)
    return await _walk(c, one_at_a_time=c.reported)


def _clear_blasts(c: Context) -> None:
    for blast in c.state.all(Blast):
        c.remove(blast)


async def _make_way(c: Context) -> bool:
    """All that comes before the next card. False if that ends the fight."""
    _clear_blasts(c)
    await (_end_card(c) if ACTION.is_on(c.state) else TURNS.go_to(c, RALLY))
    return not VICTORY.wiped_out(c.state)


async def _walk(c: Context, *, one_at_a_time: bool) -> None:
    """The zombies that are left act, and the turn ends."""
    while yet_to_act(c.state) and not VICTORY.wiped_out(c.state):
        await next_zombie(c)
        if one_at_a_time:
            return
    await TURNS.next_phase(c)


def before_the_zombies(state: State, _: object = None) -> bool:
    return SPECIAL_FIRE.is_on(state) or ACTION.is_on(state)


async def play_card(c: Context, unit: Unit) -> None:
    """A real card has been drawn. Nothing happens if this unit has had its card."""
    if before_the_zombies(c.state) and not c.now(unit).drawn and await _make_way(c):
        await _turn_up(c, unit)


@action("pass-cards", "On to the zombies", Clock, applies=before_the_zombies, key="N", umpires=True)
async def pass_cards(c: Context, clock: Clock) -> None:
    """The units still in the deck have their cards, and do nothing."""
    for unit in in_deck(c.state):
        await play_card(c, unit)
    await _go_on(c, clock)


@action("run-the-rest", "Run the rest", Clock, applies=ZOMBIES.is_on, key="N", umpires=True)
async def run_the_rest(c: Context, clock: Clock) -> None:
    await _walk(c, one_at_a_time=False)


next_step = action("next", _next_title, Clock, primary=True, umpires=True)(_go_on)


def _still_acting(state: State) -> list[Soldier]:
    unit = active_unit(state)
    return [man for man in members(state, unit.id) if is_ready(state, man)] if unit else []


A_CARD = PlayersWord(holders=_still_acting)
end_card = action("end-card", "End this card", Clock, applies=ACTION.is_on, primary=True, players_word=A_CARD)(_go_on)


@action(
    "ready",
    lambda state, clock: f"{state.side_name(clock.side)} are ready",
    Clock,
    applies=lambda state, clock: clock.phase != "action" and clock.side is not None,
    primary=True,
    players_word=PlayersWord(consent=lambda state: "all"),
)
async def ready(c: Context, clock: Clock) -> None:
    phase, rule = (SPECIAL_FIRE, TURNS.rule) if clock.turn else (DEPLOYMENT.phase, DEPLOYMENT.rule)
    if phase.pass_the_go(c):
        done = "have no more special fire" if clock.turn else "are ready"
        tell(c, f"{c.state.side_name(clock.side)} {done}.", rule)
    else:
        await _go_on(c, clock)


def _may_mark(state: State, man: Soldier) -> Iterator[Refusal]:
    if man.broken:
        yield Refusal(f"{man.name} is broken.", "opportunity-fire")
    if SPECIAL_FIRE.has_had_its_go(state, man.side):
        yield Refusal("The attacker marks his men first.", "turn-sequence")


def _unmarked(state: State, man: Soldier) -> bool:
    return SPECIAL_FIRE.is_on(state) and man.in_play and not man.watching


@action("mark", "Mark for opportunity fire", Soldier, applies=_unmarked, objections=_may_mark, key="O")
async def mark(c: Context, man: Soldier) -> None:
    c.change(man, watching=True, actions=number(c.state, "actions"))
    tell(c, f"{man.name} is marked for opportunity fire.", "opportunity-fire")


def _lose_actions(c: Context, man: Soldier) -> None:
    """An unused action still pays for being suppressed."""
    c.change(man, actions=0, finished=False, watching=False, suppressed=man.suppressed and not man.actions)


def _begin_turn(c: Context) -> None:
    for man in men(c.state):
        _lose_actions(c, man)
    for unit in c.state.all(Unit):
        reset(c, unit, "drawn", "acting")


TURNS = Turns(
    phases=(SPECIAL_FIRE, RALLY, MORALE, ACTION, ZOMBIES),
    begin=_begin_turn,
    decided=VICTORY.wiped_out,
    score=score,
    rule="turn-sequence",
)


async def _draw(c: Context) -> Unit:
    left = in_deck(c.state)
    if len(left) == 1:
        return left[0]
    cards = deck("activation", [one.name for one in left])
    [card] = await c.roll("card", cards, faces(), by=None, title="Activation card", rule="activation-deck")
    return left[card.value]


async def _turn_up(c: Context, unit: Unit) -> None:
    c.change(unit, drawn=1 + max(one.drawn for one in c.state.all(Unit)))
    c.change(c.state.clock, side=unit.side)
    tell(c, f"The card is {unit.name} ({c.state.side_name(unit.side)}).", "activation-deck")
    for man in members(c.state, unit.id):
        if not man.watching:
            c.change(man, actions=number(c.state, "actions"))
    known = c.now(unit).sighted
    await try_to_sight(c, unit, [other for other in figures(c.state) if other.side != unit.side])
    targets = [other for other in figures(c.state) if other.id in c.now(unit).sighted]
    read_aloud(c, f"The card is {unit.name}. Sighted: {names(targets) if targets else 'nothing'}.")
    await examine(c, [c.now(unit)], but=known)
    await rout(c, unit)


async def _end_card(c: Context) -> None:
    if unit := active_unit(c.state):
        await rout(c, unit)
        for man in members(c.state, unit.id):
            if not man.watching:
                _lose_actions(c, man)
