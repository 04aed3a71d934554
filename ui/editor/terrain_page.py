"""Changing the terrain of a game in progress. However much is changed, it is one step in the log."""

from dataclasses import replace

from pydantic_core import to_jsonable_python
from PySide6.QtGui import QCloseEvent

from ui.editor.model.preview import Preview, board_of
from ui.editor.model.work import Plan, Work
from ui.editor.workspace import Workspace
from ui.session import Session
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import add
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.engine.scene import Scene
from umpire.engine.state import Side, Tables
from umpire.host.reading import ReadOnlyGame

TERRAIN = "terrain"


def change_terrain(session: Session, shell: Shell) -> None:
    if not session.live:
        shell.tell("This is a replay. Go back to the present to change the terrain.", bad=True)
        return
    try:
        shell.visit(TerrainPage(session, shell), "Change the terrain")
    except BadInput as error:
        shell.tell(str(error), bad=True)


def _as_a_scenario(game: ReadOnlyGame) -> Plan:
    """The game's table and sides, with no pieces."""
    if TERRAIN in game.state:
        table = {name: value for name, value in game.state[TERRAIN] if name not in ("id", "order")}
        sides = [{"id": side.id, "name": side.name, "colour": side.colour} for side in game.state.all(Side)]
        fields = {"system": game.system.id, "title": "", "sides": sides, "table": table}
        if isinstance(scenario := game.system.scenario.model_validate(fields), Plan):
            return scenario
    raise BadInput("This game has no terrain to change.")


class TerrainPage(Workspace):
    """The pieces are shown as the console was showing them, so that Discreet mode gives nothing away here."""

    def __init__(self, session: Session, shell: Shell) -> None:
        game = session.game
        super().__init__(shell, Work(game.system, game.state.one(Tables), _as_a_scenario(game)), resizable=False)
        self._session, self._was, self._warned = session, self.work.table, False
        self._apply = Action(self, "Apply to the game", self.apply, "Ctrl+Return").button("primary")
        add(self.bar, self._apply)
        self.catch_up()

    def previewed(self) -> Preview:
        view = self._session.view
        tokens = tuple(replace(token, chips=()) for token in view.scene.tokens)
        return Preview(Scene(board_of(self.work.table), tokens), view.sides)

    def catch_up(self) -> None:
        super().catch_up()
        self._warned = False
        self._apply.setEnabled(self.work.table != self._was)
        self.say("Nothing changes in the game until you apply it, as one step that can be undone.", "")

    def apply(self) -> None:
        self.flush()
        changed = {name: value for name, value in self.work.table if value != getattr(self._was, name)}
        now = self._session.game.state[TERRAIN]
        if "features" in changed and (standing := getattr(now, "features", ())) != self._was.features:
            # Players on their phones may have knocked something down meanwhile.
            kept = (one for one in changed["features"] if one in standing or one not in self._was.features)
            changed["features"] = [*kept, *(one for one in standing if one not in self._was.features)]
        if changed and isinstance(self._session.act(Command("adjust", TERRAIN, to_jsonable_python(changed))), Done):
            self._was = self.work.table
            self.shell.leave()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.flush()
        if self.work.table != self._was and not self._warned:
            self._warned = True
            self.shell.tell("These changes are not in the game yet. Apply them, or leave again to drop them.", bad=True)
            event.ignore()
