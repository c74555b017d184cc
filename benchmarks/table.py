"""How fast the table is, over loopback, with a Director and six phones connected.

Run `python -m benchmarks.table` from the project's folder, on a machine that is doing nothing else.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
import timeit
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from urllib.parse import urljoin

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.evenings import AGENTS, evenings, team
from stakeout import Table
from tests.serving import STAKEOUT, Server
from tests.trust.crashing import Crashes

THINKING_TIME = 0.03


def build(path: Path, commands: int) -> None:
    """Played in memory and copied, which spares a disk flush per command. It stops between two operations."""
    with Table.create(game="nba", seed=1) as table:
        for command in team():
            table.send(command)
        for played, command in enumerate(evenings()):
            assert table.send(command)["ok"], command
            if played >= commands and command["do"] == "operation.end":
                break
        table._database.save_as(path)


async def drawn_at(screen: ClientConnection, replied: asyncio.Event) -> float:
    """When this screen was first sent something, or 0 if it had caught up without being sent anything."""
    first = 0.0
    asking = asyncio.create_task(ask_when(screen, replied))
    while "synced" not in json.loads(await screen.recv()):
        first = first or time.perf_counter()
    await asking
    return first


async def ask_when(screen: ClientConnection, replied: asyncio.Event) -> None:
    await replied.wait()
    await asyncio.sleep(THINKING_TIME)
    await screen.send("1")


def post(http: HTTPConnection, command: dict[str, object], headers: dict[str, str]) -> tuple[dict[str, object], float]:
    """The reply, and when it came. The client shares the server's cores, so it is the plainest there is."""
    http.request("POST", "/api/commands", json.dumps(command).encode(), headers)
    return json.load(http.getresponse()), time.perf_counter()


async def latencies(server: Server, commands: list[dict[str, object]]) -> list[float]:
    """From sending a command until it is acknowledged and the last of seven screens has it, in milliseconds."""
    tokens = {None: server.token, **{name: server.invite(name) for name in AGENTS}}
    seats = [server.join(token) for token in tokens.values()]
    screens = [await connect(f"ws{url[4:]}live", additional_headers=cookie, proxy=None) for url, cookie in seats]
    times = []
    with closing(HTTPConnection("127.0.0.1", server.port)) as http:
        for command in commands:
            await drain(screens)
            headers = {"Authorization": f"Bearer {tokens[command.get('as')]}"}
            body = {key: value for key, value in command.items() if key != "as"} | {"id": os.urandom(8).hex()}
            replied = asyncio.Event()
            watching = [asyncio.create_task(drawn_at(screen, replied)) for screen in screens]
            start = time.perf_counter()
            reply, acknowledged = await asyncio.to_thread(post, http, body, headers)
            replied.set()
            assert reply["ok"], (command, reply)
            times.append(1000 * (max(acknowledged, *await asyncio.gather(*watching)) - start))
    for screen in screens:
        await screen.close()
    return times


async def drain(screens: list[ClientConnection]) -> None:
    """Read what is left from the last command, such as odds, which follow the rest."""
    await asyncio.sleep(THINKING_TIME)
    for screen in screens:
        await screen.send("0")
    for screen in screens:
        while "synced" not in json.loads(await screen.recv()):
            pass


def first_page_bytes(server: Server) -> int:
    """The join page, the phone's page, and every stylesheet, script and image that they pull in, as compressed."""
    url, cookie = server.join(server.invite(AGENTS[0]))
    waiting, fetched = [f"{server.url}/join", url], {}
    while waiting:
        address = waiting.pop()
        if address not in fetched:
            response = server.http.get(address, headers=cookie)
            fetched[address] = response.num_bytes_downloaded + sum(len(a) + len(b) + 4 for a, b in response.headers.raw)
            links = re.findall(r'"((?:/assets/|\./)[^"]+\.(?:css|js|svg))"', response.text)
            waiting += [urljoin(address, link) for link in links]
    return sum(fetched.values())


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def measure(folder: Path, length: int, commands: int) -> dict[str, float]:
    folder.mkdir(exist_ok=True)
    path = folder / "campaign.stakeout"
    build(path, length)
    opening = statistics.median(timeit.repeat(lambda: Table.open(path).close(), repeat=5, number=1))
    figures = {"open": opening, "size": path.stat().st_size / 1e6}
    server = Server(folder, "serve", path)
    try:
        times = asyncio.run(latencies(server, list(islice(evenings(seed=2), commands))))
        undos = asyncio.run(latencies(server, [{"do": "undo"}] * 60))
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
        page = first_page_bytes(server) / 1e3
    finally:
        server.close()
    return figures | {
        "median": statistics.median(times),
        "p95": p95(times),
        "undo": p95(undos),
        "memory": memory,
        "page": page,
    }


def ten_line_script(folder: Path) -> float:
    script = folder / "ten.jsonl"
    lines = [{"do": "campaign.new", "game": "nba"}, *team(), *islice(evenings(), 3)]
    script.write_text("\n".join(map(json.dumps, lines)))
    times = []
    for _ in range(11):
        start = time.perf_counter()
        subprocess.run([STAKEOUT, "play", script], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def pace() -> float:
    """A plain loop, for comparing one machine's figures with another's."""
    return 1000 * statistics.median(timeit.repeat("sum(n * n for n in range(1_000_000))", repeat=11, number=1))


def crashes(folder: Path, count: int) -> int:
    folder.mkdir()
    crashing = Crashes(folder)
    try:
        for _ in range(count):
            crashing.once()
    finally:
        crashing.close()
    return crashing.acknowledged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=600, help="how many commands to time in each campaign")
    parser.add_argument("--long", type=int, default=100_000, help="the commands in the long campaign; 0 for none")
    parser.add_argument("--kills", type=int, default=500, help="how often to kill the server; 0 for never")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(f"This machine's pace: {pace():.0f} ms", flush=True)
        print(f"stakeout play, ten lines: {ten_line_script(folder):.2f} s", flush=True)
        lengths = {"new": 0} | ({"long": options.long} if options.long else {})
        for label, length in lengths.items() if options.commands else ():
            figures = measure(folder / label, length, options.commands)
            print(
                "{label} campaign ({size:.0f} MB): command p95 {p95:.1f} ms, median {median:.1f} ms; undo p95 "
                "{undo:.1f} ms; opening {open:.2f} s; memory {memory:.0f} MB; "
                "phone's first page {page:.0f} KB".format(label=label, **figures),
                flush=True,
            )
        if options.kills:
            print(f"{options.kills} kills: all {crashes(folder / 'kills', options.kills):,} acknowledged commands kept")


if __name__ == "__main__":
    main()
