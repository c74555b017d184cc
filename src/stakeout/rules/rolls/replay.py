"""Playing the log again from one roll, as if it had been otherwise all along.

Two states go forward from just before the roll: the one that `was`, and the one that is `now` wanted. An entry's deeds
are done on both. What they leave unexplained in the first (a turn passed, a note written) is copied to the second as it
is. So nothing changes but what follows from the roll, even where a rule has been mended since.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from stakeout.rules.condition.spending import require_points_in
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.changes import Change
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import AMEND, DEEDS, GROUNDS, SETTLE
from stakeout.rules.kernel.events import Deed, Entry, Event
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Attempt, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import State
from stakeout.rules.rolls.settling import DieNeeded, settle


class Replay:
    """`state` is the present as it would be; `roll` and `events` are the changed roll, settled, and what it led to."""

    def __init__(self, play: Play, changed: Roll) -> None:
        self._play = play
        self.roll = changed
        self.needed: DieNeeded | None = None
        self.events: list[Event] = []
        entries = _entries_since(play, changed.id)
        self._tellings: dict[str, list[Roll]] = {}
        for roll in (event.roll for entry in entries for event in entry.events if event.roll):
            self._tellings.setdefault(roll.id, []).append(roll)
        self._tellings[changed.id].append(changed.but(waiting=False))
        self._latest = {key: tellings[-1] for key, tellings in self._tellings.items()}
        self._amended = {key for key, tellings in self._tellings.items() if len(tellings) > 1}
        self._concerned = {who for key in self._amended for who in self._tellings[key][-1].characters}
        self._spare_ids = _added(each for entry in entries for deed in entry.deeds for each in deed.changes)
        self.state = self._go_through(entries)

    def _go_through(self, entries: list[Entry]) -> State:
        taken_back = chain.from_iterable(changes.undone(entry.changes) for entry in reversed(entries))
        was = now = changes.apply(self._play.state, taken_back)
        passed: list[Change] = []
        for entry in entries:
            if not self._bears_on(entry):
                passed += entry.changes
                continue
            was, now = self._redo(entry, changes.apply(was, passed), changes.apply(now, passed))
            self._concerned |= {change.id for change in changes.between(was, now)}
            passed = []
        return changes.apply(now, passed)

    def _bears_on(self, entry: Entry) -> bool:
        touched = any(change.id in self._concerned for change in entry.changes)
        return any(touched or not deed.who or not self._concerned.isdisjoint(deed.who) for deed in entry.deeds)

    def _redo(self, entry: Entry, was: State, now: State) -> tuple[State, State]:
        newcomers = [each for each in entry.changes if each.record == Character.stored_as and each.was is None]
        ids = [each for each in _added(entry.changes) if not any(each in roll.issued for roll in entry.rolls)]
        then = Play.rehearsal(Sight(changes.apply(was, newcomers), past=self._play.past))
        then.to_reissue = list(ids)
        for deed in entry.deeds:
            self._as_it_was(then, deed)
        again = self._play.back_at(changes.apply(now, newcomers))
        again.settled = self._latest
        spare = [each for each in self._spare_ids if each not in ids]
        again.to_reissue = ids + spare
        groundless = set()
        for deed in self._with_spends_corrected(again, list(entry.deeds)):
            if deed.part not in groundless and not self._as_it_is(again, deed):
                groundless.add(deed.part)
        self._spare_ids = [each for each in self._spare_ids if each in again.to_reissue or each not in spare]
        after = changes.apply(was, entry.changes)
        return after, changes.apply(again.state, changes.between(then.state, after))

    def _as_it_was(self, play: Play, deed: Deed) -> None:
        if deed.kind == AMEND:
            play.state = changes.apply(play.state, deed.changes)
        elif deed.kind == SETTLE:
            _settle_latest(play, self._tellings[deed.facts["roll"]][:1])
        else:
            _do(play, deed)

    def _as_it_is(self, play: Play, deed: Deed) -> bool:
        """An amendment does nothing in its own place, since its roll is settled as amended from the first."""
        if deed.kind != SETTLE:
            return deed.kind == AMEND or _do(play, deed)
        tellings = self._tellings[deed.facts["roll"]]
        if deed.facts["roll"] != self.roll.id:
            _settle_latest(play, tellings)
            return True
        told, play.entered_dice, play.secret = len(play.events), self._play.entered_dice, self._play.secret
        self.roll, self.needed = settle(play, self.roll)
        self._latest[self.roll.id] = self.roll
        self.events, play.entered_dice = play.events[told:], []
        if self.needed:
            _settle_latest(play, tellings[:-1])
        return True

    def _with_spends_corrected(self, play: Play, deeds: list[Deed]) -> list[Deed]:
        """A spend that has been corrected is paid at its new size, where it was first paid."""
        for made in [deed for deed in deeds if deed.kind == SETTLE and deed.facts["roll"] in self._amended]:
            first, before, last = (self._tellings[made.facts["roll"]][index] for index in (0, -2, -1))
            for old, previous, new in zip(first.attempts, before.attempts, last.attempts, strict=True):
                beforehand = new.spend - last.stakes.get("paid_later", 0)
                if last.id == self.roll.id and beforehand > previous.spend - before.stakes.get("paid_later", 0):
                    require_points_in(play, play.by_id(new.who), new.pool, beforehand)
                if beforehand != old.spend:
                    deeds = _respent(deeds, made, old, beforehand - old.spend)
        return deeds


def _respent(deeds: list[Deed], made: Deed, attempt: Attempt, more: int) -> list[Deed]:
    place = next(index for index, deed in enumerate(deeds) if deed is made)
    for index, deed in reversed(list(enumerate(deeds[:place])) if attempt.spend else []):
        if deed.kind == "spend" and (*deed.who, deed.facts["pool"]) == (attempt.who, attempt.pool):
            paid = replace(deed, facts=deed.facts | {"points": deed.facts["points"] + more})
            return [*deeds[:index], paid, *deeds[index + 1 :]]
    paid = Deed("spend", (attempt.who,), {"pool": attempt.pool, "points": more}, made.part)
    return [*deeds[:place], paid, *deeds[place:]]


def _do(play: Play, deed: Deed) -> bool:
    """Returns False if the deed gave the grounds for its command, and they do not hold."""
    outcome = DEEDS[deed.kind](play, *map(play.by_id, deed.who), **deed.facts)
    return deed.kind not in GROUNDS or bool(outcome)


def _settle_latest(play: Play, tellings: list[Roll]) -> None:
    """As last told with all its dice. One whose results can no longer be paid for has none."""
    before = play.state
    try:
        for roll in [each for each in tellings if not each.waiting][-1:]:
            settle(play, roll)
    except Refusal:
        play.state = before


def _added(made: Iterable[Change]) -> list[str]:
    return [change.id for change in made if change.was is None]


def _entries_since(play: Play, roll_id: str) -> list[Entry]:
    """Oldest first, from the making of this roll, or of any other that has been amended since. The last is in hand."""
    in_hand = Entry(0, "", "", "", tuple(play.events), changes.between(play.began, play.state), tuple(play.deeds))
    entries, unmade = [], {roll_id}
    for entry in chain([in_hand], play.past.heard_by("director")):
        entries.append(entry)
        unmade |= {deed.facts["roll"] for deed in entry.deeds if deed.kind == AMEND}
        unmade -= {deed.facts["roll"] for deed in entry.deeds if deed.kind == SETTLE}
        if not unmade:
            return entries[::-1]
    raise Refusal("not_allowed", "That roll is no longer in the log.")
