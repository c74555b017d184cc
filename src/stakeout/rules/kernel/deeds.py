"""Deeds: what a command does to pools and conditions, logged as what it was, so that a correction can do it again.

A deed is a function of the play, some characters and plain values. It is done again on a state that may differ, so it
reads that state afresh and decides for itself whether it still applies. Whatever a deed calls is part of that deed.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from inspect import signature
from typing import Any, TypeVar, cast

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Deed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register

Doing = TypeVar("Doing", bound=Callable[..., Any])

SETTLE, AMEND = "settle", "amend"
"""The deeds of a roll's direct results, and of an amendment. Each has the roll's id as its fact `roll`."""
DEEDS: Register[Callable[..., Any]] = Register("deed")
GROUNDS: set[str] = set()


def deed(kind: str, *, grounds: bool = False) -> Callable[[Doing], Doing]:
    """`kind` and the names of the plain parameters are stored, and so are part of the format.

    A deed that gives the `grounds` for a command returns whether they hold. If a correction takes them away, the
    command's later deeds go too, payments included.
    """

    def register(function: Doing) -> Doing:
        _, *parameters = signature(function).parameters.values()
        people = sum(each.annotation is Character for each in parameters)
        names = [each.name for each in parameters[people:]]

        @wraps(function)
        def logged(play: Play, *values: Any, **named: Any) -> Any:
            if play.doing:
                return function(play, *values, **named)
            facts = dict(zip(names, values[people:], strict=False), **named)
            play.deeds.append(Deed(kind, tuple(each.id for each in values[:people]), facts, play.part))
            play.doing = True
            try:
                return function(play, *values, **named)
            finally:
                play.doing = False

        DEEDS.add(kind, logged)
        if grounds:
            GROUNDS.add(kind)
        return cast(Doing, logged)

    return register


@lru_cache(maxsize=256)
def fits(kind: str, people: int, facts: tuple[str, ...]) -> bool:
    """Whether a deed that was read from outside has the characters and the facts that doing it again would need."""
    try:
        signature(DEEDS[kind]).bind(None, *[None] * people, **dict.fromkeys(facts))
    except TypeError:
        return False
    return True
