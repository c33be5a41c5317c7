"""Where each game stands, for the projector. See "Drawing" in docs/architecture.md."""
