"""Seats and their tokens. They live beside the log, so undo and export never touch them."""

import secrets

from stakeout.rules.kernel.seat import Seat
from stakeout.store.database import Database


class Seats:
    """A token is the campaign's id, a dot, and 192 random bits."""

    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.query("SELECT token, role, agent, real_dice FROM seats ORDER BY rowid")
        self.by_token = {token: Seat(role, agent, bool(real_dice)) for token, role, agent, real_dice in rows}

    def find(self, token: str) -> Seat | None:
        offered = token.encode(errors="replace")
        return next(
            (seat for held, seat in self.by_token.items() if secrets.compare_digest(held.encode(), offered)), None
        )

    def token_of(self, seat: Seat) -> str | None:
        return next((token for token, held in self.by_token.items() if held.key == seat.key), None)

    def invite(self, seat: Seat) -> str:
        """The seat's token, made now if it has none."""
        token = self.token_of(seat)
        return token or self.assign(f"{self._database.campaign_id}.{secrets.token_urlsafe(24)}", seat)

    def assign(self, token: str, seat: Seat) -> str:
        with self._database.writing() as connection:
            connection.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", (token, seat.role, seat.agent, seat.real_dice))
        self.by_token = self.by_token | {token: seat}
        return token

    def revoke(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM seats WHERE token = ?", (token,))
        self.by_token = {held: seat for held, seat in self.by_token.items() if held != token}
