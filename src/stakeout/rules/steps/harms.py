"""For a while, kinds of harm do something else."""

from stakeout.rules.condition.damage import HARMS, harm_key
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import Harms


@does(Harms)
def _harms(use: Use, step: Harms, who: Character) -> None:
    play, data = use.play, {harm_key(kind): effect for kind, effect in step.harms.items()}
    play.remove(*(each for each in held_by(play, who, HARMS) if (each.label, each.data) == (use.name, data)))
    ending = use.ending(step.lasts or use.lasts, who)
    add_effect(play, HARMS, use.name, who, data=data, unseen=not use.public, **ending)
