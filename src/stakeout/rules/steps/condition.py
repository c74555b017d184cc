"""Adding a condition, or taking one away."""

from stakeout.rules.condition.conditions import condition_named, lift, put_on, tell_conditions
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import conditions
from stakeout.rules.steps.running import Use, does
from stakeout.rulesets.steps import Condition, Cure


@does(Condition)
def _add(use: Use, step: Condition, who: Character) -> None:
    play, name = use.play, condition_named(use.play, who, step.condition)
    if is_alive(play, who):
        new = name not in conditions(play, who)
        put_on(play, who, name, **use.ending(step.lasts or "scene", who))
        tell_conditions(play, who, [name] * new, [])


@does(Cure)
def _cure(use: Use, step: Cure, who: Character) -> None:
    play, name = use.play, condition_named(use.play, who, step.cure)
    if name in conditions(play, who):
        tell_conditions(play, who, [], [name])
        lift(play, who, name)
