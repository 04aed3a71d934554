"""The fixed vocabulary in which a system describes its table. A screen draws these and knows no game."""

from dataclasses import dataclass
from typing import Literal

from umpire.engine.dice import Shown
from umpire.engine.state import Mark, Point
from umpire.engine.state.looks import Picture

Tone = Literal["plain", "info", "good", "warn", "bad", "secret"]
"""`secret` is violet, and always means that some side does not know this."""

SHADE = "Out of sight"
"""The layer of a side's shading."""


@dataclass(frozen=True, slots=True)
class Chip:
    """A state in a word or two. With `on_table` it also hangs under the token.

    It is then a marker on the real table too, unless it is secret or only a `reminder` on the screen.
    A `routine` one is put down and taken up by its player as he plays, and nobody need be told to.
    """

    text: str
    tone: Tone = "plain"
    on_table: bool = False
    reminder: bool = False
    routine: bool = False


@dataclass(frozen=True, slots=True)
class Track:
    """A count out of `most`: wounds, ammunition, armour. A small tile shows a token's first three.

    With an `action`, a tap on it changes it: that action is given its name in `track`, and the new `value`.
    """

    name: str
    value: int
    most: int
    tone: Tone = "bad"
    style: Literal["pips", "boxes", "hearts", "bullets", "stars", "number"] = "pips"
    action: str = ""
    on_table: bool = False
    """Counters show it on the real table, so the checklist follows it, as it does `bullets` off a record sheet."""


@dataclass(frozen=True, slots=True)
class Stat:
    """A `prominent` one is also on its figure's card on the player screen."""

    name: str
    value: str
    mark: Mark | None = None
    prominent: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    """A face-down card that this audience may not read has no title."""

    title: str = ""
    face_up: bool = True
    spent: bool = False
    side: str | None = None
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Tray:
    """Cards or dice lying beside the table. A `top` tray is small, and sits in the top bar."""

    title: str
    cards: tuple[Card, ...] = ()
    dice: tuple[Shown, ...] = ()
    top: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    """A table of text. With `chart`, that column's numbers are also drawn as bars against the first column."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    chart: int | None = None


@dataclass(frozen=True, slots=True)
class Token:
    """A piece as it is shown, on the table when it has an `at` and in the roster when it has a `group`.

    A `figure` takes its side's shape; a `marker` is a neutral disc; a `counter` is a square that shows `values`,
    and counters at one point share a hex; a `vehicle` is drawn from `outline`. `size` is width and length in inches.
    `outline` is closed polygons in inches about the centre, facing north: the hull first, then details on it.
    """

    id: str
    name: str
    label: str
    side: str | None = None
    group: str = ""
    at: Point | None = None
    facing: float | None = None
    level: int = 0
    shape: Literal["figure", "marker", "counter", "vehicle"] = "figure"
    size: tuple[float, float] = (1.0, 1.0)
    outline: tuple[tuple[Point, ...], ...] = ()
    turret: float | None = None
    values: str = ""
    detail: str = ""
    player: str = ""
    stats: tuple[Stat, ...] = ()
    tracks: tuple[Track, ...] = ()
    chips: tuple[Chip, ...] = ()
    notes: tuple[str, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    carrier: str | None = None
    """The token that this one rides in. It has no `at` of its own, and is drawn small on its carrier."""
    ready: bool = False
    """It has yet to act."""
    secret: bool = False
    """Some side does not know that it is here, or what it is."""
    ghost: bool = False
    """Only a last-seen marker."""
    out: bool = False
    """A casualty or a wreck."""
    squad: str = ""
    picture: Picture | None = None
    """With none, it shows its letters alone."""
    weapons: tuple[Picture, ...] = ()
    """What it carries that changes hands, drawn small beside its picture."""
    reverse: str = ""
    """The word on its back, while it is turned over."""
    photo: str = ""
    """The club's own miniature, as a small JPEG in base64. The engine fills it in, and it replaces the picture."""

    @property
    def can_still_act(self) -> bool:
        return self.ready and not self.out


@dataclass(frozen=True, slots=True)
class Overlay:
    """Something drawn over the table. `layer` names the switch that hides it.

    cone: a polygon of sight that fades from its first point out to `radius`. area: a polygon, such as a template or
    a lit hex. ring: a circle about each point. line: a dashed path. pulse: a counter with ripples, for noise.
    label: text alone. shade: a polygon, filled even-odd, over the ground that a side cannot see.
    """

    kind: Literal["cone", "area", "ring", "line", "pulse", "label", "shade"]
    points: tuple[Point, ...]
    radius: float = 0
    text: str = ""
    tone: Tone = "plain"
    side: str | None = None
    level: int | None = None
    layer: str = ""


@dataclass(frozen=True, slots=True)
class Shape:
    """A piece of terrain: an area when `closed`, else a line of `width`. `level` None is on every level."""

    kind: str
    points: tuple[Point, ...]
    closed: bool = False
    width: float = 0
    name: str = ""
    level: int | None = None
    side: str | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    """One hex. Its terrain is among the board's shapes."""

    name: str
    centre: Point
    corners: tuple[Point, ...]
    level: int = 0


@dataclass(frozen=True, slots=True)
class Board:
    """The ground. Keep it the same object while the terrain is unchanged: screens repaint it only when it is new.

    The ruler counts in `unit`s of `unit_inches` each. `picture` is a background image in base64.
    """

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    cells: tuple[Cell, ...] = ()
    levels: int = 1
    unit: str = "″"
    unit_inches: float = 1
    ground: Literal["grass", "town", "moor", "floor", "waste"] = "grass"
    night: bool = False
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    sides: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    """All that a system shows. `phases` are ids, as in `Clock.phase`; `hint` says plainly what can be done now."""

    board: Board | None = None
    tokens: tuple[Token, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    phases: tuple[str, ...] = ()
    status: tuple[Chip, ...] = ()
    trays: tuple[Tray, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    story: tuple[str, ...] = ()
    hint: str = ""
    counts: tuple[Track, ...] = ()
    """Those of the whole game that the umpire keeps, such as noise. Their actions are the `Clock`'s."""
    record_sheets: bool = False
    """On the tally board, each tile is a whole record sheet."""
    keeps_counts: bool = False
    """The tally board takes the place of counters, so the checklist asks for none."""
    own_boards: bool = False
    """Each side plays on a real board of its own, which shows only what it knows."""
    teams: tuple[Team, ...] = ()
    at_once: bool = False
    """It is nobody's go, because it is everybody's."""

    def allied(self, one: str | None, other: str | None) -> bool:
        return one == other or any(one in team.sides and other in team.sides for team in self.teams)

    def team_name(self, side: str | None) -> str:
        """Empty for a side that plays alone."""
        return next((team.name for team in self.teams if side in team.sides), "")


BeatKind = Literal["move", "shot", "fight", "blast", "collapse", "roll", "reveal", "noise", "hurt", "fall", "result"]


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened, for a screen to act out. `piece` and `target` are tokens' ids.

    move: `piece` goes along `points`. shot, fight: `piece` attacks `target`, at the last point, and from the
    first if there are two. blast, noise: it spreads from its point or `target` to `radius`.
    collapse: what stood within `points` comes down. reveal: `piece` comes to light. hurt: `piece` suffers `text`.
    fall: `piece` is out. roll: `dice` land. result: `text` is a whole sentence. With no positions there are no points.
    """

    kind: BeatKind
    piece: str | None = None
    target: str | None = None
    points: tuple[Point, ...] = ()
    radius: float = 0
    text: str = ""
    dice: tuple[Shown, ...] = ()
    need: str = ""
    """What an attack's dice must do, for when the roll itself does not say."""
