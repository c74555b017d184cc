"""A table: it checks the seat, plays a command as one transaction, and tells its subscribers."""

import json
import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import Any, Self

from stakeout.rules.campaign.moving_on import move_on
from stakeout.rules.characters.invitations import Invitation
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Verb
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.events import Entry
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.seat import DIRECTOR, Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.store.backups import SESSION
from stakeout.store.database import CampaignFileError, Database
from stakeout.store.images import Images
from stakeout.store.keeper import Keeper
from stakeout.store.log import Line, Log
from stakeout.store.seats import Seats
from stakeout.table.housekeeping import Rewind, SeatChange
from stakeout.table.plays import Plays, result_of
from stakeout.views.core.replies import reply
from stakeout.views.rolls.log import entry_view, step_text

Json = dict[str, Any]


class Table(Plays):
    """One campaign. Make one with `Table.create` or `Table.open`, and use it from any thread.

    The library's promise covers `create`, `open`, `play`, `send`, `subscribe`, `path` and `close`. The rest is for
    Stakeout's own front ends.
    """

    def __init__(self, database: Database, seed: int | None = None) -> None:
        self._database = database
        self._dice = random.SystemRandom() if seed is None else random.Random(seed)
        self._lock = RLock()
        self._subscribers: list[Callable[[], None]] = []
        try:
            self.log = Log(database)
            self._seats = Seats(database)
        except CampaignFileError:
            database.close()
            raise
        self.images = Images(database)
        self.troubles = database.troubles
        database.note_home()
        self._keeper = Keeper(database, database.path, self._tell_of_trouble) if database.path else None

    @classmethod
    def create(
        cls,
        path: str | PathLike[str] | None = None,
        *,
        game: str | Mapping[str, Any],
        name: str | None = None,
        house_rules: Mapping[str, Any] | None = None,
        mode: str | list[str] | None = None,
        seed: int | None = None,
    ) -> Self:
        """Start a campaign in a new file, or in memory. A `seed` makes the dice repeatable, for tests."""
        fields = {
            "game": dict(game) if isinstance(game, Mapping) else game,
            "name": name,
            "house_rules": house_rules and dict(house_rules),
            "mode": mode,
        }
        founding = {"do": "campaign.new", **{key: value for key, value in fields.items() if value or key == "game"}}
        table = cls.unbegun(seed)
        result_of(table.send(founding))
        return table.saved_as(Path(path)) if path else table

    @classmethod
    def unbegun(cls, seed: int | None = None) -> Self:
        """A table in memory that waits for `campaign.new`."""
        return cls(Database(None, new=True), seed)

    def saved_as(self, path: Path) -> Self:
        """Move a campaign from memory to a new file. Starting in memory means that a refused start leaves no file."""
        with self:
            kept = type(self)(Database(path, new=True))
            kept._dice = self._dice
            for line in self.log.lines():
                kept.log.append(line)
            for image in filter(None, map(self.images.get, self.images.digests())):
                kept.images.add(image)
            return kept

    @classmethod
    def open(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        """Open a campaign file, and lock it until `close`. Raises CampaignFileError."""
        table = cls(Database(Path(path), new=False), seed)
        if not table.log.length:
            table.close()
            raise CampaignFileError(f"{path} is empty: its campaign was never begun. Delete it, and start again.")
        return table

    @property
    def path(self) -> Path | None:
        return self._database.path

    @property
    def campaign_id(self) -> str:
        return self._database.campaign_id

    def close(self) -> None:
        """A campaign in a file is backed up first, if anything has been played since its last backup."""
        if self._keeper:
            with self._lock:
                self.log.spare_the_next_opening()
            self._keeper.stop()
        with self._lock:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, command: object, seat: Seat = DIRECTOR) -> Json:
        """Play a command given as its JSON object, and return the reply. It is on disk by then."""
        try:
            # Through JSON, so that the caller shares no object with the table's own state.
            return {"ok": True, "result": json.loads(json.dumps(self._result_of(command, seat)))}
        except Refusal as refusal:
            return refused(refusal)
        except CampaignFileError as error:
            return refused(Refusal("not_allowed", str(error)))

    def held(self) -> AbstractContextManager[object]:
        """While this is held, only this thread plays."""
        return self._lock

    @contextmanager
    def held_if_free(self) -> Iterator[bool]:
        """The same without waiting. It gives whether the table was free."""
        free = self._lock.acquire(blocking=False)
        try:
            yield free
        finally:
            if free:
                self._lock.release()

    def subscribe(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Call `changed` after every change. Returns a function that stops it."""
        self._subscribers.append(changed)
        return lambda: self._subscribers.remove(changed)

    def sight(self, seat: Seat = DIRECTOR) -> Sight:
        now = self.log.now
        return Sight(now.state, seat, now)

    def seat_for(self, token: str) -> Seat | None:
        """The seat that a token holds now."""
        seat = self._seats.find(token)
        return self._as_it_stands(seat) if seat else None

    def seats(self) -> dict[str, Seat]:
        return {token: now for token, seat in self._seats.by_token.items() if (now := self._as_it_stands(seat))}

    def director_token(self) -> str:
        with self._lock:
            return self._seats.invite(DIRECTOR)

    def backup(self, occasion: str = "start") -> Path | None:
        return self._keeper.back_up(occasion) if self._keeper else None

    def _tell_of_trouble(self) -> None:
        with self._lock:
            self.log.refresh()
        for changed in list(self._subscribers):
            changed()

    def _as_it_stands(self, seat: Seat) -> Seat | None:
        """A seat for an agent who does not exist yet is a guest's, and one for a retired agent is nobody's."""
        if seat.agent is None:
            return seat
        if agent := self.sight().get(Character, seat.agent):
            return None if agent.retired else Seat("player", agent.id, seat.real_dice)
        return Seat("guest", seat.agent) if self.sight().get(Invitation, seat.agent) else None

    def _result_of(self, command: object, seat: Seat) -> Json:
        if seat.directs and isinstance(command, Mapping) and isinstance(command.get("as"), str):
            require(self.log.length, "There is no campaign yet. Start one first.")
            seat = Seat("player", self.sight().agent(command["as"][:80]).id)
            command = {key: value for key, value in command.items() if key != "as"}
        verb, order = read(command, seat)
        if verb.query:
            answer: Json = perform(self._new_play(seat), verb, order)  # type: ignore[assignment]
            return answer
        with self._lock:
            if order.id is not None and (first := self.log.sent_before(seat.key, order.id)):
                stands = first.kind != "play" or self.log.now.entry(first.entry.number)
                require(stands, "That command was played, and has been undone. Send it with a new id to play it again.")
                return first.reply or {}
            result = self._transact(self._new_play(seat), verb, order)
        for changed in list(self._subscribers):
            changed()
        return result

    def _new_play(self, seat: Seat) -> Play:
        """The seat's choice of dice is read afresh, since the caller's copy of it may be old."""
        real_dice = self._seats.by_token.get(self._seats.token_of(seat) or "", seat).real_dice
        seat, now = Seat(seat.role, seat.agent, real_dice), self.log.now
        return Play(now.state, lambda: self._dice.choice(FACES), seat, now, self.log.tallies)

    def _transact(self, play: Play, verb: Verb, order: Command) -> Json:
        outcome = perform(play, verb, order)
        if isinstance(outcome, SeatChange):
            return self._change_seat(outcome)
        stamp = (self.log.length + 1, datetime.now(UTC).isoformat(timespec="seconds"), play.seat.key, verb.name)
        if isinstance(outcome, Rewind):
            story = [f"{'Undone' if outcome.kind == 'undo' else 'Redone'}: {step_text(play, outcome.entry)}"]
            result = {"entry": outcome.entry.number, "story": story}
            self.log.append(Line(outcome.kind, Entry(*stamp), outcome.entry.number, order.id, _kept(order, result)))
            return result
        if verb.aside:
            require(not order.secret, "The whole table shares this, so it cannot be secret.", "invalid", field="secret")
            result = reply(outcome, play) | {"story": []}
            if made := changes.between(self.log.state, play.state):
                aside = Line("aside", Entry(*stamp, changes=made), None, order.id, _kept(order, result), play.tallies)
                self.log.append(aside, play.state)
            return result
        move_on(play)
        made = changes.between(self.log.state, play.state, keeping_order=True)
        entry = Entry(*stamp, tuple(play.events), made, tuple(play.deeds))
        result = reply(outcome, play) | {"story": entry_view(play, entry)["lines"]}
        result |= {"entry": entry.number} if play.seat.directs else {}
        self.log.append(Line("play", entry, None, order.id, _kept(order, result), play.tallies), play.state)
        if any(event.kind == "session_ended" for event in entry.events):
            result |= self._back_up_session()
        return result

    def _back_up_session(self) -> Json:
        """The command is already safe in the log, so a failed backup is a warning."""
        with suppress(CampaignFileError):
            self.backup(SESSION)
            return {}
        return {"warning": "The game session has ended, but its backup could not be written."}

    def _change_seat(self, change: SeatChange) -> Json:
        if change.action == "revoke":
            token = self._seats.token_of(change.seat)
            require(token, "That seat has no link to revoke.")
            self._seats.revoke(token or "")
            return {"token": self._seats.invite(DIRECTOR)} if change.seat.directs else {}
        token = self._seats.invite(change.seat)
        if change.action == "invite":
            return {"token": token}
        self._seats.assign(token, change.seat)
        return {"real": change.seat.real_dice}


def refused(refusal: Refusal) -> Json:
    return {"ok": False, "error": refusal.as_error()}


def _kept(order: Command, result: Json) -> Json | None:
    return None if order.id is None else result
