"""How fast and how small the table is, beside the first release. The two take turns, so both meet the same machine.

Run `python -m benchmarks.table` from a clone of the project, on a machine that is doing nothing else.
"""

import argparse
import asyncio
import json
import shutil
import sys
import tempfile
import timeit
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from itertools import islice, takewhile
from pathlib import Path
from statistics import median, quantiles

from benchmarks.evenings import AGENTS, RATINGS, evenings, team
from benchmarks.screens import room
from benchmarks.versions import Version, both

SCALES = {"small": 1, "large": 10}
"""Times 30 game sessions."""
LENGTHS = {"long": (100_000, 8), "exported": (26_000, 1)}
"""Commands of plain evenings, and scenes to a fight. The release slows with every mook that has been retired."""
UNITS = {"ms": 1e-3, "s": 1, "KB": 1e3, "MB": 1e6}
LEFT_OUT = 48
"""Of an evening's 72 calls and tests, so that most of what is timed is its fight."""
RECOVERY = [{"do": "refresh", "who": who, "abilities": list(RATINGS)} for who in AGENTS]
Figures = Sequence[float]
ByCampaign = dict[tuple[str, str], list[float]]
"""By version and size."""


class Bench:
    def __init__(self, folder: Path, rounds: int, *, thorough: bool) -> None:
        self.folder, self.rounds = folder, rounds
        self.release, self.now = self.versions = both(folder)
        self.stories = [(self.release, "small"), (self.now, "small"), (self.now, "large")]
        self.stories += [(self.release, "large")] * thorough

    def campaign(self, version: Version, name: str) -> Path:
        """Played by that version, unless an earlier run has left it. The long one is the release's, upgraded."""
        path = version.folder / f"{name}.stakeout"
        if path.exists():
            return path
        if name in SCALES:
            version.inside("build_story", path, SCALES[name], version.name)
        elif version is self.release:
            version.inside("build_evenings", path, *LENGTHS[name])
        else:
            version.inside("upgrade", self.campaign(self.release, name), path)
        return path

    def copy(self, version: Version, name: str) -> Path:
        folder = version.folder / "copy"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        return Path(shutil.copy(self.campaign(version, name), folder))

    def prepare(self, names: set[str]) -> None:
        wanted = [(self.now, "long"), *reversed(self.stories), (self.release, "exported")]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda each: self.campaign(*each), [each for each in wanted if each[1] in names]))

    def in_turn(self, measure: Callable[[Version], float], rounds: int) -> list[Figures]:
        """The release's figures, then this version's."""
        return list(zip(*([measure(version) for version in self.versions] for _ in range(rounds)), strict=True))


def p95(times: Figures) -> float:
    return quantiles(times, n=20)[-1]


def ratio(before: Figures, after: Figures) -> str:
    each = [new / old for old, new in zip(before, after, strict=False)]
    spread = f" ({min(each):.2f} to {max(each):.2f})" if len(each) > 1 else ""
    return f"{median(each):.2f}{spread}" if each else ""


def row(work: str, unit: str, release: Figures, now: Figures) -> None:
    figures = (f"{float(f'{median(each) / UNITS[unit]:.3g}'):,g} {unit}" if each else "" for each in (release, now))
    print("|", " | ".join([work, *figures, ratio(release, now)]), "|", flush=True)


def growth(work: str, figures: ByCampaign) -> None:
    ratios = (ratio(figures[name, "small"], figures[name, "large"]) for name in ("release", "now"))
    print("|", " | ".join([f"{work}, large over small", *ratios, ""]), "|", flush=True)


def by_size(work: str, unit: str, figures: ByCampaign) -> None:
    for size in SCALES:
        row(f"{work}, {size}", unit, figures["release", size], figures["now", size])


async def _evening(bench: Bench) -> dict[str, ByCampaign]:
    """The servers are up at once, and each command is played on one after another."""
    found: dict[str, ByCampaign] = defaultdict(lambda: defaultdict(list))
    evening = list(takewhile(lambda command: command["do"] != "operation.end", evenings(seed=2)))[LEFT_OUT:]
    async with AsyncExitStack() as stack:
        rooms = {
            (version.name, size): await stack.enter_async_context(room(version, bench.campaign(version, size)))
            for version, size in bench.stories
        }
        for each in rooms.values():
            await each.show()
        for _ in range(bench.rounds):
            began = {key: each.processor_time for key, each in rooms.items()}
            played = [{key: await each.play(command) for key, each in rooms.items()} for command in evening]
            for key, each in rooms.items():
                times = [it[key].seconds for it in played]
                attacks = [it[key] for it, sent in zip(played, evening, strict=True) if sent["do"] == "attack"]
                found["p95"][key].append(p95(times))
                found["median"][key].append(median(times))
                found["work"][key].append((each.processor_time - began[key]) / len(played))
                found["attack"][key].append(max(sum(it.sizes) for it in attacks))
                await each.play({"do": "batch", "commands": RECOVERY})
        for key, each in rooms.items():
            await each.show("case")
            for clue in each.server.do("operation.show")["scenes"][-1]["clues"][:3]:
                given = await each.play({"do": "clue.give", "name": clue["name"], "free": True})
                found["clue"][key].append(max(given.sizes[1:]))
                found["clue time"][key].append(given.seconds)
            found["memory in play"][key].append(each.memory)
            size, name = max(each.walk())
            print(f"The largest of {', '.join(key)}: {name}", file=sys.stderr)
            found["page"][key].append(size)
            found["first page"][key].append(each.first_page_bytes())
            each.search()
            found["memory"][key].append(each.memory)
    return found


def screens(bench: Bench) -> None:
    found = asyncio.run(_evening(bench))
    by_size("A command on seven screens, p95", "ms", found["p95"])
    growth("That p95", found["p95"])
    by_size("The median", "ms", found["median"])
    by_size("The server's processor time for a command", "ms", found["work"])
    by_size("The most that one attack sends to seven screens", "KB", found["attack"])
    by_size("One clue, to each phone that shows the casebook", "KB", found["clue"])
    by_size("That clue, until the last screen has it", "ms", found["clue time"])
    by_size("The largest page or dialog", "KB", found["page"])
    by_size("A phone's first page, compressed", "KB", found["first page"])
    by_size("The server's memory after that play", "MB", found["memory in play"])
    by_size("And after every page, dialog and seat's search", "MB", found["memory"])


def giving(bench: Bench) -> None:
    figures: ByCampaign = defaultdict(list)
    for _ in range(bench.rounds):
        for version, size in bench.stories:
            figures[version.name, size].append(version.inside("giving", bench.copy(version, size)))
    by_size("`clue.give`", "ms", figures)
    growth("`clue.give`", figures)


def restoring(bench: Bench) -> None:
    export, to = bench.folder / "format-1.json", bench.folder / "restored.stakeout"
    if not export.exists():
        bench.release.timed("export", export, "--campaign", bench.campaign(bench.release, "exported"))

    def restore(version: Version) -> float:
        to.unlink(missing_ok=True)
        return version.timed("import", export, "--campaign", to)

    row("Restoring a format 1 export of 26,000 commands", "s", *bench.in_turn(restore, bench.rounds))


def playing(bench: Bench) -> None:
    script = bench.folder / "ten.jsonl"
    lines = [{"do": "campaign.new", "game": "nba"}, *team(), *islice(evenings(), 3)]
    script.write_text("\n".join(map(json.dumps, lines)))
    figures = bench.in_turn(lambda version: version.timed("play", script), 1 + 10 * bench.rounds)
    row("`stakeout play`, ten lines", "s", *(each[1:] for each in figures))


def opening(bench: Bench) -> None:
    paths = {version: bench.copy(version, "long") for version in bench.versions}
    row("Opening 100,000 commands that were never searched, and a search", "s", [], [_searched(bench, paths)])
    rounds = [
        (*(version.inside("opening", path) for version, path in paths.items()), _searched(bench, paths))
        for _ in range(3 * bench.rounds)
    ]
    release, now, searched = zip(*rounds, strict=True)
    row("Opening 100,000 commands", "s", release, now)
    row("And a search, beside the release's opening alone", "s", release, searched)


def _searched(bench: Bench, paths: dict[Version, Path]) -> float:
    return float(bench.now.inside("searching", paths[bench.now]))


PARTS: dict[Callable[[Bench], None], set[str]] = {
    playing: set(),
    screens: {"small", "large"},
    giving: {"small", "large"},
    restoring: {"exported"},
    opening: {"long"},
}


def pace() -> float:
    """A plain loop, for comparing one machine's figures with another's."""
    return 1000 * median(timeit.repeat("sum(n * n for n in range(1_000_000))", repeat=5, number=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[part.__name__ for part in PARTS], help="the parts to measure")
    parser.add_argument("--rounds", type=int, default=3, help="how many turns each version takes")
    parser.add_argument("--keep", type=Path, help="a folder in which the campaigns are kept for the next run")
    parser.add_argument("--thorough", action="store_true", help="play the large campaign in the release too (slow)")
    options = parser.parse_args()
    parts = [part for part in PARTS if not options.only or part.__name__ in options.only]
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        folder.mkdir(exist_ok=True)
        print(f"A million squares are summed in {pace():.0f} ms.\n", flush=True)
        bench = Bench(folder, options.rounds, thorough=options.thorough)
        bench.prepare({name for part in parts for name in PARTS[part]})
        print("| Work | The release | Now | Ratio (least to most) |\n|---|---|---|---|", flush=True)
        for part in parts:
            part(bench)


if __name__ == "__main__":
    main()
