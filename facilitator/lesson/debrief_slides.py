"""A round's questions, shared out over as many slides as it takes to read them from the back."""

import textwrap

from facilitator.engine.pages import Round
from facilitator.lesson.secrecy import audience_of
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import ROOM
from facilitator.reports import debrief

LETTERS, LINES, QUESTIONS = 72, 6, 4  # what a slide holds beside its chart


def question_slides(state: LessonState, key: Round) -> list[tuple[str, ...]]:
    slides: list[tuple[str, ...]] = [()]
    for question in debrief.prompts(state.at_hand, audience_of(state, ROOM))[key]:
        lines = sum(len(textwrap.wrap(each, LETTERS)) for each in (*slides[-1], question))
        if slides[-1] and (lines > LINES or len(slides[-1]) == QUESTIONS):
            slides.append(())
        slides[-1] += (question,)
    return slides
