"""The sums that play and the odds share, on plain numbers."""

FACES = (1, 2, 3, 4, 5, 6)
CRITICAL_MARGIN = 5


def margin(die: int, added: int, difficulty: int) -> int:
    """How far a roll is over its Difficulty or Hit Threshold. `added` is the spend and every bonus."""
    return die + added - difficulty


def succeeds(roll_margin: int) -> bool:
    return roll_margin >= 0


def is_critical(die: int, roll_margin: int, needed: int = CRITICAL_MARGIN) -> bool:
    return die == FACES[-1] and roll_margin >= needed


def instance_damage(dice_total: int, modifier: int, armor: int) -> int:
    """One instance of damage. A critical hit's second die is part of `dice_total`."""
    return max(0, dice_total + modifier - armor)


def lead_change(runner_margin: int, pursuer_margin: int) -> int:
    """How far one round of a thriller chase moves the Lead."""
    if succeeds(runner_margin) != succeeds(pursuer_margin):
        return 2 if succeeds(runner_margin) else -2
    return -1 if pursuer_margin > runner_margin else 1
