"""What an attack's name suggests of its ability, its reach and its kind of harm."""

import re
from collections.abc import Mapping
from typing import Any

from stakeout.rules.kernel.names import name_key
from stakeout.rulesets import Ruleset
from stakeout.rulesets.combat import Weapon

_LIKE = {
    "smg": r"sub-?machine|uzi|mp-?\d\w*|mac-?1\d|p90|skorpion|sten|tommy",
    "assault_rifle": r"ak-?\d*|m-?16|m4|carbine|machine ?gun",
    "rifle": "musket|sniper",
    "beam": "laser|blaster|plasma|phaser|ray ?gun|ray|bolt",
    "pistol": r"revolver|\w*gun|firearm|sidearm|glock|beretta|makarov|luger|walther|sig|colt|magnum|\d+ ?mm|derringer"
    "|ppk|tokarev|browning|ruger|mauser|webley",
    "knife": "dagger|stiletto|switchblade|razor|scalpel|shiv|bayonet|knives",
    "baton": "truncheon|nightstick|cosh|blackjack",
    "sword": r"\w+sword|sab(?:re|er)|katana|rapier|cutlass|scimitar|blade|axe|spear|halberd|gladius",
    "fist": "unarmed|punch|kick|fists",
}
_NATURAL = re.compile(
    r"\b(?:bite|claw|fang|talon|nail|t[eo]{2}th|gore|trample|swipe|tail|tentacle|horn|tusk|beak|sting|slam|touch"
    r"|grasp|grip|grab|hoo[fv]e?|maul|jaw|hand(?! ?(?:gun|axe|cannon|crossbow))|headbutt|pseudopod|kiss)s?\b"
)
_FROM_AFAR = re.compile(r"\b(?:thrown?|throwing|hurled|javelin|pilum|spit|spray|breath)s?\b")
_BOW = re.compile(r"\b(?:\w*bow|sling|dart|blowpipe|taser)s?\b")


def namesake(rules: Ruleset, name: str, ability: str = "") -> Weapon | None:
    """The campaign's weapon whose name is part of this one, as a rifle's is of "Hunting rifle"."""
    words, weapons = name.lower(), rules.combat.weapons
    usable = [key for key, weapon in weapons.items() if ability in ("", weapon.ability)]
    alike = [
        key
        for key in usable
        if re.search(rf"\b{re.escape(key.lower()).replace('_', '.?')}s?\b", words) or key == name_key(name)
    ]
    alike = alike or [key for key in _LIKE if key in usable and re.search(rf"\b(?:{_LIKE[key]})s?\b", words)][:1]
    return weapons[max(alike, key=len)] if alike else None


def suggested(rules: Ruleset, name: str, ratings: Mapping[str, int], ability: str = "") -> dict[str, Any]:
    """All of an own attack but its name and damage. `ability` is the one that a label gives."""
    roles, words = rules.roles, name.lower()
    like = None if _NATURAL.search(words) and ability != roles.firearms else namesake(rules, name)
    if like and ability and (like.ability == roles.firearms) != (ability == roles.firearms):
        like = like if like.melee_ability == ability else None
    shoots = ability == roles.firearms or (not ability and re.search(rf"{_BOW.pattern}|\b(?:{_LIKE['beam']})\b", words))
    if like:
        kept = {"ability", "melee_ability", "reach", "harm", "traits", "stun"}
        row = like.model_dump(include=kept, exclude_defaults=True)
        ability = "" if ability == like.melee_ability else ability
    elif shoots and roles.firearms:
        row = {"ability": roles.firearms, "reach": "near", "harm": "blade" if _BOW.search(words) else "bullet"}
    else:
        first, second = (roles.unarmed, roles.melee) if _NATURAL.search(words) else (roles.melee, roles.unarmed)
        row = {"ability": first or second or rules.combat.abilities[0]}
    if _FROM_AFAR.search(words):
        row.setdefault("reach", "near")
    if row["ability"] == roles.melee and not ratings.get(roles.melee) and ratings.get(roles.unarmed):
        row["ability"] = roles.unarmed
    return row | ({"ability": ability} if ability else {})
