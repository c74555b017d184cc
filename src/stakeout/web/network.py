"""Where the table listens: always on loopback, and on the local network while it is open to phones."""

import asyncio
import contextlib
import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

LOOPBACK = "127.0.0.1"
HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
# Windows gives an adapter's description, such as "Hyper-V Virtual Ethernet Adapter", where others give its name.
VIRTUAL_ADAPTER = re.compile(
    "docker|br-|veth|virbr|vmnet|vbox|tun|tap|bridge|virtual|hyper-v|vmware|vpn|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)


class NetworkError(Exception):
    """The table cannot listen where it was asked to. The message is one line."""


def local_addresses() -> dict[str, str]:
    """This machine's private IPv4 addresses and their adapters, the one that phones are likeliest to reach first."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_global or address.is_loopback or address.is_link_local):
                found.append((virtual, not str(address).startswith("192.168."), str(address), adapter.nice_name))
    return {address: adapter for *_, address, adapter in sorted(found)}


def bind(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, proto=socket.IPPROTO_TCP)
    if os.name == "posix":  # On Windows this option would let two servers share a port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise NetworkError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise NetworkError(f"Cannot listen on {address}, port {port}: {error.strerror}.") from None
    return listener


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A phone that fell asleep in mid-request is hung up on, so that its request ends instead of being killed."""
        asyncio.get_running_loop().call_later(1, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            if connection.transport:
                connection.transport.abort()


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        access_log=False,
        log_level="error",
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )


class _SecondServer(Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C belongs to the server on loopback."""
        yield


def _origin_of(public_url: str) -> str:
    parts = urlsplit(public_url.lower())
    if parts.scheme not in ("http", "https") or not HOST.fullmatch(parts.netloc) or parts.path.strip("/"):
        raise NetworkError(
            f"--public-url takes an address with no path, such as https://table.example, not {public_url}."
        )
    return f"{parts.scheme}://{parts.netloc}".removesuffix(":443" if parts.scheme == "https" else ":80")


class Network:
    def __init__(
        self, port: int, *, public_url: str = "", allowed_hosts: Sequence[str] = (), lan_address: str = ""
    ) -> None:
        self.port = port
        self.public_origin = _origin_of(public_url) if public_url else ""
        self.open_at: str | None = None
        self.taken: set[str] = set()
        """The tokens that another device has used at the present address."""
        self._lan_address = lan_address
        self._chosen = ""
        self._names = {"localhost", LOOPBACK, urlsplit(self.public_origin).hostname, *map(str.lower, allowed_hosts)}
        self._for_phones: uvicorn.Server | None = None
        self._serving: list[asyncio.Task[None]] = []
        self._switching = asyncio.Lock()

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def shared_url(self) -> str:
        """The address to give to other people."""
        if self.public_origin or not self.open_at:
            return self.public_origin or self.local_url
        return f"http://{f'[{self.open_at}]' if ':' in self.open_at else self.open_at}:{self.port}"

    def link(self, token: str) -> str:
        """A token rides in the fragment, which browsers put in no request, log or referrer."""
        return f"{self.shared_url}/join#{token}"

    def answers_to(self, host: str) -> bool:
        found = HOST.fullmatch(host.lower())
        return found is not None and (found["v6"] or found["name"]) in {*self._names, self.open_at}

    def addresses(self) -> dict[str, str]:
        """Those that the table can be opened at, the likeliest first, each with where it comes from."""
        return ({self._lan_address: "--lan-address"} if self._lan_address else {}) | local_addresses()

    def note_visit(self, token: str, host: str | None, client: str | None) -> None:
        if host not in ("localhost", LOOPBACK) and client != self.open_at:
            self.taken.add(token)

    async def open_to_phones(self, app: ASGIApp, address: str = "") -> None:
        """At the `address` given, or else the one chosen before, or the likeliest. If already open, it moves there."""
        async with self._switching:
            if self._for_phones and address in ("", self.open_at):
                return
            addresses = self.addresses()
            if not addresses:
                raise NetworkError("No private network was found. Join a Wi-Fi network, or start with --lan-address.")
            if address and address not in addresses:
                raise NetworkError("This computer no longer has that address. Choose another.")
            self._chosen = address or self._chosen
            address = self._chosen if self._chosen in addresses else next(iter(addresses))
            listener = bind(address, self.port)
            self._stop_listening()
            server = _SecondServer(configure(app))
            self._serving.append(serving := asyncio.create_task(server.serve([listener])))
            while not (server.started or serving.done()):
                await asyncio.sleep(0.005)
            self._for_phones = server
            self.open_at = address

    async def close_to_phones(self) -> None:
        """Stop listening at once. Connections end a moment later, so whoever asked still gets their answer."""
        async with self._switching:
            self._stop_listening()

    def _stop_listening(self) -> None:
        if self._for_phones:
            server, self._for_phones, self.open_at = self._for_phones, None, None
            self.taken.clear()
            server.should_exit = True
            for listening in server.servers:
                listening.close()

    async def stop(self) -> None:
        await self.close_to_phones()
        await asyncio.gather(*self._serving)
