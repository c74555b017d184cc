"""One WebSocket per screen, carrying what has changed in its regions.

Each screen has its own task, which wakes on any change and draws the newest state. A screen that has stopped
reading holds up only that task, and nothing queues behind it.
"""

import asyncio
import contextlib
import time
from collections.abc import Mapping, Sequence

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.exceptions import HTTPException

from stakeout.table import CampaignFileError, Table
from stakeout.web.catalogue import catalogue
from stakeout.web.difference import difference
from stakeout.web.drawing import Drawn, draw_regions, is_drawn
from stakeout.web.pages import digest, page_for
from stakeout.web.panel import Page, Region
from stakeout.web.templating import as_json
from stakeout.web.visit import Visit, any_seat

# Close codes that scripts/live.js acts on.
REVOKED = 4401
RELOAD = 4205
CROWDED_OUT = 4409
TRY_AGAIN = 1013
# Seconds that slow regions wait, so that their threads do not hold up the reply and the other screens.
RIGHT_OF_WAY = 0.005
# So few letters are quicker sent than compared.
SENT_WHOLE = 500

router = APIRouter()


class LiveScreen:
    def __init__(self, socket: WebSocket, visit: Visit, page: Page) -> None:
        self.socket = socket
        self.visit = visit
        self.page = page
        self.params = {**socket.query_params, "page": page.name}
        regions = catalogue().regions_of(page)
        self.quick = [region for region in regions if not region.slow]
        self.slow = [region for region in regions if region.slow]
        self.shown: dict[str, str] = {}
        self.memories: Drawn = {}
        self.changed = asyncio.Event()
        self.slow_changed = asyncio.Event()
        self.asked: str | None = None
        self.last_heard = time.monotonic()
        self.crowded_out = False

    def make_way(self) -> None:
        self.crowded_out = True
        self.changed.set()

    async def run(self) -> None:
        audience = _audiences.get(self.visit.table) or Audience(self.visit.table)
        audience.screens.add(self)
        tasks = [asyncio.create_task(job) for job in (self._listen(), self._keep_current(), self._keep_slow_current())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            # RuntimeError is how the server reports a send on a socket that has just closed.
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await asyncio.gather(*done)
        finally:
            audience.part_with(self)
            for task in tasks:
                task.cancel()

    async def _listen(self) -> None:
        """A screen sends only a number, to be echoed once it has been sent everything up to now."""
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            self.asked, self.last_heard = message.get("text"), time.monotonic()
            self.changed.set()
            await asyncio.sleep(0.01)

    async def _keep_current(self) -> None:
        last = None
        while True:
            self.changed.clear()
            asked, self.asked = self.asked, None
            if code := self._reason_to_close():
                await self.socket.close(code)
                return
            if (now := (self.visit.sight.past, self.visit.seat)) != last:
                drawn = self._draw(self.quick)
                if last is None and digest(drawn) == self.params.get("seen"):
                    self.shown.update({region.name: "" for region in self.slow}, **drawn)
                    # The page shows these already. It needs their text, which is what differences are told against.
                    await self.socket.send_text(as_json({"shown": drawn}))
                last = now
                await self._send_changes(drawn)
                if self.slow:
                    self.slow_changed.set()
            if asked is not None:
                await self.socket.send_text(as_json({"synced": asked}))
            await self.changed.wait()

    async def _keep_slow_current(self) -> None:
        while await self.slow_changed.wait():
            await asyncio.sleep(RIGHT_OF_WAY)
            self.slow_changed.clear()
            if not is_drawn(self.slow, self.visit, self.memories):
                await self._send_changes(await asyncio.to_thread(self._draw, self.slow))

    def _draw(self, regions: Sequence[Region]) -> Mapping[str, str]:
        return draw_regions(regions, self.visit, self.params, self.memories)

    def _reason_to_close(self) -> int | None:
        was = self.visit
        if self.crowded_out:
            return CROWDED_OUT
        seat = was.table.seat_for(was.token)
        if seat is None:
            return REVOKED
        self.visit = Visit(was.table, seat, was.token, was.network)
        if seat != was.seat:
            self.memories = {}
        return None if seat.role == was.seat.role and self.page.when(self.visit.sight) else RELOAD

    async def _send_changes(self, drawn: Mapping[str, str]) -> None:
        changes = {name: html for name, html in drawn.items() if self.shown.get(name) != html}
        if changes:
            told = {name: self._told(name, html) for name, html in changes.items()}
            self.shown.update(changes)
            await self.socket.send_text(as_json({"regions": told}))

    def _told(self, name: str, html: str) -> object:
        return difference(self.shown[name], html) if len(html) > SENT_WHOLE and self.shown.get(name) else html


class Audience:
    """The screens of one table. A command wakes the server's loop once for them all."""

    def __init__(self, table: Table) -> None:
        self.table, self.screens, loop = table, set[LiveScreen](), asyncio.get_running_loop()

        def on_change() -> None:
            loop.call_soon_threadsafe(self._wake)

        self._unsubscribe = table.subscribe(on_change)
        _audiences[table] = self

    def _wake(self) -> None:
        for screen in self.screens:
            screen.changed.set()

    def part_with(self, screen: LiveScreen) -> None:
        self.screens.remove(screen)
        if not self.screens:
            self._unsubscribe()
            del _audiences[self.table]


_audiences: dict[Table, Audience] = {}


@router.websocket("/s/{key}/live")
async def live(socket: WebSocket) -> None:
    # A phone that has walked out of range is nothing to report.
    with contextlib.suppress(WebSocketDisconnect):
        await socket.accept()
        await _serve(socket)


async def _serve(socket: WebSocket) -> None:
    try:
        visit = await any_seat(socket)
        page = page_for(visit, socket.query_params.get("page", ""))
        if page is None or socket.query_params.get("screen", page.screen) != page.screen:
            await socket.close(RELOAD)
            return
        screen = LiveScreen(socket, visit, page)
        with socket.app.state.pace.one_more_screen(visit.token, screen):
            await screen.run()
    except HTTPException as error:
        await socket.close(REVOKED if error.status_code == 401 else TRY_AGAIN)
    except CampaignFileError:
        await socket.close(TRY_AGAIN)
