"""Running the server until it is told to stop."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable
from itertools import count
from threading import Thread

from stakeout.web.app import create_app
from stakeout.web.network import Network, Server, configure
from stakeout.web.shelf import Shelf
from stakeout.web.templating import compile_all

SECONDS_BETWEEN_FULL_SWEEPS = 600


def _tend() -> None:
    compile_all()
    # What has been loaded by now stays for good; sweeping it again would only pause play.
    gc.freeze()
    # Left to itself, Python sweeps while objects are being made, which is just when a command is waiting.
    gc.set_threshold(20_000)
    for second in count(1):
        time.sleep(1)
        gc.collect(1 if second % SECONDS_BETWEEN_FULL_SWEEPS else 2)


def run(shelf: Shelf, network: Network, listener: socket.socket, *, lan: bool, on_ready: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, so whoever connects after `on_ready` is answered."""
    app = create_app(shelf, network)
    Thread(target=_tend, daemon=True).start()

    async def serve() -> None:
        try:
            if lan:
                await network.open_to_phones(app)
            on_ready()
            await Server(configure(app)).serve([listener])
        finally:
            await network.stop()

    # uvicorn raises the signal again once it has stopped. As an interrupt it lets the campaign files be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Closing the terminal stops it in the same way, unless it was started with nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve())
