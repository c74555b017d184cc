"""One character's own sheet, under a row such as `Ability, Rating, Pool`."""

from dataclasses import replace

from stakeout.exchange.sheets.grid import Cell, Grid
from stakeout.exchange.sheets.labels import NAMES, PARTS, Labels
from stakeout.exchange.sheets.layout import CORNERS
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.names import name_key

_PARTS = PARTS | {"value": "rating", "score": "rating", "points": "rating"}


def as_one_column(grid: Grid, labels: Labels, called: str, remarks: list[str]) -> Grid:
    """Any other sheet is given back as it is. The name is from a labelled cell, a title, or what it is `called`."""
    at = next((at for at, row in enumerate(grid[:30]) if _is_header(row)), None)
    if at is None:
        return grid
    header = grid[at]
    keys = [name_key(cell.text) for cell in header]
    parts, corner = list(map(_PARTS.get, keys)), next(index for index, key in enumerate(keys) if key and key in CORNERS)
    rating, pool = parts.index("rating"), parts.index("pool") if "pool" in parts else None
    rows: Grid = []
    titles: list[Cell] = []
    for row in grid[:at]:
        label, *values = [cell for cell in row if cell.text]
        word, colon, value = label.text.partition(":")
        if not values and colon and labels.is_label(word):
            label, values = replace(label, text=word), [replace(label, text=value.strip())]
        if values:
            rows.append([label, replace(values[0], text=", ".join(each.text for each in values))])
        else:
            titles.append(label)
    for row in grid[at + 1 :]:
        if [name_key(cell.text) for cell in row] != keys:
            rows.append([row[corner], _joined(row[rating], row[pool] if pool is not None else None)])
            others = (
                it for it in zip(header, row, strict=True) if it[1].text and it[1] not in (row[corner], row[rating])
            )
            rows += [
                [replace(cell, text="Notes"), replace(cell, text=f"{row[corner].text}, {head.text}: {cell.text}")]
                for head, cell in others
                if pool is None or cell is not row[pool]
            ]
    if not any(labels.meaning(label.text).key in NAMES and value.text for label, value in rows):
        name = titles.pop(0) if titles else replace(header[rating], text=called or "Unnamed agent")
        remarks.append(f"No cell is labelled as the name, so it is {quoted(name.text)}.")
        rows.insert(0, [replace(header[corner], text="Agent"), name])
    return [*([title, replace(title, text="")] for title in titles), *rows]


def _joined(rating: Cell, pool: Cell | None) -> Cell:
    if pool and pool.text.strip("-–— ") and rating.text and pool.text != rating.text:
        number, bracket, specialities = rating.text.partition(" (")
        return replace(rating, text=f"{pool.text} of {number}{bracket}{specialities}")
    return rating if rating.text or not pool else pool


def _is_header(row: list[Cell]) -> bool:
    keys = [name_key(cell.text) for cell in row if cell.text]
    parts = list(map(_PARTS.get, keys))
    return bool(CORNERS.intersection(keys)) and parts.count("rating") == 1 and parts.count("pool") < 2
