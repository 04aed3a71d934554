"""A report as pages: its story, and then the log as an appendix."""

from PySide6.QtCore import QRectF

from ui.board.drawing.lens import pen, use
from ui.printing.maps import print_map, side_ink
from ui.printing.pages import BLACK, GREY, RULE, Pages, leading, print_sheets, width_of, wrap
from ui.reports.luck import Luck
from ui.reports.story import DICE_KEY, Chapter, Report, Told
from ui.reports.story_pages import print_part, print_story
from ui.theme import LIGHT, colour, side_colour
from umpire.engine.progress import counted

SIZE, DICE_ROOM, CHART, MAP = 11, 128, 124, 400


def pdf_of(report: Report, paper: str = "a4") -> bytes:
    with Pages(paper, report.title, report.credit) as pages:
        print_story(pages, report)
        pages.begin(f"Appendix. {report.reader}")
        for chapter in counted(report.chapters, "Printing the log"):
            _chapter(pages, chapter)
        if report.sheets:
            print_part(pages, "The reckoning", 240)
            print_sheets(pages, report.sheets)
        if report.luck:
            print_part(pages, "Every die", CHART + 40)
            pages.paragraph(DICE_KEY, 10, ink=GREY)
        for start in range(0, len(report.luck), 2):
            strip, half = pages.take(CHART + 10), pages.body.width() / 2
            for index, luck in enumerate(report.luck[start : start + 2]):
                _chart(pages, QRectF(strip.left() + index * (half + 5), strip.top(), half - 5, CHART), luck)
    return pages.pdf


def _chapter(pages: Pages, chapter: Chapter) -> None:
    print_part(pages, chapter.title, 404 if chapter.view else 50)
    if chapter.view:
        print_map(pages, chapter.view, MAP)
    for line in chapter.lines:
        _told(pages, line)
    if not chapter.lines:
        pages.paragraph("Nothing to tell.", SIZE, ink=GREY)


def _told(pages: Pages, line: Told) -> None:
    """The sentence, with its dice in the margin."""
    if line.phase:
        pages.y += 5
        pages.need(48)
        pages.paragraph(line.phase.upper(), 9, 700, GREY, after=1)
    text = f"{line.text} ({line.secret})" if line.secret else line.text
    words, dice = wrap(text, pages.body.width() - DICE_ROOM - 8, SIZE), _dice_rows(line.dice)
    for index in range(max(len(words), len(dice))):
        strip = pages.take(leading(SIZE))
        for one in words[index : index + 1]:
            pages.line(strip.left(), strip.top(), one, SIZE, 400, LIGHT.secret if line.secret else BLACK)
        for face, x, width in dice[index] if index < len(dice) else ():
            box = QRectF(strip.right() - DICE_ROOM + x, strip.top() + 1.5, width, 12.5)
            use(pages.painter, edge=pen(GREY, 0.5))
            pages.painter.drawRoundedRect(box, 2.5, 2.5)
            pages.line(box.center().x(), box.top() + 0.7, face, 8, 700, anchor=0.5)
    pages.y += 2


def _dice_rows(faces: tuple[str, ...]) -> list[list[tuple[str, float, float]]]:
    rows: list[list[tuple[str, float, float]]] = []
    x: float = DICE_ROOM
    for face in faces:
        width = max(12.5, width_of(face, 8, 700) + 5)
        if x + width > DICE_ROOM:
            rows.append([])
            x = 0
        rows[-1].append((face, x, width))
        x += width + 1.8
    return rows


def _chart(pages: Pages, rect: QRectF, luck: Luck) -> None:
    use(pages.painter, edge=pen(RULE, 0.8))
    pages.painter.drawRoundedRect(rect, 7, 7)
    inner = rect.adjusted(10, 7, -10, -18)
    title, ink = f"{luck.who}: {luck.die.name}", side_ink(luck.party)
    pages.line(inner.left(), inner.top(), title, 12, 700, ink, most=inner.width() - 100)
    pages.line(inner.right(), inner.top() + 2, luck.verdict, 10, 600, anchor=1)
    pages.line(inner.left(), inner.top() + 17, luck.summary, 9, 400, GREY)
    bars, unit = luck.bars, (inner.height() - 48) / luck.tallest
    pitch = inner.width() / len(bars)
    for index, bar in enumerate(bars):
        left, height = inner.left() + index * pitch, bar.rolled * unit
        column = QRectF(left + pitch * 0.1, inner.bottom() - height, pitch * 0.8, height)
        pages.painter.fillRect(column, colour(side_colour(luck.party), 130))
        pages.rule(left, left + pitch, inner.bottom() - bar.expected * unit, BLACK, 1)
        pages.line(column.center().x(), inner.top() + 35, str(bar.rolled), 8, 400, GREY, anchor=0.5)
        pages.line(column.center().x(), inner.bottom() + 2, bar.label, 8, 700, anchor=0.5)
    pages.rule(inner.left(), inner.right(), inner.bottom(), GREY)
