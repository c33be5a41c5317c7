"""The projector, the displays and the clipboard."""
