"""Finding the students in a class list, whichever system or person made it."""
