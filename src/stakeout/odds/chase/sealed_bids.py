"""Many small zero-sum games solved at once, each answer checked against every reply.

A game is a matrix of the runner's chances: the runner picks a row and the pursuer a column. Games of different sizes
share one array, and `rows` and `columns` mark the leading part of it that is real. One batched simplex solves them
all. A solution that some reply beats by more than 1e-10 is found again in exact fractions.
"""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stakeout.odds.chase.lead import Floats, Marks

GAP = 1e-10
"""The most that the two sides together may gain in one game by leaving its solution."""

_FIRST_WINDOW = 8
_NOISE = 1e-11
_SMALLEST_PIVOT = 1e-9


def solve_games(games: Floats, rows: Marks, columns: Marks) -> tuple[Floats, Floats]:
    """How often the runner should pick each row, and the pursuer each column.

    Large spends are seldom worth it, so the cheapest few are tried first. A game in which either side would then
    gain by any spend at all is solved again with more of them, and as a last resort in exact fractions.
    """
    count, height, width = games.shape
    runner, pursuer = np.zeros((count, height)), np.zeros((count, width))
    worst = np.where(rows, games.min(axis=2, where=columns[:, None, :], initial=np.inf), -np.inf)
    best = np.where(columns, games.max(axis=1, where=rows[:, :, None], initial=-np.inf), np.inf)
    floor, ceiling = worst.max(axis=1), best.min(axis=1)
    each = np.arange(count)
    runner[each, (worst >= floor[:, None] - GAP / 1000).argmax(axis=1)] = 1
    pursuer[each, (best <= ceiling[:, None] + GAP / 1000).argmax(axis=1)] = 1

    unsolved = np.flatnonzero(ceiling - floor > GAP / 1000)
    window = _FIRST_WINDOW * (2 if max(height, width) <= 2 * _FIRST_WINDOW else 1)
    while len(unsolved):
        some, their_rows, their_columns = games[unsolved], rows[unsolved], columns[unsolved]
        one, other = _simplex(some[:, :window, :window], their_rows[:, :window], their_columns[:, :window])
        runner[unsolved] = pursuer[unsolved] = 0
        runner[unsolved, :window], pursuer[unsolved, :window] = one, other
        held = np.where(their_columns, (one[:, None, :] @ some[:, :window])[:, 0], np.inf).min(axis=1)
        allowed = np.where(their_rows, (some[:, :, :window] @ other[:, :, None])[:, :, 0], -np.inf).max(axis=1)
        unsolved = unsolved[~(allowed - held <= GAP)]
        if window >= max(height, width):
            break
        window *= 2
    for game in unsolved:
        runner[game, rows[game]], pursuer[game, columns[game]] = solve_exactly(
            games[game][rows[game]][:, columns[game]]
        )
    return runner, pursuer


def _simplex(games: Floats, rows: Marks, columns: Marks) -> tuple[Floats, Floats]:
    """Maximize sum(y) subject to game @ y <= 1, with each game scaled to [1, 2] and all pivoting in step."""
    count, height, width = games.shape
    real = rows[:, :, None] & columns[:, None, :]
    low = games.min(axis=(1, 2), where=real, initial=np.inf, keepdims=True)
    spread = games.max(axis=(1, 2), where=real, initial=-np.inf, keepdims=True) - low
    tableau = np.zeros((count, height + 1, width + 1))
    tableau[:, :-1, :-1] = ((games - low) / np.maximum(spread, GAP) + 1) * real
    tableau[:, :-1, -1] = 1
    tableau[:, -1, :-1] = -1.0 * columns
    # Labels 0 to width - 1 are the pursuer's spends, and the rest the runner's.
    top, side = np.tile(np.arange(width), (count, 1)), np.tile(np.arange(width, width + height), (count, 1))
    weights = np.zeros((count, width + height))
    live = each = np.arange(count)
    for pivots_left in range(10 * (height + width), -1, -1):
        column = tableau[:, -1, :-1].argmin(axis=1)
        entering = tableau[each, :, column]
        usable = entering[:, :-1] > _SMALLEST_PIVOT
        going = (entering[:, -1] < -_NOISE) & usable.any(axis=1) & (pivots_left > 0)
        if not going.all():
            done = ~going
            weights[live[done, None], side[done]] = tableau[done, :-1, -1] * (side[done] < width)
            weights[live[done, None], top[done]] = tableau[done, -1, :-1] * (top[done] >= width)
            if not going.any():
                break
            live, tableau, top, side = live[going], tableau[going], top[going], side[going]
            column, entering, usable, each = column[going], entering[going], usable[going], each[: len(live)]
        # The noise breaks ties toward the largest pivot, which keeps degenerate games accurate.
        room = np.maximum(tableau[:, :-1, -1], 0) + _NOISE / 1000
        row = np.divide(room, entering[:, :-1], out=np.full_like(room, np.inf), where=usable).argmin(axis=1)
        _pivot(tableau, row, column)
        top[each, column], side[each, row] = side[each, row], top[each, column]
    return _shares(weights[:, width:]), _shares(weights[:, :width])


def _pivot(tableau: NDArray[Any], row: NDArray[np.intp], column: NDArray[np.intp]) -> None:
    each = np.arange(len(tableau))
    entering = tableau[each, :, column]
    pivot = entering[each, row]
    tableau[each, :, column] = 0
    tableau[each, row, column] = 1
    leaving = tableau[each, row] / pivot[:, None]
    tableau -= entering[:, :, None] * leaving[:, None, :]
    tableau[each, row] = leaving


def _shares(weights: Floats) -> Floats:
    weights = np.maximum(weights, 0)
    shares: Floats = weights / weights.sum(axis=1, keepdims=True)
    return shares


def solve_exactly(game: Floats) -> tuple[Floats, Floats]:
    """One game by Bland's rule in fractions, which is slow but can neither cycle nor lose accuracy."""
    height, width = game.shape
    scale = 10**12
    cells = [[Fraction(round(cell * scale) + scale) for cell in row] + [Fraction(scale)] for row in game.tolist()]
    tableau = np.array([[*cells, [Fraction(-1)] * width + [Fraction(0)]]], dtype=object)
    table, top, side = tableau[0], list(range(width)), list(range(width, width + height))
    while gains := [column for column in range(width) if table[-1, column] < 0]:
        column = min(gains, key=top.__getitem__)
        _, _, row = min((table[i, -1] / table[i, column], side[i], i) for i in range(height) if table[i, column] > 0)
        _pivot(tableau, np.array([row]), np.array([column]))
        top[column], side[row] = side[row], top[column]
    weights = np.zeros((1, width + height))
    weights[0, top] = [float(table[-1, j]) * (label >= width) for j, label in enumerate(top)]
    weights[0, side] = [float(table[i, -1]) * (label < width) for i, label in enumerate(side)]
    return _shares(weights[:, width:])[0], _shares(weights[:, :width])[0]
