"""Play scripts: one JSON command per line."""

import json
from collections.abc import Iterator
from io import BufferedReader
from typing import Any

from stakeout.exchange.text import decode, wide_encoding
from stakeout.rules.refusal import Refusal

LONGEST_LINE = 1_000_000


def script_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line that holds a command, with its number, as soon as it has been read."""
    lines = (line.strip() for chunk in _chunks(stream) for line in decode(chunk).removesuffix("\n").split("\n"))
    return ((number, line) for number, line in enumerate(lines, 1) if line and not line.startswith("#"))


def _chunks(stream: BufferedReader) -> Iterator[bytes]:
    if wide_encoding(stream.peek(4)):
        yield stream.read()
        return
    while chunk := stream.readline(LONGEST_LINE + 1):
        yield chunk
        while len(chunk) > LONGEST_LINE and not chunk.endswith(b"\n"):
            chunk = stream.readline(LONGEST_LINE + 1)


def read_command(line: str) -> object:
    if len(line.encode(errors="replace")) >= LONGEST_LINE:
        raise Refusal("invalid", f"A command must be under {LONGEST_LINE:,} bytes.")
    try:
        return json.loads(line, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_can_be)
    except json.JSONDecodeError as error:
        curly = " Use straight quotes, not curly ones." if line[error.pos : error.pos + 1] in ("“", "”") else ""
        cause = f"{error.msg} at column {error.colno}"
        raise Refusal("invalid", f"This line is not JSON: {cause}. A script has one command per line.{curly}") from None
    except (RecursionError, ValueError):
        raise Refusal("invalid", "This line is nested too deeply, or holds a number that is too long.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal("invalid", f"The field {key[:80]!r} is given twice. Keep one.")
        fields[key] = value
    return fields


def _whole_if_it_can_be(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number
