"""A document's editor, with Play and Print for whatever can take the field."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from ui.forms.documents import DocumentEditor
from ui.pick_up.printing import LoosePrintPage
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import add, column, restyle
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.engine.rules.pick_up import Meeting
from umpire.storage.catalogue.documents import name_of
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.catalogue.pick_up import Mustered, pick_up_game, rules_for


class Hangar(QWidget):
    """`use` is given the force when the button called `verb` is pressed. Any changes are saved first."""

    def __init__(
        self, shell: Shell, system: System, editor: DocumentEditor, verb: str, use: Callable[[Mustered], None]
    ) -> None:
        super().__init__()
        self._shell, self._system, self._rules, self._use = shell, system, rules_for(system), use
        self.editor = editor
        restyle(editor.saver, "")
        printer = Action(self, "Print…", self.print, "Ctrl+P").button("", "Its record sheets, as a PDF.")
        player = Action(self, f"{verb}  ›", self.play, "Ctrl+Return").button("primary", "Any changes are saved first.")
        add(editor.footer, printer, player)
        self.setLayout(column(editor, gap=0))
        self.setFocusProxy(editor)

    def play(self) -> None:
        if self.editor.unsaved:
            self.editor.save()
        if not self.editor.unsaved and (mustered := self._mustered()):
            self._use(mustered)

    def print(self) -> None:
        if (mustered := self._mustered()) is None:
            return
        rules, tables, force = self._rules, load_tables(self._system), mustered.force
        index = 0 if rules.serves(tables, force, rules.sides[0].id) else 1
        nobody = rules.force.model.model_validate({})
        alone = Meeting(rules.sizes(tables)[-1], rules.missions[-1], (nobody, force) if index else (force, nobody))
        try:
            loaded = pick_up_game(self._system, tables, alone)
            loaded = replace(loaded, scenario=loaded.scenario.but(title=name_of(force) or "Force", objectives=()))
            loaded.start()
        except UmpireError as error:
            self.editor.say(str(error), "bad")
        else:
            only = f"--as={rules.sides[index].id}", "--only=sheets"
            page = LoosePrintPage(self._shell, loaded, loaded.scenario.title, "A record sheet for each piece.", only)
            self._shell.visit(page, "Print")

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.editor.close())

    def _mustered(self) -> Mustered | None:
        try:
            document = self.editor.document()
        except UmpireError as error:
            self.editor.say(str(error), "bad")
            return None
        force = self._rules.as_force(document)
        return None if force is None else Mustered(force, self.editor.path if force is document else None)
