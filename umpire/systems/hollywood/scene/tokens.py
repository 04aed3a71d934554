"""How each piece is shown. A token is made once for each state of its piece."""

from collections import Counter
from collections.abc import Iterator, Sequence

from umpire.engine.scene import Chip, Stat, Token, Track
from umpire.engine.state import Mark, TableRow, remembered
from umpire.engine.words import compass, floor_name, titled
from umpire.mechanics.pieces import Status, chips
from umpire.mechanics.scenes import named
from umpire.mechanics.tally import SET_TRACK
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Blind, Marker, Model, Unit, Unseen, Vehicle
from umpire.systems.hollywood.scene.outlines import outline
from umpire.systems.hollywood.scene.pictures import model_picture, vehicle_picture
from umpire.systems.hollywood.secrets import last_floor
from umpire.systems.hollywood.tables import HollywoodTables, ProfileRow

CACHED = 8192
STATS = {"F": "fightin", "St": "strength", "G": "grit", "A": "attacks", "W": "full_wounds", "P": "pluck"}
WARY = ("Huh?", "Was ist das?", "Comes out")
BARRED = {"dive-for-cover": "dived", "thrown-rider": "thrown", "lobotomised": "dormant"}
CONTENTS = {"entrance": "ENTRANCE", "diary": "DIARY", "map": "MAP"}
STATUSES: tuple[Status[Model], ...] = (
    Status("diary", "has_diary", "good", on_table=True),
    Status("fighting", "fighting", "bad"),
    Status("prone", "prone", "warn", on_table=True),
    Status("reload", "reloading", "warn", on_table=True),
    Status(lambda one: BARRED[one.barred], lambda one: one.barred in BARRED, "warn"),
    Status("moves again", "surging", "good", on_table=True),
    Status("Achtung!", lambda one: one.guard and one.alerted and one.reaction, "bad", on_table=True),
    Status(lambda one: one.reaction, lambda one: not one.alerted and one.reaction in WARY, "warn"),
    Status(lambda one: one.reaction, lambda one: not one.alerted and one.reaction not in ("", "Stays in", *WARY)),
    Status("fired", "fired", "warn"),
    Status("ran", lambda one: one.ran and not one.fired, "warn"),
    Status("clambered", lambda one: one.leapt and not (one.fired or one.aboard), "warn"),
    Status(lambda one: one.seat, "aboard", "info"),
    Status(lambda one: f"blind {one.blind}", lambda one: one.blind and not one.shown, "secret", on_table=True),
    Status("unseen", lambda one: not one.shown and one.side == ALLIES and not one.blind, "secret"),
    Status("indoors", lambda one: one.indoors and one.side == AXIS, "secret"),
    Status(lambda one: floor_name(one.level), "level", "info"),
    Status("undercover", "undercover", "info"),
)


def _kit(data: HollywoodTables, equipment: Sequence[str], *, fully: bool = False) -> list[str]:
    names = []
    for id, number in Counter(equipment).items():
        row = data.weapons.get(id)
        silent = " (silent)" if fully and row and row.silent else ""
        names.append(f"{row.name if row else id}{silent}{f' ×{number}' if number > 1 else ''}")
    return names


def _model_chips(model: Model) -> Iterator[Chip]:
    if not model.active:
        due = f"turn {model.arrives}" if model.arrives else "off table"
        yield Chip({"out": "out", "left": "escaped"}.get(model.status, due), "bad" if model.status == "out" else "info")
        return
    for chip in chips(model, STATUSES):
        seen_inside = chip.text == "indoors" and (model.shown or model.spied)
        yield Chip(chip.text) if seen_inside else chip


def is_secret(model: Model, audience: str) -> bool:
    return not model.shown and not (model.spied and audience == ALLIES)


def _usual_squad(model: Model) -> str:
    return "Heroes" if model.hero or model.leads else "Guards" if model.guard else "Troops"


def _hearts(unit: Unit) -> Track:
    return Track("Wounds", unit.wounds, max(unit.wounds, unit.full_wounds), style="hearts", action=SET_TRACK)


def _luck(model: Model, row: ProfileRow | None) -> Iterator[Track]:
    if most := max(model.fame, row.fame if row else 0):
        yield Track("Fame", model.fame, most, "warn", "stars", SET_TRACK)
    if most := max(model.fortune, row.fortune if row else 0):
        yield Track("Fortune", model.fortune, most, "good", "pips", SET_TRACK)


def _mark(unit: Unit, row: TableRow | None, field: str) -> Mark | None:
    """A value that the umpire has changed is his own."""
    if row is None:
        return None
    cell = field.removeprefix("full_")
    return row.mark_of(cell) if getattr(unit, field) == getattr(row, cell) else "house"


@remembered(CACHED)
def model_token(model: Model, data: HollywoodTables, secret: bool, ready: bool) -> Token:
    row = data.profiles.get(model.profile)
    stats = [Stat("S", f"{model.shootin}+" if model.shootin else "–", _mark(model, row, "shootin"))]
    stats += [Stat(name, str(getattr(model, field)), _mark(model, row, field)) for name, field in STATS.items()]
    luck = f"Fame {model.fame} · Fortune {model.fortune}"
    watching = model.guard and model.facing is not None and model.active
    detail = f"Faces {compass(model.facing or 0)}" if watching else ", ".join(_kit(data, model.equipment))
    famous = row is not None and row.fame > 0
    traits = [titled(trait).title() for trait in model.traits]
    return Token(
        **named(model) | {"squad": model.squad or ("" if model.player else _usual_squad(model))},
        group=model.side or "Others",
        at=model.at,
        level=model.level if model.active else 0,
        facing=model.facing if model.guard or model.leads else None,
        size=(model.base, model.base),
        detail=luck if famous else detail,
        stats=tuple(stats),
        tracks=(_hearts(model), *_luck(model, row)),
        chips=tuple(_model_chips(model)),
        notes=(" · ".join([*_kit(data, model.equipment, fully=True), *traits]), *([luck] if model.hero else [])),
        carrier=model.aboard if model.active else None,
        ready=ready,
        secret=secret,
        out=model.status == "out",
        picture=model_picture(model, data),
    )


@remembered(CACHED)
def ghost_token(model: Model | Unseen, id: str) -> Token:
    """Where the Axis last saw a model. The Axis has it in its roster too."""
    return Token(
        id,
        model.name if isinstance(model, Unseen) else f"{model.name}, last seen",
        model.label,
        model.side,
        group=(model.side or "") if isinstance(model, Unseen) else "",
        at=model.last_seen,
        level=model.level if isinstance(model, Unseen) else last_floor(model),
        size=(model.base, model.base),
        chips=(Chip("last seen", "secret", on_table=True),),
        ghost=True,
    )


@remembered(1024)
def blind_token(blind: Blind) -> Token:
    detail = "An unseen model, or a decoy"
    return Token(**named(blind), group="Blinds", at=blind.at, level=blind.level, shape="marker", detail=detail)


def _vehicle_chips(vehicle: Vehicle, data: HollywoodTables, turn: int) -> Iterator[Chip]:
    if not vehicle.active:
        yield Chip("wreck", "bad", on_table=True) if vehicle.status == "out" else Chip("driven off", "info")
        return
    if vehicle.disabled:
        yield Chip("disabled", "bad", on_table=True)
        return
    damage = [Chip("lost drive", "bad", on_table=True)] if vehicle.lost_drive else []
    damage += [Chip(f"lost {name}", "bad", on_table=True) for name in _kit(data, vehicle.lost_weapons)]
    if vehicle.light:
        damage.append(Chip("light damage", "warn", on_table=not vehicle.heavy))
    for when, words in ((turn, "this turn"), (turn + 1, "next turn")):
        if when in vehicle.stalled:
            damage.append(
                Chip(f"no move{' or fire' if when in vehicle.silenced else ''} {words}", "warn", when == turn)
            )
    if vehicle.reloading:
        damage.append(Chip("reload", "warn", on_table=True))
    yield from damage or [Chip("intact", "good") if vehicle.wounds == vehicle.full_wounds else Chip("holed", "warn")]
    yield from chips(vehicle, (Status("fired", "fired", "warn"),))


@remembered(1024)
def vehicle_token(vehicle: Vehicle, data: HollywoodTables, aboard: tuple[str, ...], turn: int, ready: bool) -> Token:
    row = data.vehicles.get(vehicle.profile)
    weapons, people = _kit(data, vehicle.equipment), ("crew", *aboard) if vehicle.crewed else aboard
    body = titled(vehicle.body)
    return Token(
        **named(vehicle),
        group="Vehicles",
        at=vehicle.at,
        facing=vehicle.facing or 0,
        shape="vehicle",
        size=(vehicle.width, vehicle.length),
        outline=outline(row.outline if row else "saloon", vehicle.width, vehicle.length),
        detail=" · ".join([*(weapons or [body]), ", ".join(people) or "empty"]),
        stats=(
            Stat("G", str(vehicle.grit), _mark(vehicle, row, "grit")),
            Stat("W", str(vehicle.full_wounds), _mark(vehicle, row, "full_wounds")),
            Stat("Seats", str(vehicle.seats), _mark(vehicle, row, "seats")),
            *(
                [Stat("S", f"{vehicle.shootin}+", "house"), Stat("P", str(vehicle.pluck), "house")]
                if vehicle.crewed
                else []
            ),
        ),
        tracks=(_hearts(vehicle),),
        chips=tuple(_vehicle_chips(vehicle, data, turn)),
        notes=(" · ".join([body, *weapons]), f"Aboard: {', '.join(people) or 'nobody'}"),
        ready=ready,
        out=vehicle.status == "out",
        picture=vehicle_picture(vehicle, data),
    )


@remembered(1024)
def marker_token(marker: Marker) -> Token:
    hidden = marker.kind in ("objective", "entrance")
    text = CONTENTS.get(marker.content, marker.content)
    return Token(
        **named(marker),
        group="Markers",
        at=marker.at,
        level=marker.level,
        shape="marker",
        detail="Nobody knows what this is" if hidden and marker.content == "unknown" else "",
        chips=(Chip(text, "good" if marker.found else "secret", on_table=True),) if marker.content != "unknown" else (),
        secret=hidden and not marker.found,
    )
