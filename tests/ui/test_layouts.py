from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from ui.widgets.layouts import Fitted


class Restless(QWidget):
    """It wants another height each time that it is asked, until its `changes` are used up."""

    changes = 0

    def minimumSizeHint(self):
        self.changes = max(self.changes - 1, 0)
        return QSize(10, 2000 + self.changes)


def test_content_whose_size_never_settles_is_not_resized_until_the_stack_runs_out(qtbot):
    area = Fitted(content := Restless())
    qtbot.addWidget(area)
    area.show()
    content.changes = 60
    content.resize(50, 50)
    assert 0 < content.changes < 59
