"""The data behind a new agent: the budget, backgrounds, and what a high rating brings."""

from typing import Annotated

from pydantic import Field

from stakeout.rulesets.dangers import Modifier
from stakeout.rulesets.section import Label, Section
from stakeout.rulesets.steps import Amount, Lasts, Steps, Word


class StandardIssue(Section):
    weapons: list[str]
    gear: list[str]
    armor: int


class Background(Section):
    """Its `ratings` are final, and paid for as usual."""

    text: Annotated[str, Field(max_length=300)] = ""
    ratings: Annotated[dict[Label, Amount], Field(max_length=500)] = {}


class Cherry(Section):
    """It comes with a high rating in `ability`: a text, a point of the ability `free`, or a power.

    The other fields are a power's. It is paid from `ability` unless it names another `pool`.
    """

    ability: Label
    text: Annotated[str, Field(max_length=2000)] = ""
    free: Word = ""
    cost: Amount = 0
    pool: Word = ""
    per_target: bool = False
    modifier: Modifier = 0
    defense: bool = True
    lasts: Lasts = "round"
    does: Steps = []

    @property
    def is_a_power(self) -> bool:
        return bool(self.does or self.modifier or self.cost)


class Build(Section):
    standard_issue: StandardIssue | None = None
    details: dict[Label, Label]
    free: dict[str, int]
    general_points: int
    investigative_points: dict[str, int]
    points_per_session: int
    mastery: int
    health_cap: int
    stability_cap: int
    cherry: str
    """What this game calls one."""
    cherries: dict[Label, Cherry]
    backgrounds: dict[Label, Background]
    background_detail: str
    """The personal detail in which the builder writes the backgrounds chosen."""
