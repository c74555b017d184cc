"""The data behind attacks, turns and the thriller combat options."""

from typing import Annotated, Literal

from pydantic import Field

from stakeout.rulesets.section import Label, Section

Trait = Literal["firearm", "automatic", "pistol", "rifle", "scope", "thrown", "unarmed", "knife", "sword", "cutting"]


class Weapon(Section):
    label: Annotated[str, Field(max_length=80)] = ""
    ability: str
    melee_ability: str = ""
    """Another ability that it can be used with, at Point-Blank."""
    damage: Annotated[int, Field(ge=-9, le=30)] = 0
    reach: str = "point_blank"
    harm: Label = "blunt"
    bane: Annotated[str, Field(max_length=80)] = ""
    stun: Annotated[int, Field(ge=0, le=20)] = 0
    traits: list[Trait] = []
    suppresses: Annotated[int, Field(ge=1, le=20)] = 5

    @property
    def melee(self) -> bool:
        return self.reach == "point_blank"


class CalledShot(Section):
    threshold: int
    armed: int = 0
    unarmed: int = 0
    object: bool = False
    beheads: bool = False
    blinds: int = 0


class Option(Section):
    """A combat option. `summary` may name any of `numbers` in braces."""

    label: str
    summary: str
    on: bool = True
    thriller: bool = True
    needs: list[str] = []
    uses: list[str] = []
    """The abilities that it is paid from or tests. A game that lacks one of them lacks the option."""
    numbers: dict[str, int] = {}

    @property
    def explanation(self) -> str:
        return self.summary.format_map(self.numbers)


class Combat(Section):
    threshold: int
    athletic_threshold: int
    athletic_abilities: list[str]
    order: Literal["rating", "popcorn"]
    first: list[str] = []
    """In an order by rating, those who fight with one of these go before the rest."""
    abilities: list[str]
    flee_difficulty: int
    point_blank_damage: int
    ranges: dict[str, str]
    cover: dict[str, int]
    darkness: dict[str, dict[str, int]] = {}
    thrown_at_near: int = 0
    called_shots: dict[str, CalledShot] = {}
    weapons: dict[Label, Weapon]
    thriller_options: bool = False
    options: dict[str, Option]

    def is_on(self, name: str) -> bool:
        option = self.options.get(name)
        return option is not None and option.on and (self.thriller_options or not option.thriller)
