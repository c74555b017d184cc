"""More attacks in the turn in hand, or out of turn in the next."""

from stakeout.rules.combat.actions import MORE_ATTACKS
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import add_effect
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import Attacks


@does(Attacks)
def _attacks(use: Use, step: Attacks, who: Character) -> None:
    this_turn = {"until": "turn_ends", "whose": who.id, "turns": 0}
    ending = use.ending(step.lasts, who) if step.lasts else this_turn
    add_effect(use.play, MORE_ATTACKS, use.name, who, data={"attacks": step.attacks}, unseen=not use.public, **ending)
