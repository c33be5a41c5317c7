"""Loading and searching rulesets, cards and scenarios."""
