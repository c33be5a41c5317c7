"""Backdoors & Breaches: Competitive."""
