"""The Director's characters: opponents at a glance, and adding, editing and managing anyone."""

from typing import Literal

from stakeout.rules.characters.character import ATHLETICS, HEALTH
from stakeout.rules.sight import Sight
from stakeout.views.screens import opponent_vitals_view, vitals_view
from stakeout.views.sheets import character_view
from stakeout.views.table import retired_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def opponents(sight: Sight) -> Data:
    groups: dict[str, list[Data]] = {}
    for opponent in opponent_vitals_view(sight):
        groups.setdefault(opponent["group"] or opponent["id"], []).append(opponent)
    return {"groups": list(groups.values())}


def character(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = sight.character(who)
    return {
        "sheet": character_view(sight, found),
        "vitals": vitals_view(sight, found),
        "conditions": sight.rules.harm.conditions,
        "general": [*sight.rules.abilities.all_general, sight.rules.abilities.monstrous],
    }


def edit(visit: Visit, who: str = "", new: Literal["agent", "opponent"] = "agent") -> Data:
    sight, rules = visit.sight, visit.sight.rules
    abilities = rules.abilities
    sheet = character_view(sight, sight.character(who)) if who else {"agent": new == "agent", "armor": {}}
    if sheet["agent"]:
        groups = {"General": abilities.all_general, **abilities.groups}
    else:
        fighting = dict.fromkeys([HEALTH, ATHLETICS, *(weapon.ability for weapon in rules.combat.weapons.values())])
        others = [ability for ability in abilities.all_general if ability not in fighting]
        groups = {"Ratings": [*dict.fromkeys([*fighting, abilities.monstrous])], "More ratings": others}
    armor_name = next((name for name, armor in rules.harm.armors.items() if armor == sheet["armor"]), None)
    return {
        "who": who,
        "sheet": sheet,
        "ratings": sheet.get("ratings", rules.build.free if sheet["agent"] else {HEALTH: rules.build.free[HEALTH]}),
        "groups": groups,
        "details": rules.build.details,
        "mos_choices": abilities.all_general if rules.tests.mos else [],
        "armors": list(rules.harm.armors),
        "armor": armor_name or sheet["armor"].get("all", ""),
        "weapons": [[key, weapon.label] if weapon.label else key for key, weapon in rules.combat.weapons.items()],
        "retired": [] if who else retired_view(sight),
    }


PANEL = Panel(
    regions=[Region("opponents", "director.table", "roster/opponents.html", opponents, order=30)],
    fragments=[Fragment("character", "roster/character.html", character), Fragment("edit", "roster/edit.html", edit)],
)
