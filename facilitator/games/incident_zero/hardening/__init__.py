"""Hardening: build layered defenses, then meet a pentester's secret tactics."""
