"""Documents drawn with reportlab, in colour or in greys."""
