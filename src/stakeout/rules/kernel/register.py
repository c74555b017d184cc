"""What the subjects add to as they are imported: commands, kinds of record, sentences, the members of a hook.

`stakeout/contents.py` says which module adds each key, and that module is imported when the key is first asked for. So
a short script loads only the rules that it plays.
"""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any, TypeVar

from stakeout.contents import CONTENTS

T = TypeVar("T")


class Register(Mapping[str, T]):
    def __init__(self, name: str) -> None:
        self.name = name
        self._homes = {key: module for module, keys in CONTENTS.get(name, {}).items() for key in keys.split()}
        self._added: dict[str, T] = {}
        self._ready: dict[str, T] = {}
        """Those whose module is known to have been imported to its end, which another thread may yet be doing."""

    def add(self, key: str, value: T) -> None:
        self._added[key] = value

    def adds(self, key: str) -> Callable[[T], T]:
        """As a decorator."""

        def register(value: T) -> T:
            self.add(key, value)
            return value

        return register

    def joins(self, function: T) -> T:
        """As a decorator, for a function that is known by its own name."""
        return self.adds(name_of(function))(function)

    def __getitem__(self, key: str) -> T:
        if key not in self._ready:
            if key in self._homes:
                import_module(f"stakeout.{self._homes[key]}")
            self._ready[key] = self._added[key]
        return self._ready[key]

    def if_loaded(self, key: str) -> T | None:
        return self._added.get(key)

    def __contains__(self, key: object) -> bool:
        return key in self._homes or key in self._added

    def __iter__(self) -> Iterator[str]:
        return iter({**self._homes, **self._added})

    def __len__(self) -> int:
        return len({**self._homes, **self._added})


def name_of(defined: Any) -> str:
    """A function or a class as `file.name`, without a leading underscore."""
    return f"{defined.__module__.rpartition('.')[2]}.{defined.__name__.lstrip('_')}"
