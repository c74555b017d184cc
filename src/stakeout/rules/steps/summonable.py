"""Keeping in the campaign whatever its characters may summon."""

from stakeout.rules.characters.saved_opponents import keep_from_the_library
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rulesets.steps import every_step

ITSELF = "itself"


def _summoned_by(who: Character) -> list[str]:
    lists = [each.get("on_hit", ()) for each in who.own_attacks]
    if who.monster:
        lists += [each.does for each in who.monster.powers] + [each.does for each in who.monster.weaknesses]
    return [step["summon"] for steps in lists for step in every_step(steps) if "summon" in step]


def keep_at_hand(play: Play, name: str) -> None:
    """With whatever it summons in turn."""
    kept = keep_from_the_library(play, name) if name_key(name) != ITSELF else None
    for further in _summoned_by(kept.sheet) if kept else ():
        keep_at_hand(play, further)


@play_moves_on
def _keep_what_may_be_summoned(play: Play) -> None:
    """As soon as a sheet names it, since the campaign may be on another machine by the time that it is called."""
    earlier, now = play.began.table(Character), play.state.table(Character)
    touched = [now[key] for key in changes.touched(play.began, play.state, Character) if key in now]
    named: set[str] = set()
    for who in touched:
        named |= set(_summoned_by(who)).difference(_summoned_by(earlier[who.id]) if who.id in earlier else ())
    for name in sorted(named):
        keep_at_hand(play, name)
