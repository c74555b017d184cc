"""The cells of a sheet that are not abilities: details, contacts, weapons, armor and the like."""

import re

from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul, split_points
from stakeout.exchange.sheets.cells import fault, is_blank, read_number, split_list
from stakeout.exchange.sheets.grid import Cell
from stakeout.exchange.sheets.headings import kind_headed
from stakeout.exchange.sheets.labels import Meaning
from stakeout.exchange.sheets.weapons import read_weapons
from stakeout.exchange.text import one_line, quoted, whole_number
from stakeout.rules.condition.assets import AssetKind
from stakeout.rules.kernel.names import name_key

_AGENTS_ONLY = ("player", "mos", "build_points", "contact", "cover")
_OPPONENTS_ONLY = ("alias", "alertness", "stealth", "attack_bonus", "damage_bonus")


def kind_of(cell: Cell) -> str | None:
    return "named" if name_key(cell.text) == "named" else kind_headed(cell.text)


def read_field(haul: Haul, who: Arrival, meaning: Meaning, label: str, cell: Cell) -> None:
    key, text = meaning.key, cell.text
    if key in _OPPONENTS_ONLY if who.is_agent else key in _AGENTS_ONLY or meaning.topic == "detail":
        who.keep_in_notes(label, text, f"only {'opponents' if who.is_agent else 'agents'} have it")
    elif meaning.topic == "detail":
        _once(who, who.fields.setdefault("details", {}), key, label, who.fitted(label, text))
    elif key in ("player", "alias"):
        _once(who, who.fields, key, label, who.fitted(label, text, LONGEST_NAME))
    elif key == "notes":
        who.notes.append(text)
    elif key == "gear":
        for line in filter(str.strip, text.splitlines()):
            who.add("gear", who.fitted(label, line))
    elif is_blank(cell):
        return
    elif key in ("contact", "cover"):
        _assets(haul, who, "contact" if key == "contact" else "cover", label, text)
    elif key == "weapon":
        read_weapons(haul, who, text)
    elif key == "mos":
        _mos(haul, who, label, text)
    elif key == "armor":
        _armor(haul, who, label, cell)
    else:
        number = read_number(cell, f"{who.name}, {label}")
        if number < 0 and key == "build_points":
            raise fault(cell, f"{who.name}, {label}", "which is below 0.")
        _once(who, who.fields, key, label, number)


def _once(who: Arrival, fields: dict[str, object], key: str, label: str, value: object) -> None:
    if fields.setdefault(key, value) != value:
        who.keep_in_notes(label, str(value), "it is given twice")


def _assets(haul: Haul, who: Arrival, kind: AssetKind, label: str, text: str) -> None:
    """Several may share a cell, a line each or one after another: "Anton (4), Zoë (2)"."""
    if not haul.rules.conspiracy:
        who.keep_in_notes(label, text, f"{haul.rules.words.title} has no {kind}s")
        return
    for entry in filter(str.strip, re.split(r"\n|(?<=\d\))[,;]", text)):
        if written := split_points(entry):
            who.add_asset(kind, *written)
        else:
            who.add_asset(kind, entry, 0)
            who.remarks.append(f"The {kind} {quoted(entry)} has no points in the file, so starts at 0.")


def _mos(haul: Haul, who: Arrival, label: str, text: str) -> None:
    ability = haul.general_ability(text)
    if ability and ability != haul.rules.abilities.monstrous and haul.rules.conspiracy:
        _once(who, who.fields, "mos", label, ability)
    else:
        who.keep_in_notes(label, text, "it is not a General ability" if haul.rules.conspiracy else "this game has none")


def _armor(haul: Haul, who: Arrival, label: str, cell: Cell) -> None:
    """A number, a kind of armor, or points by kind of harm: "bullet 2, blade 1"."""
    text = cell.text
    named = next((kind for kind in haul.rules.harm.armors if name_key(text).startswith(name_key(kind))), None)
    parts = [one_line(part).rpartition(" ") for part in split_list(text)]
    by_harm = {harm: int(points) for harm, _, points in parts if harm and re.fullmatch("[0-9]{1,3}", points)}
    if whole_number(text) is not None:
        _once(who, who.fields, "armor", label, abs(read_number(cell, f"{who.name}, {label}")))
    elif by_harm and len(by_harm) == len(parts) and not named:
        _once(who, who.fields, "armor", label, by_harm)
    elif named:
        _once(who, who.fields, "armor", label, named)
    elif name_key(text) != "none":
        who.keep_in_notes(label, text, "it is not a number, so it stops no damage")
