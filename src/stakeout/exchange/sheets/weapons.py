"""Weapons in a cell: one of the game's by its name, or a table's own as "Harpoon (Weapons, +1, near, blade)"."""

import re
from typing import Any, get_args

from stakeout import rulesets
from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul
from stakeout.exchange.sheets.cells import join_list, split_list
from stakeout.exchange.text import one_line, quoted, whole_number
from stakeout.rules.characters.traits import OwnAttack
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import name_key
from stakeout.rulesets import Ruleset
from stakeout.rulesets.combat import Trait

_DESCRIBED = re.compile(r"(.{1,80}) \((.{1,400})\)")
_NAMED_PARTS = ("stun", "suppresses", "bane")


def weapon_cell(rules: Ruleset, who: Character, key: str) -> str:
    own = next((OwnAttack.model_validate(each) for each in who.own_attacks if each["name"] == key), None)
    weapon = own or rules.combat.weapons[key]
    if not own and key in rulesets.load(rules.key).combat.weapons:
        return key
    unusual = weapon.model_dump(exclude_defaults=True)
    named = [f"{part} {unusual[part]}" for part in _NAMED_PARTS if part in unusual]
    named += [f"bonus {own.bonus:+}"] if own else []
    parts = join_list([weapon.ability, f"{weapon.damage:+}", weapon.reach, weapon.harm, *weapon.traits, *named])
    return f"{weapon.label or key} ({parts})"


def read_weapons(haul: Haul, who: Arrival, text: str) -> None:
    for line in filter(None, map(one_line, text.splitlines())):
        whole = haul.known_weapon(line) or _described(haul, who, line)
        if isinstance(whole, dict):
            who.add("weapons", whole)
            continue
        for name in [whole] if whole else [line] if "(" in line else split_list(line):
            if weapon := haul.known_weapon(name):
                who.add("weapons", weapon)
            else:
                who.add("gear", who.fitted("Weapon", name))
                how = "To attack with it, add it under House rules"
                who.remarks.append(f"{quoted(name)} is not one of the campaign's weapons, so it is gear. {how}.")


def _described(haul: Haul, who: Arrival, line: str) -> str | dict[str, Any] | None:
    """One with a bonus is the character's own attack."""
    match = _DESCRIBED.fullmatch(line)
    parts = split_list(match[2]) if match else []
    if not match or len(parts) < 3:
        return None
    reaches = {name_key(reach): reach for reach in haul.rules.combat.ranges}
    row: dict[str, Any] = {
        "ability": haul.general_ability(parts[0]),
        "damage": whole_number(parts[1]),
        "reach": reaches.get(name_key(parts[2])),
    }
    if None in row.values():
        return None
    for part in parts[3:]:
        word, _, value = part.partition(" ")
        if part in get_args(Trait):
            row.setdefault("traits", []).append(part)
        elif value and word in (*_NAMED_PARTS, "bonus"):
            row[word] = value if word == "bane" else whole_number(value)
        elif row.setdefault("harm", part) != part:
            return None
    name = who.fitted("Weapon", match[1], LONGEST_NAME)
    return row | {"name": name} if "bonus" in row else haul.add_weapon(name, row)
