"""A game's abilities, from a list as it is printed or from a Foundry actor."""

import re
from dataclasses import dataclass, field

from stakeout import rulesets
from stakeout.exchange.foundry.documents import Document
from stakeout.exchange.limits import MOST_ITEMS
from stakeout.exchange.other_names import alike
from stakeout.exchange.text import one_line, quoted, tidy
from stakeout.rules.kernel.names import listed, name_key
from stakeout.rules.kernel.refusal import require
from stakeout.rulesets.game_file import MOST_ABILITIES

GENERAL, UNGROUPED = "General", "Investigative"
LONGEST_LIST = 50_000
_HEADINGS = ("general", "investigative", "academic", "interpersonal", "technical")
_MARKS = re.compile(r"^(?:[#>*•·–—+-]++|\d{1,3}[.)])\s*+|[*_`]")
_BETWEEN = re.compile(r"[,;\t•·|](?![^(]{0,80}\))")
_RATING = re.compile(r"[\s:=]+\(?\d{1,3}(?: ?/ ?\d{1,3})?\)?$")
_OF_ABILITIES = re.compile(r"\s*\b(?:abilities|ability|skills)$", re.IGNORECASE)


@dataclass
class Lists:
    """Abilities under their headings, of which one may be GENERAL."""

    groups: dict[str, list[str]] = field(default_factory=dict)
    tracks: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def add(self, group: str, name: str) -> None:
        held = [each for names in self.groups.values() for each in names]
        require(len(held) < 2 * MOST_ABILITIES, f"That is more than {2 * MOST_ABILITIES} abilities.", "invalid")
        require(len(name) <= 80, f"{quoted(name)} is too long for an ability. Give the names alone.", "invalid")
        if name_key(name) not in map(name_key, held):
            group = next((each for each in (GENERAL, *self.groups) if name_key(each) == name_key(group)), group)
            self.groups.setdefault(group, []).append(name)


def names_in(text: str) -> list[str]:
    """Between commas, or one to a line."""
    pieces = (piece for line in tidy(text).split("\n") for piece in _BETWEEN.split(line))
    return [name for piece in pieces if (name := one_line(piece))]


def read_list(text: str) -> Lists:
    """An ability that stands under no heading goes where our games have it."""
    require(len(text) <= LONGEST_LIST, f"A list may have {LONGEST_LIST:,} characters.", "invalid")
    lists, group, unplaced = Lists(), "", []
    for line in tidy(text).split("\n"):
        heading, rest = _heading(one_line(line.replace("\t", ",")))
        group = heading or group
        for name, own_group in map(_ability, names_in(rest)):
            place = own_group or (group if group != UNGROUPED else "") or _usual_group(name, group == UNGROUPED)
            if name:
                lists.add(place or UNGROUPED, name)
                unplaced += [name] if not (place or group) else []
    require(lists.groups, "No abilities were found. Give their names, one to a line or with commas between.", "invalid")
    if unplaced:
        lists.remarks.append(
            f"Under no heading, and taken as Investigative: {listed(unplaced)}. Move any that is rolled."
        )
    return lists


def _heading(line: str) -> tuple[str, str]:
    """The heading that a line begins with, if any, and the rest of it."""
    plain = _MARKS.sub("", line).strip()
    start, colon, rest = plain.partition(":")
    name = _OF_ABILITIES.sub("", start.strip())
    marked = line.startswith("#") or name != start.strip() or (colon and not _RATING.fullmatch(f":{rest}"))
    if not (marked or name_key(name) in _HEADINGS) or "," in start:
        return "", plain
    name = re.sub(r"^Investigative\W+", "", name, flags=re.IGNORECASE).strip("() ")
    return name.title() if name.isupper() or name.islower() else name, rest


def _ability(text: str) -> tuple[str, str]:
    """Without its rating, and with the heading that is in brackets after it."""
    name = _RATING.sub("", _MARKS.sub("", text).removesuffix(".")).strip()
    stem, _, note = name.removesuffix(")").rpartition(" (")
    return (stem, note.title()) if stem and name_key(note) in _HEADINGS else (name, "")


def _usual_group(name: str, investigative: bool) -> str:
    for known in ({name_key(name)}, {name_key(each) for each in alike(name)}):
        for abilities in (rulesets.load(game).abilities for game in reversed(rulesets.GAMES)):
            groups = abilities.groups | ({} if investigative else {GENERAL: abilities.general})
            if found := next((group for group, names in groups.items() if known & set(map(name_key, names))), ""):
                return found
    return ""


def read_actor(parsed: object) -> Lists:
    """Foundry lets a pool fall below 0 only where it is tested and lost, so such an ability is taken for a track."""
    lists = Lists()
    actors = [
        Document(it, "the actor") for it in (parsed if isinstance(parsed, list) else [parsed]) if isinstance(it, dict)
    ]
    items = [Document(it, "the actor") for actor in actors for it in actor.listed("items") if isinstance(it, dict)]
    require(len(items) <= MOST_ITEMS, f"The actor has more than {MOST_ITEMS:,} items, which is the limit.", "invalid")
    for item in (each for each in items if each.name):
        if item.type == "generalability":
            lists.add(GENERAL, item.name)
            lists.tracks += [item.name] if (item.system.number("min") or 0) < 0 else []
        elif item.type == "investigativeability":
            group = one_line(item.system.text("categoryId") or item.system.text("category"))[:80]
            usable = group and name_key(group) != name_key(GENERAL)
            lists.add(group if usable else _usual_group(item.name, True) or UNGROUPED, item.name)
    require(lists.groups, "This is not a Foundry actor with GUMSHOE abilities. Export a player's character.", "invalid")
    return lists


def suggested_for(role: str, abilities: list[str]) -> str:
    """The first of the abilities that is like one which has this role in our games."""
    by_key = {name_key(name): name for name in abilities}
    usual = [name for game in rulesets.GAMES if (name := getattr(rulesets.load(game).roles, role))]
    usual = usual if role not in ("melee", "unarmed") else usual[:1]
    likes = (name_key(each) for each in (*usual, *(like for name in usual for like in alike(name))))
    return next((by_key[key] for key in likes if key in by_key), "")
