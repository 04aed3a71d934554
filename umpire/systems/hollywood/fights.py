"""The Fight phase: splitting contacts into fights, and finding who wins each."""

from collections.abc import Iterator, Sequence

from umpire.engine.dice import D6, highest
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact, action
from umpire.engine.state import Clock, State
from umpire.engine.words import listed, plural
from umpire.systems.hollywood.measuring import where
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import ALLIES, SIDES, Heroic, Model, Vehicle, has, models, other, this_round
from umpire.systems.hollywood.rolls import dice_off, modified, spends_fame
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.strikes import attacks, back_away, hand_weapons, strike_home
from umpire.systems.hollywood.turn import fighting
from umpire.systems.hollywood.wounds import disengage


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
        drop = this_round(c.state).drop
        a, b = spare[
            int(await c.choose("split", field, by=drop, title="Which two do not fight?", rule="fight-pairing"))
        ]
        c.change(a, engaged=tuple(id for id in a.engaged if id != b.id))
        c.change(b, engaged=tuple(id for id in b.engaged if id != a.id))


def _penalty(state: State, model: Model) -> int:
    return 0 if hand_weapons(state, model) or has(model, "pugilist") else -1


async def _who_wins(c: Context, group: Sequence[Model]) -> str:
    dice, why = {}, []
    for model in sorted(group, key=lambda one: one.side != ALLIES):
        pool, title = D6.coloured(model.side or "") * attacks(model), f"{model.name} fights"
        (face,) = await c.roll("fight", pool, highest(), by=model.side, about=model, title=title, rule="fight-roll")
        dice[model.id] = modified(face, _penalty(c.state, model))
        note = f"Fightin' {model.fightin}{', unarmed -1' if _penalty(c.state, model) else ''}"
        why.append(Fact(model.name, str(dice[model.id]), note, "unarmed" if _penalty(c.state, model) else "fight-roll"))
    skill = {side: max(one.fightin for one in group if one.side == side) for side in SIDES}

    def standing(side: str) -> tuple[int, int]:
        return max(dice[one.id] for one in group if one.side == side), skill[side]

    passed: set[str] = set()
    while behind := [side for side in SIDES if standing(side) <= standing(other(side)) and side not in passed]:
        side = behind[0]
        raised = await _call_on_fame(
            c, [one for one in group if one.side == side], dice, standing(other(side)), skill[side]
        )
        passed = set() if raised else passed | {side}
    if standing(SIDES[0]) == standing(SIDES[1]):
        winner = await dice_off(c, "A tied fight", "fight-roll", *SIDES)
    else:
        winner = max(SIDES, key=standing)
    winners, losers = ([one.name for one in group if (one.side == winner) == won] for won in (True, False))
    text = f"{listed(winners)} beat{'s' * (len(winners) == 1)} {listed(losers)}"
    tell(c, f"{text}, {standing(winner)[0]} to {standing(other(winner))[0]}.", "fight-roll", why=why)
    return winner


async def _call_on_fame(
    c: Context, ours: Sequence[Model], dice: dict[str, int], theirs: tuple[int, int], skill: int
) -> bool:
    """Offers each hero the Fame that would win, or else the Fame that would force a dice-off."""
    score, their_skill = theirs
    aims = [
        (score + (skill <= their_skill), "to win the fight"),
        *[(score, "to tie the fight")] * (skill == their_skill),
    ]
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
        make_noise(c, "fight", where(c.state, group[0]), ALLIES)
    for one in group:
        c.change(one, fought=(*one.fought, *one.engaged), undercover=False)
    return heroes


async def _one_fight(c: Context, group: Sequence[Model]) -> None:
    side = await _who_wins(c, group)
    winners, losers = ([c.now(one) for one in group if (one.side == side) == won] for won in (True, False))
    stormed = max(one.across for one in winners)
    trapped = [one.id for one in losers if (one.prone if stormed else await back_away(c, one, winners))]
    for winner in winners:
        if winner.prone:
            if await c.agrees(
                "stand", f"Does {winner.name} stand up?", by=winner.side, default=True, rule="prone-fight"
            ):
                c.change(winner, prone=False)
                tell(c, f"{winner.name} gets up, but cannot strike.", "prone-fight", winner)
        elif winner.barred != "thrown-rider":
            await strike_home(c, winner, losers, trapped, winner.across)
    for winner in winners if stormed and any(c.now(one).active for one in losers) else ():
        await back_away(c, c.now(winner), losers)


def _bouts(group: Sequence[Model]) -> list[list[Model]]:
    """Those who attack across a barrier fight its defender one at a time."""
    hub = max(group, key=lambda one: (len(one.engaged), not one.across))
    singly = [one for one in group if one is not hub and one.across]
    rest = [one for one in group if one not in singly]
    return [*[rest] * (len(rest) > 1), *([one, hub] for one in singly)]


async def resolve(c: Context, model: Model) -> None:
    group = await pair_off(c, model)
    heroes = join_battle(c, group)
    if vehicle := c.state.maybe(Vehicle, model.assaulting if not model.engaged else None):
        tell(c, f"{model.name} sets about {vehicle.name}.", "vehicle-fight", model)
        await strike_home(c, model, [vehicle])
    for bout in _bouts(group):
        if len({one.side for one in bout}) > 1 and all(c.now(one).active for one in bout):
            await _one_fight(c, [c.now(one) for one in bout])
    part(c, group, heroes, vehicle)


def part(c: Context, group: Sequence[Model], heroes: Sequence[Heroic], vehicle: Vehicle | None) -> None:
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


def _in_a_fight(model: Model) -> bool:
    return model.active and bool(model.engaged or model.assaulting)


def _next_up(state: State) -> Model:
    heroes = [state.maybe(Model, one.hero) for one in this_round(state).heroics]
    return next(one for one in (*heroes, *models(state)) if one and _in_a_fight(one))


def _title(state: State, clock: Clock) -> str:
    waiting = sum(_in_a_fight(one) for one in models(state))
    return "Resolve the fight" if waiting <= 3 else f"Next fight ({plural(waiting, 'model')})"


@action(
    "next-fight", _title, Clock, applies=lambda state, clock: clock.phase == "fight" and fighting(state), primary=True
)
async def next_fight(c: Context, clock: Clock) -> None:
    await resolve(c, _next_up(c.state))


def _may_pick_fight(state: State, model: Model) -> Iterator[Refusal]:
    order = this_round(state)
    if state.clock.phase != "fight":
        yield Refusal("Only in the Fight phase.", "turn-order")
    if order.heroics and all(one.id != order.heroics[0].hero for one in melee(state, model)):
        yield Refusal("A hero's fight comes first.", "times-a-wastin")
    elif not order.heroics and model.side != order.drop:
        yield Refusal("The side with the Drop orders the fights.", "fight-pairing")


@action(
    "fight", "Fight now", Model, applies=lambda state, model: _in_a_fight(model), objections=_may_pick_fight, key="K"
)
async def fight(c: Context, model: Model) -> None:
    await resolve(c, model)
