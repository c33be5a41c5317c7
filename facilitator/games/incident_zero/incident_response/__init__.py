"""Incident Response: uncover a hidden attack chain before Budget or turns run out."""
