"""One game's data in another game's abilities: renamed by role, and without the rows that name a missing one."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from stakeout.rulesets.wording import Wording

Data = dict[str, Any]

PROSE = frozenset({"label", "text", "help", "summary", "notes", "meaning", "example", "test_name", "group", "topic"})
NAMES = frozenset({"name", "also", "creature", "path", "condition", "cure", "summon", "role"})
"""Fields that hold no ability, whatever they say."""
ANY_OF = frozenset({"needs", "abilities"})
"""A row needs one of the abilities in such a list, and all of those that it `uses`."""


class Missing(Exception):
    """The row names an ability that the game lacks."""


@dataclass(frozen=True)
class Skills:
    """A game's abilities, and their roles."""

    roles: Mapping[str, str]
    general: Collection[str]
    investigative: Collection[str]

    @classmethod
    def of(cls, data: Data) -> "Skills":
        abilities = data["abilities"]
        groups, custom = abilities["investigative"].values(), abilities["custom"]
        spent = [name for name, row in custom.items() if row.get("kind") == "investigative"]
        general = [*abilities["general"], *(name for name in custom if name not in spent)]
        return cls(data["roles"], general, [*(name for group in groups for name in group), *spent])

    @property
    def every(self) -> list[str]:
        return [*self.general, *self.investigative, self.roles["powers"]]


class Fitting:
    def __init__(self, old: Skills, new: Skills, say: Wording) -> None:
        self.old, self.new, self.say = old, new, say
        self.becomes: dict[str, list[str]] = {}
        """Two abilities, where one filled two roles that are now apart; none, where it is missing."""
        for name in old.every:
            filled = [new.roles[role] for role, held in old.roles.items() if held == name and new.roles.get(role)]
            kept = name in (new.general if name in old.general else new.investigative)
            self.becomes[name] = list(dict.fromkeys(filled)) or [name] * kept

    def section(self, value: Any, tables: Collection[str], path: str = "") -> Any:
        """`tables` are the paths whose rows may be dropped. Outside them, a missing ability is left empty."""
        key = path.rpartition(".")[2]
        if path in tables:
            return self.rows(value)
        if isinstance(value, dict) and not self.becomes.keys() & value.keys():
            return {name: self.section(each, tables, f"{path}.{name}".lstrip(".")) for name, each in value.items()}
        try:
            return self.whole(value, key)
        except Missing:
            return type(value)()

    def rows(self, table: Data) -> Data:
        fitted: Data = {}
        for name, row in table.items():
            with suppress(Missing):
                fitted |= dict.fromkeys(self.becomes.get(name, [name]), self.whole(row))
        return fitted

    def whole(self, value: Any, key: str = "") -> Any:
        """Raises Missing."""
        if isinstance(value, dict):
            return self._fields(value)
        if key in NAMES:
            return value
        if isinstance(value, list):
            return self._items(value, key)
        if not isinstance(value, str) or key in PROSE:
            return self.say(value) if isinstance(value, str) else value
        if not self.becomes.get(value, [value]):
            raise Missing
        return self.becomes.get(value, [value])[0]

    def _fields(self, row: Data) -> Data:
        fitted: Data = {}
        for name, value in row.items():
            for now in self.becomes.get(name, [name]):
                merged = now in fitted and isinstance(value, int)
                fitted[now] = max(fitted[now], value) if merged else self.whole(value, name)
        roles, armed = self.old.roles, "unarmed" not in row.get("traits", ())
        if armed and self.new.roles.get("melee") and row.get("ability") == roles.get("melee", "") != "":
            fitted["ability"] = self.new.roles["melee"]
        return fitted

    def _items(self, items: list[Any], key: str) -> list[Any]:
        if not all(isinstance(each, str) for each in items):
            return [self.whole(each) for each in items]
        now = [self.becomes.get(each, [each]) for each in items]
        if (key == "uses" and not all(now)) or (key in ANY_OF and now and not any(now)):
            raise Missing
        return list(dict.fromkeys(name for names in now for name in names))
