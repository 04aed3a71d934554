"""Building one of a system's documents, such as a force: its form, beside a review that follows every change."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QListWidgetItem, QWidget

from ui.forms.cards import attempt
from ui.forms.inputs import Saved
from ui.forms.model_form import ModelForm
from ui.forms.review import ReviewPane
from ui.library.installed import installed
from ui.session import Session
from ui.shell import Shell
from ui.units import in_units
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, add, button, clear, column, divider, frame, label, restyle, row, scrolling, sidebar
from ui.widgets.contents import KEY, Contents
from umpire.engine.commands.umpiring import explained
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Document
from umpire.engine.rules import DocumentKind, Review, System
from umpire.engine.scene import Track
from umpire.engine.state import Record, Tables
from umpire.engine.views.view import Row
from umpire.host.seats import Asker
from umpire.storage import folders
from umpire.storage.catalogue import documents
from umpire.storage.catalogue.loading import load_rules, load_tables
from umpire.storage.formats.problems import bad_file
from umpire.systems import system_named

FILES = "Documents (*.yaml *.yml)"


def editor_for(system_id: str, kind_id: str) -> "DocumentEditor":
    owner, kind = documents.kinds_of(system_named(system_id))[kind_id]
    return DocumentEditor(kind, load_tables(owner), system=owner)


def _owner(kind: DocumentKind) -> System:
    for system in installed():
        for owner, found in documents.kinds_of(system).values():
            if (found.id, found.model) == (kind.id, kind.model):
                return owner
    raise BadInput(f"No game has the document “{kind.title}”.")


def _with_heirs(model: type[Record]) -> Iterator[type[Record]]:
    """A saved design also serves where a form wants a design with more to it, such as a pilot."""
    yield model
    for heir in model.__subclasses__():
        yield from _with_heirs(heir)


class DocumentEditor(QWidget):
    """Work that is not saved is dropped only when that is asked for twice in a row."""

    changed = Signal()

    def __init__(
        self,
        kind: DocumentKind,
        tables: Tables,
        value: Record | Mapping[str, Any] | None = None,
        *,
        system: System | None = None,
    ) -> None:
        super().__init__()
        self._kind, self._tables, self._system = kind, tables, system or _owner(kind)
        self._warned_of: object = None
        self._path: Path | None = None
        self._name = ""
        self.shelf, self.review = Contents("Saved"), ReviewPane(load_rules(self._system))
        self.message = label(role="muted", wrap=True)
        self.footer = row(Grow(self.message), margin=(16, 10, 16, 12))
        self._place = column(margin=(20, 12, 16, 16))
        self._lay_out()
        self._list_saved()
        self._show(value, None)

    def value(self) -> dict[str, Any]:
        return self.form.value()

    def document(self) -> Record:
        try:
            return self._kind.model.model_validate(self.value())
        except ValidationError as error:
            raise explained(error) from None

    @property
    def path(self) -> Path | None:
        """The club's file that it was read from or saved in."""
        return self._path

    @property
    def unsaved(self) -> bool:
        return self.value() != self._kept

    def mark_kept(self) -> None:
        self._kept = self.value()

    def say(self, text: str, role: str = "muted") -> None:
        self.message.setText(in_units(text))
        restyle(self.message, role)

    def new(self) -> None:
        if self._may_drop("new"):
            self._show(None, None)
            self.setFocus()

    def open(self, path: Path) -> None:
        def read() -> None:
            _, kind, document = documents.read_document(path)
            if kind.model is not self._kind.model:
                raise bad_file(path, f"this holds “{kind.title}”, not “{self._kind.title}”")
            if self._may_drop(path):
                self._show(document, path)

        self._carefully(read)

    def save(self, path: Path | None = None) -> None:
        """With no `path` it goes back to its own file. Under a new name it gets a new one, and the old one stays."""

        def write() -> None:
            document = self.document()
            own = self._path if documents.name_of(document) == self._name else None
            target = path or own or documents.free_path(self._system, self._kind, document)
            documents.write_document(target, self._system, self._kind, document)
            self._path, self._name = target, documents.name_of(document)
            self.mark_kept()
            self._list_saved()
            self.say(f"Saved in {target}", "good")

        self._carefully(write)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_drop("close"))

    def _lay_out(self) -> None:
        files = row(button("New", self.new), button("Open…", self._choose_to_open), gap=6)
        self.files = sidebar(column(files, self.shelf, margin=12), 230)
        body = row(self.files, divider(upright=True), Grow(scrolling(frame(self._place))), divider(upright=True), gap=0)
        body.addWidget(scrolling(self.review), 1)
        self.saver = Action(self, "Save", self.save, "Ctrl+S").button("primary", "It is kept in the club's folder.")
        add(self.footer, button("Save as…", self._choose_to_save), self.saver)
        self.setLayout(column(body, divider(), self.footer, gap=0))
        self.shelf.itemClicked.connect(self._open_item)
        Action(self.shelf, "Open", self._open_item, "Return", focused=True)

    def _open_item(self, item: QListWidgetItem | None = None) -> None:
        if (chosen := item or self.shelf.currentItem()) is not None and chosen.data(KEY):
            self.open(Path(chosen.data(KEY)))

    def _list_saved(self) -> None:
        self._shelved = documents.shelved(self._system)
        own = [one for one in self._shelved if type(one.document) is self._kind.model]
        unreadable = [one for one in self._shelved if one.document is None and one.path.parent.name == self._kind.id]
        self.shelf.clear()
        for heading, listed in (("Saved" if own else "Nothing saved yet", own), ("Unreadable", unreadable)):
            if listed or listed is own:
                self.shelf.add_heading(heading)
            for one in listed:
                self.shelf.add_entry(self._line(one), str(one.path))

    def _line(self, shelved: documents.Shelved) -> str:
        kinds = (kind for _, kind in documents.kinds_of(self._system).values() if kind.model is type(shelved.document))
        gist = next((kind.gist(self._tables, shelved.document) for kind in kinds), "")
        return f"{shelved.name}  ·  {gist}" if gist else shelved.name

    def _saved(self) -> dict[str, Saved]:
        saved: dict[str, list[tuple[str, Any]]] = {}
        for one in self._shelved:
            if one.document is not None:
                data = one.document.model_dump(mode="json", by_alias=True)
                for model in _with_heirs(type(one.document)):
                    saved.setdefault(model.__name__, []).append((self._line(one), data))
        return dict(saved)

    def _show(self, value: Record | Mapping[str, Any] | None, path: Path | None) -> None:
        self.form = ModelForm(self._kind.model, value, self._kind.options(self._tables), saved=self._saved())
        self._path = None if path and path.is_relative_to(folders.shipped()) else path
        self._name = documents.name_of(value) if isinstance(value, Record) else ""
        self.mark_kept()
        clear(self._place)
        add(self._place, self.form, None)
        self.form.changed.connect(self._edited)
        self.setFocusProxy(self.form)
        if isinstance(first := self.form.focusProxy(), QLineEdit):
            first.selectAll()
        self._edited()

    def _edited(self) -> None:
        self._warned_of = None
        self.say("Not saved." if self.unsaved else "")
        try:
            review = self._kind.review(self._tables, self.document())
        except UmpireError as error:
            review = Review(problems=((str(error), ""),))
        except LookupError as error:
            review = Review(problems=((f"The tables have no {error}.", ""),))
        self.review.show_review(review)
        self.changed.emit()

    def _may_drop(self, wish: object) -> bool:
        if not self.unsaved or self._warned_of == wish:
            return True
        self._warned_of = wish
        self.say("Your changes are not saved. Save them, or do that again to drop them.", "warn")
        return False

    def _carefully(self, work: Callable[[], None]) -> None:
        try:
            work()
        except UmpireError as error:
            self.say(str(error), "bad")

    def _choose_to_open(self) -> None:
        folder = documents.shelf_folder(self._system, self._kind)
        if name := QFileDialog.getOpenFileName(self, "Open", str(folder if folder.is_dir() else Path.home()), FILES)[0]:
            self.open(Path(name))

    def _choose_to_save(self) -> None:
        start = Path.home() / (self._path.name if self._path else f"{self._kind.id}.yaml")
        if name := QFileDialog.getSaveFileName(self, "Save as", str(start), FILES)[0]:
            self.save(Path(name))


def _priced(kind: DocumentKind, purse: int, owned: Record | None) -> DocumentKind:
    """Its review begins with what it would cost, of what there is to spend."""

    def review(tables: Tables, document: Record) -> Review:
        plain, price = kind.review(tables, document), kind.price(tables, owned, document)
        short = ((f"It costs {price}, and there is {purse} to spend.", ""),) if price > max(0, purse) else ()
        gauge = Track("Price", price, max(0, purse), "bad" if short else "good", "number")
        return replace(plain, tracks=(gauge, *plain.tracks), problems=(*short, *plain.problems))

    return replace(kind, review=review)


class DocumentPage(QWidget):
    """Answers the session's `Document` prompt, or changes one that is `answered` in a step that is being amended.

    The form stays as it is until the answer has been taken.
    """

    def __init__(self, session: Session, shell: Shell, answered: Row | None = None) -> None:
        super().__init__()
        prompt, game = session.view.prompt, session.game
        field = answered.field if answered else prompt and prompt.field
        if prompt is None or not isinstance(field, Document):
            raise BadInput("No document is being asked for.")
        self._session, self._shell, self._answered = session, shell, answered
        owner, kind = documents.kinds_of(game.system)[field.document]
        kind = next((own for own in game.system.documents if own.id == kind.id), kind)
        if field.purse is not None and not answered:
            kind = _priced(kind, field.purse, kind.model.model_validate(prompt.default) if field.owned else None)
        self.editor = DocumentEditor(
            kind, game.state.one(Tables), answered.answer if answered else prompt.default, system=owner
        )
        self._allower = button("Allow anyway", partial(self._give, session.host.allow), "danger")
        restyle(self.editor.saver, "")
        use = Action(self, "Use this  ›", self.submit, "Ctrl+Return")
        add(self.editor.footer, self._allower, use.button("primary"))
        self._allower.hide()
        self.editor.changed.connect(self._allower.hide)
        self.setLayout(column(self.editor, gap=0))
        self.setFocusProxy(self.editor)
        if session.handed_to:  # What other players have saved is not his to read.
            self.editor.files.hide()
        self.editor.say(answered.note if answered else prompt.text)

    def submit(self) -> None:
        def give(by: Asker) -> Any:
            host, value = self._session.host, self.editor.document().model_dump(mode="json", by_alias=True)
            return host.overrule(by, {self._answered.key: value}) if self._answered else host.answer(by, value)

        self._give(give)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.editor.close())
        if event.isAccepted() and self._session.refusal:
            self._session.dismiss()

    def _give(self, change: Callable[[Asker], Any]) -> None:
        problem = attempt(self._session, change)
        if problem is None:
            self.editor.mark_kept()
            self._shell.leave()
            return
        refusal = self._session.refusal
        rule = load_rules(self._session.game.system).get(refusal.rule) if refusal else None
        self.editor.say(f"{problem}  (Rule: {rule.title})" if rule else problem, "bad")
        self._allower.setVisible(bool(refusal and refusal.allowable))
