"""Drawings that every ruleset shares."""
