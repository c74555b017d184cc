"""Cities, a conspiracy and powers as TOML: a table for each, in the fields of the command that adds it."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from stakeout.exchange.arrivals import Haul, Piece
from stakeout.exchange.house_rule_files import as_toml, parsed_toml
from stakeout.exchange.limits import MOST_STAT_BLOCKS
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.exact import sheet_of
from stakeout.exchange.text import plain_spaces, quoted
from stakeout.rules.characters.traits import PowerFields, WeaknessFields, power_from, weakness_from
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Link, Node, conspiracy_rules
from stakeout.rules.conspiracy.vampyramid import VAMPYRAMID, Vampyramid, tiers_of
from stakeout.rules.kernel.faults import refusal_for
from stakeout.rules.kernel.names import listed, name_key
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.library import Entry
from stakeout.views.core.telling import counted

Rows = dict[str, dict[str, Any]]
KINDS = ("city", "node", "response", "opponent", "power", "weakness")
_TABLE = re.compile(rf"(?m)^[ \t]*+\[(?:{'|'.join(KINDS)})(?:\.[^\n]*)?\][ \t]*+(?:#[^\n]*+)?$")
_LINES = {"reports_to": "command", "leads_to": "trail"}


def is_setting(text: str) -> bool:
    return bool(_TABLE.search(text))


def _tables(text: str) -> dict[str, Rows]:
    tables = parsed_toml(plain_spaces(text))
    tables.pop("group", None)
    for kind, rows in tables.items():
        require(kind in KINDS, f"The file has {quoted(kind)}. It may hold {listed(KINDS)} tables.", "invalid")
        sound = isinstance(rows, dict) and all(isinstance(row, dict) for row in rows.values())
        require(sound, f'Give each {kind} a heading with its name, such as [{kind}."Its name"].', "invalid")
        for name, row in rows.items():
            for key in row.keys() & {"do", "name", "as", "id", "count"}:
                raise Refusal("invalid", f"The {kind} {quoted(name)} cannot have {quoted(key)}.")
    return {kind: tables.get(kind, {}) for kind in KINDS}


def traits_in(sight: Sight, text: str) -> list[Entry]:
    """Its powers and weaknesses, checked against this game."""
    tables, entries = _tables(text), []
    for kind in ("power", "weakness"):
        for name, row in tables[kind].items():
            fields = {key: value for key, value in row.items() if key != "also"}
            try:
                if kind == "power":
                    power_from(sight, PowerFields.model_validate(fields | {"name": name}))
                else:
                    weakness_from(sight, WeaknessFields.model_validate(fields | {"name": name}))
            except (ValidationError, Refusal) as error:
                cause = error if isinstance(error, Refusal) else refusal_for(error)
                raise Refusal("invalid", f"The {kind} {quoted(name)} cannot be used: {cause.message}") from None
            entries.append(Entry(kind, name, fields, summary=fields.get("text", ""), also=tuple(_names(row, "also"))))
    return entries


def _names(row: dict[str, Any], key: str) -> list[str]:
    value = row.get(key, [])
    return [str(each) for each in (value if isinstance(value, list) else [value])]


def read_setting(haul: Haul, source: Source) -> None:
    sight, tables = haul.sight, _tables(source.text)
    if traits := traits_in(sight, source.text):
        haul.traits += traits
    if tables["city"] or tables["node"] or tables["response"]:
        conspiracy_rules(sight, "cities or conspiracy")
    cities = _new(haul, tables["city"], (city.name for city in sight.all(City)))
    commands = [{"do": "city.add", "name": name, **row} for name, row in cities.items()]
    people = {name: row for name, row in tables["opponent"].items() if "node" in row}
    if tables["node"] or tables["response"]:
        commands += [*_conspiracy(haul, tables["node"], people), *_responses(sight, tables["response"])]
        counts = [(tables["node"], "node", "nodes"), (people, "person", "people"), (tables["city"], "city", "cities")]
        summary = listed(counted(len(rows), *words) for rows, *words in counts if rows)
        haul.pieces += [Piece("conspiracy", source.stem or "A conspiracy", summary, commands)] * bool(commands)
    else:
        haul.pieces += [Piece("city", it["name"], str(it.get("description", "")), [it]) for it in commands]
    for name, row in tables["opponent"].items():
        if name not in people or not tables["node"]:
            who = haul.admit(name, quoted(name), str(row.get("kind", "named")), MOST_STAT_BLOCKS)
            require(not who.is_agent, f"{quoted(name)} is an opponent, and cannot be an agent.", "invalid")
            require(isinstance(row.get("ratings", {}), dict), f"{quoted(name)} needs a table of ratings.", "invalid")
            who.ratings, who.notes = row.get("ratings", {}), _names(row, "notes")
            who.fields = {key: value for key, value in row.items() if key not in ("kind", "ratings", "notes", "also")}


def _new(haul: Haul, rows: Rows, taken: Iterable[str]) -> Rows:
    keys = set(map(name_key, taken))
    if had := [name for name in rows if name_key(name) in keys]:
        haul.remarks.append(f"The campaign keeps its own {listed(had)}.")
    return {name: row for name, row in rows.items() if name not in had}


def _conspiracy(haul: Haul, nodes: Rows, people: Rows) -> Iterable[dict[str, Any]]:
    sight = haul.sight
    new = _new(haul, nodes, (node.name for node in sight.all(Node)))
    for name, row in new.items():
        yield {"do": "node.add", "name": name, **{key: value for key, value in row.items() if key not in _LINES}}
    for name, row in nodes.items():
        for key, kind in _LINES.items():
            onward = (to for to in _names(row, key) if name in new or to in new)
            yield from ({"do": "node.link", "name": name, "to": to, "kind": kind} for to in onward)
    for name, row in _new(haul, people, (who.name for who in sight.known())).items():
        unrated = dict.fromkeys(conspiracy_rules(sight).nodes.abilities, 0) if "ratings" in row else {}
        ratings = row.get("ratings", {})
        yield {
            "do": "npc.add",
            "name": name,
            **row,
            "ratings": unrated | ratings if isinstance(ratings, dict) else ratings,
        }


def _responses(sight: Sight, rows: Rows) -> Iterable[dict[str, Any]]:
    """They take the place of the stock Vampyramid, and only add to one that the campaign has used or changed."""
    held = {name_key(each.name): each.name for tier in tiers_of(sight) for each in tier} if rows else {}
    if not sight.get(Vampyramid, VAMPYRAMID):
        yield from ({"do": "response.remove", "name": name} for name in held.values())
        held = {}
    yield from ({"do": "response.add", "name": name, **row} for name, row in rows.items() if name_key(name) not in held)


def _written(what: str, tables: dict[str, Rows]) -> str:
    filled = {
        kind: {
            name: {key: value for key, value in row.items() if value not in ("", [], {}, None)}
            for name, row in rows.items()
        }
        for kind, rows in tables.items()
        if rows
    }
    return f"# {what} for Stakeout.\n{as_toml(filled)}"


def _city(city: City) -> dict[str, Any]:
    texts = {key: getattr(city, key) for key in ("description", "population", "conflict")}
    return texts | {"backdrops": list(city.backdrops), "hooks": list(city.hooks)}


def write_city(city: City) -> str:
    return _written("A city", {"city": {city.name: _city(city)}})


def write_trait(kind: str, fields: dict[str, Any]) -> str:
    return _written(f"A {kind}", {kind: {fields["name"]: {key: it for key, it in fields.items() if key != "name"}}})


def write_conspiracy(sight: Sight) -> str:
    """As it was prepared: nothing is revealed, taken down or used."""
    conspiracy_rules(sight)
    nodes = {node.id: node for node in sorted(sight.all(Node), key=lambda node: (-node.level, node.place))}
    require(nodes, "The conspiracy has no nodes yet.")
    cities = {city.id: city for city in sight.all(City) if any(node.city == city.id for node in nodes.values())}

    def node_row(node: Node) -> dict[str, Any]:
        links = [link for link in sight.all(Link) if link.source == node.id]
        lines = {key: [nodes[it.target].name for it in links if it.kind == kind] for key, kind in _LINES.items()}
        city = sight.state.name_of(node.city)
        return {"level": node.level, "notes": node.notes, "summary": node.summary, "city": city} | lines

    people = [who for who in sight.known() if who.node in nodes]
    responses = {
        it.name: {"tier": tier, "meaning": it.meaning, "creature": it.creature, "node": sight.state.name_of(it.node)}
        for tier, row in enumerate(tiers_of(sight) if sight.get(Vampyramid, VAMPYRAMID) else (), 1)
        for it in row
    }
    tables = {
        "city": {city.name: _city(city) for city in cities.values()},
        "node": {node.name: node_row(node) for node in nodes.values()},
        "opponent": {who.name: {"node": nodes[who.node].name} | sheet_of(sight, who) for who in people},
        "response": responses,
    }
    return _written("A conspiracy", tables)
