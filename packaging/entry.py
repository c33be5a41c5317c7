"""What the frozen app runs."""

import multiprocessing

from facilitator.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    raise SystemExit(main())
