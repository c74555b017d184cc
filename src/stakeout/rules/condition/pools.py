"""Writing a pool, and how low one can go."""

from stakeout.rules.kernel.character import LAST_BAND, Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight


def write_pool(play: Play, who: Character, ability: str, to: int) -> Character:
    """Every change to a pool in play comes through here, from a deed that says what it was: see `spending.py`."""
    if not play.doing:
        raise RuntimeError("A pool changes only within a deed, or a correction could not replay it.")
    return play.update(who, pools={**play.now(who).pools, ability: to})


def floor_of(sight: Sight, ability: str) -> int:
    """The lowest that spending can take a pool."""
    return LAST_BAND + 1 if ability in sight.rules.vitals else 0


def require_above_floor(sight: Sight, ability: str, pool: int) -> None:
    """For a pool that is set outright. Health and Stability may be set as low as harm could take them."""
    require(pool >= 0 or floor_of(sight, ability), f"{ability} cannot go below 0.", "invalid")


def pool_for(sight: Sight, who: Character, ability: str, *, on_itself: bool = False) -> str:
    """The pool that pays for an ability: itself, or Tempus for an opponent who lacks it. Tempus heals nobody else."""
    abilities = sight.rules.abilities
    if ability not in abilities.stands_in_for or (ability == sight.rules.harm.medic and not on_itself):
        return ability
    who = sight.now(who)
    stands_in = who.rating(abilities.monstrous) and not (who.rating(ability) or who.pool(ability))
    return abilities.monstrous if stands_in else ability


def can_spend(sight: Sight, who: Character, ability: str) -> int:
    return max(0, sight.now(who).pool(pool_for(sight, who, ability)) - floor_of(sight, ability))


def moved_pool(held: int, by: int) -> int:
    """Where a pool goes when its rating moves. That alone never takes it below 0."""
    return max(min(held, 0), held + by)
