"""What an own attack adds: a bonus, and the steps that follow a hit."""

from stakeout.rules.characters.traits import OwnAttack
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Part
from stakeout.rules.steps.running import Use, run_steps, source_of
from stakeout.rulesets.steps import Json


@attack_steps
def _own_attack(play: Play, attack: Attack) -> None:
    weapon, who = attack.weapon, attack.who
    if isinstance(weapon, OwnAttack):
        attack.bonuses.append(Part(weapon.name, weapon.bonus, secret=not who.is_agent))
        if weapon.on_hit and not attack.riders.get("called_shot", {}).get("object"):
            attack.riders["on_hit"] = {
                "source": source_of(who, weapon.name, public=who.is_agent),
                "does": weapon.on_hit,
            }


@rider("on_hit")
def _follow_the_hit(landing: Landing, given: Json) -> None:
    run_steps(Use(landing.settling, targets=(landing.settling.roll.target,), **given["source"]), given["does"])
