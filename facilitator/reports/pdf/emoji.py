"""Mends a finished PDF, so that its emoji can be selected and searched for.

In a font's map to Unicode, reportlab writes a code above FFFF in five digits, not as UTF-16.
"""

import io
import re
from typing import Any

EMOJI = re.compile("[\U00010000-\U0010ffff]")
LONG_CODE = re.compile(rb"<([0-9A-F]{5,6})>")


def with_selectable_emoji(pdf: bytes) -> bytes:
    from pypdf import PdfWriter  # slow to load, and seldom needed

    writer, out = PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    for page in writer.pages:
        resources: Any = page["/Resources"]
        for name in resources["/Font"]:
            if "/ToUnicode" in (font := resources["/Font"][name]):
                codes = font["/ToUnicode"]
                codes.set_data(LONG_CODE.sub(_as_utf16, codes.get_data()))
    writer.write(out)
    return out.getvalue()


def _as_utf16(code: re.Match[bytes]) -> bytes:
    return b"<%s>" % chr(int(code[1], 16)).encode("utf-16-be").hex().upper().encode()
