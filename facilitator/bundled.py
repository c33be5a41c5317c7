"""The files that ship with the app, in resources/."""

from importlib.resources import files
from importlib.resources.abc import Traversable

# For what the main font lacks, in the window and in print alike.
FALLBACK_FONTS = ("DejaVuSans", "NotoEmoji-Regular", "DroidSansFallback")


def resource(path: str) -> Traversable:
    return files("facilitator_resources").joinpath(*path.split("/"))
