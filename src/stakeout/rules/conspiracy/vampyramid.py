"""The Vampyramid: the conspiracy's responses by tier, which have been used, and which come next."""

from dataclasses import dataclass

from stakeout.rules.conspiracy.conspyramid import LEVELS, conspiracy_rules
from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

VAMPYRAMID = "vampyramid"


@dataclass(frozen=True, slots=True)
class Response:
    id: str
    name: str
    meaning: str = ""
    creature: str = ""
    node: str = ""
    """The node that would carry it out."""


Tiers = tuple[tuple[Response, ...], ...]


class Vampyramid(Record, stored_as="vampyramid"):
    """A campaign keeps a copy of its own from the first time that it changes or uses the stock one."""

    tiers: Tiers


class Firing(Record, stored_as="firing"):
    """One use of a response. `target` is an id, and `source` is set when it was that agent's Solace or the like."""

    response: str
    session: int
    operation: int
    target: str = ""
    source: str = ""
    node: str = ""
    notes: str = ""


def tiers_of(sight: Sight) -> Tiers:
    kept = sight.get(Vampyramid, VAMPYRAMID)
    return kept.tiers if kept else stock_tiers(sight)


def stock_tiers(sight: Sight) -> Tiers:
    stock = conspiracy_rules(sight, "Vampyramid").responses
    return tuple(
        tuple(Response(name_key(each.name), each.name, each.meaning, each.creature) for each in stock if each.tier == n)
        for n in range(1, LEVELS + 1)
    )


def find_response(sight: Sight, name: str) -> Response:
    return find(name, ((each.name, each) for tier in tiers_of(sight) for each in tier), "response")


def directly_above(tiers: Tiers, tier: int, place: int) -> tuple[Response, ...]:
    """The one or two responses that rest on this one. Both numbers count from 0."""
    return tiers[tier + 1][max(0, place - 1) : place + 1] if tier + 1 < len(tiers) else ()


def suggested(sight: Sight) -> list[Response]:
    """Unused responses on the tiers reached, and those directly above a used one: lowest tier first."""
    tiers, used = tiers_of(sight), {firing.response for firing in sight.all(Firing)}
    spots = [(tier, place) for tier, row in enumerate(tiers) for place, each in enumerate(row) if each.id in used]
    reached = max((tier for tier, _ in spots), default=0)
    above = {each.id for spot in spots for each in directly_above(tiers, *spot)}
    return [
        each
        for tier, row in enumerate(tiers)
        for each in row
        if each.id not in used and (tier <= reached or each.id in above)
    ]
