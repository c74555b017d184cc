"""Health or another pool back, never past the rating."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.steps.running import Use, does
from stakeout.rules.time.refreshes import refresh_and_tell
from stakeout.rulesets.steps import Heal, Refresh


def give_back(use: Use, who: Character, ability: str, points: int) -> None:
    if ability and ability not in use.play.rules.refresh.never:
        refresh_and_tell(use.play, who, [ability], points, use.reason_for(who))


@does(Heal)
def _heal(use: Use, step: Heal, who: Character) -> None:
    give_back(use, who, use.play.rules.roles.health, step.heal)


@does(Refresh)
def _refresh(use: Use, step: Refresh, who: Character) -> None:
    give_back(use, who, use.ability(step.ability), step.refresh)
