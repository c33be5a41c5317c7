"""Every page but the console."""
