"""A captive on the table."""

from tests.scripted import Scripted
from tests.systems.hollywood.playing import to_phase


def test_a_friend_who_is_dropped_on_a_captive_stops_in_contact_and_frees_him_where_he_stands(console, tmp_path):
    (path := tmp_path / "cell.yaml").write_text("""
        system: hollywood
        title: The cell
        sides: [{id: allies, name: Allies}, {id: axis, name: Axis}]
        table: {width: 24, height: 24}
        pieces:
          - {id: gi, profile: gi, side: allies, at: [6, 10]}
          - {id: daria, profile: daria, side: allies, at: [10, 10], captive: true}
          - {id: agent, profile: hydra-agent, side: axis, at: [22, 22]}
    """)
    ui = console(path).next()
    to_phase(Scripted(ui.game), "move")
    ui.session.refresh()
    ui.settle().drag("gi", (10.2, 10))
    assert (ui["gi"].at, ui["daria"].at) == ((9, 10), (10, 10))
