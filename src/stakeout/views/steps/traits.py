"""What a power, a weakness, an attack or a condition does, in plain words."""

from stakeout.rules.characters.traits import OwnAttack
from stakeout.rules.kernel.character import Power, Weakness
from stakeout.rules.kernel.names import spoken
from stakeout.rulesets import Ruleset
from stakeout.rulesets.combat import Weapon
from stakeout.rulesets.conditions import ConditionRow
from stakeout.views.core.telling import counted, signed
from stakeout.views.steps.wording import BEARER, USER_AND_TARGET, Sides, lasting, sentence, steps_text

KINDS_OF_WEAKNESS = {
    "bane": "It is harmed",
    "block": "It cannot pass",
    "dread": "It cannot approach",
    "compulsion": "It must",
    "requirement": "A reminder",
}
VICTIM = "the victim"
UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def _sentences(*clauses: object) -> str:
    return " ".join(sentence(each) for each in clauses if each and isinstance(each, str))


def power_text(rules: Ruleset, power: Power, sides: Sides = USER_AND_TARGET) -> str:
    whose = "own Hit Threshold" if power.defense else "targets’ Hit Thresholds"
    lasts = lasting(power.lasts)
    return _sentences(
        power.modifier and f"{signed(power.modifier)} to {whose} {lasts}",
        steps_text(rules, ({"lasts": power.lasts} | each if "harms" in each else each for each in power.does), sides),
        not (power.modifier or power.does) and power.lasts != "round" and f"in force {lasts}",
    )


def price_text(rules: Ruleset, power: Power) -> str:
    price = f"{power.cost} {power.pool or rules.abilities.monstrous}{' a target' * power.per_target}"
    return price if power.cost else "Free"


def weakness_text(rules: Ruleset, weakness: Weakness, damage: int, sides: Sides = BEARER) -> str:
    steps = steps_text(rules, weakness.does, sides)
    if weakness.kind == "bane":
        again = ", and again each turn" * weakness.ongoing
        extra = f", {signed(damage)}" if damage else ""
        return _sentences(steps and f"exposed, {steps}{again}", f"attacks with it do full damage{extra}")
    if weakness.kind == "requirement":
        return ""
    failure = steps or f"{sides['user']} loses a turn"
    return sentence(f"{rules.abilities.monstrous} test at Difficulty {weakness.difficulty}, or {failure}")


def attack_text(rules: Ruleset, weapon: Weapon, damage: int, sides: Sides = USER_AND_TARGET) -> str:
    """`damage` is all that is added to the die."""
    own = weapon if isinstance(weapon, OwnAttack) else None
    facts = [
        f"Stun {weapon.stun}" if weapon.stun else f"Damage {signed(damage)} {spoken(weapon.bane or weapon.harm)}",
        *([] if weapon.melee else [f"to {rules.combat.ranges[weapon.reach]}"]),
        *([f"{signed(own.bonus)} to hit"] if own and own.bonus else []),
    ]
    return _sentences(", ".join(facts), own and own.on_hit and f"on a hit, {steps_text(rules, own.on_hit, sides)}")


def in_units(seconds: int) -> tuple[int, str]:
    """In the largest unit that divides it."""
    unit = next(unit for unit, size in UNITS.items() if seconds % size == 0) if seconds else "minute"
    return seconds // UNITS[unit], unit


def way_out_text(row: ConditionRow) -> str:
    way = row.way_out
    if way is None:
        return ""
    price = f"pay {way.price} {way.pay}{' for each turn' * way.per_turn}"
    return price if way.pay else f"test {way.test} at Difficulty {way.difficulty}"


def condition_text(rules: Ruleset, row: ConditionRow, bearer: str = "the bearer") -> str:
    sides, clock = dict.fromkeys(BEARER, bearer), row.clock
    spans = {"after": clock.after, "every": clock.every} if clock else {}
    when = " and then ".join(f"{word} {counted(*in_units(span))}" for word, span in spans.items() if span)
    return _sentences(
        row.text.rstrip("."),
        row.penalty and f"{signed(row.penalty)} to {bearer}’s Difficulties",
        row.threshold and f"{signed(row.threshold)} to {bearer}’s Hit Threshold",
        row.attacks and f"{signed(row.attacks)} to the Hit Threshold of whoever {bearer} attacks",
        row.cannot_act and "cannot act",
        row.skips_turns and "misses every turn",
        row.each_turn and f"each turn, {steps_text(rules, row.each_turn, sides)}",
        clock and clock.does and f"{when or 'as time passes'}, {steps_text(rules, clock.does, sides)}",
        row.way_out and f"to get free, {way_out_text(row)}",
        row.hidden and "hidden from the players",
    )


def hazard_text(rules: Ruleset, name: str) -> str:
    hazard, row = rules.harm.hazards[name], rules.harm.conditions.get(rules.harm.going_on(name))
    span = f"In a fight, {lasting(hazard.lasts)}: " if isinstance(hazard.lasts, int) else ""
    goes_on = condition_text(rules, row, VICTIM) if row else ""
    return _sentences(
        hazard.text.rstrip("."),
        steps_text(rules, hazard.does, dict.fromkeys(BEARER, VICTIM)),
        (span + goes_on[:1].lower() + goes_on[1:] if span else goes_on).rstrip("."),
        span and row and row.way_out and row.way_out.per_turn and "the first cannot be bought back",
    )
