"""The question before deleted classes are erased for good."""

from collections.abc import Sequence

from facilitator.engine.words import count
from facilitator.library.erasing import damaged_copies, erase
from facilitator.library.store import Listing
from facilitator.ui.app.shell import Shell
from facilitator.ui.pages.home import name_of
from facilitator.ui.widgets.dialogs import confirm


def ask_and_erase(shell: Shell, chosen: Sequence[Listing]) -> None:
    what = name_of(chosen)
    question = (
        f"Erase {what} for good?\n\n"
        "Every move and note is removed from the library and from all its backups. This cannot be "
        "undone. Files that you have exported or printed are not touched."
    )
    if damaged := len(damaged_copies(shell.store)):
        copies = count(damaged, "damaged copy", "damaged copies")
        question += (
            f"\n\nThis also deletes {copies} of the library, because a single class cannot be "
            "taken out of a damaged file. Every other class that Home lists is kept."
        )
    if confirm(shell, question, "Erase for good", "Keep", careful=True):
        try:
            erase(shell.store, [each.id for each in chosen])
        finally:
            shell.home.refresh()
        shell.banners.tell(f"You have erased {what} from the library and its backups.")
