"""The Director's tracking sheet: agents across, and everything about them down. In a scene it is a strip."""

from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import clue_finders_view, team_vitals_view
from stakeout.views.core.table import agents_view, overlooked_view
from stakeout.web.panel import Data, Panel, Region
from stakeout.web.panels.casework.scene import sheet_is_up


def _overlooked(sight: Sight) -> list[str]:
    return (overlooked_view(sight) or [])[:1] if len(sight.agents()) > 1 else []


def strip(sight: Sight, sheet: str = "") -> Data | None:
    return None if sheet_is_up(sight, sheet) else {"agents": team_vitals_view(sight), "overlooked": _overlooked(sight)}


def tracking_sheet(sight: Sight, sheet: str = "") -> Data | None:
    if not sheet_is_up(sight, sheet):
        return None
    rules, agents, finders = sight.rules, agents_view(sight), clue_finders_view(sight)
    vital = rules.vitals
    groups = {"": vital, "General": [each for each in rules.abilities.all_general if each not in vital]}

    def row(ability: str) -> Data:
        found_by = finders.get(ability, ())
        cells = [[a["name"], a["pools"][ability], a["ratings"][ability], a["name"] in found_by] for a in agents]
        return {"ability": ability, "vital": ability in vital, "cells": cells}

    details = [{"label": "Player", "cells": [[a["name"], a["player"], ""] for a in agents]}]
    details += [
        {"label": label, "key": key, "cells": [[a["name"], a["details"][key], a["sources"].get(key)] for a in agents]}
        for key, label in rules.build.details.items()
    ]
    listed = {"Contacts": "contacts", "Covers": "covers"} if rules.conspiracy else {}
    return {
        "agents": team_vitals_view(sight),
        "overlooked": _overlooked(sight),
        "groups": [
            {"title": title, "rows": [row(ability) for ability in abilities]}
            for title, abilities in [*groups.items(), *rules.abilities.groups.items()]
        ],
        "details": details,
        "assets": [{"label": label, "cells": [agent[key] for agent in agents]} for label, key in listed.items()],
    }


PANEL = Panel(
    regions=[
        Region("team-strip", "director.strip", "characters/tracking_sheet/strip.html", strip, params=["sheet"]),
        Region(
            "tracking-sheet", "director.table", "characters/tracking_sheet/sheet.html", tracking_sheet, params=["sheet"]
        ),
    ]
)
