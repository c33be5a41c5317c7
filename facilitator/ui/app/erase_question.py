"""The question before deleted classes are erased for good."""

from collections.abc import Sequence

from facilitator.engine.words import count, quoted
from facilitator.library.erasing import damaged_copies, erase
from facilitator.library.store import Listing
from facilitator.ui.app.shell import Shell
from facilitator.ui.widgets.dialogs import confirm


def ask_and_erase(shell: Shell, chosen: Sequence[Listing]) -> None:
    what = quoted(chosen[0].title, 80) if len(chosen) == 1 else f"{len(chosen)} classes"
    question = (
        f"Erase {what} for good?\n\n"
        "Every move and note is removed from the library and from all its backups. This cannot be "
        "undone. Files that you have exported or printed are not touched."
    )
    if damaged := len(damaged_copies(shell.store)):
        copies = count(damaged, "damaged copy", "damaged copies")
        question += (
            f"\n\n{copies} of the library will be removed whole, because one class cannot be taken "
            "out of a damaged file. Your other classes stay in the library."
        )
    if confirm(shell, question, "Erase for good", "Keep", careful=True):
        try:
            erase(shell.store, [each.id for each in chosen])
        finally:
            shell.home.refresh()
        shell.banners.tell(f"You have erased {what} from the library and its backups.")
