"""The Director's characters: opponents at a glance, and adding and editing them, and managing anyone."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.screens import opponent_vitals_view, vitals_view
from stakeout.views.core.table import retired_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def opponents(sight: Sight) -> Data:
    in_play: dict[str, list[Data]] = {}
    waiting: dict[str, list[Data]] = {}
    for opponent in opponent_vitals_view(sight):
        groups = in_play if opponent["presence"] == "in_play" else waiting
        groups.setdefault(opponent["group"] or opponent["id"], []).append(opponent)
    return {"in_play": list(in_play.values()), "waiting": list(waiting.values())}


def character(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = sight.character(who)
    return {
        "sheet": character_view(sight, found),
        "vitals": vitals_view(sight, found.id),
        "conditions": list(sight.rules.harm.conditions),
        "general": [*sight.rules.abilities.all_general, sight.rules.abilities.monstrous],
    }


def edit_opponent(visit: Visit, who: str = "") -> Data:
    """With no `who`, the form for a new one."""
    sight, rules = visit.sight, visit.sight.rules
    blank = {"armor": {}, "ratings": {rules.roles.health: rules.build.free[rules.roles.health]}}
    sheet: Data = character_view(sight, sight.character(who)) if who else blank
    weapons = rules.combat.weapons
    fighting = dict.fromkeys(
        [
            *rules.roles.filled("health", "athletics"),
            *(each.ability for each in weapons.values()),
            rules.abilities.monstrous,
        ]
    )
    armor_name = next((name for name, armor in rules.harm.armors.items() if armor == sheet["armor"]), None)
    return {
        "who": who,
        "sheet": sheet,
        "fighting": list(fighting),
        "others": [ability for ability in rules.abilities.all_general if ability not in fighting],
        "armors": list(rules.harm.armors),
        "armor": armor_name or sheet["armor"].get("all", ""),
        "weapons": [
            [key, weapons[key].label] if key in weapons and weapons[key].label else key
            for key in dict.fromkeys([*sheet.get("weapons", ()), *weapons])
        ],
    }


def retired(visit: Visit) -> Data:
    return {"names": retired_view(visit.sight)}


PANEL = Panel(
    regions=[
        Region("opponents", "director.table", "characters/roster/opponents.html", opponents, order=30),
        Region("retired", "director.menu", "characters/roster/menu.html", lambda _: {}, order=60),
    ],
    fragments=[
        Fragment("character", "characters/roster/character.html", character),
        Fragment("opponent", "characters/roster/opponent.html", edit_opponent),
        Fragment("retired", "characters/roster/retired.html", retired),
    ],
)
