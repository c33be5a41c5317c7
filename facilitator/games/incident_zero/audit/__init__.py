"""Audit & Compliance: six domains, judged against written criteria."""
