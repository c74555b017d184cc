"""What a high rating gives."""

from stakeout.rules.chase.attacks import CHASE_FLOURISHES
from stakeout.rulesets import Ruleset


def unlocked_by(rules: Ruleset, ability: str) -> list[str]:
    """What a rating of 8 or more in this ability gives, under the rules in force."""
    combat = rules.combat
    gains = [f"Hit Threshold {combat.athletic_threshold}"] if ability == rules.roles.athletics else []
    gains += [option.label for key, option in combat.options.items() if ability in option.needs and combat.is_on(key)]
    for label, roles in CHASE_FLOURISHES.values():
        if rules.chases and ability in rules.roles.filled(*roles):
            gains += [label, "An edge in chases"]
    return gains
