"""Which scenes a lead names, however it is written."""

import re
from collections.abc import Iterable

from stakeout.exchange.operations.clues import LINK
from stakeout.exchange.operations.outline import number_of, unnumbered
from stakeout.exchange.stat_blocks.lines import items_of, unmarked
from stakeout.rules.kernel.names import name_key

_NOWHERE = re.compile(r"(?i)(?:none|n/?a|any(?:where| scene| time)?|start|end|tb[ad]|[-–—?]*)\.?")


def _loose(name: str) -> str:
    return name_key(re.sub(r"(?i)^(?:the|an?) ", "", name))


class Places:
    def __init__(self, headings: Iterable[tuple[str, str]], elsewhere: Iterable[str]) -> None:
        """Takes each scene's heading with its name, and the names of the campaign's other scenes."""
        scenes = list(headings)
        self._names = {name_key(name): name for name in elsewhere}
        numbers = [number_of(title) for title, _ in scenes]
        for at, (title, name) in enumerate(scenes):
            number = numbers[at] if any(numbers) else str(at + 1)
            self._names |= dict.fromkeys([f"scene{number}", number] * bool(number), name)
            self._names |= dict.fromkeys([_loose(name), name_key(name.partition(" (")[0]), name_key(title)], name)
        self._names |= {name_key(name): name for _, name in scenes}

    def find(self, written: str) -> str | None:
        link = LINK.fullmatch(written.strip(" .*_"))
        name = link[1].rstrip("\\").rpartition("#")[2].rpartition("/")[2] if link else unmarked(written)
        bare = re.sub(r"(?i)^(?:see|to) ", "", name.partition(" (")[0])
        tries = (
            name_key(unmarked(written)) * (not link),
            name_key(name),
            name_key(unnumbered(name)),
            _loose(unnumbered(bare)),
        )
        return next((self._names[key] for key in tries if key in self._names), None)

    def all_in(self, text: str) -> tuple[list[str], list[str]]:
        """The scenes, and what names none. A scene's name may have a comma or an "and" in it."""
        found: list[str] = []
        missing: list[str] = []
        text = re.sub(r"(?<=\]\]) *+(?=\[\[)", ", ", text[:5000])
        items = [text] if self.find(text) and "], [" not in text and "), " not in text else items_of(text)
        at = 0
        while at < len(items):
            spans = ((end, self.find(", ".join(items[at:end]))) for end in range(min(at + 3, len(items)), at, -1))
            end, name = next(
                ((end, it) for end, it in spans if it and (end == at + 1 or "," in it or ";" in it)), (at + 1, None)
            )
            for piece in [] if name else re.split(r" (?:and|or|&|then) |^or | ?[/|·•] ?(?![^\[]*+\]\])", items[at]):
                if other := self.find(piece):
                    found.append(other)
                elif not _NOWHERE.fullmatch(unmarked(piece)):
                    link = LINK.fullmatch(piece.strip())
                    missing.append(link[1].rpartition("#")[2] if link else unmarked(piece))
            found += [name] if name else []
            at = end
        return found, missing
