"""The tracking sheet, with a column for each agent, laid out so that it imports back the same."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from stakeout.exchange.markup import as_markup
from stakeout.exchange.sheets.cells import join_list
from stakeout.exchange.sheets.delimited import write_delimited
from stakeout.exchange.sheets.weapons import weapon_cell
from stakeout.exchange.sheets.workbooks import write_workbook
from stakeout.exchange.text import one_line, tidy
from stakeout.rules.condition.assets import AssetKind, assets_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight

Row = list[str | int]


def tracking_sheet(sight: Sight, file_format: str) -> bytes:
    """CSV cannot mark a cell as text, and Excel would open 8/10 as a date, so there it is "8 of 10"."""
    rows = [
        [as_markup(tidy(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in _rows(sight, "/" if file_format == "xlsx" else " of ")
    ]
    if file_format == "xlsx":
        return write_workbook(rows, "Tracking sheet", f"SECRET: {sight.rules.words.director} only" * sight.seat.directs)
    padded = [row + [""] * (len(rows[0]) - len(row)) for row in rows]
    return write_delimited(padded, "\t" if file_format == "tsv" else ",")


def _rows(sight: Sight, between: str) -> Iterator[Row]:
    rules, agents = sight.rules, sight.agents()

    def ability_row(ability: str, label: str = "") -> Row:
        always = ability in (*rules.build.free, *rules.abilities.custom)
        return [label or ability, *(_points(who, ability, between, always) for who in agents)]

    yield ["Agent", *(who.name for who in agents)]
    yield ["Player", *(who.player for who in agents)]
    for key, label in rules.build.details.items():
        yield [label, *(who.details.get(key, "") for who in agents)]
    first = dict.fromkeys(rules.vitals, "") | {ability: f"{ability} Pool" for ability in rules.refresh.never}
    yield from (ability_row(ability, label) for ability, label in first.items())
    yield from _numbered("Contact", [_assets(sight, who, "contact") for who in agents])
    yield from _numbered("Cover Identity", [_assets(sight, who, "cover") for who in agents])
    for group, abilities in {"General": rules.abilities.all_general, **rules.abilities.groups}.items():
        yield [f"{group} abilities"]
        yield from (ability_row(ability) for ability in abilities if ability not in first)
    extras: list[Row] = [
        ["MOS", *(who.mos for who in agents)],
        ["Build Points", *(who.build_points or "" for who in agents)],
        ["Hit Threshold", *("" if who.hit_threshold is None else who.hit_threshold for who in agents)],
        ["Armor", *(_armor(who) for who in agents)],
        *_numbered("Weapon", [[weapon_cell(rules, who, key) for key in who.weapons] for who in agents]),
        *_numbered("Gear", [who.gear for who in agents]),
        ["Notes", *(who.notes if sight.plays(who) else "" for who in agents)],
    ]
    yield from (row for row in extras if any(cell != "" for cell in row[1:]))


def _points(who: Character, ability: str, between: str, always: bool) -> str | int:
    pool, rating = who.pool(ability), who.rating(ability)
    numbers = rating if pool == rating else f"{pool}{between}{rating}".replace("-", "−")
    if ability in who.specialities:
        return f"{numbers} ({join_list(who.specialities[ability])})"
    return numbers if numbers or always else ""


def _assets(sight: Sight, who: Character, kind: AssetKind) -> list[str]:
    noted = ((each, one_line(each.notes) if sight.plays(who) else "") for each in assets_of(sight, who, kind))
    return [f"{each.name} ({each.pool}) {notes}".strip() for each, notes in noted]


def _armor(who: Character) -> str | int:
    by_harm = ", ".join(f"{harm} {points}" for harm, points in who.armor.items())
    return who.armor["all"] if who.armor.keys() == {"all"} else by_harm


def _numbered(label: str, lists: Sequence[Sequence[str]]) -> list[Row]:
    return [[f"{label} {number}", *row] for number, row in enumerate(zip_longest(*lists, fillvalue=""), 1)]
