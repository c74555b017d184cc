"""How soon a file past a limit is refused, and how long an export takes. Run: python -m benchmarks.exchange"""

import io
import struct
import time
import zipfile
import zlib
from contextlib import suppress
from itertools import chain, islice

from benchmarks.evenings import evenings, team
from stakeout import Refusal, Table
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.exchange.files import read_file
from stakeout.exchange.limits import MB
from stakeout.exchange.loading import read_export

COMMANDS = 10_000


def swollen_workbook(declared: int | None = None) -> bytes:
    """A part that unpacks to 4 GB: one deflated megabyte of spaces, over and over."""
    packer = zlib.compressobj(9, wbits=-15)
    block = packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("xl/workbook.xml", block * 4000 + packer.flush())
    content = bytearray(out.getvalue())
    directory = content.rindex(b"PK\x01\x02")
    struct.pack_into("<H", content, directory + 10, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", content, directory + 24, declared or 4000 * MB)
    return bytes(content)


def seconds_to_refuse(content: bytes) -> float:
    sight, start = Table.create(game="nba").sight(), time.process_time()
    with suppress(Refusal):
        read_file(sight, content)
        raise AssertionError("The file was accepted.")
    return time.process_time() - start


def main() -> None:
    import openpyxl  # noqa: F401 (so that loading it is not counted)

    files = {
        "an xlsx that unpacks to 4 GB": swollen_workbook(),
        "the same, declaring 1 KB": swollen_workbook(1000),
        "JSON nested a million deep": b"[" * MB,
        "a CSV of 50 MB": b"Vera,8,8\n" * (50 * MB // 9),
        "a CSV of 90,000 rows": b"Agent,Health\n" + b"Vera,8\n" * 90_000,
    }
    for name, content in files.items():
        print(f"Refusing {name}: {seconds_to_refuse(content):.3f} s")

    table = Table.create(game="nba", seed=1)
    for command in islice(chain(team(), evenings()), COMMANDS):
        assert table.send(command)["ok"], command
    start = time.process_time()
    export = b"".join(campaign_export(table))
    written = time.process_time()
    with Restored(read_export(export)) as restored:
        assert restored.table.log.state == table.log.state
    print(f"{COMMANDS:,} commands, {len(export) / MB:.1f} MB", end=": ")
    print(f"exported in {written - start:.1f} s, restored in {time.process_time() - written:.1f} s")


if __name__ == "__main__":
    main()
