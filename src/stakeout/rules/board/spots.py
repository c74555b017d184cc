"""Finding a bare spot on the board."""

from collections.abc import Iterable
from itertools import product

WIDTH, HEIGHT, CELL = 4000, 3000, 240
MIDDLE = (8 * CELL, 6 * CELL)
ROOM = 200
"""Two pins that are this far apart, across or down, do not overlap."""

Spot = tuple[int, int]
_CELLS: list[Spot] = list(product(range(CELL, WIDTH, CELL), range(CELL, HEIGHT, CELL)))


class Spots:
    def __init__(self, taken: Iterable[Spot]) -> None:
        self._covered: set[Spot] = set()
        for spot in taken:
            self._cover(spot)

    def _cover(self, spot: Spot) -> None:
        near = ([n for n in (at // CELL * CELL, at // CELL * CELL + CELL) if abs(n - at) < ROOM] for at in spot)
        across, down = near
        self._covered.update(product(across, down))

    def take(self, level: int | None = None) -> Spot:
        """The nearest to the middle. Nodes keep to the row of their `level`, so that they start as a pyramid."""
        x, y = MIDDLE[0], MIDDLE[1] + (0 if level is None else (3 - level) * CELL)
        steep = 2 if level is None else 30
        bare = (cell for cell in _CELLS if cell not in self._covered)
        spot = min(bare, key=lambda cell: (cell[0] - x) ** 2 + steep * (cell[1] - y) ** 2, default=(x, y))
        self._cover(spot)
        return spot
