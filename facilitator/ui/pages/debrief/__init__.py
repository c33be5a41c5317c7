"""The debrief on screen."""
