"""What a mission needs to know of positions, in each way of measuring."""

from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE
from umpire.mechanics.measuring import plotted, way_to
from umpire.mechanics.missions.entities import Part


async def confirmed(c: Context, part: Part, question: str, found: bool, subject: str = "") -> bool:
    """What the map has `found` stands. Beside a real table the umpire is asked, and the sketch only proposes.

    For a part that some side does not know of, it proposes nothing: the answer starts at No.
    """
    if way_to(c.state, on_the_map=True, on_a_sketch=False, with_no_positions=False):
        return found
    c.clear_card()
    note = plotted(c.state, lambda: f"The sketch says {'yes' if found else 'no'}.", "")
    default = plotted(c.state, lambda: found and EVERYONE in part.told, False)
    about = f"{part.id}/{subject}"
    return await c.agrees("mission-check", question, by=None, default=default, about=about, text=note)
