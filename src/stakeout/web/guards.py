"""What every request passes first: its Host, its Origin and its size. And the headers of every response."""

from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stakeout.web.network import Network
from stakeout.web.refusals import refused

MOST_BYTES = 1_000_000

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self' {sockets}; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guards:
    def __init__(self, app: ASGIApp, network: Network, uploads: Mapping[str, int]) -> None:
        self.app = app
        self.network = network
        self.uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        objection = self._objection(host, headers.get("origin"))
        if scope["type"] == "websocket":
            if objection:
                await send({"type": "websocket.close", "code": 1008})
            else:
                await self.app(scope, receive, send)
            return

        # Older Safari does not count a page's own WebSocket as 'self'.
        policy = POLICY.format(sockets="" if objection else f"ws://{host} wss://{host}")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                for name, value in {"Content-Security-Policy": policy, **HEADERS}.items():
                    sent.setdefault(name, value)
            await send(message)

        limit = self._limit(scope["path"])
        too_large = f"The request is larger than the limit of {limit:,} bytes."
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, too_large)
            return message

        if objection:
            await refused(403, objection)(scope, receive, send_with_headers)
        elif int(headers.get("content-length", 0)) > limit:
            await refused(413, too_large)(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive_within_limit, send_with_headers)

    def _objection(self, host: str, origin: str | None) -> str | None:
        if not self.network.answers_to(host):
            return "This table does not answer to that host name. Start it with --allow-host or --public-url."
        if origin not in (None, f"http://{host}", f"https://{host}", self.network.public_origin or None):
            return "The request came from another website."
        return None

    def _limit(self, path: str) -> int:
        """Routes under /s/KEY/ and /home/ may have declared a larger limit."""
        route = path.split("/", 3 if path.startswith("/s/") else 2)[-1]
        return self.uploads.get(route, MOST_BYTES)
