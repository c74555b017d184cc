"""What every combat option shares: its switch and requirement, and a sample command to try it with.

Whether a character may use an option now, and its price, are found by rehearsing that command. So no rule is restated.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.fight import (
    TurnSoFar,
    combatants,
    fight_of,
    foes_of,
    range_to,
    stance_of,
    turn_so_far,
    with_the_agents,
)
from stakeout.rules.combat.weapons import reaches, usual_range, usual_weapon, weapons_to_hand
from stakeout.rules.condition.fitness import require_mastery
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.combat import Option, Trait


def option_in_force(sight: Sight, name: str) -> Option:
    option = sight.rules.combat.options.get(name)
    if option is None:
        raise Refusal("not_allowed", f"{sight.rules.words.title} has no such combat option.")
    require(sight.rules.combat.is_on(name), f"{option.label} is switched off at this table.")
    return option


def qualify(sight: Sight, who: Character, name: str, ability: str = "") -> dict[str, int]:
    """Refuse unless the option is on and its 8+ requirement is met, in `ability` if given. Returns its numbers."""
    option = option_in_force(sight, name)
    if option.needs:
        require_mastery(sight, who, option.label, *([ability] if ability else option.needs))
    return option.numbers


@dataclass(frozen=True, slots=True)
class Sample:
    """Likely choices for one character's next move."""

    sight: Sight
    who: Character

    @property
    def so_far(self) -> TurnSoFar:
        return turn_so_far(self.sight, self.who)

    def foe(self, kind: str = "") -> str:
        foes = [each for each in foes_of(self.sight, self.who) if kind in ("", each.kind)]
        require(foes, f"There is no {kind or 'foe'} left to face.")
        last = stance_of(self.sight, self.who).target
        return self.sight.name(min(foes, key=lambda each: each.id != last))

    def last_target(self) -> str:
        require(self.so_far.last_hit, "This follows a hit.")
        return self.sight.name(self.sight.by_id(self.so_far.last_target))

    def next_in_line(self) -> str:
        """The one just hit; or, if they have gone down, a foe who has not, and a mook for choice."""
        struck, foes = self.last_target(), foes_of(self.sight, self.who)
        names = [self.sight.name(each) for each in sorted(foes, key=lambda each: each.kind != "mook")]
        return struck if struck in names or not names else names[0]

    def ally(self) -> str:
        fight, side = fight_of(self.sight, self.who), with_the_agents(self.sight, self.who)
        around = combatants(self.sight, fight) if fight else self.sight.known()
        allies = [each for each in around if each.id != self.who.id and with_the_agents(self.sight, each) == side]
        allies = [each for each in allies if self.sight.knows_of(each)]
        require(allies, "There is no ally here.")
        return self.sight.name(allies[0])

    def weapon(self, trait: Trait | None = None) -> str:
        """The usual weapon, or failing that one to hand with the trait."""
        weapons, usual = arms(self.sight, self.who), usual_weapon(self.sight, self.who)
        to_hand = [usual, *weapons_to_hand(self.sight, self.who)]
        return next((key for key in to_hand if trait is None or trait in weapons[key].traits), usual)

    def range(self, key: str) -> str:
        """The range of the last attack, if this weapon reaches that far and it holds for the next foe."""
        weapon, last = arms(self.sight, self.who)[key], range_to(self.sight, self.who, self.sight.character(self.foe()))
        return last if last and reaches(self.sight, weapon, last) else usual_range(weapon)

    def best(self, *abilities: str) -> str:
        return max(abilities, key=self.who.pool)


SampleCommand = Callable[[Sample], dict[str, Any]]
SAMPLES: Register[SampleCommand] = Register("option")
FOLLOW_UPS: Register[SampleCommand] = Register("follow-up")


def offer(name: str, sample: SampleCommand, *, after_a_hit: bool = False) -> None:
    """Give an option's cheapest command, less its `who`. An option without one is passive."""
    SAMPLES.add(name, sample)
    if after_a_hit:
        FOLLOW_UPS.add(name, sample)
