"""Cities and their Heat. Players get the names of those visited, and their Heat if the table plays it openly."""

from stakeout.rules.conspiracy.cities import City, current_city
from stakeout.rules.conspiracy.conspyramid import Node, conspiracy_rules
from stakeout.rules.conspiracy.heat import HeatChange, heat_calls, heat_roll
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section
from stakeout.views.rolls.roll import disclose

disclose("heat", "interference")


@command("heat.show", query=True, players="")
def show_heat(play: Play, order: Command) -> View:
    """The `cities` with their Heat. The Director also gets the Heat `table`, and how this operation's `roll` stands."""
    return heat_view(play)


def heat_view(sight: Sight) -> View:
    rules = conspiracy_rules(sight, "cities or Heat").heat
    if not sight.seat.directs:
        visited = sorted((city for city in sight.all(City) if city.visited), key=lambda city: city.visited)
        return {"cities": [_known_city(sight, city) for city in visited]}
    cities = [city_view(city, sight) for city in sight.all(City)]
    return {"cities": cities, "table": dict(rules.table), "roll": _roll_state(sight)}


section("heat")(lambda sight: heat_view(sight) if sight.rules.conspiracy else None)


def here_view(sight: Sight) -> View | None:
    """The city that the team is in."""
    city = current_city(sight)
    if city is None:
        return None
    return _known_city(sight, city) | ({"roll": _roll_state(sight)} if sight.seat.directs else {})


def _roll_state(sight: Sight) -> str:
    if heat_calls(sight):
        return "called"
    made = heat_roll(sight)
    return "due" if made is None else "passed" if made.success else "failed"


def _known_city(sight: Sight, city: City) -> View:
    shown = sight.seat.directs or conspiracy_rules(sight).heat.open
    return {"name": city.name, "here": city.here, **({"heat": city.heat} if shown else {})}


@replies
def city_view(outcome: City, sight: Sight) -> View:
    """One city in full, for the Director alone."""
    if not sight.seat.directs:
        return {}
    history = (each for each in sight.all(HeatChange) if each.city == outcome.id)
    return _known_city(sight, outcome) | {
        "id": outcome.id,
        "visited": bool(outcome.visited),
        "description": outcome.description,
        "population": outcome.population,
        "conflict": outcome.conflict,
        "backdrops": list(outcome.backdrops),
        "hooks": list(outcome.hooks),
        "nodes": [node.name for node in sight.all(Node) if node.city == outcome.id],
        "history": [{"by": each.by, "to": each.to, "reason": each.reason, "session": each.session} for each in history],
    }
