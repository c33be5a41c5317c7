"""The main window, where everything is wired together.

Whatever Home does not need is imported when it is first used, to keep the start quick.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from facilitator.engine.errors import Refusal, require
from facilitator.library.settings import Settings
from facilitator.library.store import Store
from facilitator.ui import theme
from facilitator.ui.banners import Banners
from facilitator.ui.choosers import choose_source, choose_target
from facilitator.ui.commands import MENUS
from facilitator.ui.displays import Privacy
from facilitator.ui.home import Home
from facilitator.ui.widgets import (
    Button,
    ask_user,
    column,
    finish_typing,
    holder,
    literal,
    show_dialog,
)

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom
    from facilitator.library.session import Session
    from facilitator.ui.desk import Desk
    from facilitator.ui.open_class import OpenClass
    from facilitator.ui.setup.page import Plan, SetupPage

COMMANDS = {each.name: each for menu in MENUS.values() for each in menu if each}
RETRY_MILLISECONDS = 5000
RESIZE_MILLISECONDS = 150


class MainWindow(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store, self.settings = store, Settings(store)
        self.open_class: OpenClass | None = None
        self.projecting = False  # as the last class was left, and so as the next begins
        self._visitors: list[QWidget] = []
        self._roominess = 1.0
        self._apply_theme()
        self._resized = QTimer(self)
        self._resized.setSingleShot(True)
        self._resized.timeout.connect(self._suit_text_to_window)
        self.setWindowTitle("Facilitator")
        self.setMinimumSize(900, 600)
        self.resize(1280, 720)
        self.privacy = Privacy(self, self.settings)
        self.privacy.changed.connect(self._privacy_changed)
        self.banners = Banners(store, self.privacy, self.run)
        self.home = Home(store, self.run)
        self.home.set_up.connect(
            lambda ruleset, refereed: self.set_up(ruleset, mode="app" if refereed else "none")
        )
        self.home.resume.connect(lambda class_id: self.attempt(partial(self.resume, class_id)))
        self.home.run_again.connect(
            lambda class_id: self.attempt(partial(self.run_again, class_id))
        )
        self.pages = QStackedWidget()
        self.setCentralWidget(holder(column(self.banners, self.pages, gap=0, grow=self.pages)))
        self.commands: dict[str, QAction] = {}
        self._build_menus()
        self._retry = QTimer(self)
        self._retry.timeout.connect(self._retry_saving)
        self._retry.start(RETRY_MILLISECONDS)
        self.show_page(self.home)

    @property
    def desk(self) -> "Desk | None":
        return self.open_class.desk if self.open_class else None

    def run(self, name: str) -> None:
        owner = self.open_class if name in COMMANDS and COMMANDS[name].in_class else self
        if owner is not None:
            self.attempt(getattr(owner, name))

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Refusal as refusal:
            self.banners.tell(str(refusal))
        self._update()

    def show_page(self, page: QWidget, *, visiting: bool = False, over: bool = False) -> None:
        """A visiting page is thrown away on leaving it, unless the next one opens `over` it."""
        if self.pages.indexOf(page) < 0:
            self.pages.addWidget(page)
        if self.pages.currentWidget() is not page or not self.isVisible():
            self.pages.setCurrentWidget(page)
            page.property("starts_at").setFocus()
        kept = self._visitors if over else []
        for visitor in self._visitors:
            if visitor is not page and visitor not in kept:
                self.pages.removeWidget(visitor)
                visitor.deleteLater()
        self._visitors = kept + ([page] if visiting else [])
        self._update()

    def go_back(self) -> None:
        if self.open_class:
            self.open_class.console()
        else:
            self.show_page(self.home)

    def go_home(self) -> None:
        if self.leave_class():
            self.show_page(self.home)

    # Starting and opening classes

    def set_up(self, ruleset: str, *, joining: bool = False, **start: Any) -> None:
        from facilitator.engine.writing import Details
        from facilitator.ui.setup.page import SetupPage

        start.setdefault("details", Details(facilitator=self.settings.get("facilitator", "")))
        page = SetupPage(
            self.store,
            ruleset,
            joining=self.desk.classroom if joining and self.desk else None,
            **start,
        )
        page.started.connect(partial(self._start, page, joining))
        page.cancelled.connect(self.go_back)
        self.privacy.changed.connect(page.hide_secrets)
        self.show_page(page, visiting=True)

    def resume(self, class_id: str) -> None:
        from facilitator.library.session import Session

        if self.leave_class():
            self.enter(Session.open(self.store, class_id))

    def run_again(self, class_id: str) -> None:
        from facilitator.engine.writing import Details
        from facilitator.library.session import load_class

        classroom = load_class(self.store, class_id)
        first, old = classroom.tables[0], classroom.details
        sides = [side for table in classroom.contest(first) for side in table.options.sides]
        self.set_up(
            first.ruleset.about.id,
            choices={**first.options.model_dump(mode="json", exclude_unset=True), "sides": sides},
            details=Details(title=old.title, group=old.group, facilitator=old.facilitator),
            mode="paper"
            if first.seating.on_paper
            else "app"
            if first.entries[0].refereed
            else "none",
        )

    def import_class(self) -> None:
        from facilitator.library.exchange import read_class

        if path := choose_source(self, self.settings, "Import", "Classes and scripts (*.json)"):
            self.adopt(read_class(path))

    def adopt(self, classroom: "Classroom") -> None:
        from facilitator.library.session import Session

        if self.leave_class():
            self.enter(Session.create(self.store, classroom))

    def enter(self, session: "Session") -> None:
        from facilitator.ui.open_class import OpenClass

        self.open_class = OpenClass(self, session)
        self.open_class.desk.changed.connect(self._refresh_banners)
        self.open_class.begin()

    def _start(self, page: "SetupPage", joining: bool, plan: "Plan") -> None:
        try:
            if joining and self.desk:
                self.desk.go_to(plan.join(self.desk.session))
                self.go_back()
            else:
                self.settings.set("facilitator", plan.details["facilitator"])
                self.adopt(plan.classroom(self.store))
        except Refusal as refusal:
            page.refuse(str(refusal))

    def leave_class(self) -> bool:
        """False if the class is unsaved and the facilitator would rather stay."""
        if self.open_class is None:
            return True
        finish_typing(self)
        self.open_class.page.side.keep_note()
        if not self.store.write():
            question = f"This class is not saved: {self.store.trouble}. Export it to a file first?"
            chosen = ask_user(self, question, "Export…", "Leave without it", "Stay")
            try:
                if chosen == "Stay" or (chosen == "Export…" and not self.open_class.export()):
                    return False
            except Refusal as refusal:
                self.banners.tell(str(refusal))
                return False
        self.projecting = self.open_class.placement.projector.isVisible()
        self.open_class.close()
        self.open_class = None
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.leave_class())

    # Commands that need no class

    def lookup(self) -> None:
        from facilitator.ui.lookup import LookupDialog

        show_dialog(LookupDialog(self, self.store, self.desk))

    def dice(self) -> None:
        from facilitator.ui.console.dialogs import DiceDialog

        show_dialog(DiceDialog(self, self.desk))

    def students(self) -> None:
        from facilitator.library.rosters import Rosters
        from facilitator.ui.students import StudentsDialog

        show_dialog(StudentsDialog(self, Rosters(self.store.folder), self.settings, self.desk))

    def print_centre(self) -> None:
        from facilitator.ui.print_centre import PrintCentre

        classroom = self.desk.classroom if self.desk else None
        self.show_page(PrintCentre(self.store, classroom, self.go_back), visiting=True)

    def campaigns(self) -> None:
        from facilitator.ui.campaign import flow

        flow.choose(self)

    def card_library(self) -> None:
        from facilitator.ui.cards.page import CardLibrary

        self.show_page(CardLibrary(self.store, self.privacy, self.go_back), visiting=True)

    def gradebook(self) -> None:
        from facilitator.decks.files import write_atomically
        from facilitator.library.rosters import Rosters
        from facilitator.library.session import load_class
        from facilitator.reports.results import gradebook

        chosen = (
            [self.desk.classroom]
            if self.desk
            else [load_class(self.store, each.id) for each in self.home.selected()]
        )
        require(chosen, "Select one or more past classes first.")
        if path := choose_target(self, self.settings, "Results", ".csv"):
            write_atomically(path, gradebook(chosen, Rosters(self.store.folder).names()))

    def one_screen(self) -> None:
        self.privacy.answer(not self.privacy.room_sees)

    def suggestions(self) -> None:
        self._restyle("suggestions", not self.settings.get("suggestions", True))

    def dark(self) -> None:
        self._restyle("theme", "dark")

    def light(self) -> None:
        self._restyle("theme", "light")

    def contrast(self) -> None:
        self._restyle("theme", "contrast")

    def larger(self, by: float = 0.1) -> None:
        self._restyle("zoom", round(min(1.6, max(0.8, self.settings.get("zoom", 1.0) + by)), 1))

    def smaller(self) -> None:
        self.larger(-0.1)

    def shortcuts(self) -> None:
        from facilitator.ui import help

        show_dialog(help.shortcuts(self))

    def about(self) -> None:
        from facilitator.ui import help

        show_dialog(help.about(self, str(self.store.folder)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start(RESIZE_MILLISECONDS)

    def _suit_text_to_window(self) -> None:
        """Text meant for a small laptop would be lost in a large window."""
        roominess = int(10 * min(1.4, max(1, min(self.width() / 1280, self.height() / 720)))) / 10
        if roominess != self._roominess:
            self._roominess = roominess
            self._redraw()

    def _apply_theme(self) -> None:
        zoom = self.settings.get("zoom", 1.0) * self._roominess
        theme.apply(self.settings.get("theme", "dark"), zoom)

    def _restyle(self, setting: str, value: object) -> None:
        self.settings.set(setting, value)
        self._redraw()

    def _redraw(self) -> None:
        self._apply_theme()
        for button in self.findChildren(Button):
            button.restyle()
        if self.desk:
            self.desk.changed.emit()

    def _build_menus(self) -> None:
        for title, commands in MENUS.items():
            menu = self.menuBar().addMenu(title)
            menu.aboutToShow.connect(self._tick_menus)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                    continue
                action = self.commands[command.name] = menu.addAction(command.label)
                action.setShortcuts(QKeySequence.listFromString(command.keys))
                action.setCheckable(command.checkable)
                action.triggered.connect(lambda _=False, name=command.name: self.run(name))

    def _tick_menus(self) -> None:
        checked = self.open_class.checked() if self.open_class else {}
        checked |= {
            self.settings.get("theme", "dark"): True,
            "one_screen": self.privacy.room_sees,
            "suggestions": self.settings.get("suggestions", True),
        }
        for name, action in self.commands.items():
            action.setChecked(checked.get(name, False))
        for verb in ("Undo", "Redo"):
            self.commands[verb.lower()].setText(
                literal(self.desk.step_name(verb)) if self.desk else verb
            )

    def _update(self) -> None:
        for name, action in self.commands.items():
            action.setEnabled(self.open_class is not None or not COMMANDS[name].in_class)
        self._refresh_banners()

    def _refresh_banners(self) -> None:
        self.banners.refresh(in_class=self.open_class is not None)

    def _privacy_changed(self) -> None:
        if self.privacy.room_sees:
            for dialog in self.findChildren(QDialog):
                if dialog.property("private"):
                    dialog.reject()
        if self.desk:
            self.desk.set_one_screen(self.privacy.room_sees)
        self._update()

    def _retry_saving(self) -> None:
        if self.store.trouble:
            self.store.write()
            self._update()
