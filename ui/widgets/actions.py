"""Things that the user can ask for. One definition gives the key, the menu entry, the button and its tip."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ui.widgets.basics import button, literal
from ui.widgets.keyboard import key_here


class Action(QAction):
    """Its keys work while `owner` is in sight or, with `focused`, only while it has the focus. The first is shown."""

    def __init__(
        self,
        owner: QWidget,
        title: str,
        run: Callable[[], object],
        *keys: str,
        ticked: Callable[[], bool] | None = None,
        focused: bool = False,
    ) -> None:
        super().__init__(literal(title), owner)
        self.title, self.ticked = title, ticked
        self.setShortcuts([QKeySequence(key_here(one)) for one in keys])
        self.setShortcutVisibleInContextMenu(True)
        self.setCheckable(ticked is not None)
        if focused:
            self.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.triggered.connect(lambda: run())
        owner.addAction(self)

    @property
    def key(self) -> str:
        return self.shortcut().toString().replace("Return", "Enter")

    def button(self, role: str = "", tip: str = "") -> QPushButton:
        return button(self.title, self.trigger, role, ". ".join(filter(None, (self.key, tip))))


def full_screen_key(window: QWidget) -> None:
    Action(
        window, "Full screen", lambda: window.showNormal() if window.isFullScreen() else window.showFullScreen(), "F11"
    )


class Menu(QMenu):
    def __init__(self, owner: QWidget, title: str = "", *items: "Action | Menu | None") -> None:
        super().__init__(literal(title), owner)
        self._items: list[Action | Menu] = []
        self.aboutToShow.connect(self._tick)
        self.extend(*items)

    def extend(self, *items: "Action | Menu | None") -> None:
        """None is a separator."""
        for item in items:
            if item is None:
                self.addSeparator()
            else:
                self._items.append(item)
                self.addAction(item.menuAction() if isinstance(item, Menu) else item)

    def empty(self) -> None:
        """Its entries are deleted, and their keys stop working at once."""
        self._items.clear()
        for action in self.actions():
            action.setVisible(False)
            action.deleteLater()

    def entries(self) -> Iterator[Action]:
        """Those of its submenus too.

        Qt is not asked for them: PySide 6.8 makes a submenu the child of its own action, and then collects both.
        """
        for item in self._items:
            yield from item.entries() if isinstance(item, Menu) else (item,)

    def _tick(self) -> None:
        for action in self.entries():
            if action.ticked:
                action.setChecked(action.ticked())
