"""An organisation's name and logo, for the top of a debrief."""

import io
from dataclasses import dataclass
from pathlib import Path

from facilitator.engine.errors import Refusal

LOGO_PIXELS = (900, 240)  # over 300 to the inch, as printed


@dataclass(frozen=True)
class Letterhead:
    name: str = ""
    logo: bytes = b""  # a PNG, from `read_logo`


def read_logo(path: Path) -> bytes:
    from PIL import Image, ImageOps  # slow to load

    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise Refusal(f"{path.name} has too many pixels for a logo.") from None
    except (OSError, SyntaxError, ValueError) as error:
        why = getattr(error, "strerror", None) or "It is not a whole PNG or JPEG picture"
        raise Refusal(f"{path.name} cannot be used as a logo. {why}.") from None
    logo.thumbnail(LOGO_PIXELS)
    out = io.BytesIO()
    logo.save(out, "PNG")
    return out.getvalue()
