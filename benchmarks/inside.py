"""What the table benchmark does with the library. Either version may be the one that is imported."""

import json
import os
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

from benchmarks.campaign import campaign
from benchmarks.evenings import Command, evenings, team


def _build(path: str, commands: Iterable[Command]) -> None:
    """Played in memory and copied, which spares a disk flush per command."""
    from stakeout import Table

    with Table.create(game="nba", seed=1) as table:
        for command in commands:
            reply = table.send(command)
            assert reply["ok"], (command, reply)
        _save(table, path)


def _save(table: Any, path: str) -> None:
    connection = next(it for it in vars(table._database).values() if isinstance(it, sqlite3.Connection))
    with closing(sqlite3.connect(f"{path}.partial")) as copy:
        connection.backup(copy)
    Path(f"{path}.partial").replace(path)


def build_story(path: str, scale: str, version: str) -> None:
    _build(path, islice(campaign(int(scale), released=version == "release"), 1, None))


def build_evenings(path: str, commands: str, scenes_to_a_fight: str) -> None:
    _build(path, chain(team(), islice(evenings(0, int(scenes_to_a_fight)), int(commands))))


def upgrade(old: str, path: str) -> None:
    from stakeout import Table

    with tempfile.TemporaryDirectory() as folder, Table.open(shutil.copy(old, folder)) as table:
        _save(table, path)


def opening(path: str) -> float:
    """Seconds from nothing imported to a first answer. It is not closed, since that would back it up."""
    start = time.perf_counter()
    from stakeout import Table

    assert Table.open(path).send({"do": "log.show", "limit": 20})["ok"]
    return time.perf_counter() - start


def searching(path: str) -> float:
    """The same, to the first hits from the whole log. It is closed afterwards, which keeps its index."""
    start = time.perf_counter()
    from stakeout import Table

    with Table.open(path) as table:
        assert table.play("search", text="petra attacks")["hits"]
        return time.perf_counter() - start


def giving(path: str) -> float:
    """The median processor time of `clue.give` by name, over 50 new clues."""
    from stakeout import Table

    table, times = Table.open(path), []
    scene = table.play("operation.show")["scenes"][-1]["name"]
    names = [f"The stain on page {number}" for number in range(50)]
    for name in names:
        table.play("clue.add", scene=scene, name=name, text="It is not wine.", ability="Notice")
    for name in names:
        start = time.thread_time()
        table.play("clue.give", name=name)
        times.append(time.thread_time() - start)
    return statistics.median(times)


def main() -> None:
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])), flush=True)
    os._exit(0)
