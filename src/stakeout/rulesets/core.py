"""The data behind characters, tests, harm and time."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from stakeout.rulesets.conditions import ConditionRow
from stakeout.rulesets.dangers import Disorders, Hazard, Incident
from stakeout.rulesets.names import name_key
from stakeout.rulesets.section import Label, Section


class Words(Section):
    title: str
    director: str
    operation: str
    agent: str = "agent"
    agents: str = ""
    operations: str = ""
    """The two plurals, where they are irregular."""


Style = Literal["plain", "dossier", "chronometer"]
Accent = Literal["usual", "amber", "green", "blue", "violet", "red"]


class Look(Section):
    style: Style
    accent: Accent = "usual"


class CustomAbility(Section):
    kind: Literal["general", "investigative"] = "general"
    group: Label = "Custom"


class Abilities(Section):
    investigative: dict[str, list[str]]
    general: list[str]
    monstrous: str
    custom: dict[Label, CustomAbility]
    paid_from: dict[Literal["contact", "cover"], str] = {}
    stands_in_for: list[str] = []
    """What an opponent pays for with the monstrous ability, where it has no rating of its own."""

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """Every Investigative ability, custom ones too, under its heading."""
        groups = {group: list(names) for group, names in self.investigative.items()}
        for name, ability in self.custom.items():
            if ability.kind == "investigative":
                groups.setdefault(ability.group, []).append(name)
        return groups

    @cached_property
    def all_investigative(self) -> list[str]:
        return [name for names in self.groups.values() for name in names]

    @cached_property
    def all_general(self) -> list[str]:
        """Every General ability that an agent may have."""
        return [*self.general, *(name for name, ability in self.custom.items() if ability.kind == "general")]

    @cached_property
    def every(self) -> list[str]:
        return [*self.all_general, *self.all_investigative, self.monstrous]

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {name_key(name): name for name in self.every}

    def printed(self, name: str) -> str:
        """An ability's name however a house rule wrote it; empty if there is no such ability."""
        return self._by_key.get(name_key(name), "")


class NamedDifficulty(Section):
    value: int
    name: str
    example: str


class Tests(Section):
    difficulty: int
    named: list[NamedDifficulty]
    piggyback_cost: int
    piggyback_penalty: int
    cooperation_loss: int
    toll_difficulty: int
    challenge_difficulty: int
    penalties: dict[str, int]
    mos: bool
    gear_ability: str
    flashbacks: bool


class Harm(Section):
    kinds: list[str]
    armors: dict[str, dict[str, int]]
    conditions: dict[Label, ConditionRow]
    hazards: dict[Label, Hazard]
    bleed_minutes: int
    medic: str
    medic_heals: int
    medic_heals_self: int
    medic_capped: bool
    stabilize_cost: int
    wounded_may_attack: bool
    healing_wakes: bool
    daily_healing: int
    healing_needs_rest: bool

    def going_on(self, hazard: str) -> str:
        """The condition that a hazard leaves behind; empty if it is over at once."""
        return next((name for name in self.conditions if name_key(name) == name_key(hazard)), "")


class Mind(Section):
    """Stability or Chronal Stability. In a game with neither, `ability` is empty."""

    ability: str
    test_name: str
    states: list[str]
    known_stakes: bool
    scene_cap: bool
    lingers: bool
    last_is_final: bool
    gates_spends: bool
    stand_in: str = ""
    """An opponent who has this ability tests it, and loses it, instead."""
    carer: str
    care_command: str
    carer_restores: int
    carer_restores_self: int
    incidents: dict[Label, Incident] = {}
    disorders: Disorders | None = None


class Track(Section):
    """A further ability that is tested and lost as Stability is. Each of its `states` holds at that pool or less."""

    ability: Label
    refreshes: bool = True
    states: Annotated[dict[Label, Annotated[int, Field(ge=-99, le=99)]], Field(max_length=12)] = {}

    def state_at(self, pool: int) -> str:
        """The worst that holds; empty if none does."""
        holding = [name for name, at in self.states.items() if pool <= at]
        return min(holding, key=self.states.__getitem__, default="")


class RefreshPreset(Section):
    label: Label
    abilities: list[str] = []
    pick: Annotated[int, Field(ge=0, le=30)] = 0
    points: Annotated[int, Field(ge=0, le=99)] = 0
    once_per_session: bool = False
    once_per_operation: bool = False
    source: str = ""


class Refresh(Section):
    daily: list[str]
    daily_needs_rest: bool
    rest_minutes: dict[str, int] = {}
    """Pools that so much unbroken rest refreshes."""
    never: list[str]
    presets: dict[Label, RefreshPreset]


class TableManners(Section):
    player_odds: bool


class Ruling(Section):
    """A default chosen where the sources are silent or disagree."""

    topic: str
    text: str
    house_rule: str = ""
    file: str = ""
