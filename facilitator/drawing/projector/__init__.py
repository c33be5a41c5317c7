"""What the room sees: what just happened, where we stand, and what we can do now."""
