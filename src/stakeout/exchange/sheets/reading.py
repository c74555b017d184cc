"""From a sheet's cells to characters."""

import re
from collections.abc import Mapping
from dataclasses import replace

from stakeout import rulesets
from stakeout.exchange.arrivals import Arrival, Haul, split_points
from stakeout.exchange.sheets.cells import fault, is_blank, looks_like_points, read_number, read_points
from stakeout.exchange.sheets.fields import kind_of, read_field
from stakeout.exchange.sheets.grid import Cell, Grid
from stakeout.exchange.sheets.headings import is_directors, is_secret, is_secret_worksheet, kind_headed
from stakeout.exchange.sheets.labels import NAMES, UNKNOWN, Labels, Meaning
from stakeout.exchange.sheets.layout import Layout, find_layouts, unknown_labels
from stakeout.exchange.sheets.one_agent import as_one_column
from stakeout.exchange.text import one_line, quoted
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal, require

HIGHEST_LIKELY_INVESTIGATIVE = 3
_NOT_ABILITIES = re.compile(
    r"#?|id|no|number|age|year|born|height|weight|phone|sessions?|sum|total.*|.*total|.*points|stitches|heat|trust"
)


class NothingFound(Refusal):
    """No reader made anything of a text."""


def read_sheets(haul: Haul, grids: Mapping[str, Grid], called: str = "") -> None:
    """A character who is in several tables gets what each of them says. The file is `called` so, if it has a name."""
    labels = Labels(haul)
    sheets: dict[str, _Sheet] = {}
    for title, grid in grids.items():
        tables = find_layouts(
            as_one_column(grid, labels, title if len(grids) > 1 else called, haul.remarks), labels, haul.remarks
        )
        for table in tables:
            _read_table(haul, table, sheets, title)
        if not tables and grid and len(grids) > 1:
            haul.remarks.append(f"The worksheet {quoted(title)} is left out: it has no table of characters.")
    for sheet in sheets.values():
        sheet.finish()
    if not sheets:
        needed = f"a row or a column of labels, such as Name and {haul.rules.roles.health}, and a character beside it"
        others = (
            "A stat block needs a line such as “Abilities: Athletics 5, Health 4”, and an operation needs headings."
        )
        strange = unknown_labels(next(filter(None, grids.values()), []), labels)
        raise NothingFound("invalid", f"No characters were found.{strange} A sheet needs {needed}. {others}")


def _read_table(haul: Haul, table: Layout, sheets: dict[str, "_Sheet"], title: str) -> None:
    meanings = _with_custom_abilities(haul, table)
    secrets = _secret_labels(table, meanings, all_of_them=is_secret_worksheet(title))
    places: dict[str, str] = {}
    for record in table.records:
        name = record[table.named]
        key = name_key(name.text)
        require(key not in places, f"{quoted(name.text)} is in both {places.get(key)} and {name.place}.", "invalid")
        places[key] = name.place
        if key not in sheets:
            sheets[key] = _Sheet(haul, haul.admit(name.text, f"Cell {name.place}", _kind(table, record, title)))
        for cell, label, meaning in zip(record, table.labels, meanings, strict=True):
            if cell is name or not cell.text:
                continue
            if label in secrets:
                sheets[key].who.keep_secret(one_line(label.text) or f"Cell {cell.place}", cell.text)
            else:
                sheets[key].read(cell, label, meaning)


def _kind(table: Layout, record: list[Cell], title: str) -> str:
    """By the character's own cells, or else a heading, the label of the names, or the worksheet's title."""
    cells = {means.key: cell for cell, means in zip(record, table.meanings, strict=True) if cell.text}
    if "kind" in cells and (given := kind_of(cells["kind"])):
        return given
    kind = table.kinds.get(record[table.named].place) or kind_headed(title) or "agent"
    unplayed = "player" in cells and name_key(cells["player"].text) in ("npc", "gm", "director")
    return "named" if kind == "agent" and (unplayed or table.meanings[table.named].key == "opponent") else kind


def _secret_labels(table: Layout, meanings: list[Meaning], *, all_of_them: bool) -> set[Cell]:
    """The labels of the Director's notes: marked so, or after an empty label that is, such as "GM only"."""
    secrets, under_one, marked = set(), all_of_them, False
    for index, (label, meaning) in enumerate(zip(table.labels, meanings, strict=True)):
        marked = is_secret(label.text) if label.text else marked
        if not meaning.known and marked and not any(record[index].text for record in table.records):
            under_one = True
        elif meaning.topic == "heading":
            under_one = all_of_them
        if (marked or under_one) and (not meaning.known or meaning.key == "notes"):
            secrets.add(label)
    return secrets


def _with_custom_abilities(haul: Haul, table: Layout) -> list[Meaning]:
    """An unknown label over numbers is an ability, of the kind that its heading, its size or its neighbour shows."""
    meanings, heading, neighbour = [], "", ""
    for index, (label, meaning) in enumerate(zip(table.labels, table.meanings, strict=True)):
        cells = [record[index] for record in table.records if not is_blank(record[index])]
        if meaning.topic == "heading" and not cells:
            heading = meaning.key
        elif meaning.topic == "ability":
            neighbour = meaning.key
            heading = heading if haul.sight.is_investigative(neighbour) != _is_general(heading) else ""
        elif name_key(label.text) == "stealth" and Meaning("field", "alertness") in table.meanings:
            meaning = Meaning("field", "stealth")
        elif not meaning.known and index != table.named and table.records:
            meaning = _unknown(haul, label, cells, heading, neighbour)
        meanings.append(meaning)
    return meanings


def _unknown(haul: Haul, label: Cell, cells: list[Cell], heading: str, neighbour: str) -> Meaning:
    if not cells and label.text:
        haul.remarks.append(f"{label.place} ({quoted(label.text)}) is left out: it is unknown, and has no values.")
    if _NOT_ABILITIES.fullmatch(name_key(label.text)) or is_directors(label.text):
        return UNKNOWN
    numbers = [read_points(cell, one_line(label.text)) for cell in cells if looks_like_points(cell)]
    elsewhere = _investigative_in_another_game(label.text)
    if len(numbers) * 2 <= len(cells):
        return UNKNOWN
    small = all(max(each.pool, each.rating or 0) <= HIGHEST_LIKELY_INVESTIGATIVE for each in numbers)
    guess = not _is_general(heading) if heading else small and haul.sight.is_investigative(neighbour)
    group = "" if name_key(heading) == "investigative" else heading
    return Meaning(
        "ability", haul.ability(label.text, investigative=guess if elsewhere is None else elsewhere, group=group)
    )


def _is_general(heading: str) -> bool:
    return name_key(heading) == "general"


def _investigative_in_another_game(label: str) -> bool | None:
    for abilities in (rulesets.load(game).abilities for game in rulesets.GAMES):
        for ability in abilities.every:
            if name_key(ability) == name_key(label):
                return ability in abilities.all_investigative
    return None


class _Sheet:
    """One character's cells. A pool and its rating may be under two labels, so they are put together last."""

    def __init__(self, haul: Haul, who: Arrival) -> None:
        self.haul, self.who = haul, who
        self.numbers: dict[str, dict[str, tuple[int, Cell]]] = {}
        self.hit_threshold: int | None = None

    def read(self, cell: Cell, label: Cell, meaning: Meaning) -> None:
        who, title = self.who, one_line(label.text) or f"Cell {cell.place}"
        whose = f"{who.name}, {title}"
        if meaning.topic == "ability" and not is_blank(cell):
            self._ability(cell, meaning, whose)
        elif meaning == Meaning("field", "hit_threshold") and not is_blank(cell):
            self.hit_threshold = read_number(cell, whose)
        elif meaning.topic == "ability" or (meaning.key == "kind" and kind_of(cell)):
            return
        elif not meaning.known or meaning.key in (*NAMES, "kind"):
            who.keep_in_notes(title, cell.text)
        else:
            read_field(self.haul, who, meaning, title, cell)

    def _ability(self, cell: Cell, meaning: Meaning, whose: str) -> None:
        if meaning.key == "Weapons" and self.haul.known_weapon(re.split("[,;(\n]", cell.text)[0]):
            read_field(self.haul, self.who, Meaning("field", "weapon"), meaning.key, cell)
            return
        paid_for = [kind for kind, ability in self.haul.rules.abilities.paid_from.items() if ability == meaning.key]
        if paid_for and cell.text[0].isalpha() and split_points(cell.text):
            read_field(self.haul, self.who, Meaning("field", paid_for[0]), meaning.key, cell)
            return
        below_zero = meaning.part == "reversed" and re.fullmatch(r"(\d+) ?/ ?([-−–]\d+)", cell.text)
        if below_zero:
            cell, meaning = replace(cell, text=f"{below_zero[2]}/{below_zero[1]}"), replace(meaning, part="both")
        points = read_points(cell, whose)
        order = ("rating", "pool") if meaning.part == "reversed" else ("pool", "rating")
        given: dict[str, int] = {"both" if meaning.part == "reversed" else meaning.part: points.pool}
        given = given if points.rating is None else dict(zip(order, (points.pool, points.rating), strict=True))
        held = self.numbers.setdefault(meaning.key, {})
        for part, number in given.items():
            earlier, other = held.setdefault(part, (number, cell))
            if earlier != number:
                raise fault(cell, whose, f"but {other.place} says {quoted(other.text)}. Keep one.")
        if points.specialities:
            self.who.set_in("specialities", meaning.key, points.specialities)

    def finish(self) -> None:
        who = self.who
        for ability, held in self.numbers.items():
            pool, _ = held.get("pool") or held.get("both") or held["rating"]
            rating, cell = held.get("rating") or held.get("both") or held["pool"]
            if "rating" in held and "pool" in held and held.get("both", (pool,))[0] not in (pool, rating):
                raise fault(held["both"][1], f"{who.name}, {ability}", f"but {cell.place} says otherwise. Keep one.")
            if rating < 0:
                raise fault(
                    cell, f"{who.name}, {ability}", f"but a rating is never below 0. Write it as “{pool} of 8”."
                )
            self.haul.rate(who, ability, rating, pool)
        if self.hit_threshold is not None:
            self.haul.pin_hit_threshold(who, self.hit_threshold)
