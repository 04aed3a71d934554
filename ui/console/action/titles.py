"""The title of the open action's sheet."""

from PySide6.QtWidgets import QLabel

from ui.theme import theme
from ui.widgets.basics import label
from ui.widgets.glyphs import text_width
from umpire.engine.views.view import Prompt

SIZES, LINE = (16, 15, 14, 13), 22


def is_new(prompt: Prompt) -> bool:
    """Whether it is a card that follows another."""
    return prompt.field.kind == "confirm" and prompt.follows


def title_label(prompt: Prompt, room: int) -> QLabel:
    title = _title(prompt)
    fits = not prompt.workings.grid and text_width(title, 19, 700) < room
    return label(title, "title" if fits else "strong", wrap=True)


def one_line_title(prompt: Prompt, room: int) -> QLabel:
    """A machine's chips then stand in the same place on every sheet. A new card's is amber."""
    made = label(_title(prompt), "strong", wrap=True)
    size = next((one for one in SIZES if text_width(made.text(), one, 700) < room), SIZES[-1])
    made.setStyleSheet(f"font-size: {size}px;" + f"color: {theme().warn}" * is_new(prompt))
    made.setMinimumHeight(LINE)
    return made


def _title(prompt: Prompt) -> str:
    """A sheet keeps its title from roll to roll."""
    workings = prompt.workings
    checking_a_grid = prompt.name == "review" and workings.grid and workings.title
    return prompt.title if prompt.field.kind == "confirm" and not checking_a_grid else workings.title
