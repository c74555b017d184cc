"""A Foundry weapon as one of ours, or as a new one with its own numbers."""

from typing import Any

from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul
from stakeout.exchange.foundry.documents import Document
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.names import name_key
from stakeout.rulesets.combat import Weapon

_RANGES = {
    "point_blank": ("isPointBlank", "pointBlankDamage"),
    "close": ("isCloseRange", "closeRangeDamage"),
    "near": ("isNearRange", "nearRangeDamage"),
    "long": ("isLongRange", "longRangeDamage"),
}
_ALSO_CALLED = {"revolver": "pistol", "handgun": "pistol", "submachine": "smg", "dagger": "knife", "unarmed": "fist"}


def read_weapon(haul: Haul, who: Arrival, item: Document) -> None:
    system, name = item.system, who.fitted("Weapon", item.name, LONGEST_NAME)
    ability = haul.general_ability(system.text("ability")) or ""
    like = _namesake(haul, name, ability)
    ability = ability or (like.ability if like and not system.text("ability") else "")
    if not ability:
        who.add("gear", f"{name} (damage {system.number('damage') or 0:+})")
        who.remarks.append(f"{quoted(name)} is kept as gear: {quoted(system.text('ability'))} is no General ability.")
        return
    extra = {reach: system.number(damage) or 0 for reach, (flag, damage) in _RANGES.items() if system.flag(flag)}
    reach = next(reversed(extra), like.reach if like else "point_blank")
    farthest = extra.get(reach, 0)
    damage = (system.number("damage") or 0) + farthest
    closest = extra.get("point_blank", farthest) - farthest
    bonus = haul.rules.combat.point_blank_damage
    row: dict[str, Any] = {"ability": ability, "damage": damage, "reach": reach}
    own = haul.rules.combat.weapons.get(haul.known_weapon(name) or "")
    if not (own and row.items() <= own.model_dump().items()):
        row |= _nature(like, is_firearm=bool(bonus) and closest == bonus, shoots=ability == haul.rules.roles.firearms)
    who.add("weapons", haul.add_weapon(name, row))
    odd = {each: more - farthest for each, more in extra.items() if more != farthest}
    if odd and odd != {"point_blank": bonus}:
        said = ", ".join(f"{more:+} at {haul.rules.combat.ranges[each]}" for each, more in odd.items())
        who.keep_in_notes(f"{name}, extra damage", said, "Stakeout does not add damage by range")
    if system.flag("usesAmmo") and (most := system.inner("ammo").number("max")):
        left = system.inner("ammo").number("value") or 0
        who.keep_in_notes(f"{name}, ammunition", f"{left} of {most}", "Stakeout does not count shots")


def _namesake(haul: Haul, name: str, ability: str) -> Weapon | None:
    """The campaign's weapon whose name is part of this one, as a rifle's is of "Hunting rifle"."""
    key = name_key(name)
    key += "".join(ours for word, ours in _ALSO_CALLED.items() if word in key)
    weapons = haul.rules.combat.weapons
    alike = [each for each in weapons if name_key(each) in key and ability in ("", weapons[each].ability)]
    return weapons[max(alike, key=len)] if alike else None


def _nature(like: Weapon | None, *, is_firearm: bool, shoots: bool) -> dict[str, Any]:
    traits = list(like.traits) if like else []
    traits += ["firearm"] if is_firearm and "firearm" not in traits else []
    harm = like.harm if like else "bullet" if shoots or is_firearm else "blunt"
    return {"harm": harm, "traits": traits} | ({"stun": like.stun} if like and like.stun else {})
