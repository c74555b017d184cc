"""Whom each fighter attacks, with what, and for how much. These are choices only: docs/forecast.md states them."""

from dataclasses import dataclass
from random import Random

from stakeout.odds.forecast.plan import Plan, Skill
from stakeout.odds.forecast.ways import Armory, Way
from stakeout.odds.rolls import SIDES, winning_faces
from stakeout.rules.combat.actions import attacks_a_turn
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight

SAFE_FACES = 4
"""Strain, or spend on a test, until this many faces of the die succeed."""
POINT = 0.4
"""A point is spent only if it adds this much to the mean damage."""


@dataclass(frozen=True, slots=True)
class Habits:
    options: bool = False
    """Called shots, autofire, Extra Attacks, flourishes, powers, Medic, and spending on tests."""
    more: int = 0
    """What they will spend on an attack beyond the plan's figure."""
    cunning: bool = False
    """The MOS, Finish, and picking targets by their threat."""


HABITS: dict[Skill, Habits] = {
    "plain": Habits(),
    "practiced": Habits(options=True, more=1),
    "expert": Habits(options=True, more=6, cunning=True),
}


class Tactics:
    def __init__(self, opening: Sight, plan: Plan) -> None:
        self._plan, self._agents = plan, HABITS[plan.tactics]
        self.ways = Armory(opening, self._agents.options).ways

    def habits(self, who: Character) -> Habits:
        return self._agents if who.is_agent else HABITS["plain"]

    def target(self, sight: Sight, who: Character, foes: list[Character], chance: Random) -> Character | None:
        """Agents gang up on the weakest, mooks first, or on the greatest threat. Opponents pick at random."""
        if not who.is_agent:
            first = chance.choice(foes) if foes else None
            foes = [first] if first and self.ways(sight, who, first) else chance.sample(foes, len(foes))
        elif self._agents.cunning:
            foes = sorted((foe for foe in foes if foe.in_play), key=lambda foe: -self._urgency(sight, who, foe))
        else:
            foes = sorted((foe for foe in foes if foe.in_play), key=lambda foe: (foe.kind != "mook", foe.health))
        return next((foe for foe in foes if self.ways(sight, who, foe)), None)

    def _urgency(self, sight: Sight, who: Character, foe: Character) -> float:
        """The harm that a foe does in a turn, over the turns that it would take to stop it."""

        def pace(one: Character, other: Character, spend: int) -> float:
            return max((_mean(way, spend, 0) for way in self.ways(sight, one, other)), default=0)

        threat = pace(foe, who, self._plan.opponent_spend) * attacks_a_turn(sight, foe)
        return threat / max(1, _to_stop(foe) / max(pace(who, foe, self._plan.spend), 0.01))

    def attack(
        self, sight: Sight, who: Character, target: Character, harder: int, kept: int = 0
    ) -> tuple[Way, int | None]:
        """What does most on average, and what is wanted for it. None leaves the spend to a pattern.

        The attacker's penalties make it `harder`, and some of the pool may have to be `kept`.
        """
        habits, ways = self.habits(who), self.ways(sight, who, target)
        most = (self._plan.spend if who.is_agent else self._plan.opponent_spend) + habits.more

        def wanted(way: Way) -> int:
            return max(0, min(most, way.needed + harder - FACES[0]))

        def payable(way: Way) -> int:
            return min(wanted(way), max(0, can_spend(sight, who, way.ability) - kept))

        if not habits.options:
            best = max(ways, key=lambda way: (_mean(way, payable(way), harder), who.pool(way.ability)))
            return best, None if who.attack_pattern else wanted(best)
        enough = _to_stop(target) + 1
        choices = ((way, spend) for way in ways for spend in {0, payable(way)})
        return max(
            choices,
            key=lambda it: (_mean(it[0], it[1], harder, enough) - POINT * it[1], -it[1], who.pool(it[0].ability)),
        )


def _mean(way: Way, spend: int, harder: int, enough: float = 999) -> float:
    return min(way.worth, enough) * winning_faces(spend, way.needed + harder) / SIDES


def _to_stop(foe: Character) -> int:
    """About how much damage takes someone out of the fight. The named go on for a while below 0."""
    return max(1, foe.health + 4 if foe.kind in ("agent", "named") else foe.health - _drops_at(foe))


def _drops_at(foe: Character) -> int:
    return foe.monster.drops_at if foe.monster else 0


def safe_spend(difficulty: int) -> int:
    return next(spend for spend in range(max(difficulty, 0) + 1) if winning_faces(spend, difficulty) >= SAFE_FACES)


def strain_for(who: Character, difficulty: int) -> int:
    """The least that makes the roll fairly safe, or comes nearest, without reaching a worse wound."""
    affordable = [0]
    while winning_faces(affordable[-1], difficulty) < SAFE_FACES:
        strained = who.but(pools={who.health_ability: who.health - len(affordable)})
        if strained.wound != who.wound:
            break
        affordable.append(len(affordable))
    return max(affordable, key=lambda strain: winning_faces(strain, difficulty))
