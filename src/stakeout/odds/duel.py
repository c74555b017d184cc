"""A duel as two Markov chains: what each side has left of its Health does not depend on the other's."""

import numpy as np

from stakeout.odds.chase.lead import Floats

Blows = dict[int, dict[int, float]]
"""For each spend, the chance of each amount of damage."""


def _wounds(health: int, blows: Blows) -> dict[int, Floats]:
    """For each spend, the chance of going from one total of damage taken to another, and still standing."""
    chances = np.zeros((len(blows), 2 * health))  # the second half stays 0: damage is never undone
    for row, blow in enumerate(blows.values()):
        for amount, chance in blow.items():
            if amount < health:
                chances[row, amount] = chance
    taken = np.arange(health)
    return dict(zip(blows, chances[:, taken - taken[:, None]], strict=True))


def _drops(health: int, blows: Blows) -> dict[int, Floats]:
    """For each spend, the chance that the blow is the last, by the damage already taken."""
    chances = np.zeros((len(blows), health))
    for row, blow in enumerate(blows.values()):
        for amount, chance in blow.items():
            if amount:
                chances[row, max(0, health - amount)] += chance
    return dict(zip(blows, chances.cumsum(axis=1), strict=True))


def fight_out(
    first_health: int, second_health: int, by_first: Blows, by_second: Blows, spends: list[tuple[int, int]]
) -> tuple[float, float, float]:
    """The chances that the first wins, the second wins, and neither does. The last spends repeat for ever."""
    wound_first, wound_second = _wounds(first_health, by_second), _wounds(second_health, by_first)
    drop_first, drop_second = _drops(first_health, by_second), _drops(second_health, by_first)
    first, second = np.zeros(first_health), np.zeros(second_health)
    first[0] = second[0] = 1.0
    first_wins = second_wins = 0.0
    for one, other in spends[:-1]:
        first_wins += first.sum() * (second @ drop_second[one])
        second = second @ wound_second[one]
        second_wins += second.sum() * (first @ drop_first[other])
        first = first @ wound_first[other]

    one, other = spends[-1]
    if not any(by_first[one]) and not any(by_second[other]):
        return float(first_wins), float(second_wins), float(first.sum() * second.sum())

    # visits[i, j] counts the rounds that begin with i and j damage taken. A row needs only the rows above it.
    on_first, on_second = wound_first[other], wound_second[one]
    linger = np.linalg.inv(np.eye(second_health) - on_first[0, 0] * on_second)
    visits = first[:, None] * (second @ linger)
    onward = on_second @ linger
    for taken in range(1, first_health):
        visits[taken] += on_first[:taken, taken] @ visits[:taken] @ onward
    first_wins += visits.sum(axis=0) @ drop_second[one]
    second_wins += drop_first[other] @ visits @ on_second.sum(axis=1)
    return min(1.0, float(first_wins)), min(1.0, float(second_wins)), 0.0
