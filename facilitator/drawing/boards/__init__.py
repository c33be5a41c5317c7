"""One module a ruleset, each with a `draw(canvas, area, view)` for the console."""
