"""A document's editor, with Play and Print for whatever can take the field."""

from collections.abc import Callable

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from ui.forms.documents import DocumentEditor
from ui.pick_up.printing import LoosePrintPage
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import add, column, restyle
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.catalogue.pick_up import Mustered, on_parade, rules_for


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
        try:
            loaded, side = on_parade(self._system, load_tables(self._system), mustered.force)
            loaded.start()
        except UmpireError as error:
            self.editor.say(str(error), "bad")
        else:
            only = f"--as={side}", "--only=sheets"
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
