"""Breach: two players fight over three lanes of AI systems for five turns."""
