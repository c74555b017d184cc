"""Views that are worked out again only when something that they read has changed.

Every screen is redrawn after every command, and a command changes two or three records. So a view is given a Sight
that notes each question put to it, and its result stands for as long as those questions get the same answers.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import wraps
from operator import is_
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast
from weakref import ref

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import Past
from stakeout.rules.kernel.indexed import By
from stakeout.rules.kernel.seat import Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import R, Record, State
from stakeout.rulesets import Ruleset

P = ParamSpec("P")
T = TypeVar("T")
Question = tuple[str, tuple[Any, ...]]
"""A method of State, and its arguments."""
Answers = dict[Question, object]

MOST_KEPT = 1000
_EVERYTHING: Question = ("", ())


@dataclass(frozen=True, slots=True)
class _Watched(State):
    """A state that a rehearsal may change. Whatever is asked of it is noted as a question about the one it began as."""

    began: State
    answers: Answers

    def _note(self, method: str, *arguments: Any) -> None:
        if (method, arguments) not in self.answers:
            self.answers[method, arguments] = getattr(self.began, method)(*arguments)

    def get(self, kind: type[R], record_id: str) -> R | None:
        self._note("get", kind, record_id)
        return State.get(self, kind, record_id)

    def record(self, kind: type[R], record_id: str) -> R:
        return self.get(kind, record_id) or State.record(self, kind, record_id)

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        self._note("where", kind, by, value)
        return State.where(self, kind, by, value)

    def table(self, kind: type[R]) -> Mapping[str, R]:
        self._note("table", kind)
        return State.table(self, kind)

    def all(self, kind: type[R]) -> Iterable[R]:
        return self.table(kind).values()

    def name_of(self, record_id: str) -> str | None:
        self._note("name_of", record_id)
        return State.name_of(self, record_id)

    def _with(self, tables: Mapping[type[Record], Mapping[str, Any]]) -> State:
        return _Watched(tables, self.began, self.answers)


class _WatchedPast:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sight.past, name)


class Noting(Sight):
    """Whatever goes past these methods, to `state` or `past`, counts as having read everything."""

    def __init__(self, plain: Sight, seat: Seat) -> None:
        self.plain, self.seat, self._state = plain, seat, plain.state
        self._campaign = plain.campaign
        self.answers: Answers = {("get", (Campaign, CAMPAIGN)): self._campaign}

    @property
    def state(self) -> State:  # type: ignore[override]
        self.answers[_EVERYTHING] = None
        return self._state

    @property
    def past(self) -> Past:  # type: ignore[override]
        self.answers[_EVERYTHING] = None
        return self.plain.past

    @property
    def campaign(self) -> Campaign:
        return self._campaign

    @property
    def rules(self) -> Ruleset:
        return self.plain.rules

    def all(self, kind: type[R]) -> Iterable[R]:
        table = self.answers["table", (kind,)] = self._state.table(kind)
        return table.values()

    def get(self, kind: type[R], record_id: str | None) -> R | None:
        if not record_id:
            return None
        record = self.answers["get", (kind, record_id)] = self._state.get(kind, record_id)
        return record

    def where(self, kind: type[R], by: By, value: Hashable) -> tuple[R, ...]:
        found = self.answers["where", (kind, by, value)] = self._state.where(kind, by, value)
        return found

    def now(self, record: R) -> R:
        return self.get(type(record), record.id) or self.plain.now(record)

    def by_id(self, character_id: str) -> Character:
        return self.get(Character, character_id) or self.plain.by_id(character_id)

    def to_rehearse_on(self) -> tuple[State, Past]:
        return _Watched(self._state.tables, self._state, self.answers), cast(Past, _WatchedPast(self))

    def seen_from(self, seat: Seat) -> Sight:
        other = Noting(self.plain, seat)
        other.answers = self.answers
        return other


@dataclass(slots=True)
class Memory(Generic[T]):
    """A view's result, and the answers that it rests on. It is good only for the seat that it was made for."""

    result: T
    answers: Answers
    state: "ref[State]"
    """The latest in which it is known to stand."""
    past: "ref[Past]"

    def stands(self, sight: Sight) -> bool:
        state = sight.state
        if _EVERYTHING in self.answers:
            return self.state() is state and self.past() is sight.past
        if self.state() is state:
            return True
        for (method, arguments), then in self.answers.items():
            now = getattr(state, method)(*arguments)
            if now is not then and not _same_records(now, then):
                return False
        self.state = ref(state)
        return True


def _same_records(now: object, then: object) -> bool:
    return type(now) is tuple and type(then) is tuple and len(now) == len(then) and all(map(is_, now, then))


def stands(memories: dict[Any, Memory[T]], key: Hashable, sight: Sight) -> bool:
    memory = memories.get((sight.seat, key))
    return memory is not None and memory.stands(sight)


def recall(memories: dict[Any, Memory[T]], key: Hashable, sight: Sight, view: Callable[[Sight], T]) -> T:
    """What `view(sight)` gives, from `memories` if that still stands. The result is shared: do not change it."""
    plain = sight.plain if type(sight) is Noting else sight
    if type(plain.state) is _Watched:
        return view(sight)
    memory = memories.get(key := (sight.seat, key))
    if memory is None or not memory.stands(plain):
        noting = Noting(plain, sight.seat)
        memory = Memory(view(noting), noting.answers, ref(plain.state), ref(plain.past))
        if len(memories) >= MOST_KEPT:
            memories.clear()
        memories[key] = memory
    if type(sight) is Noting:
        sight.answers.update(memory.answers)
    return memory.result


def remembered(view: Callable[Concatenate[Sight, P], T]) -> Callable[Concatenate[Sight, P], T]:
    """For a view whose other arguments are ids or names. It must get every record through its Sight."""
    memories: dict[Any, Memory[T]] = {}

    @wraps(view)
    def recalled(sight: Sight, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return recall(memories, (*args, *kwargs.items()), sight, lambda noting: view(noting, *args, **kwargs))

    return recalled
