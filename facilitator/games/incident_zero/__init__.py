"""Incident Zero: six modules that share defenses, threats and vectors."""
