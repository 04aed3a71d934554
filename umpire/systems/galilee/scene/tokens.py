"""A figure's token and character sheet."""

from collections.abc import Iterator

from umpire.engine.scene import Chip, Stat, Token, Track
from umpire.engine.state import State
from umpire.engine.state.looks import Picture
from umpire.engine.words import plural
from umpire.mechanics.modifiers import summed
from umpire.mechanics.pieces import Status, chips
from umpire.mechanics.scenes import named, shown_at
from umpire.mechanics.tally import SET_TRACK
from umpire.systems.galilee.combat.shots import bonuses
from umpire.systems.galilee.figures import Figure, Sighting, arms, is_hidden, skill
from umpire.systems.galilee.ground.paths import stride
from umpire.systems.galilee.ground.town import bar
from umpire.systems.galilee.tables import COLOURS, Weapon, number, tables
from umpire.systems.galilee.turn.activation import actions_left, is_to_act

STATUSES = (
    Status[Figure]("Ready", "ready", "warn", on_table=True),
    Status[Figure]("aiming", "aiming", "info", on_table=True),
    Status[Figure]("bipod", "bipod", "info", on_table=True),
)


def token(state: State, figure: Figure, counted: bool = True) -> Token:
    """Unless its actions are all `counted`, nobody can say how many it has left."""
    group, main, talent = figure.side or "", arms(state, figure).get("main"), skill(state, figure)
    if not figure.health:
        return Token(**named(figure), group=group, chips=(Chip("out", "bad"),), out=True)
    return Token(
        **named(figure),
        group=group,
        at=shown_at(state, figure.at),
        level=figure.level,
        detail=" · ".join(filter(None, (main.weapon.name if main else "", talent.name))),
        stats=tuple(_stats(state, figure)),
        tracks=tuple(_tracks(state, figure, counted)),
        chips=tuple(_chips(state, figure, counted)),
        notes=(
            *(describe(arm.weapon) for arm in arms(state, figure).values()),
            *([f"{talent.name}: {talent.text}"] if talent.name else ()),
        ),
        ready=counted and is_to_act(state, figure),
        secret=is_hidden(state, figure) and not state.clock.over,
        picture=_picture(state, figure),
    )


def _picture(state: State, figure: Figure) -> Picture:
    character, talent = tables(state).characters.get(figure.profile), skill(state, figure)
    weapon = tables(state).weapons.get(figure.weapon)
    if character and character.picture:
        return character.picture
    if talent.orders or talent.heals:
        return "leader" if talent.orders else "medic"
    if weapon is None or len(weapon.dice) < 3:
        return "agent"
    if weapon.blast or weapon.bipod:
        return "launcher" if weapon.blast else "gunner"
    return "sniper" if weapon.single_shot else "rifleman" if weapon.accurate else "trooper"


def marker(state: State, sighting: Sighting) -> Token:
    return Token(
        **named(sighting),
        at=shown_at(state, sighting.at),
        level=sighting.level,
        detail=f"Last seen on turn {sighting.turn}" if sighting.turn else "Last seen at deployment",
        chips=(Chip(f"seen turn {sighting.turn}", on_table=True),),
        ghost=True,
    )


def _stats(state: State, figure: Figure) -> Iterator[Stat]:
    known = tables(state)
    character = known.characters.get(figure.profile)
    mark = character.mark_of("toughness") if character else "house"
    yield Stat("Toughness", str(figure.toughness), mark, prominent=True)
    if main := arms(state, figure).get("main"):
        for name, modifiers in zip(("Accurate", "Deadly"), bonuses(state, figure, main), strict=True):
            if bonus := summed(modifiers):
                yield Stat(name, f"{bonus:+}", main.weapon.mark_of(name.lower()), prominent=True)
    moving = skill(state, figure).mark if skill(state, figure).move else known.numbers["move"].mark_of("value")
    yield Stat("Move", plural(stride(state, figure) / bar(state), "bar"), moving)
    if main:
        yield Stat("Weapon", main.weapon.dice.upper(), main.weapon.mark_of("dice"))
    if figure.grenades and (grenade := arms(state, figure).get("grenade")):
        yield Stat("Grenade", grenade.weapon.dice.upper(), grenade.weapon.mark_of("dice"))


def _tracks(state: State, figure: Figure, counted: bool) -> Iterator[Track]:
    yield Track(
        "Health", figure.health, max(figure.health, figure.full_health), "bad", "hearts", SET_TRACK, on_table=True
    )
    main = arms(state, figure).get("main")
    if main and main.ammo is not None:
        yield Track("Ammo", main.ammo, max(main.ammo, main.weapon.ammo), "warn", "bullets", SET_TRACK)
    yield Track("Grenades", figure.grenades, max(1, figure.grenades), "good", action=SET_TRACK)
    if counted:
        yield Track("Actions", actions_left(state, figure), number(state, "actions"), "info")


def _chips(state: State, figure: Figure, counted: bool) -> Iterator[Chip]:
    main = arms(state, figure).get("main")
    if figure.extra_action:
        yield Chip("extra action", "good", True)
    elif counted and figure.actions_used and is_to_act(state, figure):
        yield Chip(f"{plural(actions_left(state, figure), 'action')} left", "info")
    yield from chips(figure, STATUSES)
    if main and main.ammo == 0:
        yield Chip("empty", "bad", True)
    if figure.level:
        yield Chip("upstairs" if figure.level == 1 else f"level {figure.level}", on_table=True)
    if is_hidden(state, figure) and not state.clock.over:
        yield Chip("unseen", "secret")


def describe(weapon: Weapon) -> str:
    abilities = (
        weapon.accurate and f"Accurate +{weapon.accurate}",
        weapon.bipod and "Bipod",
        weapon.blast and f"Blast {weapon.blast}",
        weapon.deadly and f"Deadly +{weapon.deadly}",
        weapon.single_shot and "Single Shot",
        weapon.reach and f"up to {plural(weapon.reach, 'bar')}",
    )
    dice = " + ".join(COLOURS[letter] for letter in weapon.dice.upper())
    return f"{weapon.name}: {', '.join([dice, *(one for one in abilities if isinstance(one, str))])}"
