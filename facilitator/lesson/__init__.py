"""A class being run: every command, and what each viewer may see. No Qt."""
