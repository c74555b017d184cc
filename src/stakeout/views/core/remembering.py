"""Views that are worked out again only when something that they read has changed.

Every screen is redrawn after every command, and a command changes two or three records. So a view is given a Sight
that notes each question put to it, and its result stands for as long as those questions get the same answers.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import wraps
from operator import attrgetter, is_
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Past
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import R, Record, State
from stakeout.rulesets import Ruleset

P = ParamSpec("P")
T = TypeVar("T")
Question = tuple[Any, ...]
"""A function of a Sight, then its other arguments."""

MOST_KEPT = 1000
_STATE: Question = (attrgetter("state"),)
_PAST: Question = (attrgetter("past"),)


def _table(sight: Sight, kind: type[Record]) -> object:
    return sight.state.table(kind)


class Noting(Sight):
    """Whatever goes past these methods, to `state` or `past`, counts as having read everything."""

    def __init__(self, sight: Sight) -> None:
        self.plain: Sight = sight.plain if isinstance(sight, Noting) else sight
        self.seat = sight.seat
        self.answers: dict[Question, object] = {(Sight.get, Campaign, CAMPAIGN): self.plain.campaign}

    @property
    def state(self) -> State:  # type: ignore[override]
        state = self.answers[_STATE] = self.plain.state
        return state

    @property
    def past(self) -> Past:  # type: ignore[override]
        past = self.answers[_PAST] = self.plain.past
        return past

    @property
    def campaign(self) -> Campaign:
        return self.plain.campaign

    @property
    def rules(self) -> Ruleset:
        return self.plain.rules

    def all(self, kind: type[R]) -> Iterable[R]:
        table = self.answers[_table, kind] = self.plain.state.table(kind)
        return table.values()

    def get(self, kind: type[R], record_id: str | None) -> R | None:
        record = self.answers[Sight.get, kind, record_id] = self.plain.get(kind, record_id)
        return record

    def now(self, record: R) -> R:
        return self.get(type(record), record.id) or self.plain.now(record)

    def by_id(self, character_id: str) -> Character:
        return self.get(Character, character_id) or self.plain.by_id(character_id)

    def agents(self) -> list[Character]:
        agents = self.answers[Sight.agents,] = self.plain.agents()
        return list(agents)

    def known(self) -> list[Character]:
        known = self.answers[Sight.known,] = self.plain.known()
        return list(known)


@dataclass(frozen=True, slots=True)
class Memory(Generic[T]):
    """A view's result, and the answers that it rests on. It is good only for the seat that it was made for."""

    result: T
    answers: dict[Question, object]

    def stands(self, sight: Sight) -> bool:
        for (ask, *arguments), then in self.answers.items():
            now = ask(sight, *arguments)
            if now is not then and not _same_records(now, then):
                return False
        return True


def _same_records(now: object, then: object) -> bool:
    return isinstance(now, list) and isinstance(then, list) and len(now) == len(then) and all(map(is_, now, then))


def recall(memories: dict[Any, Memory[T]], key: Hashable, sight: Sight, view: Callable[[Sight], T]) -> T:
    """What `view(sight)` gives, from `memories` if that still stands. The result is shared: do not change it."""
    plain = sight.plain if isinstance(sight, Noting) else sight
    memory = memories.get((sight.seat, key))
    if memory is None or not memory.stands(plain):
        noting = Noting(plain)
        memory = Memory(view(noting), noting.answers)
        if len(memories) >= MOST_KEPT:
            memories.clear()
        memories[sight.seat, key] = memory
    if isinstance(sight, Noting):
        sight.answers.update(memory.answers)
    return memory.result


def remembered(view: Callable[Concatenate[Sight, P], T]) -> Callable[Concatenate[Sight, P], T]:
    """For a view whose other arguments are ids or names. It must get every record through its Sight."""
    memories: dict[Any, Memory[T]] = {}

    @wraps(view)
    def recalled(sight: Sight, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return recall(memories, (*args, *kwargs.items()), sight, lambda noting: view(noting, *args, **kwargs))

    return recalled
