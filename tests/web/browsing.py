"""Phones, in a real Chromium."""

import shutil
from pathlib import Path

NAME = "laptop.test"  # unlike localhost it is no secure context, and nor is a classroom's network
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, PROGRAMS)), own if Path(own).exists() else None)
