"""Telling a picture by its first bytes. Only raster formats count: an SVG can carry a script."""

import re

from stakeout.rules.kernel.refusal import Refusal
from stakeout.store.images import Image

LARGEST_PICTURE = 8_000_000
_OPENINGS = {
    "image/png": rb"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "image/jpeg": rb"\xff\xd8\xff[\xc0-\xfe]",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBPVP8[ LX]",
}


def read_picture(content: bytes) -> Image:
    """Refuses whatever is not a PNG, JPEG, GIF or WebP, whatever its file was called."""
    if len(content) > LARGEST_PICTURE:
        raise Refusal("invalid", f"A picture may have up to {LARGEST_PICTURE:,} bytes.")
    for media_type, opening in _OPENINGS.items():
        if re.match(opening, content, re.DOTALL):
            return Image(media_type, content)
    raise Refusal("invalid", "That file is not a PNG, JPEG, GIF or WebP picture.")
