"""Sending part of a region. A line of its HTML that opens with `<TAG data-piece id="…"` is one whole element."""

import re

_PIECE = re.compile(r'<\w+ data-piece id="([\w-]+)"')


def changed_pieces(old: str, new: str) -> dict[str, str] | None:
    """The new HTML of each piece that differs, by id; or None if anything else does."""
    was, now = old.split("\n"), new.split("\n")
    if len(was) != len(now):
        return None
    pieces = {}
    for before, after in zip(was, now, strict=True):
        if before != after:
            piece = _PIECE.match(after)
            if not (piece and before.startswith(piece[0])):
                return None
            pieces[piece[1]] = after
    return pieces
