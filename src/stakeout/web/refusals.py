"""Every HTTP failure in the shape of a refused command."""

import json
from typing import Any

from fastapi import Request
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

STATUS_OF_CODE = {
    "invalid": 400,
    "forbidden": 403,
    "unknown_name": 404,
    "rating_too_low": 409,
    "insufficient_pool": 409,
    "not_allowed": 409,
}
CODE_OF_STATUS = {401: "forbidden", 403: "forbidden", 409: "not_allowed", 429: "not_allowed"}


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        # ASCII, so that a message quoting a lone surrogate from a request can still be sent.
        return json.dumps(content, separators=(",", ":")).encode()


def refused(status: int, message: str, code: str | None = None) -> Reply:
    error = {"code": code or CODE_OF_STATUS.get(status, "invalid"), "message": message}
    return Reply({"ok": False, "error": error}, status, headers={"Retry-After": "1"} if status == 429 else None)


def answered(reply: dict[str, Any]) -> Reply:
    return Reply(reply, 200 if reply["ok"] else STATUS_OF_CODE[reply["error"]["code"]])


async def json_object(request: Request) -> dict[str, Any]:
    """The body of the request, which must be one JSON object."""
    try:
        body = json.loads(await request.body())
    except RecursionError:
        raise HTTPException(400, "The JSON is nested too deeply.") from None
    except ValueError as error:
        raise HTTPException(400, f"The request is not JSON: {error}.") from None
    if not isinstance(body, dict):
        raise HTTPException(400, 'The request must be one JSON object, such as {"do": "roll"}.')
    return body
