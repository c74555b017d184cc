"""The one way that the table says no."""

from typing import Literal

Code = Literal["invalid", "unknown_name", "forbidden", "rating_too_low", "insufficient_pool", "not_allowed"]


class Refusal(Exception):
    """A command that changed nothing.

    The message says what is wrong and what would work, in the words of the game: it goes on screens as it is, so it
    names no command, field or id. A program finds the field at fault in `field`, such as "runner.who".
    """

    def __init__(self, code: Code, message: str, field: str = "") -> None:
        super().__init__(code, message, field)
        self.code: Code = code
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return self.message

    def as_error(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message} | ({"field": self.field} if self.field else {})


def require(condition: object, message: str, code: Code = "not_allowed", *, field: str = "") -> None:
    """Refuse the command unless the condition holds."""
    if not condition:
        raise Refusal(code, message, field)
