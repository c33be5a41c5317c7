"""Documents drawn with reportlab, in greys so that any school printer will do."""
