"""Everything that can be done in a lesson, as values for `Lesson.execute`."""
