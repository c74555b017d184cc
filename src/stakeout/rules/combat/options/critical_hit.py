"""Critical hits."""

from dataclasses import replace
from typing import Any

from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.kernel.arithmetic import is_critical
from stakeout.rules.kernel.play import Play


@attack_steps
def _may_be_critical(play: Play, attack: Attack) -> None:
    combat = play.rules.combat
    if combat.is_on("critical_hit"):
        attack.riders["critical_hit"] = combat.options["critical_hit"].numbers


@rider("critical_hit", before_damage=True)
def _second_die(landing: Landing, numbers: dict[str, Any]) -> None:
    attempt = landing.settling.roll.attempt
    if is_critical(attempt.face, attempt.margin or 0, numbers["margin"]):
        landing.settling.results["critical"] = True
        landing.blows = [
            replace(each, dice=("damage", "critical")) if "damage" in each.dice else each for each in landing.blows
        ]
