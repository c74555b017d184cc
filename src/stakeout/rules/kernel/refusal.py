"""The one way that the table says no."""

from typing import Literal

Code = Literal["invalid", "unknown_name", "forbidden", "rating_too_low", "insufficient_pool", "not_allowed"]


class Refusal(Exception):
    """A command that changed nothing. The message says what is wrong and what would work."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code: Code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def require(condition: object, message: str, code: Code = "not_allowed") -> None:
    """Refuse the command unless the condition holds."""
    if not condition:
        raise Refusal(code, message)
