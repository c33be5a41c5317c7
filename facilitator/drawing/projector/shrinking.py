"""Fits a screen that has too much on it: first by showing less, and then by scaling down."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from facilitator.drawing.box import Box

REDUCTIONS = tuple(0.95**step for step in range(40))
View = TypeVar("View")


def shrunk_to_fit(
    box: Box, view: View, shorter: Iterable[View], heights: Callable[[float, View], Sequence[float]]
) -> tuple[View, float]:
    """The first view that fits, or else the last, and the width at which to lay it out.

    `heights` gives what each part of a view needs at a width.
    """
    for each in shorter:
        if sum(heights(box.w, view)) <= box.h:
            break
        view = each
    fitting = (s for s in REDUCTIONS if sum(heights(box.w / s, view)) <= box.h / s)
    return view, box.w / next(fitting, REDUCTIONS[-1])
