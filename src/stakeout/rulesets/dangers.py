"""The data behind hazards, the incidents that cost Stability, and disorders."""

from typing import Annotated

from pydantic import Field

from stakeout.rulesets.section import Label, Section
from stakeout.rulesets.steps import Amount, Json, Lasts, Steps

Modifier = Annotated[int, Field(ge=-99, le=99)]


class Grade(Section):
    """One strength of a hazard, such as a height to fall from."""

    label: Label
    modifier: Modifier


class Hazard(Section):
    """Its steps fall on each victim. It goes on if a condition has the same name, for as long as it `lasts`.

    A modifier is added to its first rolled damage, and must lie between `least` and `most`.
    """

    text: Annotated[str, Field(max_length=300)] = ""
    group: Label = "Other hazards"
    also: list[Label] = []
    """What else someone might type to find it."""
    does: Steps = []
    lasts: Lasts = "until_removed"
    grades: Annotated[list[Grade], Field(max_length=12)] = []
    least: Modifier = -99
    most: Modifier = 99

    @property
    def rolled(self) -> Json | None:
        return next((step for step in self.does if isinstance(step.get("harm"), dict)), None)


class Incident(Section):
    label: Label
    loss: Amount = 2


class Disorders(Section):
    """It takes so many `tests` in a row, at this `difficulty`, to cure one. `usual` are names to suggest."""

    lucid_cost: int
    tests: int
    difficulty: int
    usual: list[str]
