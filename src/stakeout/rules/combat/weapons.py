"""Which weapon a character uses, and how far it reaches."""

from typing import Literal

from stakeout.rules.characters.sheet_fields import find_weapon
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.fight import stance_of, turn_so_far
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import held_by
from stakeout.rules.kernel.names import listed, spoken
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.combat import Weapon

Range = Literal["point_blank", "close", "near", "long", "very_long", "extended"]
FIST, DISARMED = "fist", "disarmed"


def weapon_label(sight: Sight, key: str) -> str:
    weapon = sight.rules.combat.weapons.get(key)
    return (weapon.label if weapon else "") or spoken(key)


def dropped(sight: Sight, who: Character) -> list[str]:
    """The weapons that have been knocked out of this character's hands."""
    return [each.data["weapon"] for each in held_by(sight, who, DISARMED)]


def weapons_to_hand(sight: Sight, who: Character) -> list[str]:
    """Those carried and bare hands; or, for a character with none listed, any."""
    weapons, gone = arms(sight, who), dropped(sight, who)
    carried = dict.fromkeys([*who.weapons, FIST]) if who.weapons else weapons
    return [key for key in carried if key in weapons and key not in gone]


def usual_weapon(sight: Sight, who: Character) -> str:
    """The one used last in this scene, or the first carried, or bare hands; after jumping in, one that was paid for."""
    weapons, paid = arms(sight, who), turn_so_far(sight, who).paid_with
    allowed = weapons if sight.seat.directs else weapons_to_hand(sight, who)
    preferred = (stance_of(sight, who).weapon, *who.weapons, *(weapons if paid else ()))
    gone = dropped(sight, who)
    return next(
        (key for key in preferred if key in allowed and key not in gone and paid in ("", weapons[key].ability)), FIST
    )


def take_up(sight: Sight, who: Character, name: str | None) -> tuple[str, Weapon]:
    key = (
        find_weapon(sight, name, who if sight.seat.directs or who.is_agent else None)
        if name
        else usual_weapon(sight, who)
    )
    if name and key in dropped(sight, who):
        raise Refusal("not_allowed", f"{who.name} has been disarmed of that. It takes a turn to get it back.")
    if name and not sight.seat.directs and key not in (to_hand := weapons_to_hand(sight, who)):
        carried = listed((weapon_label(sight, each) for each in to_hand), "or")
        raise Refusal("not_allowed", f"{who.name} carries no {weapon_label(sight, key)}. Use: {carried}.")
    return key, arms(sight, who)[key]


def as_wielded(sight: Sight, who: Character, weapon: Weapon, ability: str | None, distance: str | None) -> Weapon:
    """The weapon as it is with one of its abilities: the one named, or at Point-Blank the one with the fuller pool."""
    choices = [weapon.ability, *filter(None, [weapon.melee_ability])]
    if ability:
        ability = sight.ability(ability)
        require(ability in choices, f"That weapon is used with {listed(choices, 'or')}.", field="ability")
    elif distance == "point_blank":
        ability = max(choices, key=who.pool)
    if ability in (None, weapon.ability):
        return weapon
    return weapon.model_copy(update={"ability": ability, "reach": "point_blank"})


def usual_range(weapon: Weapon) -> str:
    return "point_blank" if weapon.melee else "close"


def reaches(sight: Sight, weapon: Weapon, distance: str) -> bool:
    ranges = list(sight.rules.combat.ranges)
    return ranges.index(distance) <= ranges.index(weapon.reach)


def damage_parts(sight: Sight, who: Character, key: str) -> list[Part]:
    """What this weapon adds to each damage die in this character's hands."""
    combat = sight.rules.combat
    parts = [Part(weapon_label(sight, key), arms(sight, who)[key].damage), Part("damage bonus", who.damage_bonus, True)]
    training = combat.options.get("weapon_training")
    if training and key in who.trained and combat.is_on("weapon_training"):
        parts.append(Part("special training", training.numbers["damage"]))
    return parts
