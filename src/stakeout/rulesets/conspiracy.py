"""The data behind the conspiracy and the agents' lives."""

from typing import Annotated

from pydantic import Field

from stakeout.rulesets.section import Label, Section


class Nodes(Section):
    """`levels` are the names of the levels, lowest first. `abilities` are those that a node gives its people."""

    levels: list[str]
    difficulty_over_level: int
    ability_over_level: int
    ability_multiplier: int
    levels_per_modifier: int
    abilities: list[str]


class StockResponse(Section):
    name: str
    tier: int
    meaning: str
    creature: str = ""


class Heat(Section):
    least: int
    open: bool
    table: dict[Label, Annotated[int, Field(ge=-20, le=20)]]


class Trust(Section):
    on: bool
    points: int
    help: int
    betrayal: int


class Conspiracy(Section):
    nodes: Nodes
    responses: list[StockResponse]
    heat: Heat
    trust: Trust
    sources: list[str]
    tag_team: int
