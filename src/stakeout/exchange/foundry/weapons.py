"""A Foundry weapon as one of ours, or as a new one with its own numbers."""

from collections.abc import Iterable
from typing import Any

from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul
from stakeout.exchange.attacks import namesake, suggested
from stakeout.exchange.foundry.documents import Document
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.numbering import free_name
from stakeout.rulesets.combat import Weapon

_RANGES = {
    "point_blank": ("isPointBlank", "pointBlankDamage"),
    "close": ("isCloseRange", "closeRangeDamage"),
    "near": ("isNearRange", "nearRangeDamage"),
    "long": ("isLongRange", "longRangeDamage"),
}
Bonuses = dict[str, tuple[int, int]]
"""For an ability, what it adds to the die of an attack and to the damage."""


def bonuses_of(haul: Haul, abilities: Iterable[Document]) -> Bonuses:
    found = (
        (it.name, (it.system.number("combatBonus") or 0, it.system.number("damageBonus") or 0)) for it in abilities
    )
    return {haul.known_ability(name) or name: bonus for name, bonus in found if any(bonus)}


def place_unused_bonuses(haul: Haul, who: Arrival, bonuses: Bonuses) -> None:
    used = {each["ability"] for each in who.fields.get("weapons", ()) if isinstance(each, dict)}
    fist = haul.rules.combat.weapons["fist"]
    for ability, (bonus, damage) in bonuses.items():
        if ability == fist.ability and ability not in used:
            _add_own(who, "fist", fist.model_dump(exclude_defaults=True), (bonus, damage))
        elif ability not in used:
            who.keep_in_notes(
                f"{ability} bonuses", f"{bonus:+} to hit, {damage:+} damage", "no weapon uses that ability"
            )


def _add_own(who: Arrival, name: str, row: dict[str, Any], bonus: tuple[int, int]) -> None:
    taken = (each if isinstance(each, str) else each["name"] for each in who.fields.get("weapons", ()))
    name = free_name(name, taken)
    who.add("weapons", row | {"name": name, "bonus": bonus[0], "damage": row.get("damage", 0) + bonus[1]})
    if any(bonus):
        who.remarks.append(
            f"{quoted(name)} has the bonuses of {row['ability']}: {bonus[0]:+} to hit, {bonus[1]:+} damage."
        )


def _ability(haul: Haul, who: Arrival, name: str, stated: str) -> str:
    """Foundry's own packs say Scuffling and Firearms, whatever the game."""
    if not stated or haul.known_ability(stated):
        return haul.general_ability(stated) or ""
    ability = haul.general_ability(haul.any_games_ability(stated) or "") or ""
    roles = haul.rules.roles
    if ability == roles.unarmed and (likely := suggested(haul.rules, name, who.ratings)["ability"]) == roles.melee:
        ability = likely
    if ability:
        who.remarks.append(f"{quoted(name)} uses {stated} in the file, and {ability} here.")
    return ability


def read_weapon(haul: Haul, who: Arrival, item: Document, bonuses: Bonuses) -> None:
    system, name = item.system, who.fitted("Weapon", item.name, LONGEST_NAME)
    ability = _ability(haul, who, name, system.text("ability"))
    like = namesake(haul.rules, name, ability)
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
    is_own = not who.is_agent or ability in bonuses
    if is_own or not (own and row.items() <= own.model_dump().items()):
        row |= _nature(like, is_firearm=bool(bonus) and closest == bonus, shoots=ability == haul.rules.roles.firearms)
    if is_own:
        _add_own(who, name, row, bonuses.get(ability, (0, 0)))
    else:
        who.add("weapons", haul.add_weapon(name, row))
    odd = {each: more - farthest for each, more in extra.items() if more != farthest}
    if odd and odd != {"point_blank": bonus}:
        said = ", ".join(f"{more:+} at {haul.rules.combat.ranges[each]}" for each, more in odd.items())
        who.keep_in_notes(f"{name}, extra damage", said, "Stakeout does not add damage by range")
    if system.flag("usesAmmo") and (most := system.inner("ammo").number("max")):
        left = system.inner("ammo").number("value") or 0
        who.keep_in_notes(f"{name}, ammunition", f"{left} of {most}", "Stakeout does not count shots")


def _nature(like: Weapon | None, *, is_firearm: bool, shoots: bool) -> dict[str, Any]:
    traits = list(like.traits) if like else []
    traits += ["firearm"] if is_firearm and "firearm" not in traits else []
    harm = like.harm if like else "bullet" if shoots or is_firearm else "blunt"
    return {"harm": harm, "traits": traits} | ({"stun": like.stun} if like and like.stun else {})
