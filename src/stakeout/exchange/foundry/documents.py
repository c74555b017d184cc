"""The fields of a Foundry document, read forgivingly. Foundry has many that we do not need, and changes them often."""

from dataclasses import dataclass
from typing import Any

from stakeout.exchange.markup import foundry_text
from stakeout.exchange.text import one_line, quoted, whole_number
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal

MOST_POINTS = 999


@dataclass(frozen=True, slots=True)
class Document:
    """An actor, an item, or an object inside one. `whose` says where it is, for messages."""

    fields: dict[str, Any]
    whose: str

    @property
    def name(self) -> str:
        return one_line(self.text("name"))

    @property
    def type(self) -> str:
        return name_key(self.text("type"))

    @property
    def system(self) -> "Document":
        """Up to its version 9, Foundry called this `data`."""
        return self.inner("system" if self.fields.get("system") else "data")

    def inner(self, key: str) -> "Document":
        value = self.fields.get(key) or {}
        if not isinstance(value, dict):
            raise self.fault(key, "an object")
        return Document(value, self.whose)

    def listed(self, key: str) -> list[Any]:
        """Foundry turns a list into an object with the keys "0", "1" and so on when a form edits it."""
        value = self.fields.get(key) or []
        if not isinstance(value, list | dict):
            raise self.fault(key, "a list")
        return list(value.values()) if isinstance(value, dict) else value

    def text(self, key: str) -> str:
        return text_of(self.fields.get(key))

    def flag(self, key: str) -> bool:
        return self.fields.get(key) in (True, "true")

    def number(self, key: str, least: int = -MOST_POINTS) -> int | None:
        value = self.fields.get(key)
        if value in (None, ""):
            return None
        number = whole_number(value)
        if number is None or not least <= number <= MOST_POINTS:
            raise self.fault(key, f"a whole number from {least} to {MOST_POINTS}")
        return number

    def fault(self, key: str, wanted: str) -> Refusal:
        return Refusal("invalid", f"In {self.whose}, {key} is {quoted(self.fields[key])}. It must be {wanted}.")


def text_of(note: object) -> str:
    """A note is HTML, or an object that has its source and the HTML made from that."""
    if isinstance(note, dict):
        note = note.get("html") or note.get("source") or note.get("value")
    return "" if note is None or isinstance(note, dict | list) else foundry_text(str(note))
