"""Quick cities, their Heat, and the Heat roll."""

from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.conspiracy.cities import find_city
from stakeout.rules.kernel.sight import Sight
from stakeout.views.conspiracy.heat import city_view, heat_view, here_view
from stakeout.web.panel import Data, Fragment, Page, Panel, Region
from stakeout.web.panels.conspiracy.conspyramid import has_conspiracy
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
        "agents": [[each.name, each.name] for each in attending(sight) if not incapacity(sight, each)],
        "abilities": [[ability, ability] for ability in sight.rules.abilities.all_general],
    }


PANEL = Panel(
    pages=[Page("director", "cities", "Cities", order=35, when=has_conspiracy, wide=True)],
    regions=[
        Region("cities", "director.cities", "conspiracy/heat/page.html", cities, params=["city"]),
        Region(
            "heat-here", ["director.header", "phone.life", "display.header"], "conspiracy/heat/here.html", here_view, 55
        ),
        Region("heat-reminder", "director.operation", "conspiracy/heat/reminder.html", here_view, order=10),
    ],
    fragments=[
        Fragment("edit-city", "conspiracy/heat/edit.html", edit_city),
        Fragment("heat", "conspiracy/heat/heat.html", heat),
        Fragment("heat-table", "conspiracy/heat/table.html", lambda visit: heat_view(visit.sight)),
    ],
)
