"""The workshop's pages: which parts of a game file each shows, and how."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

from ui.forms.schema import Shape
from ui.widgets.basics import Item, button, column, divider, frame, label, row
from ui.widgets.blanks import Picker
from ui.widgets.chips import ToggleChip
from ui.widgets.layouts import Flow
from ui.workshop import naming, wording
from ui.workshop.form import Form
from ui.workshop.grids import entry_box, legend, results_grid, rows_grid
from ui.workshop.spots import Route, Spot
from umpire.engine.words import folded, titled
from umpire.language.game_file import KINDS
from umpire.storage.catalogue.shelving import stem_of

GAME, FILE = "game", "file"
"""The first page has whatever no other shows. The last is the text itself."""


@dataclass(frozen=True, slots=True)
class Section:
    """`columns` make it a grid, with a row for each entry. Otherwise one entry is open, with its `first` fields."""

    title: str
    about: str
    noun: str = ""
    columns: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    fresh: Any = None


SECTIONS = {
    GAME: Section("The game", "Its name, its board, and what the sides may not see."),
    "turn": Section("The turn", "Its phases in order, and who goes when in each."),
    "profiles": Section(
        "Profiles", "Each kind of piece, with any statistics you like.", "profile", ("models", "points")
    ),
    "weapons": Section("Weapons", "A profile takes them under its More.", "weapon", ("count",)),
    "tracks": Section(
        "Tracks",
        "What is counted, such as wounds, ammunition or a side’s orders.",
        "track",
        ("of", "size", "starts", "vital", "style"),
    ),
    "statuses": Section("Statuses", "Markers on a piece, and what each forbids.", "status", ("until", "tone", "key")),
    "terrain": Section(
        "Terrain",
        "What each kind does. One of your own borrows a look, and is in the editor’s palette.",
        "kind",
        ("looks-like", "cover", "cost", "blocks", "conceals"),
    ),
    "actions": Section(
        "Actions",
        "What a piece can do. With none, the game is an open table.",
        "action",
        first=("target", "require", "modifiers", "steps", "text"),
    ),
    "outcomes": Section(
        "Outcomes", "Steps with a name, for any table or action.", "outcome", fresh=[{"say": "Something happens."}]
    ),
    "tables": Section(
        "Tables", "What each roll gives.", "table", fresh={"rows": {"1-3": "Nothing", "4-6": "Something"}}
    ),
    "nearby": Section(
        "Auras", "Counts of the pieces near one, read as actor.NAME.", "aura", fresh={"of": "friends", "within": "6"}
    ),
    "decks": Section("Decks", "Cards to draw, deal and play.", "deck", fresh={"cards": {"First card": {}}}),
    FILE: Section("The file", "The same game as text. Whatever you type here is in the forms too."),
}
WITH_THE_TURN = ("first", "turn")
IN_THE_FILE = ("id", "dice")
"""These have no form."""


def section_of(route: Route) -> str:
    key = route[0] if route else FILE
    return FILE if key in IN_THE_FILE else "turn" if key in WITH_THE_TURN else str(key) if key in SECTIONS else GAME


def parts_of(id: str, form: Form, root: Spot, opened: str, open: Callable[[str], None]) -> Iterator[Item]:
    """`opened` is the key of the entry whose own form is shown, and `open` shows another's."""
    fields = form.fields(form.shape())
    if id == GAME:
        yield form.record(root, form.shape(), without=[key for key in fields if section_of((key,)) != GAME])
    elif id == "turn":
        yield from (form.field(root / "first", fields["first"]), form.control(root / id, fields[id], "Phase"))
        yield form.marks.note(root / id)
    else:
        yield from _Entries(SECTIONS[id], form, root / id, form.inner(fields[id]), open).parts(opened)


@dataclass(frozen=True, slots=True)
class _Entries:
    section: Section
    form: Form
    spot: Spot
    shape: Shape
    open: Callable[[str], None]

    def parts(self, opened: str) -> Iterator[Item]:
        entries = self.spot.entries()
        entry = next((one for one in entries if folded(str(one.key)) == folded(opened)), None)
        yield from self._grid(entry) if self.section.columns else self._one_by_one(entry or next(iter(entries), None))

    def _grid(self, entry: Spot | None) -> Iterator[Item]:
        form, columns, key = self.form, list(self.section.columns), str(entry.key) if entry else ""
        if self.spot.mapping:
            yield rows_grid(form, self.spot, self.shape, columns, key, lambda id: self.open("" if id == key else id))
        yield form.marks.note(self.spot)
        more = [entry_box("New statistic", "A new statistic, such as skill", self._add_statistic)]
        yield row(self._adder(), 12, *more * ("stats" in form.fields(self.shape) and bool(self.spot.mapping)), None)
        if entry:
            heading = row(label(naming.name_of(entry), "strong"), None, self._copier(entry))
            record = form.record(entry, self.shape, without=[*columns, "name", "stats", "tracks"])
            yield frame(column(heading, record, margin=12), "panel")
        yield legend(form, self.shape, columns)

    def _one_by_one(self, entry: Spot | None) -> Iterator[Item]:
        form, names = self.form, {str(one.key): naming.name_of(one) for one in self.spot.entries()}
        key = entry.key if entry else None
        yield Flow(*(ToggleChip(name, name, partial(self.open, id), on=id == key) for id, name in names.items()), gap=4)
        if entry is None:
            yield from (row(self._adder(), None), form.marks.note(self.spot))
            return
        remove = button("Remove it", partial(form.change, entry.set, None), "link")
        yield from (row(self._adder(), None, self._copier(entry), remove), form.marks.note(self.spot), divider())
        if "properties" not in self.shape:
            yield form.control(entry, self.shape, names[str(key)])
        elif self.spot.key == "tables":
            yield from (form.record(entry, self.shape, without=("columns", "rows")), results_grid(form, entry))
        else:
            yield form.record(entry, self.shape, self.section.first)
        if self.spot.key in ("actions", "outcomes"):
            yield label(wording.EXPRESSIONS, "muted", wrap=True)

    def _adder(self) -> Item:
        noun = self.section.noun
        if self.spot.key != "terrain":
            return entry_box(f"New {noun}", f"A new {noun}’s name", self._add)
        kinds = {kind: titled(kind) for kind in sorted(KINDS[naming.board_of(self.spot)]) if self.spot.is_free(kind)}
        own = entry_box("Own kind", "Your own, such as ice", self._add_terrain)
        return row(Picker("New kind", kinds, None, self._add_terrain, "Add a kind"), label("or", "muted"), own)

    def _add_terrain(self, name: str) -> None:
        id, board = self._free_id(name), naming.board_of(self.spot)
        self.form.change((self.spot / id).set, {} if id in KINDS[board] else {"looks-like": "brush"})

    def _free_id(self, name: str) -> str:
        return self.spot.free_name(stem_of(name, self.section.noun)[:26].strip("-"))

    def _copier(self, entry: Spot) -> Item:
        return button("Make a copy", lambda: self._add(f"{naming.name_of(entry)} copy", entry.value), "link")

    def _add(self, name: str, like: Any = None) -> None:
        id = self._free_id(name)
        value = deepcopy(like or self.section.fresh or self._like_the_rest())
        called = next((key for key in ("name", "title") if key in self.form.fields(self.shape)), None)
        if called and isinstance(value, dict):
            rest = {key: one for key, one in value.items() if folded(key) not in (called, "key")}
            value = rest if titled(id) == name else {called: name} | rest
        (self.spot / id).set(value)
        if "stats" in self.form.fields(self.shape):
            self.form.newest = self.spot / id / "stats"
        self.open(id if like or not self.section.columns else "")

    def _like_the_rest(self) -> dict[str, Any]:
        """A new row starts with the first one's statistics, and a new action as a plain attack that works."""
        if self.spot.key != "actions":
            stats = next(filter(None, ((one / "stats").mapping for one in self.spot.entries())), None)
            return {"stats": stats} if stats else {}
        roll = {"roll": "hits", "dice": "1", "die": "d6", "at-least": "4 - modifiers"}
        harm = {"lose": {naming.vital_track(self.spot): "hits"}}
        return {"says": "{actor} attacks {target}", "target": "visible-enemy", "steps": [roll, harm]}

    def _add_statistic(self, name: str) -> None:
        """To each row that lacks it."""

        def with_it(entry: Spot) -> Any:
            stats = entry / "stats"
            return (
                entry.mapping | {stats.as_written: stats.mapping | {name: "0"}} if stats.is_free(name) else entry.value
            )

        self.form.change(self.spot.set, {str(one.key): with_it(one) for one in self.spot.entries()})
