"""What the real table is told after a slip."""

from tests.scripted import Scripted
from umpire.engine.rules import Command
from umpire.engine.state import Piece
from umpire.host.host import Host
from umpire.host.seats import CONSOLE


def test_a_corrected_count_is_listed_only_until_it_changes_again():
    host = Host(Scripted.scenario("steelrift/quick-start").game)
    heavy = next(one.id for one in host.game.state.all(Piece) if one.name == "Freelance Heavy")

    def listed_after(**fields):
        host.act(host.asker(CONSOLE), Command("adjust", heavy, fields))
        return [task.text for task in host.checklist.tasks()]

    listed_after(armour=6)
    host.undo(host.asker(CONSOLE))
    assert listed_after(structure=9) == ["Freelance Heavy: Armour 10, not 6"]
    assert listed_after(armour=5) == []
