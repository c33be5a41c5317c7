"""The standing sign that says whether the laptop is private, and how to change that."""

from facilitator.lesson.views.console import ConsoleView
from facilitator.ui.button_commands import Run
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import set_tip


class ScreenSign(Button):
    def __init__(self, run: Run) -> None:
        super().__init__(pressed=lambda: run("one_screen"), role="quiet")

    def refresh(self, view: ConsoleView) -> None:
        self.setEnabled(not view.solo)
        if view.solo:
            self.relabel("Solo game: no Guide")
            set_tip(self, "You are the player, so the Guide and the secrets stay hidden.")
        elif view.one_screen:
            self.relabel("Shared screen: Guide hidden", "F8")
            set_tip(self, "The room can see this screen. Press to bring the Guide back.")
        else:
            self.relabel("Private", "F8")
            set_tip(self, "Only you can see this screen. Press to hide the Guide and the secrets.")
