"""An operation's title and scenes, from its headings or from what stands in for them."""

import re
from dataclasses import dataclass, field, replace

from stakeout.exchange.stat_blocks.lines import cells_of, unmarked, with_setext_marked, without_front_matter

AS_WRITTEN, END_AS_WRITTEN = "<!-- as written -->", "<!-- end as written -->"
"""Between these, each line after its first character goes as it is into the notes or the handout."""
_LABELS = {
    "type": r"(?:scene )?type",
    "lead_in": r"leads?[ -]?ins?|leads? from",
    "lead_out": r"leads?[ -]?outs?|leads? to",
    "year": "year",
    "where": "where",
    "node": "node",
    "cast": "cast",
}
_FIELD = re.compile(
    rf"(?i)(?<![^\W_])[*_\[]{{0,3}}(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _LABELS.items())})"
    r"(?:\(s\))?[*_]{0,3} ?(?:::?|\t)[*_]{0,3} ?"
)
_BEFORE_A_FIELD = re.compile(r"[\s>]*+(?:[-*+•] +)?[*_(]{0,3}")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]++|(?=[A-Z\d]\S*+ ))(.*)")
_SCENE = r"(?:scene|sc\.) ?#?(?:\d{1,3}[a-z]?|[ivx]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten)\b"
_NUMBERING = re.compile(
    rf"(?i)(?:{_SCENE} ?[:.)–—-]*|scene ?[:–—]|\d{{1,3}}(?:\.\d{{1,2}})*[a-z]?(?:[.)](?!\d)|:(?!\d)| ?[–—]| -)"
    r"|\d{1,2}\.\d(?= )|(?-i:[IVX]{1,5})\.(?= )) ?"
)
HANDOUT = re.compile(r"(?i)(?:player )?hand-?out(?: #?\w{1,2}(?=\W|$))?(?: ?[:–—.] ?| - |$)(.*)")
_FENCE = re.compile(r"\s*+(?:```|~~~)")
_TABLE_RULE = re.compile(r"[\s>]*+\|?[ :]*+-++[ :|-]*+")


@dataclass(frozen=True, slots=True)
class Row:
    """A line. One with a `level` is a heading, and `title` is its words."""

    number: int
    raw: str
    level: int = 0
    title: str = ""
    literal: bool = False


@dataclass
class Section:
    heading: Row
    rows: list[Row] = field(default_factory=list)


@dataclass
class Outline:
    title: Row | None
    preamble: list[Row]
    scenes: list[Section]


def unnumbered(title: str) -> str:
    number = _NUMBERING.match(title)
    return (title[number.end() :].strip() if number else "") or title


def number_of(title: str) -> str:
    number = _NUMBERING.match(title)
    return "".join(re.findall(r"\d+[a-z]?", number[0])[:1]) if number else ""


def fields_in(raw: str) -> dict[str, str]:
    """Such as `Scene Type: Core | Lead-Outs: The Flat`, which must begin its line."""
    start = _BEFORE_A_FIELD.match(raw)
    first = _FIELD.search(raw, 0, 60) if ":" in raw or "\t" in raw else None
    if not first or not start or first.start() > start.end():
        return {}
    labels = list(_FIELD.finditer(raw))
    ends = [*(each.start() for each in labels[1:]), len(raw)]
    found: dict[str, str] = {}
    for label, end in zip(labels, ends, strict=True):
        value = re.sub(r"<br ?/?>", " ", raw[label.end() : end]).strip(" \t|;,·•/–—*_").rstrip("\\ ")
        value = value[:-1] if "[" in label[0] and value.endswith("]") else value
        found[label.lastgroup or ""] = ", ".join(filter(None, (found.get(label.lastgroup or ""), value)))
    return found


def marks_a_scene(row: Row) -> bool:
    found = {} if row.level or row.literal else fields_in(row.raw)
    typed = "type" in found and re.search(r"(?i)scene|core|intro|altern|conclu|reaction|hazard|plot", row.raw)
    return bool(typed or found.keys() & {"lead_in", "lead_out"})


def rows_of(raws: list[str]) -> list[Row]:
    rows, fenced, literal = [], False, False
    lines = without_front_matter(raws)
    for number, (raw, marked) in enumerate(zip(lines, with_setext_marked(lines), strict=True), 1):
        if raw.strip() in (AS_WRITTEN, END_AS_WRITTEN):
            literal = raw.strip() == AS_WRITTEN
            rows.append(Row(number, ""))
        elif literal:
            rows.append(Row(number, raw[1:], literal=True))
        else:
            fenced ^= bool(_FENCE.match(raw)) and raw.count("```") < 2
            heading = None if fenced else _HEADING.match(marked)
            words = re.sub(r"(?: #++| \{#[\w-]++\})$", "", heading[2].strip()[:1000]) if heading else ""
            title = unmarked(words)
            rows.append(Row(number, raw if fenced else marked, len(heading[1]) if heading and title else 0, title))
    return _untabled(rows)


def _untabled(rows: list[Row]) -> list[Row]:
    """A table of a scene's fields, or of its clues, becomes the lines that say the same."""
    at = 0
    while at < len(rows) - 1:
        if rows[at].literal or "|" not in rows[at].raw or not _TABLE_RULE.fullmatch(rows[at + 1].raw):
            at += 1
            continue
        end = next((it for it in range(at + 2, len(rows)) if "|" not in rows[it].raw or rows[it].level), len(rows))
        header, *body = (cells_of(row.raw) for row in (rows[at], *rows[at + 2 : end]))
        if lines := _as_fields(header, body) or _as_clues(header, body):
            rows[at:end] = [replace(row, raw=line) for row, line in zip(rows[at:end], lines, strict=True)]
        at = end
    return rows


def _as_fields(header: list[str], body: list[list[str]]) -> list[str]:
    def is_label(cell: str) -> bool:
        return bool(fields_in(f"{unmarked(cell).rstrip(':')}: x"))

    def line(label: str, values: list[str]) -> str:
        return f"{unmarked(label).rstrip(':')}: {', '.join(values)}"

    if len(body) == 1 and all(map(is_label, header)):
        lines = ["", "", " | ".join(line(label, [value]) for label, value in zip(header, body[0], strict=False))]
    else:
        lines = [line(header[0], header[1:]) * is_label(header[0]), "", *(line(it[0], it[1:]) for it in body)]
    return lines if any(marks_a_scene(Row(0, each)) for each in lines) and (len(header) < 3 or not lines[0]) else []


def _as_clues(header: list[str], body: list[list[str]]) -> list[str]:
    names = {"ability": "abilit|skill", "lead": "lead|points to|next", "price": "cost|spend|point|price|type|core"}
    names["text"] = "clue|info|learn|reveal|find|text|result|detail|benefit"
    kinds = [next((kind for kind, words in names.items() if re.search(words, it.lower())), "") for it in header]
    if not {"ability", "text"} <= set(kinds) or "" in kinds or len(set(kinds)) < len(kinds):
        return []
    lines = ["", ""]
    for row in body:
        cells = {kind: cell for kind, cell in zip(kinds, row, strict=False) if cell.strip("-–— ")}
        price = unmarked(cells.get("price", "")).lower()
        price = f"{price} points" if price.isdecimal() else {"yes": "core", "no": "", "✓": "core"}.get(price, price)
        head = ", ".join(filter(None, (cells.get("ability"), price))) or "Core"
        lines.append(f"- {head}: {cells.get('text', '')}" + (f" -> {cells['lead']}" if "lead" in cells else ""))
    return lines


def _with_plain_headings(rows: list[Row]) -> list[Row]:
    """In text with no marks, a scene begins at a line such as "Scene 2: The Flat", or at one over a scene's type."""
    rows = list(rows)
    written = [at for at, row in enumerate(rows) if row.raw.strip()]
    level = max(1, *(row.level for row in rows), 0) + 1
    for place, at in enumerate(written):
        row = rows[at]
        if row.level or row.literal or len(row.raw) > 100 or fields_in(row.raw):
            continue
        title, following = unmarked(row.raw), rows[written[place + 1]] if place + 1 < len(written) else None
        is_short = title and title[-1] not in ".,:;!" and title[0] not in ">-•|" and not row.raw.startswith("* ")
        typed = following and marks_a_scene(following) and "type" in fields_in(following.raw)
        if is_short and (re.match(rf"(?i){_SCENE}(?: ?[:.)–—-]|$)", title) or (typed and not marks_a_scene(row))):
            rows[at] = replace(row, level=level, title=title)
        elif is_short and not place:
            rows[at] = replace(row, level=level - 1, title=title)
    return rows


def outline_of(rows: list[Row]) -> Outline:
    """Scenes are the headings under the top one, unless those with a scene's type or leads lie deeper."""
    if sum(bool(row.level) for row in rows) < 2:
        plain = _with_plain_headings(rows)
        rows = plain if sum(bool(row.level) for row in plain) > 1 or any(map(marks_a_scene, rows)) else rows
    headings = [row for row in rows if row.level]
    marked, parents, above = set(), {}, list[Row]()
    for row in rows:
        if row.level:
            above = [each for each in above if each.level < row.level]
            parents[row.number] = above[-1].number if above else 0
            above.append(row)
        if above and (marks_a_scene(row) or (row.level and re.match(rf"(?i){_SCENE}", row.title))):
            marked.add(above[-1].number)
    first = headings[0] if headings else None
    rest = [row for row in headings[1:] if row.number in marked] or headings[1:]
    tops = first and all(row.level > first.level for row in rest) and (rest or first.number not in marked)
    if first and first.number in marked and not any(row.number in marked for row in headings[1:]):
        tops = False
    title = first if tops else None
    others = headings[1:] if title else headings
    next_level = min((row.level for row in others), default=0)
    level = min((row.level for row in others if row.number in marked), default=next_level)
    homes = {parents[row.number] for row in others if row.number in marked and row.level == level}
    outline, scene = Outline(title, [], []), None
    for row in rows:
        if row is title:
            continue
        if row.level == level > 0 and (level == next_level or parents[row.number] in homes):
            if not (scene and HANDOUT.match(row.title)):
                outline.scenes.append(scene := Section(row))
                continue
        elif 0 < row.level < level:
            scene = None
        (scene.rows if scene else outline.preamble).append(row)
    return outline
