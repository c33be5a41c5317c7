"""Forensics: build a case from evidence before the turns run out."""
