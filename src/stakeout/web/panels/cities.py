"""Quick cities, their Heat, and the Heat roll."""

from stakeout.rules.conspiracy.cities import find_city
from stakeout.rules.sight import Sight
from stakeout.views.heat import city_view, heat_view, here_view
from stakeout.views.screens import team_vitals_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy import has_conspiracy
from stakeout.web.panels.testing import names
from stakeout.web.visit import Visit


def cities(sight: Sight, city: str = "") -> Data:
    view = heat_view(sight)
    return view | {"city": min(view["cities"], key=lambda it: (it["id"] != city, not it["here"]), default=None)}


def edit_city(visit: Visit, name: str = "") -> Data:
    return {"city": city_view(find_city(visit.sight, name), visit.sight) if name else None}


def heat(visit: Visit, name: str) -> Data:
    sight = visit.sight
    return heat_view(sight) | {
        "city": city_view(find_city(sight, name), sight),
        "agents": names(team_vitals_view(sight)),
        "abilities": [[ability, ability] for ability in sight.rules.abilities.all_general],
    }


PANEL = Panel(
    pages=[Page("director", "cities", "Cities", order=35, when=has_conspiracy, wide=True)],
    regions=[
        Region("cities", "director.cities", "cities/page.html", cities, params=["city"]),
        Region("heat-here", ["director.header", "phone.life", "display.header"], "cities/here.html", here_view, 55),
        Region("heat-reminder", "director.operation", "cities/reminder.html", here_view, order=10),
    ],
    fragments=[
        Fragment("edit-city", "cities/edit.html", edit_city),
        Fragment("heat", "cities/heat.html", heat),
        Fragment("heat-table", "cities/table.html", lambda visit: heat_view(visit.sight)),
    ],
)
