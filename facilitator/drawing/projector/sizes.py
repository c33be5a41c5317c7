"""What can be read from the back of a room. Sizes are pixels on a screen of 1024 by 768."""

WIDTH, HEIGHT = 1024, 768
# A widget draws just inside its edges, which must not make the text any smaller.
WHOLE_SCREEN = (WIDTH - 2, HEIGHT - 2)
IN_A_WINDOW = (990, 570)  # what the window's own buttons leave for a slide on a shared screen
SMALL = 20  # nothing that players need is smaller
BODY = 24
STORY = 32  # nor is a clue or a story smaller than this
GAP = 8
