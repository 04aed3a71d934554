"""Record cards: each piece as a token."""

from collections.abc import Iterator
from typing import Literal

from umpire.engine.scene import Chip, Sheet, Stat, Token, Track
from umpire.engine.state import State
from umpire.engine.words import inches, plural
from umpire.mechanics.pieces import Status, chips
from umpire.mechanics.scenes import Named, named
from umpire.mechanics.tally import SET_TRACK
from umpire.systems.steelrift.display.pictures import model_picture
from umpire.systems.steelrift.orders.smash import standing_pool
from umpire.systems.steelrift.pieces import Mine, Model, Strike, activation
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import criticals, damage_rating, guns, speed, thresholds, together, unit, unit_name

CRITICALS = ("Move and jump −1″", "Weapon damage −1", "One order only")
STATUSES = (
    Status[Model]("Redline", "redline", "bad", on_table=True),
    Status[Model]("Hunkered Down", "hunkered", "info", on_table=True),
    Status[Model]("dug in", "dug_in", "info", on_table=True),
)


def model_token(state: State, model: Model) -> Token:
    kit = [numbers(state).kit(id).name for id in model.kit]
    pilot = [f"Pilot: {model.pilot}"] if model.pilot else []
    return Token(
        **_named(model),
        group="In bunkers" if model.inside and not model.squad else model.side or "",
        at=model.at if model.in_play else None,
        facing=model.heading if model.is_hev else None,
        size=(model.base, model.base),
        detail=_detail(state, model),
        stats=tuple(_stats(state, model)),
        tracks=tuple(_tracks(state, model)),
        chips=(Chip("destroyed", "bad"),) if model.lost else tuple(_chips(state, model)),
        notes=(*pilot, *kit),
        sheets=tuple(_sheets(state, model)),
        carrier=model.inside if not model.lost and model.inside and model.inside in state else None,
        ready=_to_act(state, model),
        out=model.lost,
        picture=model_picture(model),
    )


def _named(model: Model) -> Named:
    """A squadron is a squad on the tally board, unless it has been put in another."""
    own = named(model)
    if model.in_squadron and not model.squad:
        own["squad"] = model.squadron or f"{model.kind.title()}s"
    return own


def _to_act(state: State, model: Model) -> bool:
    """A squadron counts once, by its leader."""
    waiting = turns.playing(state) and model.in_play and not model.activated and model.kind != "infantry"
    return waiting and not state.clock.over and unit(state, model)[0].id == model.id


def _detail(state: State, model: Model) -> str:
    if model.is_hev:
        motive = "" if model.motive == "biped" else f" {model.motive.title()}"
        return f"{model.weight_class.title()}{motive}, {model.tons} t"
    return unit_name(model) if model.in_squadron else model.design


def _stats(state: State, model: Model) -> Iterator[Stat]:
    row = numbers(state).models.get(model.profile) or numbers(state).classes[model.weight_class]
    if model.move:
        yield Stat("Move", inches(speed(state, model)), row.mark_of("move"))
    if model.jump:
        yield Stat("Jump", inches(speed(state, model, jumping=True)), row.mark_of("jump"))
    yield Stat("Defence", f"{model.defence}+", row.mark_of("defence"))
    if model.is_hev:
        yield Stat("Smash", str(standing_pool(state, model)), row.mark_of("smash"))
    yield Stat("Tons", str(model.tons), row.mark_of("tons"))


def _tracks(state: State, model: Model) -> Iterator[Track]:
    if model.is_hev:
        yield Track("Armour", model.armour, max(model.armour, model.full_armour), "info", "boxes", SET_TRACK)
    most = max(model.structure, model.full_structure)
    style: Literal["boxes", "hearts"] = "boxes" if most > 1 else "hearts"
    yield Track("Structure" if model.is_hev else "Hits", model.structure, most, "bad", style, SET_TRACK)
    for gun in guns(state, [model]):
        if gun.left is not None:
            yield Track(gun.name, gun.left, gun.weapon.limited, "warn", "bullets", "set-ammunition")
    for name, left in (("Mines", model.mines), ("Pilot's re-rolls", model.rerolls)):
        if left:
            yield Track(name, left, left, "warn", "number", SET_TRACK)


def _chips(state: State, model: Model) -> Iterator[Chip]:
    now, hurt = activation(state), criticals(state, model)
    if now and turns.is_active(state, model):
        left, noun = (now.commands, "command") if now.commands else (turns.orders_left(state), "order")
        orders = f"{plural(left, noun)} left" if left else "last order"
        yield Chip(orders, "good", on_table=model.id == now.unit, reminder=True)
    elif model.activated:
        yield Chip("activated")
    locked = state.maybe(Model, now.locked) if now else None
    yield from chips(model, STATUSES)
    for shown, chip in (
        (locked and together(locked, model), Chip("locked on", "warn", on_table=True, reminder=True)),
        (hurt.crippled, Chip("one order", "bad")),
        (hurt.weakened, Chip("damage −1", "warn")),
        (hurt.slowed, Chip("move −1″", "warn")),
        (model.leader, Chip("leader", "info")),
        (model.inside, Chip("inside")),
        (model.lent, Chip("designator lent")),
    ):
        if shown:
            yield chip


def _sheets(state: State, model: Model) -> Iterator[Sheet]:
    rows = []
    for gun in guns(state, [model]):
        damage = "–" if gun.is_melee else str(damage_rating(state, gun.weapon, [model]))
        rows.append((gun.name, damage, gun.weapon.summary(model.rank)))
    if rows:
        yield Sheet("Weapons", ("Weapon", "Dmg", "Traits"), tuple(rows))
    steps = {
        name: model.full_structure - lost
        for name, lost in zip(CRITICALS, thresholds(state, model), strict=True)
        if lost
    }
    lines = [(name, "in effect" if model.structure <= left else f"at structure {left}") for name, left in steps.items()]
    if lines:
        yield Sheet("Criticals", ("Effect", "When"), tuple(lines))


def strike_token(state: State, strike: Strike) -> Token:
    row = numbers(state).strikes.get(strike.asset)
    left = max(0, row.limited - strike.fired) if row else 0
    called = strike.called_in == state.clock.turn > 0
    own = named(strike)
    own["squad"] = "Off table"
    return Token(
        **own,
        group=strike.side or "",
        shape="marker",
        picture="barrage",
        detail="Off-table asset",
        stats=(Stat("Damage", row.damage, row.mark_of("damage")),) if row else (),
        tracks=(Track("Uses", left, row.limited, "warn", "bullets", "set-uses"),) if row else (),
        chips=(Chip("called"),) if called else (),
        notes=(row.summary(0),) if row else (),
    )


def mine_token(state: State, mine: Mine) -> Token:
    row = numbers(state).support_weapons["mine"]
    return Token(
        **named(mine),
        group="Mines",
        at=mine.at,
        shape="marker",
        size=(0.8, 0.8),
        picture="mine",
        detail="Mine drone",
        stats=(Stat("Damage", row.damage, row.mark_of("damage")),),
        notes=(row.summary(0),),
    )
