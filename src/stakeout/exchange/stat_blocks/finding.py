"""Where each stat block begins and ends, what it is called, and which prose lies about it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from stakeout.exchange.stat_blocks.lines import Line, items_of, read_lines

RATING = re.compile(r"([^\W\d][^:()]{0,40}?(?: \([^\d()]{1,20}\))?) ?[: (] ?(\d{1,3})(?![\d-])\)?(.*)")
_ONCE = {"hit_threshold", "alertness", "stealth", "armor", "stability_loss", "attack_pattern"}
_NUMBERS = _ONCE | {"abilities", "mixed"}
_NAMED = re.compile(r"(?i)(?:name|npc|opponent|creature|monster|[\w ]{0,30}stat ?blocks?) ?: ?(.+)")
_SUBHEADING = re.compile(
    r"(?i)(?:game |combat )?(?:stat(?:s|istics| ?blocks?)|combat|tactics|description|notes?|background|appearance):?"
)
OTHER_LABEL = re.compile(r"[A-Z][\w '’/-]{1,40}: ")
_OPEN = re.compile(r"(?:^|[,;:/(+&-]|\b(?:and|or|vs\.?|of|the|against|plus))$")
_PROSE = re.compile(
    r"[A-Z“\"][^\s,;(]*+,?(?: [^\s,;(]++){0,2}?(?: [a-z][^\s,;(]*+){2}"
    r"|(?:He|She|It|They|The|This|A|If|When) [a-z]"
)
"""How a sentence begins, and the rest of a list does not."""
_LONGEST_VALUE = 5000

IsAbility = Callable[[str], object]


@dataclass
class Block:
    """`within` is the prose between its name and its last label; `before` and `after` lie outside."""

    name: Line | None
    entries: list[Line]
    before: list[Line] = field(default_factory=list)
    within: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)

    @property
    def numbers(self) -> list[int]:
        lines = (*([self.name] if self.name else []), *self.entries, *self.within)
        return sorted({number for line in lines for number in line.numbers})


class Finder:
    def __init__(self, is_ability: IsAbility, reach: int = 40) -> None:
        """`reach` is how many lines of prose may lie inside one block."""
        self.is_ability, self.reach = is_ability, reach

    def ratings_in(self, text: str) -> int:
        matches = map(RATING.match, items_of(text[:600], ",;\n"))
        return sum(1 for match in matches if match and self.is_ability(match[1]))

    def has_ratings(self, entries: Sequence[Line]) -> bool:
        return any(each.key in ("abilities", "mixed") and self.ratings_in(each.text) for each in entries)

    def is_block(self, entries: Sequence[Line]) -> bool:
        numbered = {each.key for each in entries if each.key in _NUMBERS | {"attacks"} and re.search(r"\d", each.text)}
        rated = sum(self.ratings_in(each.text) for each in entries if each.key in ("abilities", "mixed"))
        return len(numbered) > 1 or rated > 1 or (rated > 0 and any(each.label for each in entries))

    def blocks(self, raws: Sequence[str]) -> list[Block]:
        blocks: list[Block] = []
        gap: list[Line] = []
        for lines, run in self._runs(raws):
            gap += lines
            at = _place_of_name(lines)
            at = None if at is None else at + len(gap) - len(lines)
            last = blocks[-1] if blocks else None
            if last and run and not self._begins_another(last, run, gap, at):
                self._take_in(last, gap, last.within)
                last.entries += run
            elif self.is_block(run) or (run and at is not None and any(re.search(r"\d", it.text) for it in run)):
                block = Block(
                    None if at is None else _name_in(gap[at]), run, within=[] if at is None else gap[at + 1 :]
                )
                if last:
                    self._take_in(last, gap[:at], last.after)
                else:
                    block.before = gap[:at]
                blocks.append(block)
            elif last:
                self._take_in(last, [*gap, *run], last.after)
            else:
                gap += [replace(each, text=each.whole, key="") for each in run]
                continue
            gap = []
        return self._sound(blocks)

    def _sound(self, blocks: list[Block]) -> list[Block]:
        """One that never came to more than a stray label is prose after all."""
        sound: list[Block] = []
        prose: list[Line] = []
        for block in blocks:
            if self.is_block(block.entries):
                block.before[:0], prose = prose, []
                sound.append(block)
            else:
                lines = [*block.before, *filter(None, [block.name]), *block.within, *block.entries, *block.after]
                (sound[-1].after if sound else prose).extend(sorted(lines, key=lambda line: line.numbers))
        return sound

    def _begins_another(self, last: Block, run: list[Line], gap: list[Line], at: int | None) -> bool:
        held = last.entries[-60:]
        same = {each.label.lower() for each in held if each.key == "abilities" and each.label}
        again = any(each.label.lower() in same for each in run) and self.has_ratings(run)
        if at is None:
            return again or len(gap) > self.reach or (bool(last.after) and not self.has_ratings(run))
        stands_out = _stands_out(gap[at]) or (at > 0 and gap[at - 1].blank)
        twice = _ONCE & {each.key for each in held} & {each.key for each in run}
        both_rated = self.has_ratings(run) and self.has_ratings(held)
        return again or bool(twice) or both_rated or (stands_out and self.is_block(run)) or gap[at].heading

    def _take_in(self, block: Block, lines: list[Line], prose: list[Line]) -> None:
        """A line that touches a list and is no sentence is the rest of that list."""
        taken = 0
        for line in lines:
            entry = block.entries[-1]
            sentence = re.search(r"[.!?]\W?$", line.text) and len(line.text.split()) > 2 * line.text.count(",") + 3
            sentence = sentence or bool(_PROSE.match(line.text))
            closed = entry.text.endswith(".") or entry.key in _NUMBERS or entry.key == "extra" or block.after
            if closed or sentence or line.blank or line.key or line.item or _stands_out(line):
                break
            if OTHER_LABEL.match(line.text) or len(entry.text) > _LONGEST_VALUE or len(line.text.split()) > 14:
                break
            block.entries[-1], taken = entry.joined(line), taken + 1
        prose += lines[taken:]

    def _runs(self, raws: Sequence[str]) -> Iterator[tuple[list[Line], list[Line]]]:
        """Each run of labelled lines with the prose before it. The last run is empty."""
        gap: list[Line] = []
        run: list[Line] = []
        before: list[Line] = []
        listed: tuple[int, ...] = ()
        for line in self._with_bare_ratings(read_lines(raws)):
            last, spaced = run[-1] if run else None, bool(run and gap)
            if last and not line.blank and not line.key and len(last.text) < _LONGEST_VALUE:
                listing = line.item and (not last.text or (last.numbers[-1] in listed and not spaced))
                if listing or (self._continues(last, line) and (not spaced or _OPEN.search(last.text[-9:]))):
                    between = "\n" if listing and last.text else " "
                    run[-1], gap = last.joined(line, between), []
                    listed = line.numbers if listing else ()
                    continue
            if last and (line.blank or line.key):
                repeated = line.key == "abilities" and line.label and any(it.label == line.label for it in run[-60:])
                if repeated:
                    yield before, run
                    before, run, gap = [], [], []
                if line.key:
                    run.append(line)
                    gap, listed = [], ()
                else:
                    gap.append(line)
            elif line.key:
                before, run, gap, listed = gap, [line], [], ()
            else:
                if run:
                    yield before, run
                    run = []
                gap.append(line)
        if run:
            yield before, run
        yield gap, []

    def _continues(self, last: Line, line: Line) -> bool:
        if line.heading or line.item or last.key == "exact" or (OTHER_LABEL.match(line.text) and last.text):
            return False
        if _OPEN.search(last.text[-9:]) or last.text.count("(") > last.text.count(")"):
            return True
        if last.key in ("abilities", "mixed") and not re.search(r"[\d).]$", last.text) and re.search(r"\d", line.text):
            return True
        return bool(re.match(r"[-+(/]|\d(?!\d* ?[x×]? [A-Z])", line.text)) or (
            line.text[0].islower() and not last.text.endswith(".")
        )

    def _with_bare_ratings(self, lines: list[Line]) -> Iterator[Line]:
        """A list of ratings needs no label, and may follow a name and a colon."""
        previous = Line((), "")
        for line in lines:
            is_open: object = previous.key and previous.text and _OPEN.search(previous.text[-9:])
            is_open = is_open or (previous.key in ("abilities", "mixed") and re.search(r"[^\W\d]$", previous.text))
            if not line.key and not line.heading and not is_open and re.search(r"\d", line.text[:120]):
                first = RATING.match(line.text)
                name, _, rest = re.sub(r" [-–—] ", ": ", line.text, count=1).partition(": ")
                if first and self.is_ability(first[1]) and re.match(r" ?(?:$|[,;.(])", first[3]):
                    line = replace(line, key="abilities")
                elif len(name) < 60 and self.ratings_in(rest) > 1:
                    yield replace(line, text=name, bold=True)
                    line = Line(line.numbers, rest, key="abilities", label="Abilities")
            yield (previous := line)


def _stands_out(line: Line) -> bool:
    plain = line.text.partition("(")[0]
    return line.heading or (line.bold and not OTHER_LABEL.match(line.text)) or (plain.isupper() and len(plain) > 3)


def _name_in(line: Line) -> Line:
    named = _NAMED.fullmatch(line.text)
    return replace(line, text=named[1]) if named else line


def _could_be_name(line: Line) -> bool:
    text = line.text
    if not re.search(r"[^\W\d]", text) or _SUBHEADING.fullmatch(text) or text.startswith(("![", "[")):
        return False
    if line.heading or _NAMED.fullmatch(text):
        return len(text) < 200
    sentence = re.search(r"[.,;!?]$", text) and not (line.bold and len(text.split()) < 5)
    return len(text) <= 80 and len(text.split()) <= 10 and not sentence and not OTHER_LABEL.match(text)


def _is_titled(line: Line) -> bool:
    words = re.findall(r"[^\W\d]{4,}", re.split(r"[(,]| [-–—] ", line.text)[0])
    return not line.italic and not line.text[0].islower() and not any(word.islower() for word in words)


def _place_of_name(gap: list[Line]) -> int | None:
    """The nearest line that looks like a title. A caption under one, or a wrapped line of prose, is passed over."""
    places = [at for at in range(len(gap) - 1, max(len(gap) - 60, -1), -1) if _could_be_name(gap[at])]
    for at in places:
        line, next_to = gap[at], all(each.blank for each in gap[at + 1 :])
        starts = at == 0 or gap[at - 1].blank or gap[at - 1].text.endswith(".")
        if _stands_out(line) or _NAMED.fullmatch(line.text) or (_is_titled(line) and (next_to or starts)):
            return at
    return next((at for at in places if at == 0 or gap[at - 1].blank or at == len(gap) - 1), None)
