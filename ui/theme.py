"""Colours, fonts and the style sheet, dark and light."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ui.preferences import prefer

if TYPE_CHECKING:
    from umpire.engine.scene import Tone
    from umpire.engine.views.view import Party

STYLE = "Fusion"
FAMILIES = ("Inter", "Segoe UI", "SF Pro Text", "Helvetica Neue", "Noto Sans", "DejaVu Sans")
SIDE_COLOURS = ("#56a8f5", "#f0884a", "#5ccb98", "#f2c14e", "#f078b4", "#4fd1d9", "#b4d455", "#c9a47e")
NEUTRAL = "#9aa3b1"
INK = "#12161c"
"""Letters on a side's colour, or on a die."""


class Theme(NamedTuple):
    """`canvas` lies behind the table, `panel` behind everything else, and `card` under what is raised from it."""

    name: str
    canvas: str
    panel: str
    card: str
    hover: str
    line: str
    text: str
    muted: str
    on_accent: str
    plain: str
    info: str
    good: str
    warn: str
    bad: str
    secret: str


DARK = Theme(
    "dark", canvas="#14171b", panel="#1c2026", card="#262b33", hover="#303741", line="#323944", text="#e9ecf1",
    muted="#9aa3b1", on_accent=INK, plain="#a9b1bd", info="#56a8f5", good="#5ccb98", warn="#f2c14e", bad="#f47070",
    secret="#b99cff",
)  # fmt: skip
LIGHT = Theme(
    "light", canvas="#dfe3e8", panel="#f6f7f9", card="#ffffff", hover="#e6eaef", line="#cdd3db", text="#1a1f27",
    muted="#586272", on_accent="#ffffff", plain="#586272", info="#1567bd", good="#14774d", warn="#8a5f00",
    bad="#c22f2f", secret="#6c3fd6",
)  # fmt: skip

_current = [DARK]


def theme() -> Theme:
    return _current[0]


def tone(name: Tone) -> QColor:
    return colour(getattr(theme(), name))


@cache
def colour(name: str, alpha: int = 255) -> QColor:
    """Shared, so never change the result."""
    found = QColor(name)
    found.setAlpha(alpha)
    return found


def side_colour(party: Party | None) -> str:
    return (party.colour or SIDE_COLOURS[party.index % len(SIDE_COLOURS)]) if party else NEUTRAL


def side_text(party: Party | None) -> str:
    """A side's colour, dark enough to read as text on a light panel."""
    return side_colour(party) if theme() is DARK else QColor(side_colour(party)).darker(165).name()


def party_of(sides: Iterable[Party], id: str | None) -> Party | None:
    return next((party for party in sides if party.id == id), None)


@cache
def own_families() -> frozenset[str]:
    """Loads the typeface that comes with Umpire, so that text fits alike on every machine."""
    files = sorted(Path(__file__).with_name("art").glob("fonts/*.otf"))
    loaded = (QFontDatabase.addApplicationFont(str(file)) for file in files)
    return frozenset(family for id in loaded for family in QFontDatabase.applicationFontFamilies(id))


@cache
def font(pixels: int = 14, weight: int = 400) -> QFont:
    """Shared, so never change the result."""
    if QGuiApplication.instance():
        own_families()
    found = QFont()
    found.setFamilies(FAMILIES)
    found.setPixelSize(pixels)
    found.setWeight(QFont.Weight(weight))
    return found


def new_application() -> QApplication:
    """Naming the style here is quicker than changing to it afterwards."""
    app = QApplication([*sys.argv[:1], "-style", STYLE])
    app.setProperty("styled", True)
    return app


def apply_theme(name: str) -> None:
    """Widgets that paint themselves read `theme()` each time, so a repaint is all that they need."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    chosen = LIGHT if name == LIGHT.name else DARK
    if chosen is theme() and app.styleSheet():
        return
    _current[0] = chosen
    if not app.styleSheet():
        if not app.property("styled"):
            app.setStyle(STYLE)
        app.setFont(font())
    app.setPalette(_palette(chosen))
    art = Path(__file__).with_name("art")
    sheet = (art / "style.qss").read_text(encoding="utf-8").replace("@art", art.as_posix())
    for role, value in chosen._asdict().items():
        sheet = sheet.replace(f"@{role}", value)
    app.setStyleSheet(sheet)


def switch_theme() -> None:
    """From dark to light or back, for this launch and the next."""
    name = LIGHT.name if theme() is DARK else DARK.name
    prefer("theme", name)
    apply_theme(name)


def _palette(chosen: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour(chosen.card), colour(chosen.panel))
    for roles, value in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Base, role.ToolTipBase), chosen.card),
        ((role.AlternateBase,), chosen.panel),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Link, role.Accent), chosen.info),
        ((role.HighlightedText,), chosen.on_accent),
    ):
        for one in roles:
            palette.setColor(one, colour(value))
    return palette
