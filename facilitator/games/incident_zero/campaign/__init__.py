"""Campaigns: a class chains modules, and what it did in one reaches into the next."""
