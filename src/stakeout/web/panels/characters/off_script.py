"""Off the script: a person on stage, or a mob in a fight, from one dialog."""

from stakeout.rules.casework.dossier import scene_in_play
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.condition.whereabouts import Trip, every_agent
from stakeout.rules.conspiracy.cities import current_city
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.sight import Sight
from stakeout.views.characters.library import library_view
from stakeout.web.local_names import ANYWHERE, countries, country_of, names_from
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

ROLES = ("Bartender", "Clerk", "Doctor", "Driver", "Fixer", "Guard", "Journalist", "Neighbour", "Police", "Priest")
OFFERED = 6


def _whereabouts(sight: Sight) -> list[str]:
    city, scene = current_city(sight), scene_in_play(sight)
    places = [city.name, city.description.partition(".")[0][:200]] if city else []
    return [*places, scene.where if scene else "", *(trip.where for trip in list(sight.all(Trip))[-1:])]


def off_script(visit: Visit, country: str = "", turn: int = 0, command: Data | None = None) -> Data:
    """Each `turn` has other names. `command` holds the country that has been picked."""
    sight = visit.sight
    asked = str((command or {}).get("country", country))
    country = asked if asked in countries() else country_of(_whereabouts(sight)) or ANYWHERE
    known = sight.known()
    taken = {name_key(name) for who in known for name in (who.name, who.alias)}
    names = names_from(country, f"{visit.table.campaign_id} {len(known)} {turn}", OFFERED * 2)
    groups: dict[str, list[str]] = {"Saved in this campaign": [each.name for each in sight.all(SavedOpponent)]}
    saved = set(map(name_key, groups["Saved in this campaign"]))
    for entry in library_view(sight, "opponent"):
        if name_key(entry["name"]) not in saved:
            groups.setdefault(entry["group"], []).append(entry["name"])
    first = ("Saved in this campaign", "Your library", "People")
    return {
        "country": country,
        "countries": list(countries()),
        "turn": turn,
        "names": [name for name in names if name_key(name) not in taken][:OFFERED],
        "roles": ROLES,
        "groups": {name: groups[name] for name in sorted(groups, key=lambda it: it not in first) if groups[name]},
        "nodes": [[it.name, f"{it.name}, level {it.level}"] for it in sight.all(Node) if not it.taken_down],
        "team": len(every_agent(sight)),
    }


PANEL = Panel(
    regions=[Region("off-script-tool", "director.tools", "characters/off_script/button.html", lambda _: {}, order=72)],
    fragments=[Fragment("off-script", "characters/off_script/dialog.html", off_script)],
)
