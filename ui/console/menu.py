"""The console's main menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.console.commands import GAP, Entry, look_entries
from ui.console.files import open_a_file, save_a_copy
from ui.console.paper import paper_entries
from ui.forms.umpiring import AddCard, AdjustCard, FreeRollCard, NoteCard, OptionsCard
from umpire.engine.rules import Command
from umpire.systems import CAMPAIGN

if TYPE_CHECKING:
    from ui.console.page import ConsolePage


def main_entries(page: "ConsolePage") -> list[Entry]:
    session, shell = page.session, page.shell
    system = session.game.system.id.removesuffix(CAMPAIGN)

    def card(title: str, kind: Callable[..., object], keys: str = "") -> Entry:
        return Entry(title, lambda: page.panel.open_card(kind), keys)

    def terrain() -> None:
        from ui.editor.terrain_page import change_terrain

        change_terrain(session, shell)

    def charts() -> None:
        from ui.reference.quick_charts import QuickCharts

        shell.visit(QuickCharts(system), "Quick charts")

    def reference() -> None:
        from ui.reference.rules import RuleReference

        shell.visit(RuleReference(system), "Rule reference")

    def house_rules() -> None:
        from ui.house_rules.page import HouseRulesPage

        shell.visit(HouseRulesPage(shell, session), "House rules")

    return [
        Entry("Undo", session.undo, "Ctrl+Z"),
        Entry("Redo", session.redo, "Ctrl+Shift+Z"),
        GAP,
        card("Adjust…", AdjustCard, "Ctrl+E"),
        card("Add a piece…", AddCard),
        Entry("Change the terrain…", terrain),
        card("Note…", NoteCard, "Ctrl+N"),
        card("Free roll…", FreeRollCard, "Ctrl+R"),
        card("Measuring and game options…", OptionsCard, "Ctrl+M"),
        Entry("Last turn", lambda: session.act(Command("last-turn"))),
        Entry("Score now", lambda: session.act(Command("score-now"))),
        GAP,
        *page.players.entries(),
        GAP,
        Entry("Quick charts", charts, "Ctrl+J"),
        Entry("Rule reference", reference, "F1"),
        Entry("House rules", house_rules),
        *paper_entries(session, shell),
        GAP,
        *look_entries(page.redraw),
        GAP,
        Entry("Save a copy…", lambda: save_a_copy(session, shell, page), "Ctrl+S"),
        Entry("Open…", lambda: open_a_file(shell, page), "Ctrl+O"),
        Entry("Start page", shell.home, "Ctrl+W"),
    ]
