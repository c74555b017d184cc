"""Points lost: to the user, or to nobody."""

from dataclasses import replace

from stakeout.rules.condition.mind import pool_at_stake
from stakeout.rules.condition.spending import lose
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.steps.heal import give_back
from stakeout.rules.steps.running import Use, does, run_steps
from stakeout.rulesets.steps import Drain, Lose


def take(play: Play, who: Character, ability: str, points: int) -> int:
    told, ability = len(play.events), pool_at_stake(play, who, ability)
    lost = lose(play, who, ability, points) if ability else 0
    if lost:
        play.tell("points_lost", who=who, ability=ability, points=lost, audience=sheet_readers(who))
        play.events.insert(told, play.events.pop())
    return lost


@does(Drain)
def _drain(use: Use, step: Drain, who: Character) -> None:
    """Turned on the user, it feeds the first target."""
    drained = step.ability or use.play.rules.roles.health
    lost = take(use.play, who, use.ability(drained), step.drain)
    for fed in map(use.play.by_id, use.targets[:1] if step.side == "user" else (use.user,)):
        give_back(use, fed, pool_at_stake(use.play, fed, use.ability(step.into or drained)), lost)


@does(Lose)
def _lose(use: Use, step: Lose, who: Character) -> None:
    ability = use.ability(step.ability)
    if step.otherwise and who.pool(ability) <= 0:
        run_steps(replace(use, targets=(who.id,)), step.otherwise)
    else:
        take(use.play, who, ability, step.lose)
