"""Putting conditions on a character, and taking them off."""

from typing import Any

from stakeout.rules.condition.wounds import excuse_rolls
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import BEHEADED, UNCONSCIOUS, Effect, conditions, hold, is_unseen, release, row_of
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight


def condition_named(sight: Sight, who: Character, name: str) -> str:
    """The row of that name, or the tag that they already have; or else a new tag, as it was typed."""
    known = (*sight.rules.harm.conditions, *conditions(sight, who))
    return next((each for each in known if name_key(each) == name_key(name)), " ".join(name.split()))


def put_on(play: Play, who: Character, condition: str, **ending: Any) -> None:
    """Within a deed."""
    hold(play, who, condition, **ending)
    if condition == UNCONSCIOUS:
        excuse_rolls(play, who)


def lift(play: Play, who: Character, condition: str) -> None:
    """Within a deed."""
    release(play, who, condition)
    if condition == UNCONSCIOUS:
        play.update(who, stunned_minutes=0)
    elif condition == BEHEADED:
        play.update(who, beheaded=False)


@deed("conditions")
def change_conditions(play: Play, who: Character, add: list[str], remove: list[str]) -> None:
    """Those added stay until they are removed."""
    for condition in add:
        put_on(play, who, condition)
    for condition in remove:
        lift(play, who, condition)


def tell_conditions(play: Play, who: Character, added: list[str], removed: list[str]) -> None:
    """Call it before removing any. Only the Director hears of the hidden ones."""
    hidden = {name for name in added if row_of(play, name).hidden}
    hidden |= {each.condition for each in play.all(Effect) if each.holder == who.id and is_unseen(play, each)}
    for secret in (False, True):
        on, off = ([name for name in names if (name in hidden) == secret] for names in (added, removed))
        if on or off:
            play.tell("conditions_changed", who=who, added=on, removed=off, audience=NOBODY if secret else None)
