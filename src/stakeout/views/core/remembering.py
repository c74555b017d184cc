"""Views that are worked out again only when something that they read has changed.

Every screen is redrawn after every command, and a command changes two or three records. So a view is given a Sight
that notes each question put to it, and its result stands for as long as those questions get the same answers.
A remembered view that another one calls is such a question: if it comes out as it did before, its caller stands.
"""

from collections import deque
from collections.abc import Callable
from functools import wraps
from itertools import count
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar, cast

from stakeout.rules.kernel import changes
from stakeout.rules.kernel.events import Past
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import State
from stakeout.views.core.noting import Answers, Noting, Watched

P = ParamSpec("P")
T = TypeVar("T")
MOST_KEPT = 1000
_EVERYTHING = object()


class Moment(dict[int, set[object] | None]):
    """A state with its past. By the `number` of one of the last few moments, it gives all that has changed since."""

    _recent: ClassVar[deque["Moment"]] = deque(maxlen=3)
    _numbers = count()

    def __init__(self, state: State, past: Past) -> None:
        self.state, self.past, self.number = state, past, next(self._numbers)
        self[self.number] = set()

    @classmethod
    def of(cls, sight: Sight) -> "Moment":
        for each in tuple(cls._recent):
            if each.state is sight.state and each.past is sight.past:
                return each
        cls._recent.appendleft(moment := cls(sight.state, sight.past))
        return moment

    def __missing__(self, number: int) -> set[object] | None:
        then = [each.state for each in tuple(self._recent) if each.number == number]
        return self.setdefault(number, _touched(then[0], self.state)) if then else None


def _touched(before: State, after: State) -> set[object]:
    kinds = [
        kind for kind in {**before.tables, **after.tables} if before.tables.get(kind) is not after.tables.get(kind)
    ]
    return {_EVERYTHING, *kinds, *((kind, key) for kind in kinds for key in changes.touched(before, after, kind))}


class Memory(Generic[T]):
    """A view's result, and the answers that it rests on. It is good only for the seat that it was made for."""

    __slots__ = ("_answers", "_moment", "_subjects", "result")

    def __init__(self, sight: Sight, now: Moment, view: Callable[..., T], *arguments: Any) -> None:
        self._answers = answers = Answers()
        self.result = view(Noting(sight, answers), *arguments)
        self._subjects = answers.subjects().union(*[inner for _, inner in answers.views.values()])
        if answers.everything:
            self._subjects.add(_EVERYTHING)
        self._moment = now.number

    def stands(self, sight: Sight, now: Moment) -> bool:
        touched = now[self._moment]
        if (touched is not None and self._subjects.isdisjoint(touched)) or self._answered_alike(sight, now, touched):
            self._moment = now.number
            return True
        return False

    def _answered_alike(self, sight: Sight, now: Moment, touched: set[object] | None) -> bool:
        """Views come last and in order, so none is asked about something that an earlier answer no longer has."""
        if self._answers.everything or not self._answers.hold_in(sight.state):
            return False
        views = self._answers.views
        for question, (result, subjects) in tuple(views.items()):
            if touched and subjects.isdisjoint(touched):
                continue
            recall, seat, arguments = question
            try:
                inner = recall(sight if seat == sight.seat else sight.seen_from(seat), now, arguments)
            except Refusal:
                return False
            if inner.result is not result:
                return False
            if inner._subjects is not subjects:
                views[question], self._subjects = (result, inner._subjects), self._subjects | inner._subjects
        return True


def remembered(view: Callable[Concatenate[Sight, P], T]) -> Callable[Concatenate[Sight, P], T]:
    """For a view whose other arguments are ids or names, given by position. It must get every record through its Sight.

    The result is shared: do not change it.
    """
    memories: dict[tuple[Seat, tuple[Any, ...]], Memory[T]] = {}

    def recall(sight: Sight, now: Moment, arguments: tuple[Any, ...]) -> Memory[T]:
        earlier = memories.get(key := (sight.seat, arguments))
        if earlier and earlier.stands(sight, now):
            return earlier
        memory = Memory(sight, now, view, *arguments)
        if earlier and earlier.result == memory.result:
            memory.result = earlier.result
        if len(memories) >= MOST_KEPT:
            memories.clear()
        memories[key] = memory
        return memory

    @wraps(view)
    def recalled(sight: Sight, /, *arguments: Any) -> T:
        if type(sight) is not Noting:
            if type(sight.state) is Watched:
                return cast(Callable[..., T], view)(sight, *arguments)
            return recall(sight, Moment.of(sight), arguments).result
        try:
            memory = recall(sight.plain, Moment.of(sight.plain), arguments)
        except Refusal:
            sight.answers.everything = True
            raise
        sight.answers.views[recall, sight.seat, arguments] = memory.result, memory._subjects
        return memory.result

    return cast(Callable[Concatenate[Sight, P], T], recalled)


def shared(view: Callable[Concatenate[Sight, P], T]) -> Callable[Concatenate[Sight, P], T]:
    """A remembered view that every seat gets as the shared display does, so the first to look does the work for all."""
    kept = remembered(view)

    @wraps(view)
    def as_displayed(sight: Sight, /, *arguments: P.args, **named: P.kwargs) -> T:
        return kept(sight.seen_from(DISPLAY), *arguments, **named)

    return as_displayed
