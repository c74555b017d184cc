"""The rules lookup, which `/` opens on any screen."""

from typing import Annotated

from pydantic import Field

from stakeout.views.reference.lookup import rules_view
from stakeout.web.panel import EVERYONE, SCREEN_OF_ROLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

MOST_RESULTS = 8
HEADERS = [f"{screen}.header" for screen in SCREEN_OF_ROLE.values()]


def results(visit: Visit, search: Annotated[str, Field(max_length=300)] = "") -> Data:
    articles = rules_view(visit.sight, search)
    return {"search": search.strip(), "articles": articles[:MOST_RESULTS] if search.strip() else articles}


PANEL = Panel(
    regions=[Region("lookup", HEADERS, "lookup/button.html", lambda _: {}, order=85)],
    fragments=[Fragment("lookup", "lookup/results.html", results, EVERYONE)],
    scripts=["lookup.js"],
)
