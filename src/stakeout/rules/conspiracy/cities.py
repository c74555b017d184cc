"""Quick cities, and which one the team is in."""

from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.command import Command, Line, Name, Text, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

MOST_CITIES = 100


class City(Record, stored_as="city"):
    """Players know nothing of it until the team has been there. `visited` orders the cities by first arrival."""

    name: str
    heat: int
    description: str = ""
    population: str = ""
    conflict: str = ""
    backdrops: tuple[str, ...] = ()
    hooks: tuple[str, ...] = ()
    visited: int = 0
    here: bool = False


def find_city(sight: Sight, name: str | None) -> City:
    """The city with this name, or without one the city that the team is in."""
    conspiracy_rules(sight, "cities or Heat")
    if name:
        return find(name, ((city.name, city) for city in sight.all(City)), "city")
    if city := current_city(sight):
        return city
    raise Refusal(
        "not_allowed", "The team is in no city. Choose one, or add one and move the team there.", field="city"
    )


def city_id(sight: Sight, name: str) -> str:
    return find_city(sight, name).id if name else ""


def current_city(sight: Sight) -> City | None:
    return next((city for city in sight.all(City) if city.here), None)


class AboutCity(Command):
    name: Name


class CityFields(AboutCity):
    description: Text = ""
    population: Line = ""
    conflict: Line = ""
    backdrops: Annotated[list[Line], Field(max_length=20)] = []
    hooks: Annotated[list[Line], Field(max_length=20)] = []


def _given(order: CityFields) -> dict[str, Any]:
    texts = {field: getattr(order, field) for field in ("description", "population", "conflict") if order.given(field)}
    return texts | {
        each: tuple(filter(None, getattr(order, each))) for each in ("backdrops", "hooks") if order.given(each)
    }


@command("city.add")
def add_city(play: Play, order: CityFields) -> City:
    """Sketch a city. It starts at the lowest Heat."""
    least = conspiracy_rules(play, "cities or Heat").heat.least
    require(len(play.state.table(City)) < MOST_CITIES, f"A campaign holds {MOST_CITIES} cities. Remove one.")
    require_unused(order.name, (city.name for city in play.all(City)))
    city = play.put(City(play.new_id("city"), order.name, least, **_given(order)))
    play.tell("prepared", what=city, how="is sketched", audience=NOBODY)
    return city


class EditCity(CityFields):
    rename: Name | None = None


@command("city.edit")
def edit_city(play: Play, order: EditCity) -> City:
    """Change the fields given, or `rename` a city."""
    city = find_city(play, order.name)
    require_unused(order.rename or city.name, (other.name for other in play.all(City) if other.id != city.id))
    play.tell("prepared", what=city, how="is revised", audience=NOBODY)
    return play.update(city, name=order.rename or city.name, **_given(order))


@command("city.remove")
def remove_city(play: Play, order: AboutCity) -> None:
    """Erase a city, and its Heat with it."""
    city = find_city(play, order.name)
    play.tell("prepared", what=city, how="is erased", audience=NOBODY)
    play.remove(city)


@command("city.enter")
def enter_city(play: Play, order: AboutCity) -> City:
    """Move the team to a city. Players then know its name and its Heat."""
    city = find_city(play, order.name)
    if left := current_city(play):
        play.update(left, here=False)
    play.tell("city_entered", city=city)
    return play.update(city, here=True, visited=city.visited or max(each.visited for each in play.all(City)) + 1)
