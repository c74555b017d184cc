"""Gear that does something: the standard issue, and a weapon or armor that an agent turns out to have."""

from typing import Any

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import find, spoken
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.sight import Sight

Gear = dict[str, Any]
"""A `label`, and a `weapon` by its key or an `armor` by kind of harm. It is plain JSON, to go in a roll's stakes."""


def gear_to_be_had(sight: Sight) -> list[Gear]:
    rules = sight.rules
    weapons = [
        {"label": weapon.label or spoken(key), "weapon": key}
        for key, weapon in rules.combat.weapons.items()
        if "unarmed" not in weapon.traits
    ]
    return weapons + [
        {"label": f"{spoken(key)} armor", "key": key, "armor": dict(stops)} for key, stops in rules.harm.armors.items()
    ]


def find_gear(sight: Sight, name: str) -> Gear:
    every = gear_to_be_had(sight)
    names = [(each[field], each) for field in ("label", "weapon", "key") for each in every if field in each]
    return find(name, names, "weapon or armor")


def better_armor(worn: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    """Armor does not add up: the better of the two counts against each kind of harm."""
    return {kind: max(each.get(kind, each.get("all", 0)) for each in (worn, other)) for kind in worn | other}


def equip(play: Play, who: Character, gear: Gear) -> None:
    """One with no weapons listed may use any, and would lose that by having one. It goes among their gear."""
    who = play.now(who)
    if "weapon" in gear and who.weapons:
        play.update(who, weapons=tuple(dict.fromkeys([*who.weapons, gear["weapon"]])))
    else:
        noted = tuple(dict.fromkeys([*who.gear, gear["label"][:1].upper() + gear["label"][1:]]))
        play.update(who, gear=noted, armor=better_armor(who.armor, gear.get("armor", {})))
    play.tell("equipped", who=who, gear=gear["label"], audience=sheet_readers(who))


def with_standard_issue(play: Play, agent: Character) -> Character:
    issue = play.section(play.rules.build.standard_issue, "standard issue")
    weapons = [key for key in issue.weapons if key in play.rules.combat.weapons]
    return play.update(
        agent,
        weapons=tuple(dict.fromkeys([*agent.weapons, *weapons])),
        gear=tuple(dict.fromkeys([*agent.gear, *issue.gear])),
        armor=better_armor(agent.armor, {"all": issue.armor}),
    )
