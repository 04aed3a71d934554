"""The start page. It is usable at once, and its pictures arrive one at a time afterwards.

Nothing that it imports may import the engine: see `ui.preloading`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QIcon, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ui.editor import opening
from ui.editor.model import drafts
from ui.library.blurbs import Blurb, Blurbs
from ui.library.recent import RecentGames
from ui.library.tiles import GameRow, ScenarioTile
from ui.pages import TOOLS, PageLink, document, open_table, pick_up, quick_charts, rule_reference, workshop
from ui.shell import Shell
from ui.theme import DARK, switch_theme, theme
from ui.tour.offer import TourOffer, offer_tour
from ui.widgets.basics import (
    Grow,
    add,
    button,
    clear,
    column,
    divider,
    frame,
    label,
    named,
    restyle,
    row,
    scrolling,
    sidebar,
)
from ui.widgets.glyphs import fill_round
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted
from ui.workshop import opening as in_the_workshop
from umpire.engine.words import titled
from umpire.storage import folders
from umpire.storage.catalogue.finding import GAME, OPEN_TABLE, game_files, game_ids, is_own, scenario_paths
from umpire.storage.formats.archives import is_pack
from umpire.systems import CAMPAIGN

SIDEBAR, MARGIN, GAP, NARROWEST_TILE = 330, 28, 12, 220
HEADING = 50
"""A shelf's title and the gaps round it take at least this."""
INDEX = 36
"""The row of the games' names has its room before it is filled."""
PAUSE_MS = 15
MOST_DRAFTS = 2
UNOFFICIAL = "Umpire is an unofficial aid. Each game belongs to its authors, who have not endorsed it."


def _smallest_first(scenario: tuple[str, Path]) -> int:
    """The shortest file is as a rule the game to learn on."""
    return scenario[1].stat().st_size if scenario[1].is_file() else 0


def _club_scenarios() -> dict[Path, int]:
    """When each was last changed, and each game of the club's own."""
    kinds = ("scenarios/[!.]*", "campaigns/[!.]*", GAME)
    paths = (path for kind in kinds for path in folders.club().glob(f"*/{kind}"))
    return {path: path.stat().st_mtime_ns for path in paths if path.is_file()}


class Shelf(QWidget):
    """One game: its name, credit and tools, and a tile for each of its scenarios and campaigns."""

    def __init__(self, shell: Shell, system_id: str, file: Path | None) -> None:
        super().__init__()
        self._shell, self._id, self._blurbs = shell, system_id, Blurbs(system_id, file)
        self.title, self._credit, self._tools = label(role="title"), label(role="muted", wrap=True), row(gap=6)
        scenarios = dict(sorted(scenario_paths(system_id).items(), key=_smallest_first))
        self._paths = paths = scenarios | scenario_paths(system_id + CAMPAIGN)
        self._kept = {path: self._blurbs.kept(path) for path in (None, *paths.values())}
        self.tiles = {path: self._tile(id, path) for id, path in paths.items()}
        heading = row(self.title, None, self._tools)
        self.setLayout(column(heading, self._credit, 8, Flow(*self.tiles.values(), gap=GAP), gap=2))
        self._has_buttons, self.is_named = False, bool(self._kept[None])
        self._show_game(self._kept[None] or Blurb(titled(system_id)))

    def add_buttons(self) -> None:
        """They take longer to make than all the rest, so a shelf that is out of sight is first shown without them."""
        if self._has_buttons:
            return
        self._has_buttons = True
        self._show_links()
        for id, path in self._paths.items():
            campaign = self._is_campaign(id)
            editing = "Edit" if is_own(path) else "Edit a copy", partial(opening.edit, self._shell, path)
            self.tiles[path].offer(partial(self._menu, path, campaign), None if campaign else editing)

    def fit(self, width: int, across: int) -> int:
        """Sizes the tiles for so many `across`, and returns the least height that the shelf can then have."""
        tiles = list(self.tiles.values())
        for tile in tiles:
            tile.fit(width)
        return HEADING + sum(tile.height() for tile in tiles[::across])

    def filling(self) -> Iterator[None]:
        """Does what is left to do, a little at each turn."""
        if not self._kept[None]:
            self._show_game(self._blurbs.made())
            yield
        for path, tile in self.tiles.items():
            kept = self._kept[path]
            tile.show_preview(self._blurbs.with_picture(path, kept) if kept else self._blurbs.made(path))
            yield

    def _is_campaign(self, id: str) -> bool:
        return id.partition("/")[0] != self._id

    def _tile(self, id: str, path: Path) -> ScenarioTile:
        campaign = self._is_campaign(id)
        own = "pack" if is_pack(path) else "club" if path.is_relative_to(folders.club()) else ""
        blurb = self._kept[path] or Blurb(titled(path.stem))
        tag = f"{own} {'campaign' * campaign}".strip().capitalize()
        return ScenarioTile(blurb, tag, partial(self._shell.open, id), campaign=campaign)

    def _menu(self, path: Path, campaign: bool) -> QMenu:
        from ui.start.scenario_menu import scenario_menu

        return scenario_menu(self._shell, self, path, self.tiles[path].blurb.title, campaign=campaign)

    def _show_game(self, game: Blurb) -> None:
        self._game = game
        self.title.setText(game.title)
        self._credit.setText(game.line)
        restyle(self._credit, "bad" if game.broken else "muted")
        self.documents = [document(self._id, id, title) for id, title in game.documents.items()]
        if self._has_buttons:
            self._show_links()

    def _show_links(self) -> None:
        game = self._game
        links = [named(f"{game.title}: {text}", button(text, run, "link", tip)) for text, run, tip in self._links(game)]
        clear(self._tools)
        add(self._tools, *links)
        for before, after in pairwise([*links, *self.tiles.values()]):
            QWidget.setTabOrder(before, after)

    def _links(self, game: Blurb) -> Iterator[tuple[str, Callable[[], object], str]]:
        shell, id, file, where = self._shell, self._id, self._blurbs.file, "In the workshop."
        if file and is_own(file):
            yield "Mend it" if game.broken else "Change its rules", partial(in_the_workshop.edit, shell, file), where
        if game.broken:
            return
        if file and is_own(file):
            yield "New scenario", partial(opening.create, shell, id), ""
        elif id == OPEN_TABLE:
            yield "Set one up", partial(open_table().open, shell), open_table().tip
        elif file:
            yield "Change a copy", partial(in_the_workshop.copy, shell, self, id), where
        tools = (*[pick_up(id)] * game.pick_up, *self.documents, *[quick_charts(id)] * game.charts, rule_reference(id))
        for tool in tools:
            yield tool.title, partial(tool.open, shell), tool.tip


class StartPage(QWidget):
    def __init__(self, shell: Shell, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shell = shell
        files = game_files()
        own = [id for id, path in files.items() if path.is_relative_to(folders.club())]
        self.shelves = {id: Shelf(shell, id, files.get(id)) for id in dict.fromkeys([*own, *game_ids()])}
        if parent and parent.isVisible():  # Only a launch is in a hurry.
            for shelf in self.shelves.values():
                shelf.add_buttons()
        self._titles = {id: shelf.title.text() for id, shelf in self.shelves.items()}
        self.recent = RecentGames(shell, self._titles)
        self._tools = Flow(button("Open a file…", self._choose_file), button("Guided tour", partial(offer_tour, shell)))
        self._builders, self._builders_heading = Flow(), label("Forces", "heading")
        self._listed: list[PageLink] = []
        self._drafts = column(gap=0)
        head = column(TourOffer(shell, self), *[_other_rules(shell)] * (OPEN_TABLE in self.shelves))
        games = column(gap=22, margin=(MARGIN, 18, MARGIN - 8, MARGIN))
        self._games, self._index = scrolling(frame(games)), Flow(gap=2)
        index = frame(column(self._index, margin=(MARGIN - 6, 8, MARGIN, 4)))
        index.setMinimumHeight(INDEX)
        self.setLayout(row(self._sidebar(), divider(upright=True), column(index, Grow(self._games), gap=0), gap=0))
        add(games, head, *self.shelves.values(), None)  # Last, since Qt styles a widget again for each new ancestor.
        self._work = chain(*(shelf.filling() for shelf in self.shelves.values()), self._naming())
        self._timer = QTimer(self, interval=PAUSE_MS)
        self._timer.timeout.connect(self.fill_one)
        self._shown, self._whole, self._club = False, False, _club_scenarios()

    def fill_one(self) -> bool:
        """Fills in one more thing. False once the page is whole."""
        self._whole = next(self._work, self) is self
        if self._whole:
            self._timer.stop()
        return not self._whole

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            return
        if self._shown:
            self.recent.refresh()
            if _club_scenarios() != self._club:
                QTimer.singleShot(0, self, self._renew)
        self._shown = True
        self._offer_drafts()
        if first := next(chain(self.recent.rows, *(shelf.tiles.values() for shelf in self.shelves.values())), None):
            self.setFocusProxy(first)
            first.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - SIDEBAR - 1 - 2 * MARGIN + GAP
        across, top = max(1, room // (NARROWEST_TILE + GAP)), 0
        for shelf in self.shelves.values():
            if top < self.height():
                shelf.add_buttons()
            top += shelf.fit(max(room // across - GAP, 120), across)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_round(painter, QRectF(self.rect()).adjusted(SIDEBAR, 0, 0, 0), theme().canvas, 0)
        if not (self._whole or self._timer.isActive()):
            QTimer.singleShot(0, self, self._add_buttons)
            self._timer.start()

    def _add_buttons(self) -> None:
        for shelf in self.shelves.values():
            shelf.add_buttons()
        if all(shelf.is_named for shelf in self.shelves.values()):
            self._list_games()

    def _list_games(self) -> None:
        """A link to each shelf, above them all. It waits for the games' true names, so that no link moves."""
        for shelf in () if self._index.count() else self.shelves.values():
            title = shelf.title.text()
            link = button(title.partition(": ")[0], partial(self._jump_to, shelf), "link")
            self._index.addWidget(named(f"Go to {title}", link))

    def _jump_to(self, shelf: Shelf) -> None:
        if first := next(iter(shelf.tiles.values()), None):
            first.setFocus()
        self._games.verticalScrollBar().setValue(shelf.y() - GAP)

    def _renew(self) -> None:
        """A scenario has been saved since the shelves were filled."""
        if self.isVisible():
            self._shell.home()

    def _offer_drafts(self) -> None:
        clear(self._drafts)
        for left in drafts.waiting()[:MOST_DRAFTS]:
            resume = partial(opening.resume, self._shell, left)
            add(
                self._drafts, GameRow(left.title, "Unsaved work in the scenario editor", "draft", resume, leading=False)
            )

    def _naming(self) -> Iterator[None]:
        """On a first launch the sidebar is drawn before the games' names and documents are known."""
        self._list_builders()
        self._list_games()
        titles = {id: shelf.title.text() for id, shelf in self.shelves.items()}
        if titles != self._titles and self.recent.rows:
            focused = [one.hasFocus() for one in self.recent.rows]
            self._titles.update(titles)
            self.recent.refresh()
            for one, had_focus in zip(self.recent.rows, focused, strict=False):
                if had_focus:
                    one.setFocus()
        self._titles.update(titles)
        yield

    def _sidebar(self) -> QWidget:
        name = column(label("Umpire", "display"), label("For whoever runs the game", "muted"), gap=0)
        for tool in TOOLS:
            self._tools.addWidget(self._button_for(tool))
        layout = column(row(Painted("Umpire", 52, 52, _paint_icon), name, None, gap=12), 8, gap=10, margin=20)
        layout.addWidget(scrolling(self.recent), 1)
        look = button("Light theme" if theme() is DARK else "Dark theme", self._switch_theme, "link")
        heading = row(label("Tools", "heading"), None, look)
        add(layout, self._builders_heading, self._builders, self._drafts)
        add(layout, heading, self._tools, 4, label(UNOFFICIAL, "muted", wrap=True))
        made = sidebar(layout, SIDEBAR)
        self._list_builders()
        return made

    def _list_builders(self) -> None:
        """A game's documents, unless another game's have the same title.

        On a first launch they come late, so they stand above the rest of the sidebar's foot, and move none of it.
        """
        documents = [one for shelf in self.shelves.values() for one in shelf.documents]
        titles = [one.title for one in documents]
        for tool in documents:
            if titles.count(tool.title) == 1 and tool not in self._listed:
                self._listed.append(tool)
                self._builders.addWidget(self._button_for(tool))
        self._builders_heading.setVisible(bool(self._listed))

    def _button_for(self, tool: PageLink) -> QWidget:
        return button(tool.title, partial(tool.open, self._shell), tip=tool.tip)

    def _switch_theme(self) -> None:
        """The page is made again, since its pictures are drawn in the theme's colours."""
        switch_theme()
        self._shell.home()

    def _choose_file(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        kinds = "Games, scenarios and packs (*.umpire *.umpirepack *.yaml *.yml);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open a file", folders.to_browse(folders.games()), kinds)[0]:
            self._shell.open(Path(name))


def _other_rules(shell: Shell) -> QWidget:
    ways = {"Set up an open table": open_table(), "Make your own game": workshop()}
    buttons = (button(text, partial(way.open, shell), tip=way.tip) for text, way in ways.items())
    return frame(row(label("Playing something else tonight?"), None, *buttons, margin=(16, 6, 16, 6)), "card")


def _paint_icon(painter: QPainter, rect: QRectF) -> None:
    icon = QIcon(str(Path(__file__).parent.parent / "art" / "icon.svg"))
    icon.paint(painter, rect.toRect(), Qt.AlignmentFlag.AlignCenter)
