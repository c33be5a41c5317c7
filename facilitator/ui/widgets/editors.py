"""A widget for each kind of question, shared by the action bar and set-up."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from facilitator.engine.offers import Ask, Option
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import literal, set_role, set_tip
from facilitator.ui.widgets.layouts import clear, column, row
from facilitator.ui.widgets.number_box import NumberBox
from facilitator.ui.widgets.picker import CardPicker, Picker, WhyNot

MOST_SEGMENTS, LONGEST_SEGMENTS = 4, 56
LONGEST_STACKED, LONGEST_KEYED = 60, 24


class Editor(QWidget):
    changed = Signal()
    done = Signal()  # answered in one stroke, so the keyboard can move on

    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self.ask = ask
        self.value: Any = None

    def set(self, value: Any) -> None:
        """Shows a value without announcing a change."""
        self.value = value

    def begin(self) -> None:
        self.setFocus()

    def stops(self) -> list[QWidget]:
        """Where Tab stops inside it."""
        return [w for w in self.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def judge_options(self, why_not: WhyNot) -> None:
        """Lets a list say beside each option why it cannot be taken."""

    def rejudge(self) -> None:
        """Called when any answer in its form has changed."""

    def _hold(self, widget: QWidget) -> None:
        self.setLayout(row(widget))
        self.setFocusProxy(widget)
        widget.setAccessibleName(self.ask.label)
        set_tip(widget, self.ask.help)

    def _answer(self, value: Any) -> None:
        self.set(value)
        self.changed.emit()


class Toggle(Editor):
    def __init__(self, ask: Ask, *, as_button: bool) -> None:
        super().__init__(ask)
        self.box = Button(ask.label, key=ask.key) if as_button else QCheckBox(literal(ask.label))
        self.box.setCheckable(True)
        self.box.clicked.connect(self._answer)
        self._hold(self.box)

    def set(self, value: Any) -> None:
        self.value = bool(value)
        self.box.setChecked(self.value)
        if isinstance(self.box, Button):
            # The tick takes the key's place, so that the buttons beside it do not move.
            key, ticked = self.ask.key, "✓" if self.value else ""
            words = self.ask.label if key else f"{self.ask.label} {ticked}".strip()
            self.box.relabel(words, key and (ticked or key))


class Segments(Editor):
    """A few options side by side. The digits 1 to 4 and the arrows choose."""

    def __init__(self, ask: Ask, *, numbered: bool) -> None:
        super().__init__(ask)
        self.buttons = []
        self._why_not: WhyNot = lambda option: ""
        self._by_key = {o.key or str(number): o for number, o in enumerate(ask.options, 1)}
        for digit, option in self._by_key.items():
            key = digit if numbered and option.label != digit else ""
            too_long = ask.keyed and len(option.label) > LONGEST_KEYED
            words = f"{option.label[:LONGEST_KEYED]}…" if too_long else option.label
            button = Button(words, partial(self._choose, option), key=key)
            button.setCheckable(True)
            set_tip(button, option.detail or ask.help)
            self.buttons.append(button)
        self.setLayout(row(*self.buttons, None, gap=3))
        self.setAccessibleName(ask.label)
        self.setFocusProxy(self.buttons[0])

    def set(self, value: Any) -> None:
        self.value = value
        for button, option in zip(self.buttons, self.ask.options, strict=True):
            button.setChecked(option.value == value)

    def judge_options(self, why_not: WhyNot) -> None:
        self._why_not = why_not

    def rejudge(self) -> None:
        """A refused option can still be pressed, and then says why."""
        for button, option in zip(self.buttons, self.ask.options, strict=True):
            why_not = "" if option.value == self.value else self._why_not(option)
            set_role(button, "refused" if why_not else "")
            set_tip(button, "\n".join(filter(None, (why_not, option.detail))) or self.ask.help)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text()
        if typed in self._by_key:
            self._choose(self._by_key[typed])
        else:
            # A key that is not on offer just now must not answer some other question.
            event.setAccepted(self.ask.keyed and typed.isdecimal())

    def _choose(self, option: Option) -> None:
        self._answer(option.value)
        self.done.emit()


class Pick(Editor):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self.picker = Picker(ask.options)
        self.picker.setPlaceholderText("Type to find")
        self.widen(205)
        self.picker.picked.connect(self._choose)
        self._hold(self.picker)

    def widen(self, most: int = 400) -> None:
        longest = max((len(option.label) for option in self.ask.options), default=0)
        self.picker.setMinimumWidth(theme.pixels(max(130, min(most, 44 + 7 * longest))))

    def set(self, value: Any) -> None:
        self.value = value
        self.picker.settle(next((o.label for o in self.ask.options if o.value == value), ""))

    def begin(self) -> None:
        self.setFocus()
        self.picker.selectAll()
        self.picker.open()

    def judge_options(self, why_not: WhyNot) -> None:
        self.picker.why_not = why_not

    def _choose(self, option: Option) -> None:
        self._answer(option.value)
        self.done.emit()


class Many(Editor):
    """The picks so far, in order, each removable, and a box that adds one.

    With `stacked` each pick has a line of its own, and so room for its whole name.
    """

    def __init__(self, ask: Ask, *, stacked: bool = False) -> None:
        super().__init__(ask)
        self.picker = Picker(ask.options)
        self.picker.setPlaceholderText("Add")
        self.picker.setAccessibleName(ask.label)
        self.picker.setFixedWidth(theme.pixels(100 if ask.ordered else 150))
        self.picker.picked.connect(self._add)
        set_tip(self.picker, ask.help)
        self._stacked = stacked
        self._chips = column(gap=3) if stacked else row(gap=3)
        if stacked:
            self.setLayout(column(self._chips, row(self.picker, None), gap=3))
        else:
            self.setLayout(row(self._chips, self.picker, None, gap=3))
        self.setFocusProxy(self.picker)

    def set(self, value: Any) -> None:
        self.value = list(value or ())
        self.picker.left_out = self.value
        self.picker.setVisible(len(self.value) < self.ask.high)
        clear(self._chips)
        most = LONGEST_STACKED if self._stacked else max(5, 44 // max(1, len(self.value)))
        for place, each in enumerate(self.value):
            name = next((o.label for o in self.ask.options if o.value == each), str(each))
            short = (
                name if len(name) <= most else name.split()[0] if most < 12 else f"{name[:most]}…"
            )
            chip = Button(f"{short} ×", partial(self._remove, each))
            set_tip(chip, f"Remove {name}")
            earlier = [self._earlier_button(place, name)] if place and self.ask.ordered else []
            pieces = (chip, *earlier, None) if self._stacked else (*earlier, chip)
            self._chips.addLayout(row(*pieces, gap=3))

    def _earlier_button(self, place: int, name: str) -> Button:
        arrow = "↑" if self._stacked else "‹"
        button = Button(arrow, partial(self._move_earlier, place), role="disclosure")
        button.setAccessibleName(f"Move {name} earlier")
        set_tip(button, button.accessibleName())
        return button

    def begin(self) -> None:
        self.setFocus()
        self.picker.open()

    def judge_options(self, why_not: WhyNot) -> None:
        if self.ask.low <= 1:
            self.picker.why_not = lambda option: why_not(Option([*self.value, option.value], ""))

    def _add(self, option: Option) -> None:
        self.picker.settle("")
        if option.value not in self.value and len(self.value) < self.ask.high:
            place = self._place_for(option)
            self._answer([*self.value[:place], option.value, *self.value[place:]])
        if len(self.value) >= self.ask.high or self.picker.clicked:
            self._move_on()

    def _place_for(self, option: Option) -> int:
        later = [each.value for each in self.ask.options[self.ask.options.index(option) :]]
        ahead_of = (at for at, each in enumerate(self.value) if self.ask.ordered and each in later)
        return next(ahead_of, len(self.value))

    def _move_earlier(self, place: int) -> None:
        picks = list(self.value)
        picks.insert(place - 1, picks.pop(place))
        self._answer(picks)

    def _remove(self, gone: Any) -> None:
        self._answer([each for each in self.value if each != gone])
        self.picker.setFocus()
        self._move_on()

    def _move_on(self) -> None:
        """Or else digits meant for the die would be typed into this box."""
        if self.ask.answered_by(self.value):
            self.done.emit()
        else:
            self.begin()


class Number(Editor):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self.box = NumberBox(ask.label, signed=ask.low < 0)
        self.box.textEdited.connect(self._typed)
        self._hold(self.box)
        set_tip(self.box, f"{ask.help} From {ask.low} to {ask.high}.".strip())
        if layout := self.layout():
            layout.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def set(self, value: Any) -> None:
        self.value = value
        self.box.setText("" if value is None else str(value))

    def begin(self) -> None:
        self.setFocus()
        self.box.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step is None:
            event.ignore()
        else:
            self._answer(max(self.ask.low, min(self.ask.high, (self.value or 0) + step)))

    def _typed(self) -> None:
        self.value = self.box.number
        self.changed.emit()
        if self.ask.one_digit and self.value is not None:
            self.done.emit()


class Words(Editor):
    def __init__(self, ask: Ask, remembered: Mapping[str, Any]) -> None:
        super().__init__(ask)
        offered = {option.value for option in ask.options}
        earlier = (Option(name, name) for name in remembered if name not in offered)
        self.picker: Picker
        if ask.remember:
            self.picker = CardPicker((*ask.options, *earlier))
            self.picker.named.connect(self._answer)
        else:
            self.picker = Picker(ask.options, free=True)
        self.picker.setPlaceholderText("Optional" if ask.optional else "")
        self.picker.setMinimumWidth(theme.pixels(170 if ask.optional or ask.remember else 300))
        self.picker.textEdited.connect(self._typed)
        self.picker.picked.connect(self._choose)
        self._hold(self.picker)

    def set(self, value: Any) -> None:
        self.value = value
        self.picker.settle(value or "")

    def begin(self) -> None:
        self.setFocus()
        self.picker.end(False)

    def judge_options(self, why_not: WhyNot) -> None:
        self.picker.why_not = lambda option: why_not(option) if option in self.ask.options else ""

    def _typed(self, text: str) -> None:
        self.value = text
        self.changed.emit()

    def _choose(self, option: Option) -> None:
        self._answer(option.value)
        self.done.emit()


def editor_for(
    ask: Ask, *, in_play: bool, rolls: bool = False, remembered: Mapping[str, Any] | None = None
) -> Editor:
    """In a move that `rolls`, digits go to the die unless the question is waiting for them."""
    editor: Editor
    match ask.kind:
        case "toggle":
            editor = Toggle(ask, as_button=in_play)
        case "pick":
            letters = sum(len(option.label) for option in ask.options)
            few = 0 < len(ask.options) <= MOST_SEGMENTS and letters <= LONGEST_SEGMENTS
            editor = (
                Segments(ask, numbered=in_play and (ask.needs_answer or not rolls))
                if ask.keyed or (few and not ask.searched)
                else Pick(ask)
            )
        case "many":
            editor = Many(ask, stacked=not in_play)
        case "number":
            editor = Number(ask)
        case "text":
            editor = Words(ask, remembered or {})
    editor.set(ask.default)
    return editor
