"""A server with a Director and six phones connected over loopback, and what they are sent."""

import asyncio
import html
import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urljoin

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.evenings import AGENTS, Command
from benchmarks.versions import Version
from tests.serving import Server

THINKING_TIME = 0.025
_OPENS = re.compile(r"""data-open="([^"]+)"(?: data-args='([^']*)')?""")
_PAGE = re.compile(r'<a [^>]*href="([a-z-]+)"')


@dataclass(frozen=True)
class Followed:
    seconds: float
    """From sending a command until it is acknowledged, and the last screen that it changes has heard."""
    sizes: list[int]
    """The bytes that each screen was sent, the Director's first."""


class Room:
    def __init__(self, server: Server, http: HTTPConnection) -> None:
        self.server, self._http = server, http
        self.tokens = {None: server.token, **{name: server.invite(name) for name in AGENTS}}
        self.screens: list[ClientConnection] = []

    async def show(self, phones_page: str = "") -> None:
        """Each screen loads its page and opens its socket, as a browser does."""
        await self.leave()
        for who, token in self.tokens.items():
            (url, cookie), page = self.server.join(token), phones_page if who else ""
            seen = re.findall(r'data-seen="(\w+)"', self.server.http.get(url + page, headers=cookie).text)[0]
            address = f"ws{url[4:]}live?page={page}&seen={seen}"
            self.screens.append(await connect(address, additional_headers=cookie, proxy=None, max_size=None))
        await asyncio.sleep(0.5)
        for screen in self.screens:
            await _heard(screen, asyncio.sleep(0))

    async def leave(self) -> None:
        while self.screens:
            await self.screens.pop().close()

    async def play(self, command: Command) -> Followed:
        headers = {"Authorization": f"Bearer {self.tokens[command.get('as')]}"}
        body = {key: value for key, value in command.items() if key != "as"} | {"id": os.urandom(8).hex()}
        posting = asyncio.create_task(asyncio.to_thread(self._post, body, headers))

        async def pause() -> None:
            await posting
            await asyncio.sleep(THINKING_TIME)

        heard = await asyncio.gather(*(_heard(screen, pause()) for screen in self.screens))
        busy = 0.0
        while busy != (busy := self.processor_time):  # with the regions that follow the rest
            await asyncio.sleep(THINKING_TIME)
        late = await asyncio.gather(*(_heard(screen, asyncio.sleep(0)) for screen in self.screens))
        sizes = [size + more for (_, size), (_, more) in zip(heard, late, strict=True)]
        start, acknowledged = await posting
        return Followed(max(acknowledged, *(first for first, _ in heard)) - start, sizes)

    def _post(self, command: Command, headers: dict[str, str]) -> tuple[float, float]:
        """When it left, and when the reply came. The client shares the server's cores, so it is the plainest kind."""
        body, start = json.dumps(command).encode(), time.perf_counter()
        self._http.request("POST", "/api/commands", body, headers)
        reply, acknowledged = json.load(self._http.getresponse()), time.perf_counter()
        assert reply["ok"], (command, reply)
        return start, acknowledged

    @property
    def memory(self) -> int:
        return psutil.Process(self.server.process.pid).memory_info().rss

    @property
    def processor_time(self) -> float:
        return sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def search(self) -> None:
        """From every seat, so that their indexes count as memory. The release has none, and refuses."""
        for token in self.tokens.values():
            self.server.post({"do": "search", "text": "ledger"}, token)

    def walk(self) -> Iterator[tuple[int, str]]:
        """The size of each page that a seat can reach, and of the first dialog of each kind that can be opened."""
        display = self.server.do("seat.invite", role="display")["token"]
        for seat, token in (("Director", self.server.token), ("phone", self.tokens[AGENTS[0]]), ("display", display)):
            url, cookie = self.server.join(token)
            waiting: list[tuple[str, str | None]] = [("", None)]
            met = set()
            while waiting:
                name, arguments = waiting.pop()
                if arguments is None:
                    text = self.server.http.get(url + name, headers=cookie).text
                else:
                    sent = json.loads(html.unescape(arguments) or "{}")
                    reply = self.server.http.post(f"{url}fragments/{name}", json=sent, headers=cookie)
                    text = reply.json().get("html") or ""
                yield len(text.encode()), f"{seat}, {name or 'first'} {'page' if arguments is None else 'dialog'}"
                for found in (*((page, None) for page in _PAGE.findall(text)), *_OPENS.findall(text)):
                    if (key := (found[0], found[1] is None)) not in met:
                        met.add(key)
                        waiting.append(found)

    def first_page_bytes(self) -> int:
        """The join page, a phone's page, and every stylesheet, script and image that they pull in, as compressed."""
        url, cookie = self.server.join(self.tokens[AGENTS[0]])
        waiting, fetched = [f"{self.server.url}/join", url], {}
        while waiting:
            if (address := waiting.pop()) not in fetched:
                reply = self.server.http.get(address, headers=cookie)
                fetched[address] = reply.num_bytes_downloaded + sum(len(a) + len(b) + 4 for a, b in reply.headers.raw)
                links = re.findall(r'"((?:/assets/|\./)[^"]+\.(?:css|js|svg))"', reply.text)
                waiting += [urljoin(address, link) for link in links]
        return sum(fetched.values())


async def _heard(screen: ClientConnection, pause: Awaitable[None]) -> tuple[float, int]:
    """When a screen was first sent something (or 0) and how many bytes, until it has caught up after `pause`."""

    async def ask() -> None:
        await pause
        await screen.send("1")

    asking, first, size = asyncio.create_task(ask()), 0.0, 0
    while not (message := await screen.recv(decode=False)).startswith(b'{"synced"'):
        first, size = first or time.perf_counter(), size + len(message)
    await asking
    return first, size


@asynccontextmanager
async def room(version: Version, campaign: Path) -> AsyncIterator[Room]:
    """On a copy of the campaign."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=version.folder)))
        server = Server(folder, "serve", shutil.copy(campaign, folder), program=version.program)
        stack.callback(server.close)
        opened = Room(server, stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))))
        stack.push_async_callback(opened.leave)
        yield opened
