"""Moments that several subjects take part in, without any of them knowing the others."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from stakeout.rules.order import HOOKS

P = ParamSpec("P")


class Hook(Generic[P]):
    """Decorate a function with the hook to join it. They run in the order that `rules/order.py` gives."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.joined: dict[str, Callable[P, None] | None] = dict.fromkeys(HOOKS[name])

    def __call__(self, function: Callable[P, None]) -> Callable[P, None]:
        listed_as = f"{function.__module__.rpartition('.')[2]}.{function.__name__.lstrip('_')}"
        if listed_as not in self.joined:
            raise LookupError(f'Give "{listed_as}" its place under "{self.name}" in rules/order.py.')
        self.joined[listed_as] = function
        return function

    def run(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listed_as, function in self.joined.items():
            if function is None:
                raise LookupError(f'rules/order.py lists "{listed_as}" under "{self.name}", which it has not joined.')
            function(*args, **kwargs)
