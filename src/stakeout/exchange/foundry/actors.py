"""From Foundry's actors to agents and opponents."""

from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul, split_points
from stakeout.exchange.foundry.documents import Document, text_of
from stakeout.exchange.foundry.weapons import Bonuses, bonuses_of, place_unused_bonuses, read_weapon
from stakeout.exchange.limits import MOST_ITEMS
from stakeout.exchange.text import one_line, quoted
from stakeout.rules.condition.assets import AssetKind
from stakeout.rules.kernel.names import listed, name_key
from stakeout.rules.kernel.refusal import Refusal, require

_SLOTS = {-1: ("background", "former_profession", "occupation"), 0: ("drive",), 1: ("previous_patron",)}
_ASSETS: tuple[AssetKind, ...] = ("cover", "contact")
_LONG_NOTES = ("Covers", "Contacts", "Trust")
_ABILITIES = ("generalability", "investigativeability")
_UNTOUCHED = {"buildPoints": 28, "hitThreshold": 3}
"""What Foundry gives every new agent, and never works out."""
_OPPONENT_STATS = {"alertness": "alertness", "stealth": "stealth"}
_OPPONENT_BONUSES = {"combatBonus": "attack_bonus", "damageBonus": "damage_bonus"}


def read_actors(haul: Haul, parsed: object) -> None:
    """One actor, or a list of them."""
    for fields in parsed if isinstance(parsed, list) else [parsed]:
        if not isinstance(fields, dict) or not fields.keys() & {"system", "data", "items"}:
            raise Refusal("invalid", "This JSON is neither a Foundry actor nor a Stakeout export.")
        actor = Document(fields, text_of(fields.get("name")) or "the actor")
        if actor.type == "party":
            haul.remarks.append(f"{quoted(actor.name)} is a party, which holds no character. Export each actor in it.")
        else:
            _read_actor(haul, actor)
    require(haul.arrivals, " ".join(haul.remarks) or "The file holds no actors.", "invalid")


def _read_actor(haul: Haul, actor: Document) -> None:
    require(actor.name, "The actor has no name. Give it one, and export it again.", "invalid")
    found = f"{quoted(actor.name)} is of type {quoted(actor.text('type'))}"
    require(actor.type in ("pc", "npc"), f"{found}. Only a GUMSHOE actor of type pc or npc imports.", "invalid")
    who = haul.admit(actor.name, "The actor", "agent" if actor.type == "pc" else "named")
    items = _items(actor)
    unused = _unused_abilities(haul, items)
    if unused:
        who.remarks.append(f"Unknown here and rated 0, so left out: {listed(quoted(item.name) for item in unused)}.")
        items = [item for item in items if not any(item is each for each in unused)]
    for item in items:
        if item.type in _ABILITIES:
            _ability(haul, who, item)
    _resources(haul, who, actor.system.inner("resources"))
    _stats(haul, who, actor.system)
    _notes(haul, who, actor.system)
    _unspent_assets(haul, who)
    bonuses = bonuses_of(haul, (item for item in items if item.type in _ABILITIES))
    for item in items:
        _other_item(haul, who, item, bonuses)
    place_unused_bonuses(haul, who, bonuses)
    if effects := [
        text_of(each.get("name") or each.get("label")) for each in actor.listed("effects") if isinstance(each, dict)
    ]:
        who.keep_in_notes("Effects", listed(effects))


def _items(actor: Document) -> list[Document]:
    too_many = f"{actor.whose} has more than {MOST_ITEMS:,} items, which is the limit."
    require(len(actor.listed("items")) <= MOST_ITEMS, too_many, "invalid")
    items = []
    for number, fields in enumerate(actor.listed("items"), 1):
        name = text_of(fields.get("name")) if isinstance(fields, dict) else ""
        require(name, f"In {actor.whose}, item {number} has no name.", "invalid")
        items.append(Document(fields, f"{actor.whose}'s {one_line(name)}"))
    return items


def _unused_abilities(haul: Haul, items: list[Document]) -> list[Document]:
    """Foundry gives each new actor every ability of its world, and those of another game would clutter ours."""
    wielded = {name_key(item.system.text("ability")) for item in items if item.type == "weapon"}
    unknown = (item for item in items if item.type in _ABILITIES and not haul.known_ability(item.name))
    return [
        item
        for item in unknown
        if item.system.number("rating") == 0 and not item.system.number("pool") and name_key(item.name) not in wielded
    ]


def _ability(haul: Haul, who: Arrival, item: Document) -> None:
    system = item.system
    rating = system.number("rating", least=0)
    require(rating is not None, f"{item.whose} has no rating.", "invalid")
    rating, pool = rating or 0, system.number("pool")
    pool = rating if pool is None else pool
    group = system.text("categoryId") or system.text("category")
    ability = haul.ability(item.name, investigative=item.type == "investigativeability", group=group)
    if who.ratings.get(ability):
        who.keep_in_notes(item.name, f"{pool}/{rating}", "the actor has it twice")
    else:
        haul.rate(who, ability, rating, pool)
    specialities = filter(None, map(text_of, system.listed("specialities")))
    if names := [who.fitted(ability, name, LONGEST_NAME) for name in specialities]:
        who.set_in("specialities", ability, names)


def _resources(haul: Haul, who: Arrival, resources: Document) -> None:
    """They mirror the items for a token's bars, so they count only where the item is missing."""
    for ability in haul.rules.vitals:
        bar = resources.inner(ability.lower())
        if ability not in who.ratings and (rating := bar.number("max", least=0)):
            pool = bar.number("value")
            haul.rate(who, ability, rating, rating if pool is None else pool)


def _unspent_assets(haul: Haul, who: Arrival) -> None:
    """Foundry fills a pool by refreshing it, so one that never refreshes is at 0 until someone types in it."""
    for kind, ability in haul.rules.abilities.paid_from.items():
        rating = who.ratings.get(ability)
        spent = who.fields.get(f"{kind}s") or rating != haul.rules.build.free.get(ability)
        if rating and not who.pools[ability] and not spent:
            who.pools[ability] = rating
            who.remarks.append(
                f"{ability} {rating} has a pool of 0 in the file and has paid for nothing, so it is full."
            )


def _other_item(haul: Haul, who: Arrival, item: Document, bonuses: Bonuses) -> None:
    notes = item.system.text("notes")
    if item.type == "equipment":
        who.add("gear", who.fitted(item.name, f"{item.name}: {notes}" if notes else item.name))
        return
    if item.type == "weapon":
        read_weapon(haul, who, item, bonuses)
    elif item.type == "personaldetail":
        _detail(haul, who, item.system.number("slotIndex"), item.name)
    elif item.type not in _ABILITIES:
        rating = item.system.fields.get("rating")
        said = item.name if rating is None else f"{item.name} {rating}"
        who.keep_in_notes(said, notes or item.text("type"), f"items of type {quoted(item.text('type'))} have no place")
        return
    if notes:
        who.keep_in_notes(item.name, notes)


def _detail(haul: Haul, who: Arrival, slot: int | None, text: str) -> None:
    details = haul.rules.build.details
    key = next((key for key in _SLOTS.get(-2 if slot is None else slot, ()) if key in details), None)
    if key and who.is_agent:
        held = who.fields.get("details", {}).get(key)
        if name_key(text) != name_key(held or ""):
            who.set_in("details", key, who.fitted(details[key], f"{held}, {text}" if held else text))
    else:
        who.keep_in_notes("Personal detail", text, f"{quoted(text)} has no place on the sheet")


def _stats(haul: Haul, who: Arrival, system: Document) -> None:
    stats = system.inner("stats")
    threshold = stats.number("hitThreshold", least=0) or system.number("hitThreshold", least=0)
    if threshold and not (who.is_agent and threshold == _UNTOUCHED["hitThreshold"]):
        haul.pin_hit_threshold(who, threshold)
    if armor := stats.number("armor"):
        who.fields["armor"] = abs(armor)
    used = {"hitThreshold", "armor"}
    if who.is_agent:
        points = system.number("buildPoints") or 0
        who.fields["build_points"] = 0 if points == _UNTOUCHED["buildPoints"] else max(points, 0)
        if points < 0:
            who.keep_in_notes("Build points", str(points), "they are below 0")
    else:
        used |= {*_OPPONENT_STATS, "stabilityLoss"}
        who.fields |= {ours: stats.number(theirs) or 0 for theirs, ours in _OPPONENT_STATS.items()}
        who.fields |= {ours: system.number(theirs) or 0 for theirs, ours in _OPPONENT_BONUSES.items()}
        _monster(haul, who, abs(stats.number("stabilityLoss") or 0))
    for key, value in stats.fields.items():
        if value and key not in used:
            who.keep_in_notes(key, str(value))


def _monster(haul: Haul, who: Arrival, loss: int) -> None:
    monstrous = haul.rules.abilities.monstrous
    if loss or who.ratings.get(monstrous):
        who.kind, who.fields["monster"] = "monster", {"stability_loss": loss}
        who.remarks.append(f"It comes in as a monster, since it has {'a Stability loss' if loss else monstrous}.")


def _notes(haul: Haul, who: Arrival, system: Document) -> None:
    secret = system.text("gmNotes")
    who.notes[:0] = filter(None, (system.text("notes"), "" if who.is_agent else secret))
    if secret and who.is_agent:
        who.keep_secret("GM notes", secret)
    # Before personal details were items, they were these plain fields.
    older = [system.text("occupation"), *map(text_of, system.listed("shortNotes"))]
    for slot, text in enumerate(older, -1):
        if text:
            _detail(haul, who, slot, text)
    has_assets = who.is_agent and haul.rules.conspiracy
    for index, text in enumerate(map(text_of, system.listed("longNotes"))):
        lines = [line for line in text.splitlines() if line.strip()]
        why = ""
        if has_assets and index < len(_ASSETS):
            for written in filter(None, map(split_points, lines)):
                who.add_asset(_ASSETS[index], *written)
            lines = [line for line in lines if not split_points(line)]
            why = f"{quoted(lines[0])} has no points in brackets, which a {_ASSETS[index]} needs" if lines else ""
        if lines:
            label = _LONG_NOTES[index] if has_assets and index < len(_LONG_NOTES) else f"Long note {index + 1}"
            who.keep_in_notes(label, "\n".join(lines), why)
    for text in filter(None, map(text_of, system.listed("hiddenShortNotes"))):
        who.remarks.append(f"The hidden note {quoted(text)} is left out, since the player can read an agent's notes.")
