"""What the facilitator writes beside the record."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.pages import Round
from facilitator.engine.writing import CampaignStep, Note
from facilitator.games.incident_zero.campaign.route import module_tables
from facilitator.lesson.commands.base import Change, Command
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Actor, Facilitator, TableReferee
from facilitator.library.session import new_id


class WritingCommand(Command):
    changes = Change.WRITING


@dataclass(frozen=True)
class AddNote(WritingCommand):
    text: str
    for_players: bool = False
    actors = (Facilitator, TableReferee)

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.add_note(lesson.table_of(actor), self.text, for_players=self.for_players)


@dataclass(frozen=True)
class EditNote(WritingCommand):
    note: str
    text: str
    for_players: bool

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        note = _note(lesson, self.note)
        lesson.session.edit_note(note.but(text=self.text, for_players=self.for_players))


@dataclass(frozen=True)
class DeleteNote(WritingCommand):
    note: str

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.delete_note(_note(lesson, self.note))


@dataclass(frozen=True)
class KeepDraft(WritingCommand):
    """A note that is still being typed."""

    text: str

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.keep_draft(self.text)


@dataclass(frozen=True)
class FinishDraft(WritingCommand):
    """Makes a note of the draft, if there is one."""

    for_players: bool = False

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        if text := lesson.draft.strip():
            AddNote(text, self.for_players).apply(lesson, actor)
            lesson.keep_draft("")


@dataclass(frozen=True)
class Describe(WritingCommand):
    """Changes these fields of the class's Details."""

    fields: Mapping[str, Any]

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.describe(**self.fields)


@dataclass(frozen=True)
class WriteRoundNotes(WritingCommand):
    round: Round
    text: str

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.describe(rounds={**lesson.classroom.details.rounds, self.round: self.text})


@dataclass(frozen=True)
class JoinCampaign(WritingCommand):
    """A module played on its own becomes the first of a campaign."""

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        classroom = lesson.classroom
        require(module_tables(classroom), "Only Incident Zero's modules chain into a campaign.")
        if classroom.details.campaign is None:
            lesson.session.describe(campaign=CampaignStep(id=new_id(), title=classroom.title[:80]))


def _note(lesson: LessonState, note_id: str) -> Note:
    for note in lesson.classroom.notes:
        if note.id == note_id:
            return note
    raise Refusal("That note has been deleted.")
