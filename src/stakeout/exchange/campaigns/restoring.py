"""Restoring an export. It is replayed and checked in memory, so a faulty one is refused whole and leaves no file."""

from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from stakeout import rulesets
from stakeout.exchange.campaigns import FORMAT, VERSION
from stakeout.exchange.campaigns.large import Items
from stakeout.exchange.text import quoted, whole_number
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import AMEND, DEEDS, SETTLE, fits
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import KINDS, State
from stakeout.rules.rolls.settling import SETTLERS
from stakeout.store.database import Database
from stakeout.store.images import Image
from stakeout.store.log import Line, Log, read_line
from stakeout.store.migrations import upgraded, upgraded_state
from stakeout.store.pictures import read_picture
from stakeout.table import Table
from stakeout.views.core.table import SECTIONS
from stakeout.views.core.telling import SENTENCES
from stakeout.views.rolls.log import fresh_entry_view, log_view

UNDOS_REHEARSED = 100
"""The whole table is drawn as it was after each of this many latest lines, which is where undo will take it."""
BATCH = 100
Watch = Callable[[int, int], None]
T = TypeVar("T")


class _Fault(Exception):
    """What is wrong with one part of an export."""


class _Faulty(Refusal):
    """The same, once it is known which part."""


def is_export(parsed: object) -> bool:
    return isinstance(parsed, dict) and (parsed.get("format") == FORMAT or parsed.keys() >= {"log", "state"})


class Restored:
    """A sound export, as a campaign in memory."""

    def __init__(self, export: Any, watch: Watch = lambda done, lines: None) -> None:
        """`watch` is told now and then how many lines of the log have been checked, and of how many."""
        require(is_export(export), "This is not a campaign that Stakeout exported.", "invalid")
        self._database = Database(None, new=True, large=True)
        self.table = Table(self._database)
        try:
            _restore(self.table, export, watch)
        except Refusal:
            self.table.close()
            raise

    def __enter__(self) -> "Restored":
        return self

    def __exit__(self, *_: object) -> None:
        self.table.close()

    def save(self, path: Path) -> None:
        """To a new file, as a campaign of its own with new links."""
        today = datetime.now()
        self._database.set_apart(f"Restored from an export on {today.day} {today:%b %Y, %H:%M}")
        self._database.save_as(path)


def _restore(table: Table, export: dict[str, Any], watch: Watch) -> None:
    version = whole_number(export.get("version"))
    require((version or 0) <= VERSION, "This export is from a newer Stakeout. Update Stakeout to read it.", "invalid")
    with _checking("its heading"):
        _check(export.get("format") == FORMAT, f'"format" must be "{FORMAT}"')
        _check((version or 0) >= 1, f'"version" must be from 1 to {VERSION}')
        for key, kind in (("state", dict), ("log", list | Items), ("images", list | Items)):
            _check(isinstance(export.get(key), kind), f'"{key}" is missing, or is the wrong kind of value')
        _check(export["log"], "the log is empty")
    images = iter(export["images"])
    for number in range(1, len(export["images"]) + 1):
        with _checking(f"image {number}"):
            table.images.add(_image(next(images)))
    length = len(export["log"])
    with table.log.in_one_run():
        lines = _in_batches(map(_line, _in_batches(upgraded(_in_batches(export["log"]), version or VERSION))))
        played = _in_batches(_replay(table.log, *line, length) for line in lines)
        for done, _ in enumerate(_in_batches(fresh_entry_view(Sight(state, DIRECTOR), it) for it, state in played)):
            if done % BATCH == 0:
                watch(done, length)
    watch(length, length)
    with _checking("its state"):
        _check_state(table.log.state, upgraded_state(export["state"], version or VERSION))
        for seat in (DIRECTOR, DISPLAY, *(Seat("player", agent.id) for agent in table.sight().agents())):
            _draw(table.sight(seat))
            log_view(table.sight(seat))


def _in_batches(steps: Iterable[T]) -> Iterator[T]:
    """One step for each line of the log. A run of like steps is quicker than taking each line through them all.

    What comes before a fault is still passed on, so that the earliest fault is the one that is told.
    """
    batch, number = list[T](), 1
    try:
        for step in steps:
            batch.append(step)
            number += 1
            if len(batch) == BATCH:
                yield from batch
                batch = []
    except Exception as error:
        yield from batch
        raise (error if isinstance(error, _Faulty) else _faulty(f"line {number} of the log", error)) from None
    yield from batch


def _image(fields: dict[str, Any]) -> Image:
    content = b64decode(fields["base64"], validate=True)
    _check(sha256(content).hexdigest() == fields["sha256"], "its contents do not match its sha256")
    image = read_picture(content)
    _check(image.media_type == fields["media_type"], f"it is {image.media_type}, and says otherwise")
    return image


def _line(fields: object) -> tuple[Line, bytes]:
    """With its JSON, unless that has to be written anew."""
    line = read_line(body := to_json(fields), strict=True)
    moment = datetime.fromisoformat(line.entry.at)
    _check(moment.tzinfo, "its time has no zone")
    at = moment.astimezone(UTC).isoformat(timespec="seconds")
    return (line, body) if at == line.entry.at else (replace(line, entry=replace(line.entry, at=at)), b"")


def _replay(log: Log, line: Line, body: bytes, length: int) -> tuple[Entry, State]:
    _append(log, line, body)
    if log.length > length - UNDOS_REHEARSED:
        _draw(Sight(log.state, DIRECTOR, log.now))
    return line.entry, log.state


def _append(log: Log, line: Line, body: bytes) -> None:
    entry, before = line.entry, log.state
    _check(entry.number == log.length + 1, f"it is numbered {entry.number}, so a line is missing or out of order")
    _check((entry.command == "campaign.new") == (entry.number == 1), "the first line, and no other, is campaign.new")
    _check(line.key is None or not log.sent_before(entry.seat, line.key), "an earlier line has the same key")
    if line.kind in ("undo", "redo"):
        target = log.now.to_undo() if line.kind == "undo" else log.now.to_redo()
        _check(target and target.number == line.target, f"line {line.target} is not the one to {line.kind}")
        _check(not (entry.events or entry.changes), f"{line.kind} has no events or changes of its own")
        log.append(line)
        return
    _check(line.target is None, "only undo and redo have a target")
    unknown = [each.record for each in entry.changes if each.record not in KINDS]
    unknown += [roll.kind for roll in entry.rolls if roll.kind not in SETTLERS]
    unknown += [each.kind for each in entry.deeds if each.kind not in DEEDS and each.kind not in (SETTLE, AMEND)]
    for kind in unknown + [each.kind for each in entry.events if each.kind not in SENTENCES]:
        raise _Fault(f"{quoted(kind)} is unknown to this Stakeout, and may be from a newer one")
    aside = line.kind == "aside"
    _check(all(KINDS[each.record].aside == aside for each in entry.changes), "it mixes play with what is aside from it")
    whole = all(fits(each.kind, len(each.who), tuple(each.facts)) for each in entry.deeds if each.kind in DEEDS)
    _check(whole, "what it did to someone is not told in full")
    after = changes.apply(before, entry.changes)
    _check_changes(before, after, line, log.tallies)
    log.append(line, after, body)


def _check_changes(before: State, after: State, line: Line, tallies: dict[str, int]) -> None:
    made = line.entry.changes
    if len({(it.record, it.id) for it in made if _plainly_follows(before, it)}) < len(made):
        _check_undoing(before, after, made)
    for change in made:
        if change.was is None and KINDS[change.record] is Character and not before.get(Character, change.id):
            prefix = change.id.rstrip("0123456789")
            issued = int(change.id.removeprefix(prefix)) <= (tallies | line.tallies)[prefix]
            _check(issued, f"the {change.record} {quoted(change.id)} was never issued")
    _check(all(count >= tallies.get(prefix, 0) for prefix, count in line.tallies.items()), "a tally goes down")
    campaign = after.table(Campaign).get(CAMPAIGN)
    if not campaign or campaign.game not in rulesets.GAMES:
        raise _Fault(f"its game must be one of {', '.join(rulesets.GAMES)}")
    if campaign is not before.table(Campaign).get(CAMPAIGN):
        rulesets.load(campaign.plays, campaign.house_rules)


def _plainly_follows(before: State, change: Change) -> bool:
    """Most changes can be seen to fit without undoing them. False says only that a closer look is needed."""
    held = before.get(KINDS[change.record], change.id)
    if held is None or change.was is None:
        return held is None and change.was is None and change.now is not None
    if change.now is None:
        return not isinstance(held, Character) and changes.from_fields(change.record, change.was) == held
    return _was_so(vars(held), change.was, change.now)


def _was_so(held: dict[str, Any], was: dict[str, Any], now: dict[str, Any]) -> bool:
    for key, then in was.items():
        value = held.get(key, held)
        if type(then) is dict and type(value) is dict and type(now.get(key)) is dict:
            if value is held or not _was_so(value, then, now[key]):
                return False
        elif then != (list(value) if type(value) is tuple else value):
            return False
    return all(key in was or key not in held for key in now)


def _check_undoing(before: State, after: State, made: tuple[Change, ...]) -> None:
    undone = changes.revert(after, made)
    removed = {(each.record, each.id) for each in made if each.now is None}
    added = {(each.record, each.id) for each in made if each.was is None}
    for change in made:
        kind, what = KINDS[change.record], f"the {change.record} {quoted(change.id)}"
        was, now = before.get(kind, change.id), after.get(kind, change.id)
        # A record that has moved to the end of its table is logged as removed, and then added again.
        gone, new = (change.record, change.id) in removed, (change.record, change.id) in added
        follows = (was is None, now is None) == (new and not gone, gone and not new)
        _check(follows and undone.get(kind, change.id) == was, f"{what} was not as the line says it was")
        _check(now or kind is not Character, f"{what} is removed, and characters are only ever retired")


def _check_state(replayed: State, listed: dict[str, Any]) -> None:
    """The state is there for people and other programs to read. Here it shows up a log that has been cut or edited."""
    for stored_as in {*listed, *(kind.stored_as for kind in replayed.tables)}:
        records = [changes.from_fields(stored_as, fields) for fields in listed.get(stored_as, ())]
        agrees = {record.id: record for record in records} == replayed.table(KINDS[stored_as])
        _check(agrees, f"its {stored_as} records are not what the log adds up to, so one of them has been edited")


def _draw(sight: Sight) -> None:
    for view in SECTIONS.values():
        view(sight)


def _check(condition: object, cause: str) -> None:
    if not condition:
        raise _Fault(cause)


@contextmanager
def _checking(part: str) -> Iterator[None]:
    """Anything at all that fails on this data would have failed at the table, so it refuses the export."""
    try:
        yield
    except Exception as error:
        raise _faulty(part, error) from None


def _faulty(part: str, error: Exception) -> Refusal:
    return _Faulty("invalid", f"Nothing was restored. The export is faulty in {part}: {_cause(error)}.")


def _cause(error: Exception) -> str:
    match error:
        case _Fault() | Refusal() | rulesets.HouseRuleError():
            return str(error).rstrip(".")
        case ValidationError():
            first = error.errors()[0]
            return f"at {quoted('.'.join(map(str, first['loc'])))}, {first['msg'].replace('Input', 'it').lower()}"
        case KeyError():
            return f"it needs {quoted(error.args[0])}, which is not there"
    return f"it holds a value that Stakeout never writes, {quoted(error)}"
