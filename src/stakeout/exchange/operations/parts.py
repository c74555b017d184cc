"""Sorting a scene's lines into its fields, clues, handouts, stat blocks, what is read aloud, and notes."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from stakeout.exchange.operations.clues import Head, Heads, item_in, split_leads
from stakeout.exchange.operations.outline import HANDOUT, Row, fields_in
from stakeout.exchange.stat_blocks.finding import OTHER_LABEL, Block, Finder
from stakeout.exchange.stat_blocks.lines import RULE, Line, unmarked

_DETAIL = re.compile(r"(?i)[*_]*+(title|needs|node|delay|leads? to|lead-out)[*_]*+:[*_]*+ ?(.*)")
_CALLOUT = re.compile(r"\s*+> ?\[!([\w -]{1,30})\][+-]? *+(.*)")
_NOT_ALOUD = re.compile(
    r"(?i)\b(?:[gd]m|director|keeper|secrets?|spoilers?|hidden|private|warning|caution|danger|tip|hint|todo|important"
    r"|clues?|abstract|summary|stat\w*|npc|question|attention)\b"
)
_ALOUD = re.compile(r"(?i)[*_]*+(?:read[ -]?(?:this )?aloud|boxed text)(?: text)?[*_]*+(?::[*_]*+ ?|\s*+$)")
_FRAME = re.compile(
    r"(?:core )?clues?|opponents?|opposition|npcs?|stat ?blocks?|stats|handouts|scenes|read.aloud|[-|: ]*"
)
_COMMENT = re.compile(r"%%(?:(?!%%).)*+%%|<!--(?:(?!-->|<!--).)*+-->", re.DOTALL)


@dataclass
class ClueLines:
    head: Head
    rows: list[Row]
    text: str
    indent: int
    parent: "ClueLines | None" = None
    details: dict[str, str] = field(default_factory=dict)


@dataclass
class HandoutLines:
    heading: Row
    name: str
    rows: list[Row] = field(default_factory=list)


@dataclass
class Parts:
    fields: list[tuple[Row, dict[str, str]]] = field(default_factory=list)
    clues: list[ClueLines] = field(default_factory=list)
    handouts: list[HandoutLines] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    aloud: list[Row] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)


def text_of(rows: list[Row]) -> str:
    """Where lines have been taken out from between two, a paragraph ends."""
    lines: list[str] = []
    for row, before in zip(rows, [None, *rows], strict=False):
        blank = not row.raw.strip()
        broken = before and row.number > before.number + 1 and not (item_in(row.raw) and item_in(before.raw))
        if (blank or broken) and not row.literal and lines and lines[-1]:
            lines.append("")
        if row.literal or not blank:
            lines.append(row.raw if row.literal else row.raw.rstrip())
    return "\n".join(lines).strip("\n")


def without_comments(text: str) -> tuple[str, list[str]]:
    """What an editor hides must not go to players with a clue or a handout."""
    comments = _COMMENT.findall(text)
    return (_COMMENT.sub("", text).strip() if comments else text), comments


def _unquoted(raw: str) -> str:
    return re.sub(r"^\s*+> ?", "", raw)


def _is_quote(row: Row) -> bool:
    return not row.literal and row.raw.lstrip().startswith(">")


def _is_unfinished(row: Row) -> bool:
    """It was wrapped in the middle of a sentence, or ends at a colon."""
    text = row.raw.rstrip(" *_")
    return text.endswith(":") or (
        len(text) > 60 and (text[-1].isalnum() or text[-1] == ",") and not split_leads(text)[1]
    )


def _runs_on(row: Row, indent: int, above: Row) -> bool:
    """Whether this line is the rest of the list item or the quotation above it."""
    if row.level or row.literal or not row.raw.strip("> \t") or item_in(row.raw) or RULE.fullmatch(row.raw.strip()):
        return False
    text = _unquoted(row.raw)
    if _is_unfinished(above) and not (fields_in(text) or OTHER_LABEL.match(text) or text.startswith(("*", "|"))):
        return True
    return (
        len(text) - len(text.lstrip()) > indent or text.lstrip()[0].islower() or text.lstrip().startswith(("→", "->"))
    )


class Sorter:
    def __init__(self, heads: Heads, finder: Finder) -> None:
        self.heads, self.finder = heads, finder

    def parts_of(self, rows: list[Row], *, of_a_scene: bool = True) -> Parts:
        parts, rest, at = Parts(), list[Row](), 0
        while at < len(rows):
            taken = (of_a_scene and self._fields(parts, rows, at)) or self._clue(parts, rows, at, of_a_scene)
            # A level marks where something was taken out, so that no stat block or handout runs on over it.
            rest.append(Row(rows[at].number, "", level=-1 if parts.clues else -2) if taken else rows[at])
            at = taken or at + 1
        rest = self._without_blocks(parts, rest)
        if of_a_scene:
            self._sort_prose(parts, rest)
        else:
            parts.notes = [row for row in rest if row.level >= 0]
        parts.notes = _without_empty_frames(parts.notes, {row.number for row in rows if row.raw.strip()})
        return parts

    def _fields(self, parts: Parts, rows: list[Row], at: int) -> int:
        row = rows[at]
        found = {} if row.level or row.literal else fields_in(row.raw)
        sure = found.keys() & {"lead_in", "lead_out"} or re.search(r"(?i)scene type", row.raw)
        if not found or (not sure and any(_begins_something(each) for each in rows[max(0, at - 60) : at])):
            return 0
        end, last = at + 1, list(found)[-1]
        listing = not found[last]
        while listing and end < len(rows) and (item := item_in(rows[end].raw)) and not fields_in(rows[end].raw):
            if self.heads.read(item[1]):
                break
            found[last], end = f"{found[last]}; {item[1]}".lstrip("; "), end + 1
        parts.fields.append((replace(row, raw="\n".join(each.raw for each in rows[at:end])), found))
        return end

    def _clue(self, parts: Parts, rows: list[Row], at: int, of_a_scene: bool) -> int:
        row = rows[at]
        if row.level or row.literal or not row.raw.strip():
            return 0
        item = item_in(row.raw)
        indent, text = item or (0, row.raw.strip())
        head = self.heads.read(text) if item or re.match(r"(?i)[^:]{0,80}(?:core|point)[^:]{0,80}:", text) else None
        if item and not head and at + 1 < len(rows) and _runs_on(rows[at + 1], indent, row):
            head = self.heads.read(f"{text.rstrip(': ')}: more")
            head = replace(head, rest="") if head and head.rest.endswith("more") and len(head.rest) < 8 else None
        if not head or not (item or head.is_explicit) or not (of_a_scene or "floating" in head.flags):
            return 0
        if not (head.is_explicit or head.abilities):
            parts.clues.append(ClueLines(head, [row], "", indent))
            return at + 1
        above = next((it for it in reversed(parts.clues[-20:]) if it.indent < indent), None)
        touches = parts.clues and row.number - parts.clues[-1].rows[-1].number <= 2
        clue, end = ClueLines(head, [row], head.rest, indent, above if touches else None), at + 1
        while end < len(rows):
            following, under = rows[end], item_in(rows[end].raw)
            after_a_gap = (
                not following.raw.strip() and end + 1 < len(rows) and rows[end + 1].raw.startswith(("  ", "\t"))
            )
            if under and under[0] > indent and (detail := _DETAIL.match(under[1])):
                clue.details[detail[1].lower()[:4]] = detail[2].strip()
            elif after_a_gap and _runs_on(rows[end + 1], indent + 1, following) and not _is_quote(rows[end + 1]):
                clue.text += "\n"
            elif _runs_on(following, indent, rows[end - 1]) and _is_quote(following) == _is_quote(row):
                line = _unquoted(following.raw).strip()
                wrapped = (line[0].islower() or _is_unfinished(rows[end - 1])) and not (
                    clue.text.endswith("\n") or line[0] == "\\"
                )
                clue.text += (" " if wrapped else "\n") + re.sub(r"^\\(?=.|$)", "", line)
            else:
                break
            clue.rows.append(following)
            end += 1
        parts.clues.append(clue)
        return end

    def _without_blocks(self, parts: Parts, rows: list[Row]) -> list[Row]:
        taken: set[int] = set()
        start = 0
        for end in (*(at for at, row in enumerate(rows) if row.level < 0 or row.literal), len(rows)):
            chunk, start = rows[start:end], end + 1
            if any(re.search(r"\d", row.raw) for row in chunk):
                for block in self.finder.blocks([row.raw for row in chunk]):
                    parts.blocks.append(block := _trimmed(block, chunk))
                    taken.update(block.numbers)
        return [Row(row.number, "", level=-1) if row.number in taken else row for row in rows]

    def _sort_prose(self, parts: Parts, rows: list[Row]) -> None:
        handout: HandoutLines | None = None
        quoting: list[Row] | None = None
        fenced = False
        for above, row in pairwise([Row(0, ""), *rows]):
            fenced ^= not row.literal and row.raw.lstrip().startswith(("```", "~~~"))
            callout = None if row.literal else _CALLOUT.match(row.raw)
            title = row.title if row.level else unmarked(row.raw[:200]) if "andout" in row.raw[:24].lower() else ""
            named = None if row.literal else HANDOUT.match(title)
            if callout and "handout" in f"{callout[1]} {callout[2][:14]}".lower():
                called = HANDOUT.match(unmarked(callout[2]))
                parts.handouts.append(HandoutLines(row, called[1] if called else unmarked(callout[2])))
                handout, quoting = None, parts.handouts[-1].rows
                continue
            if named and (row.level or (named[1] and len(title) < 90 and title[-1] != ".")):
                parts.handouts.append(handout := HandoutLines(row, named[1] or title))
                continue
            ends = row.level == -1 or 0 < row.level <= ((handout and handout.heading.level) or 6)
            if handout and not row.literal and (ends or _is_an_aside(row, callout)):
                handout = None
            if row.level < 0:
                continue
            if handout:
                handout.rows.append(row)
            elif fenced or not (_is_quote(row) or (quoting is not None and _runs_on(row, 99, above))):
                quoting, said = None, None if row.literal else _ALOUD.match(row.raw)
                if said and row.raw[said.end() :].strip():
                    parts.aloud.append(replace(row, raw=row.raw[said.end() :]))
                elif not said:
                    parts.notes.append(row)
            elif callout and _NOT_ALOUD.search(f"{callout[1]} {callout[2]}") and not _ALOUD.match(callout[2]):
                (quoting := parts.notes).append(row)
            elif quoting is parts.notes:
                parts.notes.append(row)
            else:
                words = _ALOUD.sub("", callout[2] if callout else _unquoted(row.raw), count=1)
                (quoting := parts.aloud if quoting is None else quoting).append(replace(row, raw=words))


def _begins_something(row: Row) -> bool:
    """Under a handout's or an opponent's heading, "Year: 1961" is theirs and not the scene's."""
    return bool(row.level) or "andout" in row.raw[:24].lower()


def _is_an_aside(row: Row, callout: re.Match[str] | None) -> bool:
    """What ends a handout, since the rest is not for players."""
    label = re.match(r"(?i)[\s>*_(\[]*+(?:[gd]m|director|keeper)(?:'s|’s)?(?: notes?| only)?[*_]*+:", row.raw)
    secret = callout and _NOT_ALOUD.search(f"{callout[1]} {callout[2]}")
    heading = row.level and re.search(r"(?i)\b(?:[gd]m|director|keeper|secrets?|notes)\b", row.title)
    return bool(label or secret or heading or re.fullmatch(r"\s*+(?:-{3,}+|\*{3,}+)\s*+", row.raw))


def _trimmed(block: Block, chunk: list[Row]) -> Block:
    """With the text's own line numbers, and without the prose about it, which is the scene's."""

    def renumbered(line: Line) -> Line:
        return replace(line, numbers=tuple(chunk[number - 1].number for number in line.numbers))

    def is_quoted(line: Line) -> bool:
        return _is_quote(chunk[line.numbers[0] - 1])

    name = block.name if block.name and not HANDOUT.match(block.name.text) else None
    if name and not name.heading and sum(not line.blank for line in block.within) > 4:
        name = None
    own = [it for it in block.within if not it.heading and is_quoted(it) == is_quoted(block.entries[0])]
    own = own if name else [it for it in own if it.numbers > block.entries[0].numbers]
    for line in block.after:
        if line.blank or line.heading or not OTHER_LABEL.match(line.whole):
            break
        own.append(line)
    lines = [renumbered(line) for line in own if not line.blank]
    return Block(name and renumbered(name), list(map(renumbered, block.entries)), within=lines)


def _without_empty_frames(notes: list[Row], written: set[int]) -> list[Row]:
    """A heading such as "Clues", a fence or a rule says nothing once what it framed has been taken out."""
    kept = {row.number for row in notes if row.raw.strip()}
    following = dict(pairwise(sorted(written)))
    filled = [row for row in notes if row.raw.strip()]
    fences = [at for at, row in enumerate(filled) if row.raw.lstrip().startswith(("```", "~~~"))]
    empty = {at for pair in zip(fences[::2], fences[1::2], strict=False) if pair[1] == pair[0] + 1 for at in pair}

    def is_frame(row: Row) -> bool:
        words = unmarked(re.sub(r"^[\s>#]*+(?:\[![\w -]*+\][+-]?)?", "", row.raw[:80])).rstrip(":").lower()
        return following.get(row.number) not in kept and bool(_FRAME.fullmatch(words)) and "``" not in row.raw

    frames = {row.number for at, row in enumerate(filled) if not row.literal and (at in empty or is_frame(row))}
    notes = [row for row in notes if row.number not in frames]
    while notes and not notes[-1].literal and re.fullmatch(r"[-*_\s]*+", notes[-1].raw):
        notes.pop()
    return notes
