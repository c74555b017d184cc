"""The one stylesheet, the scripts and the icon, served from memory under an address that changes with them."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

HERE = Path(__file__).parent
MOST_PIPS = 40
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

router = APIRouter()


def _stylesheet() -> bytes:
    # The Content-Security-Policy forbids style attributes, so a count reaches CSS as a class.
    counts = "".join(f".n{n}{{--n:{n}}}.of{n}{{--of:{n}}}" for n in range(MOST_PIPS + 1))
    return b"\n".join([*(path.read_bytes() for path in sorted(HERE.glob("styles/*.css"))), counts.encode()])


@cache
def _files() -> dict[str, bytes]:
    scripts = {path.name: path.read_bytes() for path in sorted(HERE.glob("scripts/*.js"))}
    return {"stakeout.css": _stylesheet(), "icon.svg": (HERE / "styles" / "icon.svg").read_bytes(), **scripts}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:10]


def address(name: str) -> str:
    return f"/assets/{_version()}/{name}"


@router.get("/assets/{version}/{name}")
async def asset(version: str, name: str) -> Response:
    if name not in _files():
        raise HTTPException(404, f"There is no asset called {name}.")
    keep = "public, max-age=31536000, immutable" if version == _version() else "no-store"
    return Response(_files()[name], media_type=TYPES[Path(name).suffix], headers={"Cache-Control": keep})
