"""How everyone fights in a forecast. These are choices only: the engine plays them. docs/forecast.md states them."""

from dataclasses import dataclass
from random import Random

from stakeout.odds.blows import damage_of, mean_of
from stakeout.odds.forecast.plan import Plan
from stakeout.odds.rolls import SIDES, success_chance, winning_faces
from stakeout.rules.combat.attack import AttackOrder, attempt_of, blows_of, draft_attack
from stakeout.rules.combat.fight import stance_of
from stakeout.rules.combat.weapons import weapons_to_hand
from stakeout.rules.condition.fitness import penalties
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight

SAFE_FACES = 4
"""Strain until this many faces of the die succeed."""


@dataclass(frozen=True, slots=True)
class Way:
    """One weapon against one target. `needed` is the threshold less the bonuses, before the attacker's penalties."""

    weapon: str
    ability: str
    needed: int
    worth: float
    """The mean damage of a hit; for a stunning weapon, the target's Health times its chance of being stunned."""


class Tactics:
    def __init__(self, start: Sight, plan: Plan) -> None:
        self._start, self._plan = start, plan
        self._ways: dict[tuple[str, str], list[Way]] = {}

    def ways(self, who: Character, target: Character) -> list[Way]:
        """Those that can do the target any harm, as the engine drafts them when the fight begins."""
        if (who.id, target.id) not in self._ways:
            drafted = (self._way(who, target, weapon) for weapon in arms_of(self._start, self._start.now(who)))
            self._ways[who.id, target.id] = [way for way in drafted if way.worth]
        return self._ways[who.id, target.id]

    def _way(self, who: Character, target: Character, weapon: str) -> Way:
        trial = Play(self._start.state, lambda: 1)
        draft = draft_attack(trial, AttackOrder(do="attack", who=who.name, target=target.name, weapon=weapon))
        attempt = attempt_of(trial, draft)
        needed = (attempt.difficulty or 0) - attempt.added - hindrance(trial, draft.who)
        worth = mean_of(damage_of(blow for blow in blows_of(draft) if blow.when == "hit"))
        if stun := draft.riders.get("stun"):
            worth = max(1, draft.target.health) * (1 if stun["frail"] else 1 - success_chance(0, stun["rating"]))
        return Way(weapon, attempt.ability, needed, worth)

    def target(self, who: Character, foes: list[Character], chance: Random) -> Character | None:
        """Agents gang up on the weakest, mooks first, and opponents pick at random."""
        foes = [foe for foe in foes if self.ways(who, foe)]
        foes = [foe for foe in foes if foe.in_play] if who.is_agent else foes
        if not foes:
            return None
        return min(foes, key=lambda foe: (foe.kind != "mook", foe.health)) if who.is_agent else chance.choice(foes)

    def attack(self, sight: Sight, who: Character, target: Character) -> tuple[Way, int | None]:
        """The weapon that does most on average, and what is wanted for it. None leaves the spend to a pattern."""
        harder, usual = hindrance(sight, who), self._plan.spend if who.is_agent else self._plan.opponent_spend

        def wanted(way: Way) -> int:
            return max(0, min(usual, way.needed + harder - FACES[0]))

        def mean_damage(way: Way) -> tuple[float, int]:
            pool = can_spend(sight, who, way.ability)
            return way.worth * winning_faces(min(wanted(way), pool), way.needed + harder) / SIDES, pool

        ways = self.ways(who, target)
        best = ways[0] if len(ways) == 1 else max(ways, key=mean_damage)
        return best, None if who.attack_pattern else wanted(best)


def arms_of(sight: Sight, who: Character) -> list[str]:
    """Someone with no weapons listed has the one in hand, or else a plain one for each ability they are rated in."""
    if who.weapons:
        return weapons_to_hand(sight, who)
    weapons, in_hand = sight.rules.combat.weapons, stance_of(sight, who).weapon
    plain = [key for key in ("knife", "pistol") if key in weapons and who.rating(weapons[key].ability)]
    return [key for key in dict.fromkeys([*([in_hand] if in_hand else plain), "fist"]) if key in weapons]


def hindrance(sight: Sight, who: Character) -> int:
    return sum(part.value for part in penalties(sight, who))


def strain_for(who: Character, difficulty: int) -> int:
    """The least that makes the roll fairly safe, or comes nearest, without reaching a worse wound."""
    affordable = [0]
    while winning_faces(affordable[-1], difficulty) < SAFE_FACES:
        strained = who.but(pools={who.health_ability: who.health - len(affordable)})
        if strained.wound != who.wound:
            break
        affordable.append(len(affordable))
    return max(affordable, key=lambda strain: winning_faces(strain, difficulty))
