"""The umpire's own actions, which every system has. Each takes all that it needs in its command, and never pauses."""

from collections import Counter
from typing import Any

from pydantic import ValidationError

from umpire.engine.actions import Action
from umpire.engine.dice import MOST_DICE, d
from umpire.engine.entities import EVERYONE, MOST_PIECES, UMPIRE, Entity, Piece, Settings
from umpire.engine.errors import BadInput
from umpire.engine.fields import Bearing, Number, Text, describe, pick, read_point
from umpire.engine.readings import total
from umpire.engine.steps import Fact
from umpire.engine.system import System
from umpire.engine.table import Table
from umpire.engine.vetting import vet, vet_names
from umpire.engine.words import listed, titled

FREE_ROLL = "free-roll"


def umpires_actions(system: System) -> tuple[Action, ...]:
    def own(id: str, title: str, run: Any, actor: type[Entity] | None = None, *, rules: bool = False) -> Action:
        more: dict[str, Any] = {"actor": actor} if actor else {}
        return Action(id, title, lambda t, entity: run(t, system, entity), umpires=True, rules=rules, **more)

    return (
        own("note", "Note", _note),
        own(FREE_ROLL, "Free roll", _free_roll),
        own("adjust", "Adjust", _adjust, Entity),
        own("add", "Add a piece", _add),
        own("remove", "Remove", _remove, Piece),
        own("sync", "Sync", _sync, Piece),
        own("settings", "Game options", _settings),
        own("last-turn", "Last turn", _last_turn, rules=True),
        own("score-now", "Score now", _score_now, rules=True),
    )


def explained(error: ValidationError) -> BadInput:
    causes = (f"{titled(' '.join(map(str, one['loc'])))}: {one['msg']}".lstrip(": ") for one in error.errors()[:3])
    return BadInput("; ".join(causes))


def _readers(t: Table) -> str:
    return pick(UMPIRE, EVERYONE, *t.state.sides).check(t.args.get("to", UMPIRE))


async def _note(t: Table, system: System, _: Entity) -> None:
    text = Text().check(t.args.get("text", "")).strip()
    if not text:
        raise BadInput("A note needs some text.")
    t.log(text, to=_readers(t))


async def _free_roll(t: Table, system: System, _: Entity) -> None:
    number = int(Number(1, MOST_DICE).check(t.args.get("dice", 1)))
    die = d(int(Number(2, 100).check(t.args.get("sides", 6))))
    reason = Text(200).check(t.args.get("reason", "")).strip()
    rolled = await t.roll(FREE_ROLL, die * number, total(), by=None)
    t.log(f"Free roll of {number}{die.name}{f' ({reason})' if reason else ''}: {rolled}.", to=_readers(t))


async def _adjust(t: Table, system: System, entity: Entity) -> None:
    """The args are the fields to change."""
    if "id" in t.args:
        raise BadInput("An id cannot be changed.")
    before = t.state
    try:
        new = t.put(entity.but(**t.args))
    except ValidationError as error:
        raise explained(error) from None
    vet_names(t.state, new)
    changed = [name for name in t.args if getattr(entity, name) != getattr(new, name)]
    why = [fact for name in changed for fact in _differences(name, getattr(entity, name), getattr(new, name))]
    what = listed(fact.name[:1].lower() + fact.name[1:] for fact in why) if why else "nothing"
    t.log(f"The umpire adjusts {getattr(entity, 'name', 'the ' + entity.id)}: {what}.", to=UMPIRE, why=why)
    await _settle(t, system)
    vet(system, before, t.state, entity.id)


def _differences(name: str, was: Any, now: Any) -> list[Fact]:
    """Of a list of things such as terrain, which have come and gone."""
    whole = [Fact(titled(name), _brief(now), f"was {_brief(was)}")]
    if not all(isinstance(value, tuple) and all(hasattr(one, "kind") for one in value) for value in (was, now)):
        return whole
    gone, come = (Counter(map(_called, Counter(one) - Counter(other))) for one, other in ((was, now), (now, was)))
    parts = {"Adds": come - gone, "Changes": come & gone, "Removes": gone - come}
    told = {
        verb: ", ".join(f"{n} × {one}" if n > 1 else one for one, n in part.items()) for verb, part in parts.items()
    }
    return [Fact(f"{verb} {_brief(things)}", "") for verb, things in told.items() if things] or whole


def _called(thing: Any) -> str:
    return str(getattr(thing, "name", "") or titled(thing.kind).lower())


def _brief(value: object) -> str:
    text = str(value)
    return text if len(text) <= 60 else text[:59] + "…"


async def _add(t: Table, system: System, _: Entity) -> None:
    """The args are a placement's fields, with `at` as a point and no id."""
    if len(t.state.all(Piece)) >= MOST_PIECES:
        raise BadInput(f"A game holds at most {MOST_PIECES:,} pieces.")
    fields = dict(t.args)
    profiles = {profile.id: profile for profile in system.profiles(t.state["tables"])}
    fields["profile"] = pick(*profiles).check(fields.get("profile"))
    if fields.get("side"):
        fields["side"] = pick(*t.state.sides).check(fields["side"])
    if system.board and (at := fields.pop("at", None)) is not None:
        fields |= system.board.place(t.state, read_point(at))
    try:
        placement = system.placement.model_validate(
            {"id": t.new_id(f"extra-{fields.get('side') or 'piece'}"), **fields}
        )
    except ValidationError as error:
        raise explained(error) from None
    await system.recruit(t, placement)
    t.log(f"The umpire adds {placement.name or profiles[placement.profile].title}.", to=UMPIRE)
    await _settle(t, system)


async def _remove(t: Table, system: System, piece: Piece) -> None:
    t.remove(piece)
    t.log(f"The umpire removes {piece.name}.", to=UMPIRE)
    await _settle(t, system)


async def _settle(t: Table, system: System) -> None:
    t.args = {}  # They named fields and options, and must not answer a question that shares a name with one.
    if not t.state.clock.over:
        await system.settle(t)


async def _sync(t: Table, system: System, piece: Piece) -> None:
    """Corrects `at` or `facing` to match the miniatures."""
    if system.board and "at" in t.args:
        place = system.board.place(t.state, read_point(t.args["at"]))
        if not place.keys() <= type(piece).model_fields.keys():
            raise BadInput(f"{piece.name} has no place on the table.")
        t.change(piece, **place)
    if "facing" in t.args:
        t.change(piece, facing=Bearing().check(t.args["facing"]))
    t.log(f"{piece.name} is corrected to match the table.", to=UMPIRE)


async def _settings(t: Table, system: System, _: Entity) -> None:
    """The args are `measuring` and any of the system's options."""
    args = dict(t.args)
    settings = t.state.one(Settings)
    if (measuring := pick(*system.measuring).check(args.pop("measuring", settings.measuring))) != settings.measuring:
        t.change(settings, measuring=measuring)
        t.log(f"Measuring is now by {'neither map nor tape' if measuring == 'none' else measuring}.", to=EVERYONE)
    options = {option.id: option for option in system.options}
    for id, given in args.items():
        option = options[pick(*options).check(id)]
        if (value := option.field.check(given)) != t.state.option(option.id):
            t.change(settings, options={**t.now(settings).options, option.id: value})
            t.log(f"{option.title}: {describe(option.field, value)}.", option.rule, to=EVERYONE)
    await _settle(t, system)


async def _last_turn(t: Table, system: System, _: Entity) -> None:
    clock = t.change(t.state.clock, last_turn=max(t.state.clock.turn, 1))
    t.log(f"The umpire calls time: turn {clock.last_turn} is the last.", to=EVERYONE)


async def _score_now(t: Table, system: System, _: Entity) -> None:
    t.log("The umpire stops play and scores the game as it stands.", to=EVERYONE)
    await system.score(t)
