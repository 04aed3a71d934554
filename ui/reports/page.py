"""The page that shows a battle report's story as it will print, and saves the report."""

from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.printing.page import FilePage, audiences, chooser, file_of
from ui.printing.pages import Pages
from ui.reports.story import Report, report_of
from ui.reports.story_pages import print_story
from ui.session import Session
from ui.theme import colour, theme
from ui.widgets.basics import button, label, scrolling
from ui.widgets.painted import smooth_painter
from umpire.engine.state import EVERYONE

WORDS = (
    "The story in two pages, with the log as an appendix. The web page is one file, and has a replay. "
    "Until the game is over it holds only what its reader knows."
)
SHARPNESS, GAP, MOST_SHOWN, WIDEST = 2, 14, 2, 900


class ReportPage(FilePage):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._game = session, file_of(session)
        self._reader = chooser("As known to", audiences(session), "" if session.view.over else EVERYONE)
        self.preview = Preview()
        buttons: list[QWidget] = [
            button("Save as a web page…", partial(self._make, ".html"), "primary"),
            button("Save as PDF…", partial(self._make, ".pdf")),
        ]
        choices = [label("As known to", "heading"), self._reader]
        self.lay_out(session.view.title, WORDS, [*choices], buttons, beside=scrolling(self.preview))
        for choice in (self._reader, self.paper):
            choice.currentIndexChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.preview.show_report(report_of(self._session.game, self._reader.currentData()), self.paper.currentData())

    def _make(self, suffix: str) -> None:
        reader = self._reader.currentData()
        arguments = ["report", str(self._game), f"--as={reader}", f"--paper={self.paper.currentData()}"]
        self.making.ask_and_start(arguments, f"{self._game.stem}-report-{reader}", suffix)


class _Pictures(Pages):
    """Pages that are painted as images."""

    images: list[QImage]

    def _open(self, paper: str) -> None:
        self.images, self.painter = [], QPainter()

    def _new_sheet(self) -> None:
        if self.painter.isActive():
            self.painter.end()
        self.images.append(image := QImage((self.size * SHARPNESS).toSize(), QImage.Format.Format_RGB32))
        image.fill(Qt.GlobalColor.white)
        self.painter.begin(image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.scale(SHARPNESS, SHARPNESS)


class Preview(QWidget):
    """The story's pages, one below the other and wide enough to read."""

    def __init__(self) -> None:
        super().__init__()
        self.images: list[QImage] = []

    def show_report(self, report: Report, paper: str) -> None:
        with _Pictures(paper, report.title, report.credit) as pages:
            print_story(pages, report)
        self.images = pages.images[:MOST_SHOWN]
        self.setAccessibleName(f"Preview. {report.reader}. {report.debrief.verdict}")
        self._make_room()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().canvas))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for image, place in zip(self.images, self._places(), strict=True):
                painter.drawImage(place, image)

    def _make_room(self) -> None:
        self.setMinimumHeight(max((place.bottom() + GAP for place in self._places()), default=0))

    def _places(self) -> list[QRect]:
        width = min(self.width() - 2 * GAP, WIDEST)
        heights = (width * image.height() // image.width() for image in self.images)
        left = (self.width() - width) // 2
        return [QRect(left, GAP + number * (height + GAP), width, height) for number, height in enumerate(heights)]
