"""A row in the table of conditions."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from stakeout.rulesets.section import Section
from stakeout.rulesets.steps import Json, Steps, Word

Size = Annotated[int, Field(ge=-20, le=20)]
Seconds = Annotated[int, Field(ge=0, le=10**9)]


class Clock(Section):
    """Steps that run `after` so many seconds of the game clock, and then `every` so many, or never again if 0."""

    after: Seconds = 0
    every: Seconds = 0
    does: Steps

    def runs_by(self, seconds: int) -> int:
        """How often it has run once the condition is this old."""
        first = self.after or self.every or 1
        return 0 if seconds < first else 1 + ((seconds - first) // self.every if self.every else 0)

    def next_run(self, seconds: int) -> int | None:
        """How long until it runs again, once the condition is this old."""
        first = self.after or self.every or 1
        if seconds < first:
            return first - seconds
        return self.every - (seconds - first) % self.every if self.every else None


class WayOut(Section):
    """A `test` of an ability at a `difficulty`; or a `price` to `pay` from one.

    A price `per_turn` buys back one of the turns that the condition has still to last.
    """

    test: Word = ""
    difficulty: Annotated[int, Field(ge=0, le=99)] = 4
    pay: Word = ""
    price: Annotated[int, Field(ge=1, le=99)] = 1
    per_turn: bool = False

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if bool(self.test) == bool(self.pay):
            raise ValueError("a way out is either a test or a price")
        return self


class ConditionRow(Section):
    """`threshold` is added to the bearer's own Hit Threshold, and `attacks` to that of whoever they attack."""

    text: Annotated[str, Field(max_length=300)] = ""
    penalty: Size = 0
    threshold: Size = 0
    attacks: Size = 0
    cannot_act: bool = False
    skips_turns: bool = False
    each_turn: Steps = []
    clock: Clock | None = None
    way_out: WayOut | None = None
    hidden: bool = False

    def steps(self) -> Iterator[Json]:
        yield from self.each_turn
        yield from self.clock.does if self.clock else ()


PLAIN_TAG = ConditionRow.model_construct()
