"""The print centre: pick a game or the open class, then what to print."""

from facilitator.ui.pages.print_centre.page import PrintCentre

__all__ = ["PrintCentre"]
