"""Harming, healing and refreshing."""

from typing import Annotated

from pydantic import BaseModel, Field

from stakeout.rules.characters.stage import on_stage
from stakeout.rules.condition.pools import pool_for
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.command import MOST_IN_A_LIST
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.cast import options_view
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.screens import ability_view, team_vitals_view, vitals_view
from stakeout.views.core.table import refresh_requests_view
from stakeout.views.harm.care import bleeding_view, useful_points_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.panels.testing.tests import names
from stakeout.web.visit import Visit


def harm(visit: Visit, who: str = "", dice: bool = False) -> Data:
    sight = visit.sight
    return {
        "who": who,
        "dice": dice,
        "agents": names(team_vitals_view(sight)),
        "opponents": options_view(sight),
        "kinds": sight.rules.harm.kinds,
    }


def heal(visit: Visit, target: str = "", command: Data | None = None) -> Data:
    """Only those whom the treatment would help are offered, and only as many points as it would use."""
    sight, mind, medic, chosen = visit.sight, visit.sight.rules.mind, visit.sight.rules.harm.medic, command or {}
    at_hand = [who for who in sight.known() if not who.is_agent and (on_stage(sight, who) or sight.name(who) == target)]
    everyone = [*team_vitals_view(sight), *(vitals_view(sight, who.id) for who in at_hand)]
    bleeding = any(each["name"] == target and each.get("bleeding") for each in everyone)
    do, target = str(chosen.get("do", "stabilize" if bleeding else "heal")), str(chosen.get("target", target))
    do = do if medic else mind.care_command
    ability = mind.carer if do == mind.care_command else medic
    require(ability, f"{sight.rules.words.title} has no ability for that. Grant a refresh instead.")
    pools = [
        ability_view(sight, e["name"], pool_for(sight, sight.character(e["name"]), ability, on_itself=True))
        for e in everyone
        if sight.seat.directs or e.get("id") == sight.seat.agent
    ]
    able = (each for each in pools if each["most"] and not each["cannot_act"])
    absent = {each["name"] for each in everyone if each.get("away")}
    carers = sorted(able, key=lambda each: (each["who"] in absent, not each["agent"], -each["most"]))
    carer = next((each for each in carers if each["who"] == chosen.get("who")), carers[0] if carers else None)
    useful = useful_points_view(sight, do, carer["who"]) if carer else {}
    treatments = [
        [medic, "heal", medic, f"restores {sight.rules.roles.health}"],
        [medic, "stabilize", "Stabilize", f"{sight.rules.harm.stabilize_cost} {medic}, stops bleeding"],
        [mind.carer, mind.care_command, mind.carer, f"restores {mind.ability}"],
    ]
    gauge = 0 if ability == medic else 1
    return {
        "do": do,
        "treatments": [treatment for paid_from, *treatment in treatments if paid_from],
        "ability": ability,
        "carers": [[each["who"], each["who"], f"{each['pool']} left"] for each in carers],
        "carer": carer,
        "target": target,
        "most": useful.get(target) or max(useful.values(), default=0),
        "patients": [
            [
                each["name"],
                each["name"],
                "{pool} of {rating}".format(**each["gauges"][gauge]) if "gauges" in each else "",
            ]
            for each in everyone
            if each["name"] in useful
        ],
    }


class RefreshSoFar(BaseModel):
    """The form as it stands: one command, or a batch of them."""

    who: str = ""
    preset: str = ""
    commands: Annotated[list["RefreshSoFar"], Field(max_length=MOST_IN_A_LIST)] = []


def refresh(visit: Visit, who: str = "", adjusting: bool = False, command: RefreshSoFar | None = None) -> Data:
    """The Director grants one to any number of characters; a player asks for their own."""
    sight, rules = visit.sight, visit.sight.rules
    asked = next((each for each in refresh_requests_view(sight) if adjusting and each["who"] == who), {})
    steps = (command.commands or [command]) if command else [RefreshSoFar(who=who, preset=asked.get("preset", ""))]
    chosen = [sight.character(step.who) for step in steps if step.who] or attending(sight)
    sheets = [character_view(sight, each) for each in chosen]
    spent = {
        name for each in sheets for name, rating in each.get("ratings", {}).items() if each["pools"][name] < rating
    }
    spent |= set(asked.get("abilities", ()))
    preset = rules.refresh.presets.get(steps[0].preset)
    agents = names(team_vitals_view(sight))
    return {
        "who": who,
        "asked": asked,
        "characters": agents if not who or any(who == name for name, *_ in agents) else [*agents, [who, who]],
        "presets": [[key, each.label] for key, each in rules.refresh.presets.items()],
        "preset": preset and preset.model_dump(),
        "spent": [[name, name] for name in rules.abilities.every if name in spent and name not in rules.refresh.never],
    }


def presets(visit: Visit) -> Data:
    rules = visit.sight.rules
    return {
        "presets": {key: preset.model_dump() for key, preset in rules.refresh.presets.items()},
        "house_rule": next(key for key, rule in rules.house_rules.items() if rule.path == "refresh.presets"),
    }


def bleeding(sight: Sight) -> Data | None:
    patients = bleeding_view(sight)
    return (
        {"patients": patients, "cost": sight.rules.harm.stabilize_cost, "medic": sight.rules.harm.medic}
        if patients
        else None
    )


PANEL = Panel(
    regions=[Region("bleeding", ["director.play", "phone.now"], "harm/bleeding.html", bleeding, order=23)],
    fragments=[
        Fragment("harm", "harm/harm.html", harm),
        Fragment("heal", "harm/heal.html", heal, AT_THE_TABLE),
        Fragment("refresh", "harm/refresh.html", refresh, AT_THE_TABLE),
        Fragment("refresh-presets", "harm/presets.html", presets),
    ],
)
