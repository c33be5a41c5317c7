"""Asks whether the room can see the laptop, and tells a newcomer that there is a Guide."""

from facilitator.ui.room.privacy import Privacy
from facilitator.ui.widgets.banner import Banner
from facilitator.ui.widgets.buttons import Button

QUESTION = (
    "Can the room see this screen? Until you say, it hides the game's secrets and your Guide, "
    "which tells you what to do and read aloud."
)


class PrivacySign(Banner):
    def __init__(self, privacy: Privacy) -> None:
        super().__init__(
            QUESTION,
            Button("Yes, it is mirrored or shared", lambda: privacy.answer(True)),
            Button("No, show my Guide", lambda: privacy.answer(False)),
        )
        self._privacy = privacy

    def refresh(self, *, in_class: bool) -> None:
        self.setVisible(in_class and self._privacy.must_ask)
