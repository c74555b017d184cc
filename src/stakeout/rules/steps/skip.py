"""Losing the next turn, or several."""

from stakeout.rules.combat.fight import LOST_TURN
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import Skip


@does(Skip)
def _skip(use: Use, step: Skip, who: Character) -> None:
    earlier = held_by(use.play, who, LOST_TURN)
    use.play.remove(*earlier)
    turns = max([step.skip, *(each.turns for each in earlier)])
    add_effect(use.play, LOST_TURN, "loses a turn", who, **use.ending(turns, who))
    use.play.tell("turn_lost", who=who, turns=turns)
