"""The Fight phase: pairing off, who wins, backing away and the winners' strikes."""

from collections.abc import Collection, Iterator, Sequence

from umpire.engine.dice import D6, highest
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact, action
from umpire.engine.state import Clock, Point, State
from umpire.engine.words import listed, plural
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.ground.measuring import is_so
from umpire.systems.hollywood.ground.places import retreat
from umpire.systems.hollywood.ground.watching import go
from umpire.systems.hollywood.lookups import armoured, body, carrier, fighters, has, models, other, this_round
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import ALLIES, AXIS, SIDES, Heroic, Model, Unit, Vehicle
from umpire.systems.hollywood.results import OUT, ask_result, read_out, take_result
from umpire.systems.hollywood.rolls import dice_off, modified, spends_fame
from umpire.systems.hollywood.secrets import cue_attack, instruct, tell
from umpire.systems.hollywood.shooting.cover import gets_past
from umpire.systems.hollywood.tables import WeaponRow, tables
from umpire.systems.hollywood.vehicles.damage import harm
from umpire.systems.hollywood.wounds import chart, disengage, in_words, needed, roll_to_wound

ATTACKS = Modifiers[Model](
    "fight-roll",
    Row("Attacks", add=lambda model: model.attacks),
    Row("Fury", 1, when=lambda model: model.charged and has(model, "fury"), rule="fury"),
)
MOST_FORECAST = 4
WINS = {ALLIES: "A", AXIS: "X"}
BEATS = ("beats", "beat")
TO_WIN = Modifiers[tuple[State, Model]]("unarmed", Row("Unarmed", -1, when=lambda case: _unarmed(*case)))


def melee(state: State, model: Model) -> list[Model]:
    """Everyone joined to a model by contacts."""
    found = {model.id: state.get(Model, model.id)}
    for one in (queue := [*found.values()]):
        for id in one.engaged:
            if id not in found and (enemy := state.maybe(Model, id)):
                found[id] = enemy
                queue.append(enemy)
    return queue


async def pair_off(c: Context, model: Model) -> list[Model]:
    """Breaks contacts until the model's fight has one side with a single model in it."""
    while True:
        group = {one.id: one for one in melee(c.state, model)}
        spare = [
            (one, group[id])
            for one in group.values()
            for id in one.engaged
            if id in group and one.id < id and len(one.engaged) > 1 and len(group[id].engaged) > 1
        ]
        if not spare:
            return list(group.values())
        lone = {id for one in group.values() if len(one.engaged) == 1 for id in one.engaged}
        spare = [pair for pair in spare if lone & {pair[0].id, pair[1].id}] or spare
        field = Pick(tuple(Option(str(n), f"{a.name} and {b.name}") for n, (a, b) in enumerate(spare)))
        drop, title = this_round(c.state).drop, "Which two do not fight?"
        a, b = spare[int(await c.choose("split", field, by=drop, title=title, rule="fight-pairing"))]
        c.change(a, engaged=tuple(id for id in a.engaged if id != b.id))
        c.change(b, engaged=tuple(id for id in b.engaged if id != a.id))


def _unarmed(state: State, model: Model) -> bool:
    return not hand_weapons(state, model) and not has(model, "pugilist")


async def _who_wins(c: Context, group: Sequence[Model]) -> str:
    dice, why = {}, []
    for model in sorted(group, key=lambda one: one.side != ALLIES):
        pool, title = D6.coloured(model.side or "") * summed(ATTACKS.of(model)), f"{model.name} fights"
        (face,) = await c.roll("fight", pool, highest(), by=model.side, about=model, title=title, rule="fight-roll")
        penalty = summed(TO_WIN.of((c.state, model)))
        edge = edge_of(c.state, model, "fight")
        dice[model.id] = modified(face, penalty + edge.bonus)
        note, rule = (f", unarmed {penalty}", "unarmed") if penalty else ("", "fight-roll")
        note = ", ".join([note, *edge.notes])
        why.append(Fact(model.name, str(dice[model.id]), f"Fightin' {model.fightin}{note}", rule))
    skill = {side: max(one.fightin for one in group if one.side == side) for side in SIDES}

    def standing(side: str) -> tuple[int, int]:
        return max(dice[one.id] for one in group if one.side == side), skill[side]

    passed: set[str] = set()
    while behind := [side for side in SIDES if standing(side) <= standing(other(side)) and side not in passed]:
        side = behind[0]
        ours = [one for one in group if one.side == side]
        raised = await _call_on_fame(c, ours, dice, standing(other(side)), skill[side])
        passed = set() if raised else passed | {side}
    if standing(SIDES[0]) == standing(SIDES[1]):
        winner = await dice_off(c, "A tied fight", "fight-roll", *SIDES)
    else:
        winner = max(SIDES, key=standing)
    winners, losers = ([one.name for one in group if (one.side == winner) == won] for won in (True, False))
    text = f"{listed(winners)} {'beats' if len(winners) == 1 else 'beat'} {listed(losers)}"
    tell(c, f"{text}, {standing(winner)[0]} to {standing(other(winner))[0]}.", "fight-roll", why=why)
    for model in group if measured(c.state, bool, c.reported) else ():
        won = model.side == winner
        score = f"{'Wins' if won else 'Loses'} with {standing(model.side or winner)[0]}"
        c.row(model, model.name, f"F {model.fightin}", score, "good" if won else "plain")
    return winner


async def _call_on_fame(
    c: Context, ours: Sequence[Model], dice: dict[str, int], theirs: tuple[int, int], skill: int
) -> bool:
    """Offers each hero the Fame that would win, or else the Fame that would force a dice-off."""
    score, their_skill = theirs
    aims = [(score if skill > their_skill else score + 1, "to win the fight")]
    if skill == their_skill:
        aims.append((score, "to tie the fight"))
    for hero in ours:
        for aim, purpose in aims:
            helps = max(dice[one.id] for one in ours) < aim <= 6
            if helps and await spends_fame(c, hero, aim - dice[hero.id], purpose):
                dice[hero.id] = aim
                return True
    return False


def join_battle(c: Context, group: Sequence[Model]) -> list[Heroic]:
    """What any fight does, whoever wins it, such as the noise of a second round. Gives its heroic actions."""
    order = this_round(c.state)
    heroes = [one for one in order.heroics if any(member.id == one.hero for member in group)]
    c.change(order, begun=True, heroics=tuple(one for one in order.heroics if one not in heroes))
    for one in models(c.state):
        c.change(one, surging=False)
    if any(id in one.fought_before for one in group for id in one.engaged):
        heard_from(c, "fight", ALLIES, group[0])
    for one in group:
        c.change(one, fought=(*one.fought, *one.engaged), undercover=False)
    return heroes


def sides_of(group: Sequence[Model]) -> dict[str, str]:
    """Who is in a fight for each side."""
    names = {side: [one.name for one in group if one.side == side] for side in SIDES}
    return {side: listed(ours) for side, ours in names.items() if ours}


async def _lay_out(c: Context, group: Sequence[Model]) -> list[str] | None:
    """Shows what each brings to the fight, and the odds. Gives those whom the umpire says could not back away."""
    state, names = c.state, sides_of(group)
    by_hand, hemmed_in = measured(state, bool, c.reported), []
    for model in group:
        modifiers = facts(
            [*ATTACKS.of(model)[1:], *TO_WIN.of((state, model)), *edge_of(state, model, "fight").modifiers()]
        )
        dice = plural(summed(ATTACKS.of(model)), "die", "dice")
        foe = next((one for one in group if one.side != model.side), None)
        edge = edge_of(state, model, "to-wound")
        wounds = [f"wounds on {in_words(blow(state, model, foe), edge.bonus)}", *edge.notes] if foe else []
        note = ", ".join([dice, *(f"{one.name} {one.value}" for one in modifiers), *wounds])
        if by_hand:
            c.row(model, model.name, f"F {model.fightin}", note)
            hemmed_in += [model.id] * await is_so(c, "trapped", "trapped", False, about=model, rule="trapped")
        else:
            c.fact(model.name, f"Fightin' {model.fightin}", note, "fight-roll")

    async def odds(c: Context) -> str:
        return names[await _who_wins(c, group)]

    if len(names) > 1 and len(group) <= MOST_FORECAST:
        c.forecast("Who wins", odds, tuple(names.values()))
    return hemmed_in if by_hand else None


async def _one_fight(c: Context, group: Sequence[Model], hemmed_in: Collection[str] | None) -> None:
    before, side = c.state, await _who_wins(c, group)
    winners, losers = ([c.now(one) for one in group if (one.side == side) == won] for won in (True, False))
    stormed = max(one.across for one in winners)
    trapped = [one.id for one in losers if (one.prone if stormed else await back_away(c, one, winners, hemmed_in))]
    for winner in winners:
        if winner.prone:
            question = f"Does {winner.name} stand up?"
            if await c.agrees("stand", question, by=winner.side, default=True, rule="prone-fight"):
                c.change(winner, prone=False)
                tell(c, f"{winner.name} gets up, but cannot strike.", "prone-fight", winner)
        elif winner.barred != "thrown-rider":
            await strike_home(c, winner, losers, trapped, winner.across)
    for loser in losers:
        read_out(c, before, winners, loser, BEATS)
    for winner in winners if stormed and any(c.now(one).active for one in losers) else ():
        await back_away(c, c.now(winner), losers, hemmed_in)


def _bouts(group: Sequence[Model]) -> list[list[Model]]:
    """Those who attack across a barrier fight its defender one at a time."""
    hub = max(group, key=lambda one: (len(one.engaged), not one.across))
    singly = [one for one in group if one is not hub and one.across]
    rest = [one for one in group if one not in singly]
    return [rest, *([one, hub] for one in singly)]


def _one_key_endings(group: Sequence[Model]) -> dict[str, Option]:
    """By the winning side, that its lone enemy is out. The key for Out is for whoever was charged."""
    charging = next((one.side for one in group if one.charged), ALLIES) or ALLIES
    endings = {}
    for side, key in ((charging, OUT.key), (other(charging), "P")):
        if len(losers := [one for one in group if one.side != side]) == 1:
            endings[side] = Option(f"{side}-outright", f"{losers[0].name} out", key=key)
    return endings


async def resolve(c: Context, model: Model) -> None:
    group = await pair_off(c, model)
    vehicle, hemmed_in = prey_of(c.state, model), await _lay_out(c, group)
    if foe := vehicle or next((one for one in group if one.side != model.side), None):
        cue_attack(c, "fight", model, foe)
    if c.reported:
        names = sides_of(group)
        title = " fights ".join([*names.values(), *([vehicle.name] if vehicle else [])])
        won = "{} win: wounds next"
        results = [Option(id, won.format(c.state.side_name(id)), ours, key=WINS[id]) for id, ours in names.items()]
        outs = _one_key_endings(group) if len(names) > 1 else {}
        if ending := await c.declare(title, "Fight", results=[*outs.values(), *results]):
            winner = next((side for side, one in outs.items() if one.value == ending), None)
            return await enter_fight(c, group, winner or ending, vehicle, hemmed_in, OUT.value if winner else "")
    before, heroes = c.state, join_battle(c, group)
    if vehicle:
        tell(c, f"{model.name} sets about {vehicle.name}.", "vehicle-fight", model)
        await strike_home(c, model, [vehicle])
        read_out(c, before, [model], vehicle, ("cannot dent", "cannot dent"))
    for bout in _bouts(group):
        if len({one.side for one in bout}) > 1 and all(c.now(one).active for one in bout):
            await _one_fight(c, [c.now(one) for one in bout], hemmed_in)
    return break_off(c, group, heroes, vehicle)


def prey_of(state: State, model: Model) -> Vehicle | None:
    return state.maybe(Vehicle, None if model.engaged else model.assaulting)


async def enter_fight(
    c: Context,
    group: Sequence[Model],
    side: str,
    prey: Vehicle | None,
    hemmed_in: Collection[str] | None = None,
    result: str = "",
) -> None:
    """One that the players rolled for themselves, and that this side won. Without a `result`, each loser's is asked."""
    before, heroes = c.state, join_battle(c, group)
    tell(c, f"The fight goes to {sides_of(group)[side]}.", "fight-roll")
    winners = [one for one in group if one.side == side]
    for loser in [prey] if prey else [one for one in group if one.side != side]:
        await take_result(c, loser, result or await ask_result(c, loser, about=loser, rule="strikes"))
        read_out(c, before, winners, loser, BEATS)
        if isinstance(loser, Model) and c.now(loser).active:
            await back_away(c, c.now(loser), winners, hemmed_in)
    break_off(c, group, heroes, prey)


def break_off(c: Context, group: Sequence[Model], heroes: Sequence[Heroic], vehicle: Vehicle | None) -> None:
    """Ends the engagement. If a hero called Time's a-wastin' and no enemy is left, his side goes on."""
    for one in group:
        disengage(c, one)
    for side in dict.fromkeys(one.side for one in heroes):
        fallen = [not c.now(one).active for one in (*group, *([vehicle] if vehicle else [])) if one.side != side]
        if fallen and all(fallen):
            _surge(c, [c.now(one) for one in group if one.side == side and c.now(one).active])


def _surge(c: Context, winners: Sequence[Model]) -> None:
    for one in winners:
        c.change(one, surging=True, moved=False, stopped=False, spent=0)
    tell(c, f"Time's a-wastin'! {listed(one.name for one in winners)} may move or charge again now.", "times-a-wastin")


def _next_up(state: State) -> Model:
    heroes = [state.maybe(Model, one.hero) for one in this_round(state).heroics]
    return next(one for one in (*filter(None, heroes), *fighters(state)) if one.fighting)


def _title(state: State, clock: Clock) -> str:
    waiting = len(fighters(state))
    return "Resolve the fight" if waiting <= 3 else f"Next fight ({plural(waiting, 'model')})"


def _fights_left(state: State, clock: Clock) -> bool:
    return clock.phase == "fight" and bool(fighters(state))


@action("next-fight", _title, Clock, applies=_fights_left, primary=True)
async def next_fight(c: Context, clock: Clock) -> None:
    await resolve(c, _next_up(c.state))


def _may_pick_fight(state: State, model: Model) -> Iterator[Refusal]:
    order = this_round(state)
    if state.clock.phase != "fight":
        yield Refusal("Only in the Fight phase.", "turn-order")
    if order.heroics and all(one.id != order.heroics[0].hero for one in melee(state, model)):
        yield Refusal("A hero's fight comes first.", "times-a-wastin")
    elif not order.heroics and order.drop not in (None, model.side):
        yield Refusal("The side with the Drop orders the fights.", "fight-pairing")


@action("fight", "Fight now", Model, applies=lambda state, model: model.fighting, objections=_may_pick_fight, key="K")
async def fight(c: Context, model: Model) -> None:
    await resolve(c, model)


def hand_weapons(state: State, model: Model) -> list[WeaponRow]:
    weapons = tables(state).weapons
    return [weapons[id] for id in model.equipment if id in weapons and weapons[id].kind == "melee"]


def blow(state: State, model: Model, victim: Unit) -> tuple[int, ...]:
    """What a model's strike needs to wound."""
    weapons = hand_weapons(state, model)
    rends = any(one.hurts_vehicles for one in weapons)
    needs = chart(state, model.strength, victim.grit) if rends else needed(state, model.strength, victim)
    limits = [(one.wounds_on,) for one in weapons if one.wounds_on and (one.hurts_vehicles or not armoured(victim))]
    return min(filter(None, (*limits, needs)), default=())


async def back_away(c: Context, loser: Model, winners: Sequence[Model], hemmed_in: Collection[str] | None) -> bool:
    """Whether it is trapped instead. `hemmed_in` is None unless the umpire has already said who would be."""
    if armoured(body(c.state, loser)):
        return False
    steps = plotted(c.state, lambda: retreat(c.state, loser, winners), list[tuple[Unit, Point]]())
    title = f"{loser.name} is trapped"
    if hemmed_in is None and not loser.prone:
        hemmed_in = [loser.id] * await is_so(c, "trapped", title, steps is None, about=loser, rule="trapped")
    trapped = loser.prone or loser.id in (hemmed_in or ())
    if not (trapped or steps):
        instruct(c, f"{loser.name}: back 1″", loser, moving=loser)
    for mover, end in () if trapped else steps or ():
        await go(c, mover, [where(c.state, mover), end])
    if trapped:
        tell(c, f"{loser.name} cannot back away, and is trapped.", "prone-fight" if loser.prone else "trapped", loser)
    return trapped


async def strike_home(
    c: Context, winner: Model, losers: Sequence[Unit], trapped: Sequence[str] = (), barrier_roll: int = 0
) -> None:
    left = summed(ATTACKS.of(winner))
    while left and (standing := [one for one in _marks(c, losers) if blow(c.state, winner, one)]):
        left -= 1
        title = f"Who does {winner.name} strike?"
        victim = await c.pick("strike", standing, by=winner.side, title=title, rule="strikes")
        for _ in range(2 if victim.id in trapped else 1):
            if c.now(victim).active:
                left += await _strike(c, winner, victim, barrier_roll)


def _marks(c: Context, losers: Sequence[Unit]) -> list[Unit]:
    """The losers who are left, and their bikes."""
    standing = [c.now(one) for one in losers if c.now(one).active]
    return [*standing, *(bike for one in standing if (bike := carrier(c.state, one)) and bike.body == "bike")]


async def _strike(c: Context, winner: Model, victim: Unit, barrier_roll: int) -> bool:
    """Whether it earns another."""
    if barrier_roll and not await gets_past(c, winner, "the barrier", barrier_roll):
        tell(c, f"{winner.name}'s blow at {victim.name} strikes the barrier.", "defended-barrier", winner)
        return False
    needs = blow(c.state, winner, victim)
    wounded, six = await roll_to_wound(c, winner, needs)
    again = six and has(winner, "dirty-fighter")
    edge = edge_of(c.state, winner, "to-wound")
    note = ", ".join([f"St {winner.strength} v Grit {victim.grit}", *edge.notes])
    why = [Fact("To wound", in_words(needs, edge.bonus), note, "wound-chart")]
    result = "a wound" if wounded else "no wound"
    text = f"{winner.name} strikes {victim.name}: {result}{', and a dirty blow to follow' if again else ''}."
    tell(c, text, "dirty-fighter" if again else "strikes", winner, why=why)
    await harm(c, victim, wounded, winner.side)
    return again
