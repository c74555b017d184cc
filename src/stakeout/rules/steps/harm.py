"""A fixed loss of Health, or dice against armor and a monster's nature."""

from dataclasses import replace

from stakeout.rules.condition.damage import aim_blow, deal
from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.roll import Blow, Part
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import Harm


@does(Harm)
def _harm(use: Use, step: Harm, who: Character) -> None:
    if "during" in use.settling.roll.stakes and is_gone(use.play, who):
        return
    if isinstance(step.harm, int):
        blow = Blow(who.id, parts=(Part("harm", step.harm),))
    else:
        dice = tuple(f"{use.place}.{number}" for number in range(step.harm.dice))
        blow = aim_blow(use.play, who, dice, [Part(step.harm.kind or "modifier", step.harm.modifier)], step.harm.kind)
        blow = replace(blow, armor=0) if step.harm.ignores_armor else blow
        blow = replace(blow, susceptibility="full") if use.bane else blow
    deal(use.settling, [blow])
