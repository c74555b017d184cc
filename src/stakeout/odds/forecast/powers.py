"""Which powers a fighter uses in a turn. It goes by their steps, so a Director's own are used as the library's are."""

from random import Random

from stakeout.odds.forecast.ring import Ring
from stakeout.rules.combat.fight import can_take_turn
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.kernel.character import Character, Power
from stakeout.rules.kernel.effects import conditions
from stakeout.rules.steps.powers import in_force, needs_a_target
from stakeout.rulesets.steps import kind_of

IN_A_TURN = 2
HOSTILE = {"harm", "drain", "lose", "skip", "condition", "test"}


def _kinds(power: Power) -> set[str]:
    return {kind_of(step) for step in power.does}


def _urge(ring: Ring, who: Character, power: Power, summoned: set[tuple[str, str]]) -> int:
    """0 for a power that would do nothing now. The higher are used first."""
    kinds, missing = _kinds(power), who.rating(who.health_ability) - who.health
    pressed = missing >= who.health
    if in_force(ring, who, power.name) or (who.id, power.name) in summoned:
        return 0
    if needs_a_target(power):
        return 2 * bool(kinds & HOSTILE)
    if "heal" in kinds:
        wasteful = missing < sum(step.get("heal", 0) for step in power.does)
        return 0 if wasteful else 3 if pressed else int(not power.cost)
    if "harms" in kinds:
        return 3 * (pressed or not power.cost)
    cures = any(step.get("cure") in conditions(ring, who) for step in power.does)
    if cures or kinds & {"attacks", "summon"}:
        return 2
    return int(power.modifier > 0 if power.defense else power.modifier < 0)


def use_powers(
    ring: Ring, who: Character, foes: list[Character], chance: Random, summoned: set[tuple[str, str]]
) -> bool:
    """Up to two, the most urgent first and otherwise at random. Each summons is made once. Whether any was used."""
    powers = who.monster.powers if who.monster else ()
    urges = [(_urge(ring, who, power, summoned), chance.random(), power) for power in powers]
    used = 0
    for urge, _, power in sorted(urges, key=lambda each: each[:2], reverse=True):
        if not urge or used == IN_A_TURN:
            break
        pool = can_spend(ring, who, power.pool or ring.rules.abilities.monstrous)
        if power.cost > pool:
            continue
        targets = _victims(ring, power, foes, pool, chance) if needs_a_target(power) else ()
        if ring.tries(do="monster.power", who=who.id, name=power.name, targets=targets):
            used += 1
            summoned |= {(who.id, power.name)} if "summon" in _kinds(power) else set()
    return bool(used)


def _victims(ring: Ring, power: Power, foes: list[Character], pool: int, chance: Random) -> tuple[str, ...]:
    """One who can still act; or, for a power that is paid for by the target, as many as the pool allows."""
    able = [foe.id for foe in foes if can_take_turn(ring, ring.now(foe))]
    most = pool // max(power.cost, 1) if power.per_target else 1
    return tuple(chance.sample(able, min(most, len(able))))


def seize_the_moment(ring: Ring, who: Character) -> bool:
    """Use a power that takes the turn at once, if there is one."""
    powers = (power for power in (who.monster.powers if who.monster else ()) if "act_now" in _kinds(power))
    return any(ring.tries(do="monster.power", who=who.id, name=power.name) for power in powers)
