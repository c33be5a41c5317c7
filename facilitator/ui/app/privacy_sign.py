"""Asks whether the room can see the laptop."""

from facilitator.ui.room.displays import Privacy
from facilitator.ui.widgets.banner import Banner
from facilitator.ui.widgets.buttons import Button


class PrivacySign(Banner):
    def __init__(self, privacy: Privacy) -> None:
        super().__init__(
            "Can the room see this screen? Secrets stay hidden until you say.",
            Button("Yes, it is mirrored or shared", lambda: privacy.answer(True)),
            Button("No, only I can", lambda: privacy.answer(False), key="F8"),
        )
        self._privacy = privacy

    def refresh(self, *, in_class: bool) -> None:
        self.setVisible(in_class and self._privacy.must_ask)
