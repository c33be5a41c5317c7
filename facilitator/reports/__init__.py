"""Debrief analysis and everything that is printed."""
