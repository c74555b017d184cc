"""What can be found. The Director's documents come from the records, and a player's from that player's views."""

from collections.abc import Iterator

from stakeout.rules.casework.casebook import Finding, casebook
from stakeout.rules.casework.dossier import Clue, Handout, Operation, Scene
from stakeout.rules.casework.notes import notes_for
from stakeout.rules.characters.files import FileLine
from stakeout.rules.characters.stage import person
from stakeout.rules.combat.encounters import Encounter
from stakeout.rules.condition.assets import Asset
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import TABLE
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.counters import counters_view
from stakeout.views.casework.notes import note_view
from stakeout.views.characters.people import person_view
from stakeout.views.conspiracy.conspyramid import conspiracy_view
from stakeout.views.conspiracy.heat import heat_view
from stakeout.views.finding.engine import Doc
from stakeout.views.finding.search import common_source, source

PERSON, ON_STAGE, BIT_PART = 1.3, 1.5, 0.6
"""Weights. A name is most often a person's, and of a mook only while it is on stage."""


def _joined(*parts: object) -> str:
    return " · ".join(part for part in parts if part and isinstance(part, str))


@source
def agents(sight: Sight) -> Iterator[Doc]:
    """Apart from other people, because their sheets change with every roll."""
    return (_agent(sight, who) for who in reversed(sight.where(Character, "is_agent", True)) if sight.knows_of(who))


@common_source
def people(sight: Sight) -> Iterator[Doc]:
    """Latest first. Retired extras of one name are one hit: mooks, or for a player those who have no file."""
    known, on_file = (
        [each for each in sight.where(Character, "is_agent", False) if sight.knows_of(each)],
        {it.who for it in sight.all(FileLine)},
    )
    distinct: dict[tuple[bool, str], Character] = {}
    for who in known if sight.seat.directs else sorted(known, key=lambda each: person(sight, each).met):
        extra = who.retired and (who.kind == "mook" if sight.seat.directs else who.id not in on_file)
        distinct[extra, sight.name(who) if extra else who.id] = who
    docs = [_opponent(sight, who) for who in reversed(distinct.values())]
    return iter(docs if sight.seat.directs else sorted(set(docs), key=lambda doc: (doc.name, doc.text)))


def _agent(sight: Sight, who: Character) -> Doc:
    text = _joined(
        who.retired and "Retired", who.player, *who.details.values(), *who.gear, sight.plays(who) and who.notes
    )
    return Doc("agent", who.name, text, who.player, who.id, weight=PERSON if who.retired else ON_STAGE)


def _opponent(sight: Sight, who: Character) -> Doc:
    seen, secret = person_view(sight, who), sight.seat.directs
    last = seen["last_seen"]
    where = (
        "On stage"
        if seen["on_stage"]
        else last and _joined(f"Last seen in game session {last['session']}", last["scene"])
    )
    label = _joined(seen["role"], who.alias) if secret else ""
    text = _joined(
        who.retired and "Retired", label, where, secret and seen["node"], secret and who.notes, *seen["file"]
    )
    weight = ON_STAGE if seen["on_stage"] else BIT_PART if secret and who.kind == "mook" else PERSON
    return Doc("person", sight.name(who), text, label, who.id if secret else "", weight=weight)


@source
def scenes(sight: Sight) -> Iterator[Doc]:
    if sight.seat.directs:
        for scene in reversed(list(sight.all(Scene))):
            yield Doc("scene", scene.name, _joined(scene.read_aloud, scene.notes), key=scene.id, weight=1.2)
        yield from (Doc("operation", each.name, each.notes, key=each.id, weight=1.1) for each in sight.all(Operation))
        yield from (Doc("encounter", each.name, each.notes, key=each.id) for each in sight.all(Encounter))


@common_source
def clues(sight: Sight) -> Iterator[Doc]:
    if not sight.seat.directs:
        yield from map(_finding, reversed(casebook(sight, None)))
        return
    for clue in reversed(list(sight.all(Clue))):
        # A title that is only the start of the text counts as text.
        titled = not " ".join(clue.text.split()).startswith(clue.name.removesuffix("…"))
        more = ((1, " ".join(clue.abilities)),)
        yield Doc("clue", clue.name, clue.text, key=clue.id, more=more, titled=titled, weight=1.05)
    yield from (Doc("handout", each.name, each.text, key=each.id) for each in sight.all(Handout))


@source
def clues_of_ones_own(sight: Sight) -> Iterator[Doc]:
    """Apart from the table's, so that players share one index of those."""
    held = casebook(sight, sight.seat.agent) if sight.seat.agent else []
    return (_finding(each) for each in reversed(held) if each.audience != TABLE)


def _finding(it: Finding) -> Doc:
    return Doc(it.kind, it.name, it.text, key=it.public_id, more=((1, it.ability),))


@source
def notes(sight: Sight) -> Iterator[Doc]:
    for note in reversed(notes_for(sight)):
        seen = note_view(note, sight)
        heading = _joined(
            f"Game session {seen['session']}", seen["setting"], not seen["mine"] and f"from {seen['writer']}"
        )
        yield Doc("note", heading, seen["text"], key=seen["id"], weight=2, titled=False)


@source
def conspiracy(sight: Sight) -> Iterator[Doc]:
    if sight.seat.directs:
        yield from (
            Doc("node", it.name, _joined(it.summary, it.notes), key=it.id, weight=1.2) for it in sight.all(Node)
        )
        for city in sight.all(City):
            text = _joined(city.description, city.conflict, *city.backdrops, *city.hooks)
            yield Doc("city", city.name, text, key=city.id, weight=1.2)
    elif sight.rules.conspiracy:
        yield from (Doc("node", each["name"], each["summary"], weight=1.2) for each in conspiracy_view(sight)["nodes"])
        yield from (Doc("city", each["name"], weight=1.2) for each in heat_view(sight)["cities"])


@source
def contacts(sight: Sight) -> Iterator[Doc]:
    for asset in sight.all(Asset):
        owner = sight.by_id(asset.owner)
        if owner.is_agent or sight.seat.directs:
            text = _joined(f"{owner.name}'s {asset.kind}", sight.plays(owner) and asset.notes)
            yield Doc(asset.kind, asset.name, text, weight=1.2)


@source
def counters(sight: Sight) -> Iterator[Doc]:
    return (Doc("counter", each["name"], each["text"]) for each in counters_view(sight))
