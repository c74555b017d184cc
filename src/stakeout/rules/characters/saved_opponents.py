"""Copying an opponent, and keeping one to use again."""

from typing import Annotated, Any

from pydantic import Field, ValidationError

from stakeout.rules.characters.library import by_name
from stakeout.rules.characters.roster import AddOpponent, add_opponents, drawn_from_node, join_the_mob
from stakeout.rules.characters.sheet_fields import SheetFields
from stakeout.rules.characters.traits import arms
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Name, OptionalName, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.faults import refusal_for
from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.numbering import free_name
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.state import Record
from stakeout.rulesets.library import Entry
from stakeout.rulesets.library.fitted import library_of

MOST_SAVED = 200

_WHAT_IT_IS = (
    *("specialities", "notes", "node", "alertness", "stealth", "monster", "hit_threshold", "armor", "modifiers"),
    *("gear", "trained", "attack_bonus", "damage_bonus", "attack_pattern", "own_attacks"),
)
"""The fields that a copy takes as they are. The rest tell what has happened to the original."""

Count = Annotated[int, Field(ge=1, le=100)]


class SavedOpponent(Record, stored_as="saved_opponent"):
    name: str
    sheet: Character


def _opponent(play: Play, name: str) -> Character:
    who = play.character(name)
    require(not who.is_agent, f"{who.name} is an agent, and this is for opponents.")
    return who


def _saved(play: Play, name: str) -> SavedOpponent:
    return find(name, ((each.name, each) for each in play.all(SavedOpponent)), "saved opponent")


def _stem(name: str) -> str:
    first, _, last = name.rpartition(" ")
    return first if first and last.isdecimal() else name


def _unused_name(play: Play, stem: str, *, numbered: bool) -> str:
    """The stem alone if it may be, and otherwise the stem with the number after the highest in use."""
    kin = [
        name
        for each in play.known()
        for name in (each.name, each.alias)
        if name and name_key(stem) in (name_key(name), name_key(_stem(name)))
    ]
    if not kin and not numbered:
        return stem
    numbers = (1 if name_key(name) == name_key(stem) else int(name.rpartition(" ")[2]) for name in kin)
    name = f"{stem} {max(numbers, default=0) + 1}"
    require(len(name) <= 80, "That name is too long to number. Give a shorter one.", "invalid", field="name")
    return name


def _add(play: Play, fields: dict[str, Any], same: dict[str, Any], stem: str, count: int) -> list[Character]:
    told, copies = len(play.events), []
    for _ in range(count):
        name, alias = _unused_name(play, stem, numbered=count > 1), fields.get("alias", "")
        names = {"name": name, "alias": alias and _unused_name(play, _stem(alias), numbered=name != stem)}
        given = {key: value for key, value in fields.items() if key != "count"}
        try:
            [copy] = add_opponents(play, AddOpponent.model_validate(given | names | {"do": "npc.add"}))
        except ValidationError as error:
            raise refusal_for(error) from None
        copies.append(play.update(copy, group=stem if name != stem else "", **same))
    if copies[-1].group:
        join_the_mob(play, stem)
    del play.events[told:]
    copies = [play.now(each) for each in copies]
    play.tell("opponents_added", who=copies, audience=NOBODY)
    return copies


def fresh_copies(play: Play, original: Character, stem: str | None, count: int) -> list[Character]:
    """Unhurt, with full pools, and waiting to come into play. What a house rule has since removed is left off."""
    rules, known = play.rules, arms(play, original)
    ratings = {name: rating for name, rating in original.ratings.items() if name in rules.abilities.every}
    same = {field: getattr(original, field) for field in _WHAT_IT_IS}
    same["weapons"] = tuple(name for name in original.weapons if name in known)
    fields = {"alias": original.alias, "kind": original.kind, "ratings": ratings}
    return _add(play, fields, same, stem or original.group or _stem(original.name), count)


def from_the_shelf(play: Play, saved: str, count: int, name: str | None = None, alias: str = "") -> list[Character]:
    """Fresh opponents from one saved in the campaign, or failing that from the libraries."""
    shelf: list[tuple[str, SavedOpponent | Entry]] = [(each.name, each) for each in play.all(SavedOpponent)]
    shelf += by_name(play, "opponent")
    called, found = find(saved, ((label, (label, each)) for label, each in shelf), "saved or library opponent")
    if isinstance(found, SavedOpponent):
        return fresh_copies(play, found.sheet.but(alias=alias or found.sheet.alias), name or called, count)
    return _add(play, found.fields | ({"alias": alias} if alias else {}), {}, name or called, count)


def keep_from_the_library(play: Play, name: str) -> SavedOpponent | None:
    """Save an opponent that only the Director's library has, so that the campaign can do without it."""
    wanted, saved = name_key(name), play.all(SavedOpponent)
    if any(name_key(each.name) == wanted for each in saved) or len(play.state.table(SavedOpponent)) >= MOST_SAVED:
        return None
    called, entry = next((it for it in by_name(play, "opponent") if name_key(it[0]) == wanted), ("", None))
    if entry is None or entry in library_of(play.rules.key):
        return None
    trial = Play.rehearsal(play)
    try:
        [sheet] = _add(trial, entry.fields, {}, called, 1)
    except Refusal:  # the summons will say why, when it is made
        return None
    key = play.new_id("saved")
    return play.put(
        SavedOpponent(key, called, sheet.but(id=key, name=called, alias=entry.fields.get("alias", ""), group=""))
    )


class CopyOpponent(About):
    name: Name | None = None
    count: Count = 1


@command("npc.copy")
def copy_opponent(play: Play, order: CopyOpponent) -> list[Character]:
    """Add `count` fresh copies of an opponent, numbered on from it unless given another `name`."""
    original = _opponent(play, order.who)
    return fresh_copies(play, original, order.name, order.count)


class SaveOpponent(About):
    new: bool = False
    name: Name | None = None


@command("npc.save")
def save_opponent(play: Play, order: SaveOpponent) -> None:
    """Keep an opponent's sheet for `npc.reuse`. It replaces one saved under the same `name`.

    With `new` it never replaces, and is numbered if the name is in use.
    """
    who = _opponent(play, order.who)
    name = order.name or who.group or who.name
    if order.new:
        name = free_name(name, (each.name for each in play.all(SavedOpponent)))
    earlier = next((each for each in play.all(SavedOpponent) if name_key(each.name) == name_key(name)), None)
    require(earlier or len(play.state.table(SavedOpponent)) < MOST_SAVED, f"A campaign saves {MOST_SAVED} opponents.")
    saved = play.put(SavedOpponent(earlier.id if earlier else play.new_id("saved"), name, who))
    play.tell("opponent_saved", saved=saved, audience=NOBODY)


class AboutSaved(Command):
    saved: Name


class ReuseOpponent(AboutSaved):
    alias: OptionalName = ""
    node: Name | None = None
    name: Name | None = None
    count: Count = 1


@command("npc.reuse")
def reuse_opponent(play: Play, order: ReuseOpponent) -> list[Character]:
    """Add `count` fresh opponents from one `saved` in the campaign or found in a library, under its name or another.

    With a `node`, they are its people, scaled to its level.
    """
    added = from_the_shelf(play, order.saved, order.count, order.name, order.alias)
    for who in added if order.node else ():
        play.section(play.rules.conspiracy, "conspiracy")
        drawn_from_node.run(play, who, order.node or "", SheetFields(do=order.do))
    return [play.now(who) for who in added]


@command("npc.forget")
def forget_opponent(play: Play, order: AboutSaved) -> None:
    """Drop a `saved` opponent. Those made from it stay."""
    saved = _saved(play, order.saved)
    play.remove(saved)
    play.tell("opponent_forgotten", saved=saved, audience=NOBODY)
