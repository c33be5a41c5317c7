"""Rules: one package a game. Pure, like the engine."""
