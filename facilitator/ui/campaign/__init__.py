"""Campaigns on screen."""
