"""The questions of the chosen action, its odds, and the die."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from facilitator.engine.offers import Offer, Option
from facilitator.engine.pages import Audience
from facilitator.engine.table import Preview
from facilitator.ui.desk import Desk
from facilitator.ui.editors import Editor, NumberBox, Segments, Toggle, Words, editor_for
from facilitator.ui.widgets import ENTER_KEYS, Button, Flow, holder, label, row


class MoveForm(QWidget):
    says = Signal(str, str)  # text, role

    def __init__(self, desk: Desk, offer: Offer, home: QWidget) -> None:
        """`home` has the keyboard whenever no question needs it."""
        super().__init__()
        self.desk, self.offer, self._home = desk, offer, home
        self.editors: list[Editor] = []
        self.faces: list[int] = []  # typed so far, for a move that takes several dice
        self._preview = Preview()
        flow = Flow()
        self.setLayout(flow)
        hidden: dict[str, list[QWidget]] = {"more": [], "covered": []}
        # With rival teams watching, even the list of cards to pick from would tell them something.
        wary = desk.console_audience is Audience.RIVALS
        rolls = desk.table.preview(offer.answered({})).check is not None
        for ask in offer.asks:
            remembered = desk.settings.remembered(ask.remember) if ask.remember else {}
            editor = editor_for(ask, in_play=True, rolls=rolls, remembered=remembered)
            editor.changed.connect(lambda changed=editor: self._changed(changed))
            editor.done.connect(self._advance)
            editor.judge_options(self._judge(len(self.editors)))
            self.editors.append(editor)
            cell = (
                editor
                if ask.kind == "toggle"
                else holder(row(label(ask.label, "muted"), editor, gap=5))
            )
            flow.addWidget(cell)
            covered = ask.covered or (wary and ask.needs_answer and bool(ask.options))
            if covered or ask.section == "more":
                hidden["covered" if covered else "more"].append(cell)
                cell.hide()
        self._uncover = self._disclosure(
            flow,
            "Uncover to the whole room" if desk.one_screen else "Uncover",
            "Space",
            hidden["covered"],
        )
        self._more = self._disclosure(flow, "More", ".", hidden["more"])
        self.outlook = label(role="strong")
        self.confirm = Button("", self.commit, key="Enter", role="primary")
        self.face = NumberBox("Face rolled on the table")
        self.face.setPlaceholderText("face")
        self._or = label("or", "muted")
        flow.addWidget(holder(row(self.outlook, self.confirm, self._or, self.face, gap=7)))

    def begin(self, fields: dict[str, Any]) -> None:
        for editor in self.editors:
            ask = editor.ask
            if ask.name in fields:
                editor.set(fields[ask.name])
            elif not ask.name and fields:
                fits = (o.value for o in ask.options if fields.items() <= o.value.items())
                editor.set(next(fits, editor.value))
        self._refresh()
        self._advance()

    def handle(self, event: QKeyEvent) -> bool:
        typed = event.text().upper()
        toggles = (
            e for e in self.editors if isinstance(e, Toggle) and typed and e.ask.key == typed
        )
        segments = (e for e in self.editors if isinstance(e, Segments) and e.isVisible())
        if event.key() in ENTER_KEYS:
            self._enter()
        elif toggle := next(toggles, None):
            toggle.box.click()
        elif typed.isdecimal() and self.face.isVisible():
            self.face.setFocus()
            self.face.insert(typed)
        elif typed.isdecimal() and (few := next(segments, None)):
            few.keyPressEvent(event)
        elif typed in (" ", "."):
            (self._uncover if typed == " " else self._more)()
        else:
            return False
        return True

    def commit(self) -> None:
        if self._unanswered():
            self._advance()
            return
        face = self.face.number if self.face.isVisible() else None
        move = self._move([face] if face is not None else [])
        preview = self.desk.table.preview(move)
        if preview.why_not:
            self.says.emit(preview.why_not, "bad")
            self.face.selectAll()
        elif face is not None and preview.check:
            self.faces.append(face)
            self.face.clear()
            self._refresh()
        else:
            self._remember()
            self.desk.play(move)

    def _enter(self) -> None:
        """Enter in a question moves on; it rolls only from outside one, so no bonus is missed."""
        in_question = any(
            editor.isAncestorOf(self.window().focusWidget())
            for editor in self.editors
            if not isinstance(editor, Toggle)
        )
        if in_question and (self._preview.check or self._unanswered()):
            self._advance()
        else:
            self.commit()

    def _answers(self) -> dict[int, Any]:
        return {place: e.value for place, e in enumerate(self.editors) if e.answered}

    def _move(self, more_faces: list[int]) -> dict[str, Any]:
        return {**self.offer.answered(self._answers()), "dice": self.faces + more_faces}

    def _unanswered(self) -> Editor | None:
        return next((editor for editor in self.editors if not editor.answered), None)

    def _advance(self) -> None:
        waiting = self._unanswered()
        if waiting is not None and waiting.isVisibleTo(self):
            waiting.begin()
        else:
            self._home.setFocus(Qt.FocusReason.OtherFocusReason)

    def _changed(self, editor: Editor) -> None:
        list_name = editor.ask.remember
        if list_name and isinstance(editor, Words):
            facts = self.desk.settings.remembered(list_name).get(editor.value, {})
            for other in self.editors:
                if other.ask.remember == list_name and other.ask.name in facts:
                    other.set(facts[other.ask.name])
        self._refresh()

    def _remember(self) -> None:
        for editor in self.editors:
            list_name = editor.ask.remember
            if list_name and isinstance(editor, Words) and (name := (editor.value or "").strip()):
                facts = {
                    e.ask.name: e.value
                    for e in self.editors
                    if e.ask.remember == list_name and e is not editor
                }
                self.desk.settings.remember(list_name, name, facts)

    def _judge(self, place: int) -> Callable[[Option], str]:
        def why_not(option: Option) -> str:
            others_open = any(not e.answered for at, e in enumerate(self.editors) if at != place)
            move = self.offer.answered({**self._answers(), place: option.value})
            return "" if others_open else self.desk.table.preview(move).why_not

        return why_not

    def _refresh(self) -> None:
        waiting = self._unanswered()
        self._preview = preview = Preview() if waiting else self.desk.table.preview(self._move([]))
        check = preview.check
        words = [self.offer.label] * (not self.offer.button)
        words += [f"Costs {preview.cost}"] * bool(preview.cost)
        if check:
            shown = preview.open_odds or not self.desk.one_screen or check.target is None
            words += [check.label] * bool(self.faces)
            words.append(check.outlook() if shown else f"Target {check.target}")
        self.outlook.setText(" · ".join(words))
        self.confirm.relabel("Roll" if check else "Confirm", "Enter")
        self.confirm.setEnabled(not waiting and not preview.why_not)
        for widget in (self._or, self.face):
            widget.setVisible(check is not None)
        rubric = [
            f"{e.ask.label}: {e.ask.help}"
            for e in self.editors
            if e.ask.help and e.isVisibleTo(self)
        ]
        if preview.why_not:
            self.says.emit(preview.why_not, "bad")
        elif preview.warning:
            self.says.emit(preview.warning, "warn")
        else:
            self.says.emit("   ".join([self.offer.help] * bool(self.offer.help) + rubric), "muted")

    def _disclosure(
        self, flow: Flow, text: str, key: str, cells: list[QWidget]
    ) -> Callable[[], None]:
        if not cells:
            return lambda: None

        def disclose() -> None:
            button.hide()
            for cell in cells:
                cell.show()
            self._advance()

        button = Button(text, disclose, key=key)
        flow.addWidget(button)
        return disclose
