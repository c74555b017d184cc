"""How large a question may be. Each limit is checked before any work is done."""

from stakeout.rules.kernel.refusal import Refusal

POOL = 100
HEALTH = 100
GOAL = 50
MODIFIER = 100

# A chase in which either side plays its best.
SOLVED_POOL = 50
SOLVED_GOAL = 20

# With Raises or Swerves, a chase with a larger pool is estimated by playing it. No more Raises than this are foreseen.
POOL_WITH_MOVES = 14
CHASES_PLAYED = 20_000
RAISES = 30


def within(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise Refusal("invalid", f"For odds, {name} must be a whole number from {least} to {most}, not {value!r}.")


def points(name: str, value: object) -> None:
    """A pool, or a spend from one."""
    within(name, value, 0, POOL)


def modifier(name: str, value: object) -> None:
    """A bonus, a Difficulty or a Hit Threshold, any of which modifiers can take below 0."""
    within(name, value, -MODIFIER, MODIFIER)
