"""A game session's log, sorted by scene into who was met, what was learned, what happened and what it cost."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from stakeout.rules.casework.sessions import Bookmark, entries_of
from stakeout.rules.kernel.campaign import CAMPAIGN
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import AMEND
from stakeout.rules.kernel.events import TABLE, Entry, Event
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.casework.kinds import COST, ENDINGS, HIGHLIGHTS, HOUSEKEEPING, LEARNED, TURNS
from stakeout.views.core.telling import Telling, hears, lines_of
from stakeout.views.rolls.final import final_events
from stakeout.views.rolls.roll import name_then

NOT_PLAY = ("character.edit", "pool.set", "build.spend")


@dataclass
class _Part:
    """A scene; or, with no `number`, what came before a prepared one was begun."""

    number: int | None
    name: str = ""
    events: list[Event] = field(default_factory=list)
    lost: dict[str, Counter[str]] = field(default_factory=dict)


def _last_scene(sight: Sight, session: int) -> int:
    """The number that the clock showed for the game session's last scene."""
    bookmark, latest = sight.get(Bookmark, f"session{session}"), sight.past.to_undo()
    for number in count(bookmark.last + 1) if bookmark and latest else ():
        if latest and number > latest.number:
            break
        for change in entry.changes if (entry := sight.past.entry(number)) else ():
            if change.id == CAMPAIGN and change.was and "session" in change.was:
                return int(change.was["scene"])
    return sight.campaign.scene


def _parts(sight: Sight, session: int, entries: list[Entry]) -> list[_Part]:
    """The count of scenes is on every screen's clock, so a scene's end divides them whoever heard it."""
    ended = sum(event.kind in ENDINGS for entry in entries for event in entry.events)
    number = _last_scene(sight, session) - ended
    parts, part_of_roll = [_Part(number)], dict[str, _Part]()
    for entry in entries:
        amended = (part_of_roll.get(deed.facts["roll"]) for deed in entry.deeds if deed.kind == AMEND)
        corrected = next(filter(None, amended), None)
        if entry.command not in NOT_PLAY and any(hears(sight, event) for event in entry.events):
            _count_losses(sight, corrected or parts[-1], entry, correcting=corrected is not None)
        for event in entry.events:
            if event.kind == "scene_begun" and sight.seat.directs:
                parts[-1].number = None
                parts.append(_Part(number, Telling(sight, event)["scene"]))
            if hears(sight, event):
                roll = event.roll.id if event.roll else event.of
                (part_of_roll.setdefault(roll, parts[-1]) if roll else parts[-1]).events.append(event)
            if event.kind in ENDINGS:
                number += 1
                parts.append(_Part(number))
    return parts


def _count_losses(sight: Sight, part: _Part, entry: Entry, *, correcting: bool) -> None:
    for change in entry.changes:
        who = sight.get(Character, change.id)
        if who and who.is_agent and change.was and change.now:
            for ability, pool in change.now.get("pools", {}).items():
                fall = change.was.get("pools", {}).get(ability, 0) - pool
                part.lost.setdefault(who.name, Counter())[ability] += fall if correcting else max(0, fall)


def _met(sight: Sight, events: list[Event]) -> list[str]:
    """Those whom the players saw. A numbered group is told once."""
    seen = {key: it for it in events if it.audience and it.kind != "retired" for key, mask in it.masks.items() if mask}
    groups: dict[str, list[str]] = {}
    for name in dict.fromkeys(name_then(sight, event.masks, key) for key, event in seen.items()):
        stem, _, last = name.rpartition(" ")
        groups.setdefault(stem if stem and last.isdecimal() else name, []).append(name)
    return [f"{stem} ×{len(names)}" if names[1:] else names[0] for stem, names in groups.items()]


def _is_story(event: Event) -> bool:
    unseen_line = event.kind == "nodes_linked" and not event.audience
    return event.kind not in HOUSEKEEPING and not unseen_line


def _lesson(sight: Sight, event: Event, line: str) -> str:
    """What the whole table learned is told without who found it, or how."""
    if event.kind == "told_of":
        return f"{Telling(sight, event)['who']}: {event.facts['text']}"
    return str(event.facts["text"] or line) if event.kind == "clue_given" and event.audience == TABLE else line


def _scene(sight: Sight, part: _Part, told: list[tuple[Event, str]]) -> View:
    def those(kinds: set[str]) -> list[str]:
        return list(dict.fromkeys(line for event, line in told if event.kind in kinds))

    losses = {who: [f"{points} {ability}" for ability, points in (+lost).items()] for who, lost in part.lost.items()}
    return {
        "title": f"Scene {part.number}{': ' * bool(part.name)}{part.name}" if part.number else "Between scenes",
        "met": _met(sight, [event for event, _ in told]),
        "happened": those(TURNS),
        "learned": list(dict.fromkeys(_lesson(sight, event, line) for event, line in told if event.kind in LEARNED)),
        "cost": [*(f"{who}: {listed(lost)}." for who, lost in losses.items() if lost), *those(COST)],
        "notes": those({"noted"}),
        "lines": [line for _, line in told],
    }


def story_view(sight: Sight, session: int) -> View:
    """As far as this seat heard it. A scene's `lines` are all of it, rolls included."""
    entries = list(entries_of(sight, "director", session))[::-1]
    heard = (entry for entry in reversed(entries) if any(hears(sight, event) for event in entry.events))
    highlights: dict[str, list[str]] = {title: [] for title in HIGHLIGHTS}
    scenes = []
    for part in _parts(sight, session, entries):
        events = filter(_is_story, final_events(part.events))
        told = [(event, line) for event in events if (line := " ".join(lines_of(sight, event)))]
        for title, kinds in HIGHLIGHTS.items():
            highlights[title] += [line for event, line in told if event.kind in kinds]
        if told or part.name:
            scenes.append(_scene(sight, part, told))
    return {
        "date": next((entry.at[:10] for entry in heard), ""),
        "highlights": [{"title": title, "lines": lines} for title, lines in highlights.items() if lines],
        "scenes": scenes,
    }
