"""The data behind chases."""

from typing import Annotated

from pydantic import Field

from stakeout.rulesets.section import Label, Section

Handling = Annotated[int, Field(ge=-20, le=20)]


class Vehicle(Section):
    """A rammer's Difficulty is lower by as much as its `weight` is over the other vehicle's."""

    ability: Label = "Driving"
    speed: Handling = 0
    maneuver: Handling = 0
    weight: Annotated[int, Field(ge=0, le=20)] = 1


class Chases(Section):
    """Thriller chases."""

    goal: int
    difficulty: int
    attack_cost: int
    attack_threshold: int
    refresh: int
    swerve_cost: int
    swerve_from_round: int
    swerve_multiplier: int
    escape_lead: int
    escape_difficulty: int
    wheel_cost: int
    wheel_difficulty: int
    ram_cost: int
    ram_lead: int
    ram_difficulty: int
    ram_forfeit: int
    crash_modifier: int
    vehicles: dict[Label, Vehicle]
