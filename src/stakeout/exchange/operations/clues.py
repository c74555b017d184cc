"""A list item as a clue: the abilities and the price that it begins with, its words, and where it leads."""

import re
from copy import deepcopy
from dataclasses import dataclass, field, replace

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.stat_blocks.lines import BULLET, labelled, plain_line, unmarked
from stakeout.rules.kernel.names import nearest

_COUNTS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = rf"\d{{1,2}}|{'|'.join(_COUNTS)}"
_TOKEN = re.compile(
    rf"(?i)(?P<either>(?:{_COUNT})(?: ?[-–/] ?| or | to )(?:{_COUNT})[ -]?(?:points?|pts?)\b(?: spend)?)"
    rf"|(?:an? )?(?P<price>{_COUNT})[ ‑–-]?(?:points?|pts?\b\.?|p)(?![^\W_])"
    rf"|(?:spend(?:ing)?|costs?):? (?P<spent>{_COUNT})\b(?:[ -](?:points?|pts?)\b)?"
    r"|(?P<core>core|free)\b|(?P<floating>floating)\b|(?P<spend>spend)\b|(?P<bare>\d)(?![\w.])"
    r"|(?P<both>and\b|[&+])|(?:or|of|clue|benefit|with|using|via)\b|[,/;|]"
)
_WORD = re.compile(r"[^\W\d][\w'’!]*+(?:-[^\W\d]++)*+")
_GAP = re.compile(r"[\s*_`]*+")
_SEPARATOR = re.compile(r":|[–—]|--? |\. |\.(?=\*)|(?:->|→) ")
_TELLS = re.compile(r"(?:reveals|shows|finds|tells|spots|notices|confirms|suggests|uncovers|turns up|identifies)\b")
_ARROW = re.compile(
    r"(?<![<\\-])(?:[-–—]{1,2}>|[→⟶➔➜➡⇒\uf0e0]\ufe0f?|=>)"
    r"|(?i:(?<=[.!?] )\(?leads?(?: to:?|[ -]out:)|(?<!\\)\(leads to:?)"
)
LINK = re.compile(r"(?<![!\\])\[\[([^\[\]|]{1,200}+)(?:\|([^\[\]]{1,200}+))?\]\]")
_QUOTE = re.compile(r"(?:\s*+>)*+")


@dataclass
class Head:
    """How an item begins. `rest` is what follows that."""

    abilities: list[str] = field(default_factory=list)
    translated: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    prices: list[int] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    rest: str = ""

    @property
    def is_explicit(self) -> bool:
        return bool(self.prices or self.flags & {"core", "either", "spend", "floating"})


def item_in(raw: str) -> tuple[int, str] | None:
    """A list item's indentation and text."""
    quote = _QUOTE.match(raw)
    raw = raw[quote.end() if quote else 0 :]
    bullet = BULLET.match(raw)
    return (len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip()), raw[bullet.end() :]) if bullet else None


class Heads:
    def __init__(self, haul: Haul) -> None:
        self.haul = haul
        self._near: dict[str, bool] = {}

    def read(self, text: str, first: bool = True) -> Head | None:
        """None if the item is no clue."""
        text = LINK.sub(lambda it: it[2] or it[1], text, count=1) if text.lstrip("*_").startswith("[[") else text
        head, at, depth, ends = Head(), 0, 0, []
        bold = re.match(r"(\*\*|__)(?:(?!\1).){1,200}\1", text)
        while at < 300:
            at = gap.end() if (gap := _GAP.match(text, at)) else at
            if not depth and at and (cut := _SEPARATOR.match(text, at)):
                further = self._second_part(text[cut.end() :], head) if first else None
                return self._checked(further or head, text, None if further else cut.end())
            if not depth and at and (text[:at].rstrip(" *_")[-1:] in ")]" or (bold and at >= bold.end() > at - 3)):
                ends.append((at, deepcopy(head)))
            if text[at : at + 1] in ("(", "[", ")", "]") or (depth and text[at : at + 1] in (":", "–", "—", "-")):
                depth, at = max(0, depth + (text[at] in "([") - (text[at] in ")]")), at + 1
            elif found := (
                self._ability_at(text, at, head)
                or self._token_at(text, at, head)
                or self._unknown_at(text, at, head, depth)
            ):
                at = found
            else:
                break
        if not depth and head.abilities and head.is_explicit and not ends and text[at : at + 1].islower():
            return replace(head, rest=text.strip())
        if not depth and head.abilities and _TELLS.match(text, at):
            return self._checked(head, text, at)
        if not ends or not text[ends[-1][0] :]:
            return None
        return self._checked(ends[-1][1], text, ends[-1][0])

    def _second_part(self, text: str, head: Head) -> Head | None:
        """As in "Core clue: Notice: …" and "Notice — 1 point — …"."""
        if head.abilities and head.is_explicit:
            return None
        more = self.read(text[:2000], first=False) if re.match(r"[^:–—]{1,60}(?:[:–—]| - )|\W*+\(", text) else None
        if not more or more.unknown or (head.abilities and more.abilities) or (head.is_explicit and more.is_explicit):
            return None
        merged = Head(head.abilities + more.abilities, head.translated | more.translated, head.unknown)
        merged.prices, merged.flags, merged.rest = (
            head.prices + more.prices,
            head.flags | more.flags,
            more.rest + text[2000:],
        )
        return merged

    def _checked(self, head: Head, text: str, start: int | None) -> Head | None:
        if start is not None:
            closing = re.compile(r"[*_]{1,3}(?!\S)|[*_]{1,3}" if _is_open(text[:start]) else "(?!)").match(text, start)
            rest = text[closing.end() if closing else start :].strip()
            unbroken = rest[:1].islower() and not re.search(r"[:–—-]\W*$", text[:start])
            head.rest = text.strip() if unbroken and _TELLS.match(rest) else rest
        rated = re.match(r"[-+–−]?\d{1,3}\W*+$|[-+–−]\d", head.rest) or not re.search(r"\w", head.rest)
        if not head.is_explicit and (rated or labelled(plain_line(text[:200])).key):
            return None
        if "bare" in head.flags and not head.abilities:
            return None
        return head if head.abilities or head.is_explicit or any(map(self._is_near, head.unknown)) else None

    def _is_near(self, name: str) -> bool:
        if name not in self._near and len(self._near) < 500:
            self._near[name] = len(name) > 5 and bool(nearest(name, self.haul.rules.abilities.every, 0.88))
        return self._near.get(name, False)

    def _ability_at(self, text: str, at: int, head: Head) -> int:
        ends, end = list[int](), at
        while len(ends) < 4 and (word := _WORD.match(text, end + (bool(ends) and text[end : end + 1] == " "))):
            ends.append(end := word.end())
        bracket = re.compile(r" \([^\W\d]++\)").match(text, ends[0]) if ends else None
        for end in [*([bracket.end()] if bracket else []), *reversed(ends)]:
            name = text[at:end].rstrip("_")
            if ability := self.haul.any_games_ability(name):
                head.abilities.append(ability)
                head.translated |= {} if self.haul.known_ability(name) else {name: ability}
                return end
        return 0

    def _token_at(self, text: str, at: int, head: Head) -> int:
        token = _TOKEN.match(text, at)
        if not token:
            return 0
        if count := token["price"] or token["spent"] or token["bare"]:
            head.prices.append(int(_COUNTS.get(count.lower(), count)))
        head.flags.add(token.lastgroup or "")
        return token.end()

    def _unknown_at(self, text: str, at: int, head: Head, depth: int) -> int:
        """Anything in brackets; outside them, only what looks like an ability and stands where one would."""
        name = r"[A-Z][^\W\d]++(?:[ -](?!(?i:spend|core|clue|or)\b)[A-Z][^\W\d]++){0,2}"
        words = re.compile(r"[^()\[\],/;]{1,80}?(?= or |[)\],/;])" if depth else name).match(text, at)
        before = text[:at].rstrip(" *_").lower()
        follows = not before or re.search(r"(?:[,/]|\bor|points?|pts?\.?)$", before[-9:])
        if not words or not (depth or follows) or re.search(r"(?i)difficulty|\btest\b", words[0]):
            return 0
        head.unknown.append(unmarked(words[0]))
        return words.end()


def _is_open(marked: str) -> bool:
    return len(re.findall(r"\*++|(?<![^\W_])_++|_++(?![^\W_])", marked)) % 2 == 1


def split_leads(text: str) -> tuple[str, str]:
    """A clue's words, and what follows its last arrow or is linked at its end."""
    arrows = list(_ARROW.finditer(text))
    if arrows and len(onward := text[arrows[-1].end() :]) < 300 and "\n" not in onward.strip():
        words = text[: arrows[-1].start()]
        opened = words.rstrip("*_ ").endswith("(") or arrows[-1][0].startswith("(")
        bare = words.rstrip().rstrip("*_(")
        words = (bare if bare[-1:].isspace() else words).rstrip()
        onward = onward.strip(" \n*_:")
        return words, onward.rstrip(".").removesuffix(")") if opened else onward
    end = len(text.rstrip(" .)"))
    links = [link for link in LINK.finditer(text) if link.end() == end]
    words = text[: links[0].start()].rstrip(" (") if links else ""
    return (words, links[0][0]) if re.search(r"[.!?…][\"'”’*_)]*+$|\n$", words[-9:]) else (text, "")
