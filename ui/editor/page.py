"""The scenario editor's page: its checks, its files and Play."""

from collections.abc import Callable
from pathlib import Path
from textwrap import shorten

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from ui.editor.importing.boards import Boards
from ui.editor.importing.sources import Sources, can_lay
from ui.editor.model import files
from ui.editor.model.drafts import Draft
from ui.editor.model.work import Plan, Work
from ui.editor.panels.details import Details
from ui.editor.panels.forces import Forces
from ui.editor.panels.mission import Mission
from ui.editor.workspace import Workspace, page_of
from ui.forms import images
from ui.house_rules.keeping import for_a_scenario
from ui.house_rules.page import HouseRulesPage
from ui.packs.sending import PACKS, write
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import add, button, label, restyle, scrolling, tooltip
from umpire.engine.errors import UmpireError
from umpire.mechanics.missions.script import KEYS, Scripted
from umpire.storage.catalogue.finding import YAML
from umpire.storage.catalogue.loading import Loaded, table_names, tables_for
from umpire.storage.catalogue.packs import portable
from umpire.storage.catalogue.saving import write_with_table
from umpire.storage.catalogue.shelving import new_home
from umpire.storage.formats.archives import PACK

LONGEST_TITLE = 50


class EditorPage(Workspace):
    """Leaving it loses nothing: what is not saved stays as a draft."""

    def __init__(self, shell: Shell, opened: files.Opened, draft: Draft | None = None) -> None:
        work = Work(opened.system, tables_for(opened.system, opened.scenario), opened.scenario)
        self.sources = Sources(shell, work)
        super().__init__(shell, work, None if work.on_hexes else self.sources)
        self.home, self._source = opened.home, opened.source
        self._saved: Plan | None = None if draft else opened.scenario
        self._draft, self._drafted = draft or Draft(), opened.scenario
        self._draft_failed = self._warned = False
        self.forces, self.details = Forces(self.canvas), Details(self.canvas)
        self.left.addTab(self.forces, "Forces")
        self.boards = Boards(shell, self.canvas) if work.on_hexes else None
        if self.boards:
            self.left.addTab(scrolling(self.boards), "Boards")
        self.right.insertTab(0, scrolling(self.details), "Scenario")
        self.mission = Mission(self.canvas)
        self._mission_tab = scrolling(self.mission)
        if isinstance(opened.scenario, Scripted):
            self.right.insertTab(1, self._mission_tab, "Mission")
            self.inspector.add_rule = self._add_rule
        self.right.setCurrentIndex(0)
        self._state, self._show_me = label(role="muted"), button("Show", self._show_fault, "link")
        rules = button("House rules", self._house_rules, tip="Changes to the tables, for this scenario alone.")
        export = button("Export…", self.export, tip="One file with all that it needs, to send to someone.")
        save = Action(self, "Save", self.save, "Ctrl+S").button()
        play = Action(self, "Play  ›", self.play, "Ctrl+Return").button("primary")
        add(self.bar, self._state, 4, *[rules] * bool(table_names(opened.system)), export, save, play)
        add(self.verdict, self._show_me)
        self.right.currentChanged.connect(self._show_details)
        self.left.currentChanged.connect(self.put_down)
        self.setAcceptDrops(True)
        self.catch_up()

    @property
    def unsaved(self) -> bool:
        return self.work.scenario != self._saved

    @property
    def _own_file(self) -> Path:
        return self.home or new_home(self.work.system, self.work.scenario.title)

    def catch_up(self) -> None:
        self._keep_draft()
        super().catch_up()
        preview = self.canvas.preview
        self.setWindowTitle(shorten(self.work.scenario.title, LONGEST_TITLE, placeholder="…"))
        self.forces.show_work()
        if self.boards:
            self.boards.show_work()
        self._show_details()
        self._show_me.setVisible(self._at_fault() is not None or self._mission_is_at_fault())
        role = "bad" if preview.fault else "warn" if preview.advice else "good"
        self.say(preview.fault or preview.advice or "Ready to play.", role)
        self._show_state()

    def save(self) -> bool:
        """To the club's folder. A scenario that cannot yet be played is saved too."""
        self.finish_typing()
        path = self._own_file
        if not self._carefully(lambda: write_with_table(path, self.work.scenario)):
            return False
        self.home = self._source = path
        self._saved = self._drafted = self.work.scenario
        self._draft_failed = False
        self._draft.drop()
        self._show_state()
        self.shell.tell(f"Saved as {path.name}. It is on the start page.")
        return True

    def export(self) -> None:
        """As a pack or, under a name that ends in .yaml, as a plain copy, which need not be playable yet."""
        self.finish_typing()
        system, own = self.work.system, self._own_file
        loaded = Loaded(f"{system.id}/{own.stem}", Path(own.name), system, self.work.scenario)
        usual, kinds = Path.home() / f"{own.stem}{PACK}", f"{PACKS};;Plain YAML (*.yaml)"
        name, kind = QFileDialog.getSaveFileName(self, "Export", str(usual), kinds)
        if name and Path(name).suffix.lower() not in YAML and "YAML" not in kind:
            write(self.shell, Path(name), lambda: loaded)
        elif name:
            path = Path(name if name.lower().endswith(YAML) else f"{name.removesuffix(PACK)}.yaml")
            if self._carefully(lambda: write_with_table(path, portable(loaded))):
                picture = ", with its picture beside it" if getattr(self.work.table, "picture", "") else ""
                self.shell.tell(f"A copy is in {path}{picture}.")

    def play(self) -> None:
        self.finish_typing()
        if fault := self.canvas.preview.fault:
            self.shell.tell(f"It cannot be played yet. {fault}", bad=True)
        elif ((self._source and not self.unsaved) or self.save()) and self._source:
            self.shell.open(self._source)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        self._keep_draft()
        if self._draft_failed and self.unsaved and not self._warned:
            self._warned = True
            self.shell.tell("Your changes could not be kept. Export them, or leave again to lose them.", bad=True)
            event.ignore()
        elif self.unsaved and not self._draft_failed:
            self.shell.tell("Your unsaved changes are kept as a draft.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(can_lay(Path(url.toLocalFile())) for url in event.mimeData().urls()[:1]))

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(event.mimeData().urls()[0].toLocalFile())
        if self.boards and path.suffix.lower() in images.SUFFIXES:
            self.boards.take_scan(path)
        else:
            self.sources.take(path)

    def _house_rules(self) -> None:
        self.finish_typing()
        work = self.work
        keeper = for_a_scenario(
            work.system, work.scenario, lambda rules: work.edit(lambda: work.scenario.but(house_rules=rules))
        )
        self.shell.visit(HouseRulesPage(self.shell, keeper=keeper), f"House rules of “{work.scenario.title}”")

    def _add_rule(self) -> None:
        self.finish_typing()
        self.right.setCurrentWidget(self._mission_tab)
        self.mission.add_special_rule()

    def _carefully(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except UmpireError as error:
            self.shell.tell(str(error), bad=True)
            return False
        return True

    def _keep_draft(self) -> None:
        scenario = self.work.scenario
        if scenario is self._drafted and not self._draft_failed:
            return
        try:
            self._draft.keep(scenario, self.home) if self.unsaved else self._draft.drop()
        except UmpireError as error:
            if not self._draft_failed:
                self.shell.tell(f"No draft can be kept, so export your work. {error}", bad=True)
            self._draft_failed = True
        else:
            self._drafted, self._draft_failed = scenario, False

    def _show_state(self) -> None:
        kept = "Not kept" if self._draft_failed else "Draft kept"
        self._state.setText(kept if self.unsaved else "Saved" if self.home else "A copy" if self._source else "")
        self._state.setToolTip(tooltip(str(self.home or "")))
        restyle(self._state, "bad" if self._draft_failed else "muted" if self.unsaved or not self.home else "good")

    def _show_details(self) -> None:
        if page_of(self.right) is self.details:
            self.details.show_work()
        elif page_of(self.right) is self.mission:
            self.mission.show_work()

    def _mission_is_at_fault(self) -> bool:
        where = self.canvas.preview.where
        return len(where) > 1 and where[0] in (*KEYS, "special_rules")

    def _at_fault(self) -> str | None:
        if (where := self.canvas.preview.where)[:1] == ("pieces",):
            return self.work.scenario.pieces[int(where[1])].id
        words = self.canvas.preview.fault.lower().replace("'", " ").split()
        return next((word for word in words if word in self.canvas.preview.tokens), None)

    def _show_fault(self) -> None:
        self.put_down()
        if self._mission_is_at_fault():
            self.right.setCurrentWidget(self._mission_tab)
            self.mission.open(self.canvas.preview.where[:2])
        else:
            self.work.select(self._at_fault())
            self.right.setCurrentIndex(self.right.count() - 1)
