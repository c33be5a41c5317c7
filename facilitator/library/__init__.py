"""Saved classes and settings."""
