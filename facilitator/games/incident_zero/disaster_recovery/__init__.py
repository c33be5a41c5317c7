"""Disaster Recovery: 72 hours of crisis management after a breach."""
