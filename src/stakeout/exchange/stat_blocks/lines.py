"""Lines as they would have been typed: without Markdown's marks, a PDF's breaks, or a table's rules."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from stakeout.exchange.text import one_line, tidy

LABELS = {
    "abilities": r"(?:general |investigative |key )?(?:abilities|skills)|general|ratings",
    "hit_threshold": r"hit ?thresh(?:old|\.)?|ht",
    "alertness": r"(?:alertness|awareness)(?: mod(?:ifier|\.)?s?)?",
    "stealth": r"stealth(?: mod(?:ifier|\.)?s?)?",
    "attack_pattern": r"attack patterns?",
    "attacks": r"(?:(?:scuffling|shooting|melee|ranged|firearms|hand.to.hand) )?"
    r"(?:weapons?(?: ?[/&] ?damage| and damage| damage)?|damage(?: mod(?:ifier|\.)?s?)?|attacks?)",
    "armor": r"armou?r",
    "stability_loss": r"stability loss",
    "mixed": r"defen[sc]es?|offen[sc]es?|misc(?:\.|ellaneous)?",
    "free_powers": r"free powers?",
    "powers": r"(?:other |special |vampiric )?powers?|special abilit(?:ies|y)",
    "bane": r"banes?|weakness(?:es)?",
    "block": r"blocks?",
    "dread": r"dreads?",
    "compulsion": r"compulsions?",
    "requirement": r"requirements?",
    "exact": r"exact details",
    "extra": r"alias|known as|role|gear|equipment|notes?|found on",
}
_ANY = "|".join(f"(?P<{key}>{words})" for key, words in LABELS.items())
_BARE = "|".join(LABELS.values())
_AT_START = re.compile(rf"(?:{_ANY})(?P<end> ?:+ ?|\.? ?$| ?= ?| [-–—] (?=\D)| [–—] |\. | )", re.IGNORECASE)
_INSIDE = re.compile(
    rf"(?<![\w/-])(?:(?:{_BARE}) ?:|(?:hit threshold|(?:alertness|stealth|damage) modifier) (?=[-+]?\d))", re.IGNORECASE
)
_QUOTE = re.compile(r"^(?:\s*+>)++ ?(?:\[![\w-]+\][+-]? *)?")
BULLET = re.compile(r"\s*+(?:[-*+–—o]\s++|[•◦▪●■‣·\uf0b7\uf0a7]\s*+|\d{1,3}[.)]\s++(?=\D))(?:\[[ xX]\] )?")
_HEADING = re.compile(r"\s*+(#{1,6})(?!#)\s*+")
_LINK = re.compile(r"(?<!\\)\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]|(?<![!\\])\[([^\[\]]*+)\]\([^()]*+\)")
_MARKS = re.compile(
    r"\\([^\w\s]|_)|[*`]++|==|(?<!\w)_++|(?<!_)_++(?!\w)|</?(?:b|i|u|em|strong|br|p|h[1-6]|[uo]l|li|div|span) ?/?>|\\$"
)
_LIGATURE = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_MINUS = re.compile(r"[−‐‑]|[–—‒](?=\d)|(?:(?<=[,;] )|(?<=\())[–—‒] (?=\d)")
RULE = re.compile(r"[-=_*|:+ ]{3,}|```.*|~~~.*")
_LONGEST_STAT_LINE = 20_000


@dataclass(frozen=True, slots=True)
class Line:
    """`numbers` count from 1. One with a `key` is labelled, and its `text` is what follows the `label`."""

    numbers: tuple[int, ...]
    text: str
    heading: bool = False
    bold: bool = False
    italic: bool = False
    item: bool = False
    key: str = ""
    label: str = ""

    @property
    def whole(self) -> str:
        return f"{self.label}: {self.text}" if self.key else self.text

    @property
    def blank(self) -> bool:
        return not self.text and not self.key

    def joined(self, other: "Line", between: str = " ") -> "Line":
        return replace(self, numbers=self.numbers + other.numbers, text=f"{self.text}{between}{other.text}".strip())


def unmarked(text: str) -> str:
    text = _MARKS.sub(lambda mark: mark[1] or "", _LINK.sub(lambda link: link[1] or link[2] or "", text))
    return one_line(tidy(_LIGATURE.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)))


def escaped(text: str) -> str:
    """What `unmarked` gives this text back from."""
    return re.sub(r"[\\*`\[<]|=(?==)|(?<![^\W_])_|_(?![^\W_])|#$", r"\\\g<0>", text)


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip().strip("|"))]


def labelled(line: Line) -> Line:
    """Without a colon a label counts only before a number, or as a heading: "Attacks come at night" is prose."""
    match = _AT_START.match(line.text)
    if not match:
        return line
    key, end, rest = next(key for key in LABELS if match[key]), match["end"], line.text[match.end() :]
    if ":" not in end:
        if key == "extra" or match[key].lower() == "general":
            return line
        numbered = re.match(r"[-+]?\d|[A-Z][\w -]{1,30} \(?[-+]?\d{1,2}\)?(?:[,;.]|$| \()", rest)
        if not (numbered or (line.bold and not line.heading and end != " ") or (not rest and line.text[0].isupper())):
            return line
    if match[key].lower() == "weapons" and re.match(r"\d+ ?(?:$|[,;.])", rest):
        return replace(line, text=f"Weapons {rest}")
    return replace(line, key=key, label=match[key], text=rest.strip())


def plain_line(raw: str, number: int = 0) -> Line:
    text = _QUOTE.sub("", raw)
    if RULE.fullmatch(text.strip()):
        return Line((number,), "")
    heading, bullet = _HEADING.match(text), BULLET.match(text)
    mark = heading or bullet
    text = text[mark.end() if mark else 0 :].strip()
    if re.match(r"[*_]*+exact details", text, re.IGNORECASE):
        return Line((number,), "Exact details: " + text.partition(":")[2].strip("*_` "))
    bold = text.startswith(("**", "__", "<b>", "<strong>"))
    if run := re.match(rf"(?i)(?:\*\*|__)({_BARE})\.?(?:\*\*|__) ++(?![:–—]|- )(?=\S)", text):
        text = f"{run[1]}: {text[run.end() :]}"
    elif "\t" in text and _AT_START.fullmatch(unmarked(text.partition("\t")[0]).rstrip(":")):
        text = re.sub(r":?\t+", ": ", text, count=1)
    plain = _MINUS.sub("-", unmarked(text.rstrip("# ") if heading else text))
    plain += "-" * text.endswith("\xad")
    return Line((number,), plain, bool(heading), bold, not bold and text[:1] in ("*", "_"), bool(bullet))


def _untabled(raws: Sequence[str]) -> Iterator[Line]:
    """A table has a label and its value in each row, or labels along the top and a creature in each row."""
    header: list[str] = []
    for number, raw in enumerate(raws, 1):
        if not _QUOTE.sub("", raw).lstrip().startswith("|"):
            header = []
            yield plain_line(raw, number)
            continue
        cells = [_MINUS.sub("-", unmarked(cell)) for cell in cells_of(_QUOTE.sub("", raw))]
        filled, known = list(filter(None, cells)), [bool(_AT_START.fullmatch(cell.rstrip(":"))) for cell in cells]
        if RULE.fullmatch(raw.strip()) or not filled:
            yield Line((number,), "")
        elif not header and not known[0] and any(known[1:]) and not re.search(r"\d", raw):
            header = cells
            yield Line((number,), "")
        elif header:
            yield Line((number,), cells[0], heading=True)
            pairs = zip(header[1:], cells[1:], strict=False)
            yield from (Line((number,), f"{label}: {cell}") for label, cell in pairs if cell.strip("-–— "))
        elif len(filled) == 1:
            yield Line((number,), filled[0], bold=True)
        elif filled[0].lower() in ("stat", "stats", "field", "trait", "attribute", "label", "statistic"):
            is_title = filled[1].lower() not in ("value", "values", "rating", "details", "score")
            yield Line((number,), filled[1] if is_title else "", bold=True)
        else:
            yield Line((number,), f"{filled[0].rstrip(':')}: {', '.join(filled[1:])}")


def _mended(lines: Iterator[Line]) -> list[Line]:
    """Words, signed numbers and labels that the end of a line has split."""
    mended: list[Line] = []
    for line in lines:
        last = mended[-1] if mended else None
        if last and last.text and line.text and not (line.item or line.heading or last.heading):
            if re.fullmatch(r"[ (][-+–]", last.text[-2:]) and line.text[0].isdecimal() and len(last.numbers) < 99:
                mended[-1] = replace(last, text=last.text[:-1] + last.text[-1].replace("–", "-")).joined(line, "")
                continue
            if re.search(r"[^\W\d]-$", last.text[-2:]) and line.text[0].isalpha() and len(last.numbers) < 99:
                whole = line.text[0].islower() or (last.text[-3:].isupper() and last.text[-4:].lower() != "-to-")
                mended[-1] = replace(last, text=last.text[: -1 if whole else None]).joined(line, "")
                continue
            for word in re.finditer(r"(?<![^ ])(?=[A-Z]\S*(?: \S+)?$)", tail := last.text[-30:]):
                moved = tail[word.start() :]
                label = _INSIDE.match(f"{moved} {line.text[:40]}")
                if label and label.end() > len(moved) + 1 and label[0].endswith(":"):
                    kept = last.text[: -len(moved)].rstrip()
                    mended[-1:] = [replace(last, text=kept)] if kept else []
                    line = replace(line, text=f"{moved} {line.text}", numbers=last.numbers[-1:] + line.numbers)
                    break
        mended.append(line)
    return mended


def _split(line: Line, in_block: bool) -> Iterator[Line]:
    """At each further label, where a block has been run together."""
    first = labelled(line)
    cuts, depth, read = [], 0, 0
    if len(line.text) < _LONGEST_STAT_LINE and first.key not in ("exact", "extra"):
        for label in _INSIDE.finditer(line.text):
            depth += line.text.count("(", read, label.start()) - line.text.count(")", read, label.start())
            read = label.start()
            sure = label[0].endswith(":") or first.key != "mixed"
            if read > len(first.label) and depth <= 0 and sure and label[0][0].isupper():
                cuts.append(read)
    begins = re.search(r"(?i)abilities ?:|hit threshold:? \d", line.text) and not line.heading
    if not cuts or not (first.key or begins or (in_block and not line.heading)):
        yield first
        return
    for start, end in zip([0, *cuts], [*cuts, None], strict=True):
        piece = line.text[start:end].strip(" ;|•·,/").removesuffix(" -").rstrip(" –—")
        yield labelled(Line(line.numbers, piece) if start else replace(line, text=piece.rstrip(".:")))


def with_setext_marked(raws: Sequence[str]) -> list[str]:
    """A line of its own over a row of = or - is a heading."""
    lines = list(raws)
    for at in range(1, len(lines)):
        under, text = lines[at].strip(), lines[at - 1].strip()
        if len(under) > 2 and not under.strip("=" if under[0] == "=" else "-") and 0 < len(text) < 120:
            alone = at < 2 or not lines[at - 2].strip() or lines[at - 2].startswith("#")
            is_prose = text[0] in "#>|" or BULLET.match(text) or RULE.fullmatch(text) or text[-1] in ".,"
            if alone and not is_prose and not labelled(plain_line(text)).key:
                lines[at - 1 : at + 1] = [f"{'#' if under[0] == '=' else '##'} {text}", ""]
    return lines


def without_front_matter(raws: Sequence[str]) -> list[str]:
    """Its lines are made blank, so that the others keep their numbers."""
    start = next((at for at, line in enumerate(raws) if line.strip()), 0)
    fence = raws[start].strip() if raws else ""
    if fence in ("---", "+++") and re.match(
        r"[a-z_#][\w -]*+(?::| ?=)|[A-Z]\w*+:|---", "".join(raws[start + 1 : start + 2])
    ):
        for at in range(start + 1, min(len(raws), start + 200)):
            if raws[at].strip() in (fence, "..."):
                return [""] * (at + 1) + list(raws[at + 1 :])
    return list(raws)


def read_lines(raws: Sequence[str]) -> list[Line]:
    lines: list[Line] = []
    in_block = False
    for line in _mended(_untabled(raws)):
        lines += _split(line, in_block)
        in_block = bool(lines[-1].key) or (in_block and not line.blank)
    return lines


def items_of(text: str, between: str = ",;") -> list[str]:
    """A list's items. Commas inside brackets do not split."""
    items, depth, start = [], 0, 0
    for mark in re.finditer(rf"[()\[\]{between}]", text):
        depth = max(0, depth + (mark[0] in "([") - (mark[0] in ")]"))
        if mark[0] in between and not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [bare for item in (*items, text[start:]) if (bare := re.sub(r"^and ", "", item.strip()).rstrip(". "))]
