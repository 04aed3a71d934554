"""The switches that let players' legal actions play at once."""

from PySide6.QtWidgets import QCheckBox

from ui.phones.service import PhoneService
from ui.widgets.basics import named, tooltip
from umpire.host.seats import Seat

TIP = "Legal actions play at once. You are asked only for a ruling, and can undo anything."


def trust_everyone_box(service: PhoneService) -> QCheckBox:
    """It overrides what was said of single seats, and holds for those that are added later."""

    def switch(on: bool) -> None:
        service.session.prefer(trusted=on)
        service.seat([one.but(trusted=None) for one in service.seats])

    box = _box("Trust the players", "Trust the players", on=service.session.preferences.trusted)
    box.clicked.connect(switch)
    return box


def trust_box(service: PhoneService, seat: Seat) -> QCheckBox:
    def switch(on: bool) -> None:
        trusted = None if on == service.session.preferences.trusted else on
        service.seat([one.but(trusted=trusted) if one == seat else one for one in service.seats])

    box = _box("Trusted", f"Trusted: {seat.name}", on=service.session.host.trusts(seat))
    box.clicked.connect(switch)
    return box


def _box(words: str, name: str, *, on: bool) -> QCheckBox:
    box = named(name, QCheckBox(words))
    box.setToolTip(tooltip(TIP))
    box.setChecked(on)
    return box
