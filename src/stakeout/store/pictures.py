"""Accepting a picture, and showing its pixels alone. Only raster formats count: an SVG can carry a script."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.store.images import Image

if TYPE_CHECKING:
    import PIL.Image

LARGEST_PICTURE = 8_000_000
MOST_PIXELS = 80_000_000
PORTRAIT_SIDE = 512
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


@lru_cache(maxsize=8)
def without_metadata(image: Image) -> Image:
    """The right way up, and written afresh: a file can hide a place, a caption, or a thumbnail of what was cropped."""
    from PIL import ImageSequence

    out = BytesIO()
    with _opened(image) as (picture, kind, count):
        timing: dict[str, Any] = {"loop": picture.info["loop"]} if "loop" in picture.info else {}
        shown = ImageSequence.Iterator(picture) if count > 1 else [picture]
        frames = [(_pixels(frame), frame.info.get("duration", 0)) for frame in shown]
        (first, *rest), durations = zip(*frames, strict=True)
        timing |= {
            "save_all": True,
            "append_images": rest,
            "duration": list(durations),
            "disposal": 2 * (kind == "GIF"),
        }
        first.save(out, kind, quality=92, **(timing if rest else {}))
    return Image(image.media_type, out.getvalue())


def as_portrait(image: Image) -> Image:
    """Its first frame, small enough for a campaign to hold a thousand."""
    out = BytesIO()
    with _opened(image) as (picture, _, _):
        face = _pixels(picture)
        face = face.convert("I").point(lambda level: level / 256).convert("L") if face.mode.startswith("I") else face
        face.thumbnail((PORTRAIT_SIDE, PORTRAIT_SIDE))
        face.save(out, "WEBP", quality=82)
    return Image("image/webp", out.getvalue())


@contextmanager
def _opened(image: Image) -> Iterator[tuple["PIL.Image.Image", str, int]]:
    """The picture, its format and its number of frames. Refuses one that is too large or damaged."""
    import PIL.Image

    kind = image.media_type.removeprefix("image/").upper()
    too_large = f"A picture may have up to {MOST_PIXELS:,} pixels, counting every frame. Make it smaller."
    try:
        with PIL.Image.open(BytesIO(image.content), formats=[kind]) as picture:
            count = 1 if kind == "JPEG" else getattr(picture, "n_frames", 1)
            require(picture.width * picture.height * count <= MOST_PIXELS, too_large, "invalid")
            yield picture, kind, count
    except PIL.Image.DecompressionBombError:
        raise Refusal("invalid", too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal("invalid", "That picture is damaged. Open it in a viewer and save it again.") from None


def _pixels(frame: "PIL.Image.Image") -> "PIL.Image.Image":
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(frame)
    if not upright.mode.startswith("I"):  # 16-bit grey, which converting would clip
        upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    upright.info = {}
    return upright
