"""A whole game: every section, checked against the others."""

from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Any, Self

from pydantic import model_validator

from stakeout.rulesets.about import About
from stakeout.rulesets.building import Build
from stakeout.rulesets.chases import Chases
from stakeout.rulesets.combat import Combat
from stakeout.rulesets.conspiracy import Conspiracy
from stakeout.rulesets.core import (
    Abilities,
    Harm,
    Look,
    Mind,
    Refresh,
    Ruling,
    TableManners,
    Tests,
    Track,
    Words,
)
from stakeout.rulesets.game_file import what_would_work
from stakeout.rulesets.house_rules import HouseRule, Mode
from stakeout.rulesets.names import name_key
from stakeout.rulesets.roles import Roles
from stakeout.rulesets.section import Section
from stakeout.rulesets.steps import abilities_in
from stakeout.rulesets.timewatch_rules import Stitches, Stun, TimeTravel
from stakeout.rulesets.wording import Wording


class Ruleset(Section):
    """A section that is None is a subsystem that this game lacks."""

    game: str
    """One of ours: this game, or the one that its file starts from."""
    key: str
    """What `load` takes to give this game again."""
    library: str
    """The game whose built-in library it has."""
    words: Words
    wording: list[list[str]] = []
    look: Look
    roles: Roles
    abilities: Abilities
    about: dict[str, About] = {}
    build: Build
    tests: Tests
    harm: Harm
    mind: Mind
    tracks: list[Track] = []
    refresh: Refresh
    table: TableManners
    combat: Combat
    chases: Chases | None = None
    conspiracy: Conspiracy | None = None
    stitches: Stitches | None = None
    time_travel: TimeTravel | None = None
    stun: Stun | None = None
    house_rules: dict[str, HouseRule]
    modes: dict[str, Mode] = {}
    rulings: list[Ruling]

    @cached_property
    def say(self) -> Wording:
        """Puts one of Stakeout's own sentences into this game's words."""
        return Wording(tuple((ours, theirs) for ours, theirs in self.wording))

    @cached_property
    def at_stake(self) -> list[str]:
        """The abilities whose tests have a loss: Stability, if the game has it, and any further tracks."""
        return [*self.roles.filled("stability"), *(track.ability for track in self.tracks)]

    @cached_property
    def vitals(self) -> list[str]:
        """The pools that can fall below 0, Health first."""
        return [self.roles.health, *self.at_stake]

    def value_of(self, house_rule: str) -> Any:
        """What a house rule is set to in this ruleset."""
        steps = self.house_rules[house_rule].path.split(".")
        return reduce(lambda held, step: held[step] if isinstance(held, dict) else getattr(held, step), steps, self)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for noun, names in (("an ability", self.abilities.every), ("a weapon", list(self.combat.weapons))):
            keys = [name_key(name) for name in names]
            for index, key in enumerate(keys):
                if not key or key in keys[:index]:
                    raise ValueError(f"{names[index]!r} is blank, or is already the name of {noun}")
        if "fist" not in self.combat.weapons:
            raise ValueError("the fist cannot be removed, since everyone may fight with bare hands")
        for name, weapon in self.combat.weapons.items():
            if weapon.ability not in (*self.abilities.all_general, self.abilities.monstrous):
                advice = what_would_work(weapon.ability, self.abilities.all_general).removesuffix(".")
                raise ValueError(f"the weapon {name} uses {weapon.ability!r}, which is not a General ability. {advice}")
            if weapon.reach not in self.combat.ranges:
                raise ValueError(f"the reach of {name} must be one of {', '.join(self.combat.ranges)}")
            if weapon.stun and not self.stun:
                raise ValueError(f"{name} stuns, and this game has no stunning")
        for name, preset in self.refresh.presets.items():
            for ability in preset.abilities:
                if ability not in self.abilities.every:
                    raise ValueError(f"the refresh {name} names {ability!r}, which is not an ability")
        return self

    @model_validator(mode="after")
    def _conditions_can_be_played(self) -> Self:
        for name in ("unconscious", "surprised", "impaired", "held"):
            if name not in self.harm.conditions:
                raise ValueError(f"being {name} cannot be removed, since other rules bring it about")
        return self

    @model_validator(mode="after")
    def _rows_name_real_abilities(self) -> Self:
        for noun, name, abilities in self._abilities_named():
            if not name_key(name) or not name.isprintable():
                raise ValueError(f"a {noun} needs a name that can be read")
            for ability in filter(None, abilities):
                if not self.abilities.printed(ability):
                    raise ValueError(f"the {noun} {name} names {ability!r}, which is not an ability")
        for name, cherry in self.build.cherries.items():
            if self.abilities.printed(cherry.ability) in self.abilities.all_investigative:
                raise ValueError(f"the {self.build.cherry} {name} must come with a General ability")
        return self

    def _abilities_named(self) -> Iterator[tuple[str, str, list[str]]]:
        for name, row in self.harm.conditions.items():
            way_out = [row.way_out.test or row.way_out.pay] if row.way_out else []
            yield "condition", name, [*abilities_in(row.steps()), *way_out]
        for name, hazard in self.harm.hazards.items():
            yield "hazard", name, abilities_in(hazard.does)
        for name, cherry in self.build.cherries.items():
            yield self.build.cherry, name, [cherry.ability, cherry.free, cherry.pool, *abilities_in(cherry.does)]
        for name, background in self.build.backgrounds.items():
            yield "background", name, list(background.ratings)
