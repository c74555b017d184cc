"""Moments that several subjects take part in, without any of them knowing the others."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec

from stakeout.rules.kernel.register import Register, name_of
from stakeout.rules.kernel.state import KINDS
from stakeout.rules.order import FOLLOWS_UP, HOOKS, LOOKS_AFTER

P = ParamSpec("P")


class Hook(Generic[P]):
    """Decorate a function with the hook to join it. They run in the order that `rules/order.py` gives."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.joined: Register[Callable[P, None]] = Register(f"hook {name}")

    def __call__(self, function: Callable[P, None]) -> Callable[P, None]:
        if name_of(function) not in HOOKS[self.name]:
            raise LookupError(f'Give "{name_of(function)}" its place under "{self.name}" in rules/order.py.')
        return self.joined.joins(function)

    def run(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for name in HOOKS[self.name]:
            if name in FOLLOWS_UP and not self.joined.if_loaded(name):
                continue
            if name not in LOOKS_AFTER or _holds_any(args[0], LOOKS_AFTER[name]):
                self.joined[name](*args, **kwargs)


def _holds_any(play: Any, kinds: tuple[str, ...]) -> bool:
    """No record can be of a kind that has not been loaded."""
    return any(map(play.state.table, filter(None, map(KINDS.if_loaded, kinds))))
