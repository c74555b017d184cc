"""Writing a campaign's export. Seats are kept beside the log, so no token can get in."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from itertools import islice

from stakeout.exchange.campaigns import FORMAT, VERSION
from stakeout.rules.kernel import changes
from stakeout.store.log import line_format
from stakeout.table import Table


def campaign_export(table: Table) -> Iterator[bytes]:
    """In pieces, with a line of text for each record and log line, so a long campaign is never in memory at once."""
    state, length = table.log.state, table.log.length
    yield f'{{\n"format": "{FORMAT}",\n"version": {VERSION},\n"state": {{'.encode()
    for index, kind in enumerate(sorted(state.tables, key=lambda kind: kind.stored_as)):
        yield b",\n" if index else b"\n"
        yield from _member(kind.stored_as, (_json(changes.to_fields(record)) for record in state.all(kind)))
    yield b"\n},\n"
    lines = islice(table.log.lines(), length)
    yield from _member("log", (line_format().dump_json(line, exclude_defaults=True) for line in lines))
    yield b",\n"
    yield from _member("images", _images(table))
    yield b"\n}\n"


def _images(table: Table) -> Iterator[bytes]:
    for digest in table.images.digests():
        if image := table.images.get(digest):
            yield _json({"sha256": digest, "media_type": image.media_type, "base64": b64encode(image.content).decode()})


def _member(key: str, items: Iterable[bytes]) -> Iterator[bytes]:
    yield f'"{key}": ['.encode()
    for index, item in enumerate(items):
        yield (b",\n  " if index else b"\n  ") + item
    yield b"\n]"


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
