"""The umpire's own actions, which every system has. Each takes all that it needs in its command, and never pauses."""

from collections import Counter
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from umpire.engine.commands.photos import PHOTO, photograph, set_photo
from umpire.engine.commands.place_names import as_shown, as_typed
from umpire.engine.commands.playability import check_playable, check_sides
from umpire.engine.dice import MOST_DICE, d, total
from umpire.engine.dice.notation import read_notation
from umpire.engine.dice.roll_tables import meaning, read_table
from umpire.engine.errors import BadInput
from umpire.engine.fields import Bearing, Number, Text, describe, pick, read_point
from umpire.engine.rules import Action, Context, Fact, System
from umpire.engine.rules.any_dice import roll_notation
from umpire.engine.state import EVERYONE, MOST_PIECES, UMPIRE, Entity, Piece, Settings
from umpire.engine.state.validation import causes_of, complaint
from umpire.engine.words import listed, titled

FREE_ROLL = "free-roll"
BRING_BACK = "bring-back"
WAYS = {
    "map": "The game is played on the map.",
    "tape": "The game is on the real table, and the map is a sketch.",
    "none": "The game is on the real table.",
}


def umpires_actions(system: System) -> tuple[Action, ...]:
    def own(id: str, title: str, run: Any, actor: type[Entity] | None = None, *, rules: bool = False) -> Action:
        more: dict[str, Any] = {"actor": actor} if actor else {}
        return Action(id, title, lambda c, entity: run(c, system, entity), umpires=True, rules=rules, **more)

    return (
        own("note", "Note", _note),
        own(FREE_ROLL, "Free roll", _free_roll),
        own("adjust", "Adjust", _adjust, Entity),
        own("add", "Add a piece", _add),
        own(PHOTO, "Photograph", photograph),
        own("remove", "Remove", _remove, Piece),
        replace(own(BRING_BACK, "Bring back", _bring_back, Piece, rules=True), listed=False),
        own("sync", "Sync", _sync, Piece),
        own("settings", "Game options", _settings),
        own("last-turn", "Last turn", _last_turn, rules=True),
        own("score-now", "Score now", _score_now, rules=True),
    )


def explained(error: ValidationError) -> BadInput:
    first = causes_of(error)[:3]
    causes = (f"{titled(' '.join(map(str, one['loc'])))}: {complaint(one)}".lstrip(": ") for one in first)
    return BadInput("; ".join(causes))


def _readers(c: Context) -> str:
    return pick(UMPIRE, EVERYONE, *c.state.sides).check(c.args.get("to", UMPIRE))


async def _note(c: Context, system: System, _: Entity) -> None:
    text = Text().check(c.args.get("text", "")).strip()
    if not text:
        raise BadInput("A note needs some text.")
    c.log(text, to=_readers(c))


async def _free_roll(c: Context, system: System, _: Entity) -> None:
    """The args are a `notation`, or else a number of `dice` and their `sides`; and a `table`, a row to a line."""
    reason, readers = Text(200).check(c.args.get("reason", "")).strip(), _readers(c)
    table = read_table(Text().check(c.args.get("table", "")))
    if "notation" in c.args:
        rolled = await roll_notation(c, FREE_ROLL, dice := read_notation(Text().check(c.args["notation"])), by=None)
        written = str(dice)
    else:
        number = int(Number(1, MOST_DICE).check(c.args.get("dice", 1)))
        die = d(int(Number(2, 100).check(c.args.get("sides", 6))))
        rolled, written = await c.roll(FREE_ROLL, die * number, total(), by=None), f"{number}{die.name}"
    result = f"{rolled}, {words.rstrip('.')}" if (words := meaning(table, rolled)) else rolled
    c.log(f"Free roll of {written}{f' ({reason})' if reason else ''}: {result}.", to=readers)


async def _adjust(c: Context, system: System, entity: Entity) -> None:
    """The args are the fields to change."""
    if "id" in c.args:
        raise BadInput("An id cannot be changed.")
    before, fields = c.state, {entity.formerly.get(name, name): value for name, value in c.args.items()}
    fields = as_typed(system, before, type(entity), fields)
    try:
        new = c.put(entity.but(**fields))
    except ValidationError as error:
        raise explained(error) from None
    check_sides(c.state, new)
    system.vet(c.state, entity, new)
    changed = [name for name in fields if getattr(entity, name) != getattr(new, name)]
    was, now = as_shown(system, before, entity), as_shown(system, before, new)
    why = [
        fact for name in changed for fact in _differences(entity.title_of(name), getattr(was, name), getattr(now, name))
    ]
    what = listed(fact.name[:1].lower() + fact.name[1:] for fact in why) if why else "nothing"
    c.log(f"The umpire adjusts {getattr(entity, 'name', 'the ' + entity.id)}: {what}.", to=UMPIRE, why=why)
    await _settle(c, system)
    check_playable(system, before, c.state, entity.id)


def _differences(title: str, was: Any, now: Any) -> list[Fact]:
    """Of a list of things such as terrain, which have come and gone."""
    whole = [Fact(title, _brief(now), f"was {_brief(was)}")]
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


async def _add(c: Context, system: System, _: Entity) -> None:
    """The args are a placement's fields, with `at` as a point and no id."""
    if len(c.state.all(Piece)) >= MOST_PIECES:
        raise BadInput(f"A game holds at most {MOST_PIECES:,} pieces.")
    fields = as_typed(system, c.state, system.placement, c.args)
    profiles = {profile.id: profile for profile in system.profiles(c.state["tables"])}
    fields["profile"] = pick(*profiles).check(fields.get("profile"))
    if fields.get("side"):
        fields["side"] = pick(*c.state.sides).check(fields["side"])
    if system.board and (at := fields.pop("at", None)) is not None:
        fields |= system.board.place(c.state, read_point(at))
    try:
        placement = system.placement.model_validate(
            {"id": c.new_id(f"extra-{fields.get('side') or 'piece'}"), **fields}
        )
    except ValidationError as error:
        raise explained(error) from None
    await system.recruit(c, placement)
    c.log(f"The umpire adds {placement.name or profiles[placement.profile].title}.", to=UMPIRE)
    await _settle(c, system)


async def _remove(c: Context, system: System, piece: Piece) -> None:
    c.remove(piece)
    set_photo(c, [piece.id], "")
    c.log(f"The umpire removes {piece.name}.", to=UMPIRE)
    await _settle(c, system)


async def _bring_back(c: Context, system: System, piece: Piece) -> None:
    """A house rule, for a player who is out early. The arg `as` holds the piece's fields as it came into play."""
    fields, c.args = c.args.get("as"), {}
    if not getattr(piece, "lost", False) or system.telling.health(c.state, piece):
        raise BadInput(f"{piece.name} has not fallen.")
    if not isinstance(fields, dict):
        raise BadInput(f"Say how {piece.name} came into play.")
    try:
        fresh = piece.model_validate({**fields, "id": piece.id, "name": piece.name, "player": piece.player})
        back = c.put(system.telling.revived(c.state, fresh))
    except ValidationError as error:
        raise explained(error) from None
    check_sides(c.state, back)
    system.vet(c.state, piece, back)
    who, side = piece.player or c.state.side_name(fresh.side), fresh.side or ()
    news = f"House rule: {who} is back in the game."
    c.log(f"House rule: {piece.name} comes back for {who}, as at the start.", to=side, otherwise=news)
    c.headline(news, to=EVERYONE)
    c.job(f"Put {piece.name} back on the table where it began, unhurt", to=side)


async def _settle(c: Context, system: System) -> None:
    c.args = {}  # They named fields and options, and must not answer a question that shares a name with one.
    if not c.state.clock.over:
        await system.settle(c)


async def _sync(c: Context, system: System, piece: Piece) -> None:
    """Corrects `at` or `facing` to match the miniatures."""
    if system.board and "at" in c.args:
        place = system.board.place(c.state, read_point(c.args["at"]))
        if not place.keys() <= type(piece).model_fields.keys():
            raise BadInput(f"{piece.name} has no place on the table.")
        c.change(piece, **place)
    if "facing" in c.args:
        c.change(piece, facing=Bearing().check(c.args["facing"]))
    c.log(f"{piece.name} is corrected to match the table.", to=UMPIRE)
    await _settle(c, system)


async def _settings(c: Context, system: System, _: Entity) -> None:
    """The args are `measuring` and any of the system's options."""
    args = dict(c.args)
    settings = c.state.one(Settings)
    if (measuring := pick(*system.measuring).check(args.pop("measuring", settings.measuring))) != settings.measuring:
        c.change(settings, measuring=measuring)
        c.log(f"Measuring is now by {'neither map nor tape' if measuring == 'none' else measuring}.", to=EVERYONE)
        c.headline(WAYS[measuring], to=EVERYONE)
    options = {option.id: option for option in system.options}
    for id, given in args.items():
        option = options[pick(*options).check(id)]
        if (value := option.field.check(given)) != c.state.option(option.id):
            c.change(settings, options={**c.now(settings).options, option.id: value})
            c.log(f"{option.title}: {describe(option.field, value)}.", option.rule, to=EVERYONE)
    await _settle(c, system)


async def _last_turn(c: Context, system: System, _: Entity) -> None:
    clock = c.change(c.state.clock, last_turn=max(c.state.clock.turn, 1))
    c.log(f"The umpire calls time: turn {clock.last_turn} is the last.", to=EVERYONE)


async def _score_now(c: Context, system: System, _: Entity) -> None:
    c.log("The umpire stops play and scores the game as it stands.", to=EVERYONE)
    await system.score(c)
