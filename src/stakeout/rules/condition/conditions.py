"""Putting conditions on a character, and taking them off."""

from stakeout.rules.condition.wounds import excuse_rolls
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.play import Play


@deed("conditions")
def change_conditions(play: Play, who: Character, add: list[str], remove: list[str]) -> None:
    who = play.now(who)
    play.remove(*(effect for effect in play.all(Effect) if effect.holder == who.id and effect.condition in remove))
    held = tuple(each for each in dict.fromkeys([*who.conditions, *add]) if each not in remove)
    play.update(who, conditions=held, stunned_minutes=who.stunned_minutes if "unconscious" in held else 0)
    if "unconscious" in add:
        excuse_rolls(play, who)
