"""A facilitator's desk for security tabletop games.

The command line and the script format are the public interface (docs/command-line.md). Every
Python module below this one is internal.
"""

__version__ = "1.0.0"
