"""Moments that several subjects take part in, without any of them knowing the others."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Hook(Generic[P]):
    """Decorate a function with the hook to join it. They run in the order that `vocabulary.py` imports them."""

    def __init__(self) -> None:
        self._joined: list[Callable[P, None]] = []

    def __call__(self, function: Callable[P, None]) -> Callable[P, None]:
        self._joined.append(function)
        return function

    def run(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for function in self._joined:
            function(*args, **kwargs)
