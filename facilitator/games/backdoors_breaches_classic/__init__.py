"""Backdoors & Breaches: Classic, in which one team uncovers four hidden attacks."""
