"""The bar, which `/` opens on any screen: it finds anything, and plays a typed line."""

from typing import Annotated
from urllib.parse import urlencode

from pydantic import Field

from stakeout.rules.casework.dossier import Clue, Handout
from stakeout.rules.characters.stage import on_stage
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.preview import preview_view
from stakeout.views.finding.engine import Doc
from stakeout.views.finding.search import found, hit_view
from stakeout.views.finding.typed import MOST_MEANINGS, completions, meanings
from stakeout.views.reference.lookup import rules_view
from stakeout.views.rolls.log import history_view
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
DIALOGS = {
    "person": ("person", "who"),
    "agent": ("person", "who"),
    "encounter": ("encounter", "name"),
    "bestiary": ("library", "saved"),
}
"""Where the Director is taken by a kind of hit, and the argument that takes its key. Any other opens in place."""


def _way_to(sight: Sight, doc: Doc) -> Data:
    if not sight.seat.directs:
        opens = doc.kind == "person" and sight.seat.role in AT_THE_TABLE
        return {"dialog": "person", "arguments": {"who": doc.name}} if opens else {}
    if doc.kind == "agent" and not sight.by_id(doc.key).retired:
        return {"dialog": "character", "arguments": {"who": doc.key}}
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
        | _way_to(sight, doc)
        for doc in docs[:MOST_SHOWN]
    ]
    return {"hits": hits, "reading": not whole, "articles": [] if search else list(articles.values())}


def _step(sight: Sight, meaning: Data) -> Data:
    """It names its entry, so that it takes back what was shown or nothing."""
    verb = meaning["command"]["do"]
    step = (history_view(sight) or {}).get(verb)
    if not step:
        return meaning | {"refusal": f"There is nothing to {verb}."}
    return meaning | {"command": {"do": verb, "entry": step["entry"]}, "lines": [step["text"]]}


def _is_at_hand(sight: Sight, meaning: Data) -> bool:
    named = (meaning["command"].get(field) for field in ("who", "target"))
    return all(
        who.is_agent or on_stage(sight, who) for who in (sight.character(it) for it in named if isinstance(it, str))
    )


def _act(sight: Sight, meaning: Data) -> Data:
    if meaning["command"]["do"] in ("undo", "redo"):
        return _step(sight, meaning)
    try:
        return meaning | preview_view(sight, meaning["command"])
    except Refusal as refusal:
        return meaning | {"refusal": refusal.message}


def _acts(sight: Sight, line: str) -> Data:
    try:
        meant = meanings(sight, line, forgiving=True)
    except Refusal as refusal:
        return {"acts": [], "problem": refusal.message, "endings": completions(sight, line)}
    at_hand = [each for each in meant if _is_at_hand(sight, each)]
    acts = [_act(sight, each) for each in [*at_hand, *(it for it in meant if it not in at_hand)][:MOST_MEANINGS]]
    return {"acts": acts, "unsure": len(meant) > 1 and len(at_hand) != 1, "endings": completions(sight, line)}


def results(visit: Visit, search: Annotated[str, Field(max_length=2000)] = "") -> Data:
    sight, line = visit.sight, search.strip()
    acts = _acts(sight, search) if line and sight.seat.role in AT_THE_TABLE else {"acts": []}
    return {"search": line, "one_word": len(line.split()) == 1, **acts, **_hits(sight, line[:300])}


PANEL = Panel(
    regions=[Region("lookup", HEADERS, "lookup/button.html", lambda _: {}, order=85)],
    fragments=[Fragment("lookup", "lookup/results.html", results, EVERYONE)],
    scripts=["lookup.js"],
)
