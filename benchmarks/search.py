"""How fast search and typed lines are in a long campaign that has just been opened.

Run `python -m benchmarks.search` from the project's folder, on a machine that is doing nothing else.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from pathlib import Path

from benchmarks.campaign import campaign
from benchmarks.evenings import AGENTS, evenings
from benchmarks.table import p95, pace
from stakeout import Table
from stakeout.rules.kernel.seat import DIRECTOR, Seat
from stakeout.store.backups import folder_of
from stakeout.table.vocabulary import load_everything
from stakeout.views.finding.search import found
from stakeout.web.panels.core.lookup import PATIENCE

QUESTIONS = ["kessler", "kesler", "lodz", "priest", "grave soil", "petra attacks guard", "falling", "the", "zzzz"]
LINES = ["petra athletics 2", "call sense trouble 5", "harm osei 3", "2 hours", "note the priest lied"]


def build(path: Path, commands: int, scale: int) -> None:
    """The story first, and then tests and fights until there are enough commands."""
    story = list(campaign(scale))
    with Table.unbegun(seed=1) as table:
        more = islice(evenings(), max(0, commands - len(story)))
        for command in chain(story, [{"do": "operation.end"}], more):
            assert table.send(command)["ok"], command
        table._database.save_as(path)


def milliseconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def ask(table: Table, seat: Seat, do: str, text: str) -> None:
    reply = table.send({"do": do, "text": text}, seat)
    assert reply["ok"], reply


def measure(table: Table, seat: Seat) -> str:
    """Each question is put a letter at a time, as the bar does, with a command played before it."""
    first = milliseconds(lambda: found(table.sight(seat), QUESTIONS[0], PATIENCE))
    whole = first + milliseconds(lambda: ask(table, seat, "search", QUESTIONS[0]))
    times = []
    for question in QUESTIONS:
        table.play("pool.set", who=AGENTS[0], ability="Athletics", to=len(times) % 9)
        times += [
            milliseconds(partial(ask, table, seat, "search", question[: end + 1])) for end in range(len(question))
        ]
    return (
        f"the bar's first hits {first:.0f} ms; the whole log read in {whole / 1000:.1f} s; then {len(times)} searches: "
        f"median {statistics.median(times):.1f} ms, p95 {p95(times):.1f} ms, worst {max(times):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=100_000, help="the least that the campaign has")
    parser.add_argument("--scale", type=int, default=1, help="of the story: 10 has 1,500 people and 6,000 clues")
    parser.add_argument("--keep", type=Path, help="a file to build the campaign in, or to use again")
    options = parser.parse_args()
    load_everything()
    with tempfile.TemporaryDirectory() as folder:
        path = options.keep or Path(folder) / "long.stakeout"
        if not path.exists():
            build(path, options.commands, options.scale)
        shutil.rmtree(folder_of(path), ignore_errors=True)
        with Table.open(path) as table:
            print(f"This machine's pace: {pace():.0f} ms. {table.log.length:,} commands.", flush=True)
            print("The Director:", measure(table, DIRECTOR), flush=True)
            print("A player:", measure(table, Seat("player", table.sight().agents()[0].id)), flush=True)
            times = [milliseconds(partial(ask, table, DIRECTOR, "parse", line)) for line in LINES * 10]
            print(f"A typed line: median {statistics.median(times):.1f} ms, p95 {p95(times):.1f} ms")
        with Table.open(path) as table:
            first = milliseconds(partial(ask, table, DIRECTOR, "search", QUESTIONS[0]))
            print(f"Opened again, the Director's first search: {first:.0f} ms")


if __name__ == "__main__":
    main()
