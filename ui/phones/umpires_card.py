"""The umpire's own seat, on the page that invites the players."""

from PySide6.QtWidgets import QBoxLayout

from ui.phones.codes import CODE, code_and_address
from ui.phones.service import PhoneService
from ui.widgets.basics import add, button, column, label

NAME = "The umpire"


def umpires_card(service: PhoneService) -> QBoxLayout:
    card = column(label(NAME, "strong"), label("Shows every secret", "secret"), gap=6, margin=14)
    end = button("End this seat", service.end_umpires_seat, "danger", "Its phone is cut off and goes blank")
    if service.umpire_is_seated:
        text = "The code is used up. Only the device that scanned it has the seat."
        state = label("Connected", "good") if service.umpires_lines else label("Asleep, or out of range", "muted")
        add(card, state, label(text, "muted", wrap=True), None, end)
    elif link := service.umpires_link:
        add(card, label("It works once", "muted"), *code_and_address(NAME, link), None, end)
    else:
        ask = button(
            "Show code: the umpire" if service.server else "Press Start for a code", service.offer_umpires_seat
        )
        ask.setFixedSize(CODE, CODE)
        ask.setEnabled(bool(service.server) and service.is_private)
        about = "The tally board and its sheets, to carry round the table."
        why_not = "Players can see this screen. Switch Discreet off to scan the code."
        add(card, label("Off", "muted"), ask, label(about if service.is_private else why_not, "muted", wrap=True), None)
    return card
