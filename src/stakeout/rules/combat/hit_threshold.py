"""A character's own Hit Threshold, before anything in the situation."""

from stakeout.rules.condition.fitness import has_mastery
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight


def base_threshold(sight: Sight, who: Character) -> Part:
    if who.hit_threshold is not None:
        return Part("own Hit Threshold", who.hit_threshold)
    for ability in sight.rules.combat.athletic_abilities:
        if has_mastery(sight, who, ability):
            return Part(f"{ability} {sight.rules.build.mastery}+", sight.rules.combat.athletic_threshold)
    return Part("base", sight.rules.combat.threshold)
