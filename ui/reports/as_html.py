"""A report as one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ui.printing.maps import caption, side_ink
from ui.reports.frames import Frame
from ui.reports.reel import Reel
from ui.reports.story import DICE_KEY, Report
from ui.theme import side_colour
from ui.units import in_units

HERE = Path(__file__).parent


def html_of(report: Report, frames: Iterable[Frame] = ()) -> str:
    """With no `frames` it has no replay, and no script."""
    reel = Reel(report.view.sides)
    for frame in frames:
        reel.add(frame)
    jinja = Environment(
        loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    jinja.filters |= {"units": in_units, "ink": side_ink, "fill": side_colour, "caption": caption}
    script = (HERE / "replay.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = jinja.get_template("report.html.jinja")
    return page.render(report=report, story=report.debrief, reel=reel, script=script, digest=digest, dice_key=DICE_KEY)
