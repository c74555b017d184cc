"""One rule as the lookup and the printed reference give it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from stakeout.rules.kernel.names import spoken
from stakeout.rulesets import Ruleset
from stakeout.views.core.telling import signed


@dataclass(frozen=True, slots=True)
class Article:
    topic: str
    title: str
    text: str
    table: Sequence[Sequence[object]] = ()
    """The first row is the heading."""
    words: str = ""
    """What else someone might type to find it."""
    reads: str = ""
    """The paths in the ruleset that it rests on, with spaces between. House rules under them are shown with it."""
    cues: Sequence[str] = ()
    """A ruling that holds one of these phrases is shown with it."""
    directors_own: bool = False

    def reworded(self, rules: Ruleset) -> "Article":
        """In the game's own words."""
        names = [*rules.combat.weapons, *rules.harm.conditions, *rules.build.details.values()]
        topic, title, text = (rules.say(each, names) for each in (self.topic, self.title, self.text))
        table = [[rules.say(str(cell), names) for cell in row] for row in self.table]
        return replace(self, topic=topic, title=title, text=text, table=table)


def titled(key: str) -> str:
    words = spoken(key)
    return words[:1].upper() + words[1:]


def modifier(number: int) -> str:
    return signed(number) if number else "0"


def pairs(values: Mapping[str, int]) -> str:
    return ", ".join(f"{spoken(name)} {value}" for name, value in values.items())


def sentences(*parts: object) -> str:
    """Join the parts that are text, so that `condition and "sentence"` may be among them."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def merged_rows(rows: Iterable[tuple[str, tuple[str, ...]]]) -> list[list[str]]:
    """Rows that differ only in their names become one."""
    names: dict[tuple[str, ...], list[str]] = {}
    for name, cells in rows:
        names.setdefault(cells, []).append(name)
    return [[titled(", ".join(alike)), *cells] for cells, alike in names.items()]
