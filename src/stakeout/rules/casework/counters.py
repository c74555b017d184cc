"""Counters: a number or a ladder of words that the Director keeps, such as the team's funds or a countdown."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.casework.dossier import require_room
from stakeout.rules.casework.operations import Named
from stakeout.rules.kernel.command import Name, Names, command
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.names import find, name_key, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import Record

LARGEST = 10**12
Amount = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class Counter(Record, stored_as="counter"):
    """On a `ladder`, `value` is the rung, counted from 0."""

    name: str
    value: int = 0
    ladder: tuple[str, ...] = ()
    open: bool = False

    @property
    def reading(self) -> int | str:
        return self.ladder[self.value] if self.ladder else self.value


class CounterFields(Named):
    value: Amount | Name | None = None
    ladder: Names = []
    open: bool = False


def _find(play: Play, name: str) -> Counter:
    return play.get(Counter, name) or find(name, ((each.name, each) for each in play.all(Counter)), "counter")


def _written(counter: Counter, order: CounterFields) -> Counter:
    """A new ladder keeps the word that the counter stood at, if it still has it, and otherwise the nearest rung."""
    if order.given("ladder") and (ladder := tuple(order.ladder)) != counter.ladder:
        require(
            len(set(map(name_key, ladder))) == len(ladder) != 1,
            "A ladder needs two or more different words.",
            "invalid",
            field="ladder",
        )
        rung = ladder.index(counter.reading) if counter.reading in ladder else min(counter.value, len(ladder) - 1)
        counter = counter.but(ladder=ladder, value=max(0, rung))
    if isinstance(order.value, str):
        require(counter.ladder, f"{counter.name} is a number, and has no ladder of words.", "invalid", field="value")
        counter = counter.but(value=find(order.value, ((word, n) for n, word in enumerate(counter.ladder)), "rung"))
    elif order.value is not None:
        require(not counter.ladder, f"{counter.name} is a ladder. Choose one of its words.", "invalid", field="value")
        counter = counter.but(value=order.value)
    return counter.but(open=order.open) if order.given("open") else counter


def _keep(play: Play, counter: Counter, was: Counter | None = None) -> Counter:
    """Players are not told what it stood at while it was secret."""
    before = was.reading if was and was.reading != counter.reading and (was.open or not counter.open) else None
    heard = TABLE if counter.open else NOBODY
    play.tell("counter_set", counter=counter, reading=counter.reading, was=before, audience=heard)
    return play.put(counter)


@command("counter.add")
def add_counter(play: Play, order: CounterFields) -> Counter:
    """Keep a number, or a rung on a `ladder` of words, starting at `value`. Players see it only if it is `open`."""
    require_room(play, Counter)
    require_unused(order.name, (each.name for each in play.all(Counter)))
    return _keep(play, _written(Counter(play.new_id("counter"), order.name), order))


class EditCounter(CounterFields):
    rename: Name | None = None


@command("counter.edit")
def edit_counter(play: Play, order: EditCounter) -> Counter:
    """Change the fields given, or `rename` a counter. An empty `ladder` makes it a number."""
    was = _find(play, order.name)
    name = order.rename or was.name
    require_unused(name, (each.name for each in play.all(Counter) if each is not was))
    return _keep(play, _written(was.but(name=name), order), was)


class MoveCounter(Named):
    by: Amount = 1


@command("counter.move")
def move_counter(play: Play, order: MoveCounter) -> Counter:
    """Move a counter up or down `by` an amount. A ladder stops at its ends."""
    was = _find(play, order.name)
    least, most = (0, len(was.ladder) - 1) if was.ladder else (-LARGEST, LARGEST)
    value = max(least, min(was.value + order.by, most))
    require(value != was.value, f"{was.name} stays at {was.reading}: that would not move it.")
    return _keep(play, was.but(value=value), was)


@command("counter.remove")
def remove_counter(play: Play, order: Named) -> None:
    """Erase a counter."""
    counter = _find(play, order.name)
    play.tell("counter_removed", counter=counter, audience=TABLE if counter.open else NOBODY)
    play.remove(counter)
