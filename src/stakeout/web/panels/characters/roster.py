"""The Director's characters: adding and editing opponents, and managing anyone."""

from stakeout.views.characters.sheets import character_view
from stakeout.views.core.screens import vitals_view
from stakeout.web.panel import Data, Fragment, Panel
from stakeout.web.visit import Visit


def character(visit: Visit, who: str) -> Data:
    sight = visit.sight
    found = sight.character(who)
    return {
        "sheet": character_view(sight, found),
        "vitals": vitals_view(sight, found.id),
        "conditions": [name for name in sight.rules.harm.conditions if name not in sight.rules.harm.hazards],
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


PANEL = Panel(
    fragments=[
        Fragment("character", "characters/roster/character.html", character),
        Fragment("opponent", "characters/roster/opponent.html", edit_opponent),
    ],
)
