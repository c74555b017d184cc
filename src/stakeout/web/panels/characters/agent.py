"""An agent on their player's phone, the rest of the team, and everyone on the shared display."""

from stakeout.rules.combat.weapons import weapon_label
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.spends import too_hurt_to_spend
from stakeout.views.characters.sheets import own_abilities_view, sheet_of
from stakeout.views.core.screens import friends_calls_view, team_vitals_view, vitals_view
from stakeout.views.reference.abilities import about_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

PLAYERS = ("player",)


def _own(sight: Sight) -> Data:
    return sheet_of(sight, sight.seat.agent or "")


def _pools(sight: Sight, sheet: Data, abilities: list[str]) -> list[Data]:
    pools, ratings, rules = sheet["pools"], sheet["ratings"], sight.rules
    held = (each for each in abilities if pools[each] or ratings[each])
    return [{"ability": a, "pool": pools[a], "rating": ratings[a], "about": about_view(rules, a)} for a in held]


def state(sight: Sight) -> Data:
    return {"vitals": vitals_view(sight, sight.seat.agent or "")}


def general(sight: Sight) -> Data:
    sheet, rules = own_abilities_view(sight), sight.rules
    abilities = [each for each in rules.abilities.all_general if each not in rules.vitals]
    return {
        "rated": _pools(sight, sheet, abilities),
        "unrated": [each for each in abilities if not (sheet["pools"][each] or sheet["ratings"][each])],
        "mos": sheet["mos"],
    }


def investigative(sight: Sight) -> Data:
    sheet = own_abilities_view(sight)
    groups = {title: _pools(sight, sheet, names) for title, names in sight.rules.abilities.groups.items()}
    return {"groups": groups, "too_hurt": too_hurt_to_spend(sight, sight.by_id(sight.seat.agent or ""))}


def personal(sight: Sight) -> Data:
    sheet, rules = _own(sight), sight.rules
    return {
        **{key: sheet[key] for key in ("hit_threshold", "armor", "gear", "notes")},
        "weapons": [weapon_label(sight, key) for key in sheet["weapons"]],
        "details": [[label, sheet["details"][key]] for key, label in rules.build.details.items()],
    }


def everyone(sight: Sight) -> Data:
    return {
        "agents": team_vitals_view(sight),
        "calls": friends_calls_view(sight),
    }


def friend(visit: Visit, who: str) -> Data:
    sheet, abilities = sheet_of(visit.sight, visit.sight.agent(who).id), visit.sight.rules.abilities
    groups = {"General": abilities.all_general, **abilities.groups}
    return {"name": sheet["name"], "groups": {key: _pools(visit.sight, sheet, names) for key, names in groups.items()}}


PANEL = Panel(
    regions=[
        Region("state", "phone.now", "characters/agent/state.html", state, order=10),
        Region("general", "phone.sheet", "characters/agent/general.html", general, order=30),
        Region("deeds", "phone.sheet", "characters/agent/deeds.html", lambda _: {}, order=31),
        Region("investigative", "phone.sheet", "characters/agent/investigative.html", investigative, order=40),
        Region("personal", "phone.sheet", "characters/agent/personal.html", personal, order=70),
        Region("team-vitals", ["phone.team", "display.main"], "characters/agent/team.html", everyone),
    ],
    fragments=[
        Fragment("friend", "characters/agent/friend.html", friend, PLAYERS),
        Fragment("pick-ability", "characters/agent/pick_ability.html", friend, PLAYERS),
        Fragment("notes", "characters/agent/notes.html", lambda visit: _own(visit.sight), PLAYERS),
    ],
)
