"""The stat block in the Director's dialog for a character, an agent's powers on their phone, and using them."""

from stakeout.rules.characters.library import entries
from stakeout.rules.characters.traits import weaknesses_of
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.views.combat.attack_form import others_around, own_character
from stakeout.views.combat.fight import effects_view
from stakeout.views.core.screens import ability_view
from stakeout.views.steps.stat_block import (
    conditions_view,
    file_line,
    latest_news,
    powers_view,
    stat_block_view,
    weakness_view,
)
from stakeout.web.panel import AT_THE_TABLE, Data, Extension, Fragment, Panel, Region
from stakeout.web.visit import Visit


def card(sight: Sight, data: Data) -> Data:
    who = sight.character(data["sheet"]["name"])
    rumors = (each for kind in ("weakness", "power") for each in entries(sight, kind) if not who.is_agent)
    lines = [file_line(each.name, each.fields.get("text", "")) for each in rumors]
    return {"block": stat_block_view(sight, who) | {"news": latest_news(sight, who), "rumors": lines}}


def my_powers(sight: Sight) -> Data | None:
    who, fuel = sight.by_id(sight.seat.agent or ""), sight.rules.abilities.monstrous
    powers = powers_view(sight, who)
    if not powers:
        return None
    names = {each["name"] for each in powers}
    return {
        "powers": powers,
        "fuel": {"ability": fuel, "pool": who.pool(fuel), "rating": who.rating(fuel)},
        "effects": [each for each in effects_view(sight, who) if each["label"] in names],
    }


def my_conditions(sight: Sight) -> Data | None:
    known = conditions_view(sight, sight.by_id(sight.seat.agent or ""))
    held = [each for each in known if each["way_out"] or each["hazard"]]
    return {"conditions": held} if held else None


def use_power(visit: Visit, who: str, name: str, back: bool = False) -> Data:
    """With `back`, the stat block follows."""
    sight = visit.sight
    user = own_character(sight, who)
    return {
        "who": user.name,
        "power": find(name, ((each["name"], each) for each in powers_view(sight, user)), "power"),
        "targets": [[sight.name(each)] * 2 for each in others_around(sight, user)],
        "back": back,
    }


def resist(visit: Visit, who: str, name: str) -> Data:
    sight = visit.sight
    found = sight.character(who)
    weakness = find(name, ((each.name, each) for each in weaknesses_of(found)), "weakness")
    roll = ability_view(sight, who, sight.rules.abilities.monstrous)
    return {"weakness": weakness_view(sight, found, weakness), "roll": roll}


def get_free(visit: Visit, who: str, name: str) -> Data | None:
    sight = visit.sight
    held = next((each for each in conditions_view(sight, own_character(sight, who)) if each["name"] == name), None)
    return {"condition": held, "roll": ability_view(sight, who, held["test"])} if held and held["test"] else None


PANEL = Panel(
    regions=[
        Region("my-conditions", "phone.now", "steps/my_conditions.html", my_conditions, order=22),
        Region("my-powers", "phone.sheet", "steps/my_powers.html", my_powers, order=25),
    ],
    fragments=[
        Fragment("use-power", "steps/use_power.html", use_power, AT_THE_TABLE),
        Fragment("resist", "steps/resist.html", resist),
        Fragment("get-free", "steps/get_free.html", get_free, AT_THE_TABLE),
    ],
    extensions=[Extension("character", card)],
)
