"""The bar, which `/` opens on any screen: it finds anything, and plays a typed line."""

from typing import Annotated
from urllib.parse import urlencode

from pydantic import Field

from stakeout.rules.casework.dossier import Clue, Handout
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.preview import preview_view
from stakeout.views.finding.engine import Doc
from stakeout.views.finding.search import found, hit_view
from stakeout.views.finding.typed import MOST_MEANINGS, completions, meanings
from stakeout.views.reference.lookup import rules_view
from stakeout.web.panel import AT_THE_TABLE, EVERYONE, SCREEN_OF_ROLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit

MOST_SHOWN = 14
PATIENCE = 0.02
"""Seconds for reading a long log. The bar shows what it has, and asks again."""
HEADERS = [f"{screen}.header" for screen in SCREEN_OF_ROLE.values()]
PAGES = {
    "scene": ("operation", "scene"),
    "operation": ("operation", "operation"),
    "node": ("conspyramid", "node"),
    "city": ("cities", "city"),
}
DIALOGS = {"person": ("person", "who"), "agent": ("person", "who"), "encounter": ("encounter", "name")}
"""Where the Director is taken by a kind of hit, and the argument that takes its key. Any other opens in place."""


def _way_to(sight: Sight, doc: Doc) -> Data:
    if doc.kind in PAGES:
        return {"href": f"{PAGES[doc.kind][0]}?{urlencode({PAGES[doc.kind][1]: doc.key})}"}
    if doc.kind in DIALOGS:
        return {"dialog": DIALOGS[doc.kind][0], "arguments": {DIALOGS[doc.kind][1]: doc.key}}
    if sight.get(Clue, doc.key) or sight.get(Handout, doc.key):
        return {"dialog": doc.kind, "arguments": {"name": doc.key}}
    return {"href": f"log?before={int(doc.key) + 1}"} if doc.kind == "log" else {}


def _hits(sight: Sight, search: str) -> Data:
    docs, whole = found(sight, search, PATIENCE)
    articles = {article["title"]: article for article in rules_view(sight)}
    hits = [
        hit_view(doc, search)
        | {"whole": doc.text, "article": articles.get(doc.name) if doc.kind == "rule" else None}
        | (_way_to(sight, doc) if sight.seat.directs else {})
        for doc in docs[:MOST_SHOWN]
    ]
    return {"hits": hits, "reading": not whole, "articles": [] if search else list(articles.values())}


def _act(sight: Sight, meaning: Data) -> Data:
    try:
        return meaning | preview_view(sight, meaning["command"])
    except Refusal as refusal:
        return meaning | {"refusal": refusal.message}


def _acts(sight: Sight, line: str) -> Data:
    try:
        acts = [_act(sight, each) for each in meanings(sight, line)[:MOST_MEANINGS]]
    except Refusal as refusal:
        return {"acts": [], "problem": refusal.message, "endings": completions(sight, line)}
    return {"acts": acts, "endings": completions(sight, line)}


def results(visit: Visit, search: Annotated[str, Field(max_length=2000)] = "") -> Data:
    sight, line = visit.sight, search.strip()
    acts = _acts(sight, search) if line and sight.seat.role in AT_THE_TABLE else {"acts": []}
    return {"search": line, "one_word": len(line.split()) == 1, **acts, **_hits(sight, line[:300])}


PANEL = Panel(
    regions=[Region("lookup", HEADERS, "lookup/button.html", lambda _: {}, order=85)],
    fragments=[Fragment("lookup", "lookup/results.html", results, EVERYONE)],
    scripts=["lookup.js"],
)
