"""Disorders: what being shattered leaves behind."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Disorder(Record, stored_as="disorder"):
    """It is kept once `cured`, since the next is then for life. It has no `name` until the Director gives one.

    `passed` counts the tests passed in a row, `tried` is the operation of the last, and `lucid` a scene.
    """

    who: str
    name: str = ""
    passed: int = 0
    tried: int = 0
    lucid: int = 0
    cured: bool = False


def disorders_of(sight: Sight, who: Character) -> list[Disorder]:
    """Oldest first, the cured too."""
    return [each for each in sight.all(Disorder) if each.who == who.id]


def is_for_life(sight: Sight, disorder: Disorder) -> bool:
    return disorders_of(sight, sight.by_id(disorder.who))[0].id != disorder.id


def gain_disorder(play: Play, who: Character, tried: int = 0) -> Disorder:
    """Within a deed. Its id follows from the state, so that a correction finds the same one."""
    number = 1 + max((int(each.id.rpartition(".")[2]) for each in disorders_of(play, who)), default=0)
    return play.put(Disorder(f"{who.id}.disorder.{number}", who.id, tried=tried))


def relapse(play: Play, who: Character) -> None:
    """With Stability at 0 or below, a cure has to start again."""
    for disorder in disorders_of(play, who) if play.now(who).pool(play.rules.mind.ability) <= 0 else ():
        if disorder.passed and not disorder.cured:
            play.update(disorder, passed=0)
            play.tell("cure_set_back", who=who)
