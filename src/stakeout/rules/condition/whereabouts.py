"""Who is here tonight, and which year each traveller is in."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

DEEP_TIME = 14_000_000_000
CUT = "cut"
_YEAR = re.compile(r"(?:ad|ce)?(?P<minus>[-−])?(?P<digits>[0-9]{1,12})(?:(?P<before>bce?)|ad|ce)?")


def read_year(text: str) -> int:
    """From such as "391 CE", "AD 391", "70 B.C." or "65,000,000 BCE". BCE is negative."""
    found = _YEAR.fullmatch(re.sub(r"[\s,]|\.(?![0-9])", "", text.casefold()))
    if found is None:
        raise ValueError("write it like 1761, 391 CE or 70 BCE")
    return -int(found["digits"]) if found["minus"] or found["before"] else int(found["digits"])


def _as_number(year: object) -> object:
    return (read_year(year) if year.strip() else None) if isinstance(year, str) else year


def _not_zero(year: int) -> int:
    if not year:
        raise ValueError("there is no year 0, since after 1 BCE comes 1 CE")
    return year


_Year = Annotated[int, Field(ge=-DEEP_TIME, le=DEEP_TIME), AfterValidator(_not_zero)]
Year = Annotated[_Year, BeforeValidator(_as_number, json_schema_input_type=int | str)]
OptionalYear = Annotated[_Year | None, BeforeValidator(_as_number, json_schema_input_type=int | str | None)]
"""A number, or text for `read_year`. Empty text is no year."""


class Trip(Record, stored_as="trip"):
    """A negative `year` is BCE. `when` adds the day or the hour, in the table's own words."""

    year: int
    when: str
    where: str
    travellers: tuple[str, ...]
    mission: int
    scene: int


class Cut(Record, stored_as="cut"):
    """The year that the GM has turned to, until the scene ends."""

    year: int
    where: str = ""


def last_trip(sight: Sight, who: Character) -> Trip | None:
    return next((trip for trip in reversed(list(sight.all(Trip))) if who.id in trip.travellers), None)


def year_of(sight: Sight, who: Character) -> int | None:
    trip = last_trip(sight, who)
    return trip.year if trip else None


def apart(sight: Sight, one: Character, other: Character) -> bool:
    """Whoever has not travelled is wherever the story needs."""
    here, there = year_of(sight, one), year_of(sight, other)
    return None not in (here, there) and here != there


def require_together(sight: Sight, who: Character, other: Character) -> None:
    """The GM may reach across the years. A player is not told where an opponent has gone."""
    if not sight.seat.directs and apart(sight, who, other):
        gone = "in another year" if other.is_agent else "not here"
        raise Refusal("not_allowed", f"{sight.name(other)} is {gone}, and out of {sight.name(who)}'s reach.")


def attending(sight: Sight) -> list[Character]:
    """The agents whose players are here tonight."""
    return [agent for agent in sight.agents() if not agent.away]


def parties(sight: Sight) -> dict[int, list[Character]]:
    """The living agents who are here tonight and have travelled, by year: the latest to arrive first."""
    trips = list(sight.all(Trip))
    unplaced = {agent.id: agent for agent in attending(sight) if is_alive(sight, agent)} if trips else {}
    found: dict[int, list[Character]] = {}
    for trip in reversed(trips):
        if not unplaced:
            break
        if arrived := [unplaced.pop(each) for each in trip.travellers if each in unplaced]:
            found.setdefault(trip.year, []).extend(arrived)
    return found


def story_year(sight: Sight) -> int | None:
    """The year that the GM has turned to, if anyone is there; or else that of the latest to arrive anywhere."""
    years, cut = parties(sight), sight.get(Cut, CUT)
    return cut.year if cut and cut.year in years else next(iter(years), None)


def those_there(sight: Sight) -> list[Character]:
    """The agents who are here tonight, less those known to be in another year than the story."""
    year = story_year(sight)
    return [agent for agent in attending(sight) if year is None or year_of(sight, agent) in (None, year)]


def every_agent(sight: Sight) -> list[Character]:
    """Whom a command means when it names nobody. The years count only once the GM has turned to one."""
    return those_there(sight) if sight.get(Cut, CUT) else attending(sight)
