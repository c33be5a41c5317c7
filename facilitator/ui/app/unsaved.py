"""The question before quitting with work that has not reached the disk."""

from facilitator.engine.words import listed_briefly, quoted
from facilitator.library.store import Store
from facilitator.ui.app.shell import Shell
from facilitator.ui.widgets.dialogs import confirm


def may_lose_unsaved(shell: Shell, open_id: str | None) -> bool:
    """Tries to save once more. The open class is left to its own question."""
    store = shell.store
    store.write()
    names = _unsaved_work(store, open_id)
    if not store.unsaved or (open_id and not names):
        return True
    to_what = f" to {listed_briefly(names)}" if names else ""
    question = (
        f"Not everything is saved: {store.trouble}.\n\n"
        f"If you quit now, you lose your latest changes{to_what}. "
        "If you stay and put the disk right, they are saved within a few seconds."
    )
    return confirm(shell, question, "Quit without saving", "Stay", careful=True)


def _unsaved_work(store: Store, open_id: str | None) -> list[str]:
    names = [
        f"the class {quoted(held.classroom.title)}"
        for class_id, held in store.unsaved_classes.items()
        if class_id != open_id
    ]
    for (kind, key), data in store.unsaved_documents.items():
        if kind in ("deck", "scenario"):
            names.append(f"the {kind} {quoted(data['title'])}" if data else f"your {kind}s")
        elif kind == "draft" and data and not f"{key}/".startswith(f"{open_id}/"):
            names.append("what you were typing")
    return list(dict.fromkeys(names))
