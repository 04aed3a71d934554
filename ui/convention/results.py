"""The day's results on the convention desk."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from ui.theme import side_colour
from ui.widgets.basics import label
from ui.widgets.sheets import BarChart, sheet_widget
from umpire.engine.scene import Sheet
from umpire.host.day import POINTS, Day

SCORING = f"{POINTS['won']} points for a win, {POINTS['drew']} for a draw and {POINTS['lost']} for playing."


def results(day: Day) -> Iterator[QWidget]:
    if not day.results:
        yield label("No game has ended yet.", "muted")
    for title, wins in day.wins.items():
        yield label(f"Wins in {title}", "heading", wrap=True)
        chart = BarChart()
        bars = [(side.name if side else "Drawn", count, str(count)) for side, count in wins.items()]
        chart.show_bars(bars, list(map(side_colour, wins)))
        yield chart
    if leaders := day.leaderboard:
        rows = (
            (f"{one.place}. {one.player}", f"{one.wins}/{one.games}", str(one.felled), str(one.points))
            for one in leaders
        )
        yield sheet_widget(Sheet("Leaderboard", ("Player", "Won", "Put out", "Points"), tuple(rows)))
        yield label(f"{SCORING} Enemies put out break a tie.", "muted", wrap=True)
