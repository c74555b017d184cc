"""Telling what a text is: an operation, stat blocks or a sheet. Several notes may be one operation."""

import re
from contextlib import suppress
from typing import Literal

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.operations.clues import LINK, Heads, item_in
from stakeout.exchange.operations.outline import HANDOUT, Outline, Row, marks_a_scene, outline_of, rows_of
from stakeout.exchange.operations.reading import read_operation
from stakeout.exchange.sheets.delimited import SEPARATORS, read_delimited
from stakeout.exchange.sheets.labels import NAMES, Labels
from stakeout.exchange.sheets.reading import read_sheets
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.finding import Block, Finder
from stakeout.exchange.stat_blocks.lines import with_setext_marked, without_front_matter
from stakeout.exchange.stat_blocks.reading import read_blocks
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal, require

Kind = Literal["operation", "opponents"]
_ABILITIES_LINE = re.compile(r"(?im)^\W{0,9}(?:general )?(?:abilities|defen[sc]e)\W{0,3}:\W{0,4}[a-z -]{2,30} \d")
_A_ROSTER = re.compile(r"(?i)bestiary|stat ?blocks?|stats|opponents|npcs|monsters|creatures|vampires|antagonists|foes")
_SAMPLE = 20_000


def read_text(haul: Haul, source: Source, kind: Kind | None = None, replaces: str = "") -> None:
    labels = Labels(haul)
    is_sheet = not kind and _is_sheet(source.text[:_SAMPLE], labels)
    if is_sheet and not re.search(r"(?m)^#+ |(?i:scene type)", source.text):
        _read_sheet(haul, source, labels)
        return
    lines = source.lines()
    outline = outline_of(rows_of(lines))
    if kind == "operation" or (not kind and _is_surely_an_operation(haul, outline)):
        read_operation(haul, source, outline, replaces)
        return
    blocks = [] if is_sheet else Finder(haul.any_games_ability).blocks(with_setext_marked(without_front_matter(lines)))
    if not kind and not is_sheet and _has_scenes(outline, blocks, source):
        read_operation(haul, source, outline)
    elif blocks:
        read_blocks(haul, source, blocks)
    else:
        how = "One has a name, and under it a line such as “Abilities: Athletics 5, Health 4”."
        require(not kind, f"No stat block was found. {how}", "invalid")
        _read_sheet(haul, source, labels)


def _read_sheet(haul: Haul, source: Source, labels: Labels) -> None:
    read_sheets(haul, {"": read_delimited(source.text, labels.is_label)}, source.stem)


def _is_sheet(text: str, labels: Labels) -> bool:
    """It has a cell that is just an ability's name, or a label for names with others beside it."""
    abilities = names = False
    for line in text.split("\n")[:300]:
        cells = [cell.strip(' "*') for cell in re.split(f"[{SEPARATORS}]", line.strip(" |"))]
        if len(cells) > 1 and not item_in(line):
            meanings = [labels.meaning(cell) for cell in cells]
            begins = next((means for cell, means in zip(cells, meanings, strict=True) if cell), meanings[0])
            names = names or (any(it.key in NAMES for it in meanings) and ":" not in cells[0][:-1])
            abilities = (
                abilities or begins.topic == "ability" or (":" not in line and sum(it.known for it in meanings) > 1)
            )
    of_an_opponent = re.search(r"(?im)^\W*+(?:general )?abilities[\t *|]++[a-z -]{2,30} \d", text)
    of_an_opponent = of_an_opponent or re.search(r"(?im)^\|.*\|[ *]*+(?:general )?abilities[ *]*+\|", text)
    headed = re.search(r"(?m)^#+ ", text) and re.search(r"(?i)hit threshold", text)
    return abilities and not of_an_opponent and (names or not (headed or _ABILITIES_LINE.search(text)))


def _has_play_in_it(haul: Haul, rows: list[Row]) -> bool:
    heads = Heads(haul)
    for row in rows:
        head = heads.read(item[1]) if (item := item_in(row.raw)) else None
        is_clue = head and (head.is_explicit or any(map(haul.sight.is_investigative, head.abilities)))
        if (is_clue and head and (head.abilities or "core" in head.flags)) or marks_a_scene(row):
            return True
        if row.level and HANDOUT.match(row.title):
            return True
    return False


def _is_surely_an_operation(haul: Haul, outline: Outline) -> bool:
    called_scenes = any(re.match(r"(?i)scene\b", each.heading.title) for each in outline.scenes)
    return called_scenes or _has_play_in_it(haul, [row for each in outline.scenes for row in each.rows])


def _has_scenes(outline: Outline, blocks: list[Block], source: Source) -> bool:
    """Headings with no mark of a scene are scenes, unless they are only there to name or to group stat blocks."""
    if not blocks:
        return bool(outline.scenes or outline.title)
    named = {number for block in blocks if block.name for number in block.name.numbers}
    starts = {block.entries[0].numbers[0] for block in blocks}
    headings = [each.heading for each in outline.scenes]
    if _A_ROSTER.search(outline.title.title if outline.title else source.stem) or any(
        it.number in named for it in headings
    ):
        return False
    rows = (row for each in outline.scenes for row in each.rows)
    grouping = all(_A_ROSTER.search(each.title) for each in headings)
    return bool(outline.title) and not grouping and any(row.number in starts for row in rows)


def gathered(haul: Haul, sources: list[Source], folder: str = "") -> list[Source]:
    """Notes that are one scene each become one text, under the note that links to most of them."""
    if len(sources) < 2:
        return sources
    outlines = {}
    for source in sources:
        with suppress(Refusal):
            if not source.name.lower().endswith((".csv", ".tsv", ".json", ".toml", ".pdf")):
                outlines[source] = outline_of(rows_of(source.lines()))
    scenes = [source for source, outline in outlines.items() if _is_one_scene(haul, outline)]
    stems = {name_key(source.stem): source for source in outlines}
    links = {it: [stems[key] for key in _linked(it.text) if key in stems] for it in outlines if it not in scenes}
    index = max(links, key=lambda it: sum(each in scenes for each in links[it]), default=None)
    index = index if index and any(each in scenes for each in links[index]) else None
    if not scenes:
        return sources
    finder = Finder(haul.any_games_ability)
    plain = [it for it in links[index] if it is not index and not finder.blocks(it.lines())] if index else []
    scenes = list(
        dict.fromkeys([*(it for it in (links[index] if index else ()) if it in scenes or it in plain), *scenes])
    )
    title = outlines[index].title if index else None
    name = title.title if title else index.stem if index else folder or f"Untitled {haul.rules.words.operation}"
    opening = [row for row in rows_of(index.lines()) if row != title] if index else []
    has_own = index and _is_surely_an_operation(haul, outlines[index])
    text = [f"# {name}", *(row.raw if has_own or not row.level else f"**{row.title}**" for row in opening)]
    for scene in scenes:
        text += _as_a_scene(scene)
    whole = Source(f"{name}.md", re.sub(r"\n{3,}", "\n\n", "\n".join(text)))
    return [*(each for each in sources if each is not index and each not in scenes), whole]


def _linked(text: str) -> list[str]:
    links = (link[1].partition("#")[0].rpartition("/")[2] for link in LINK.finditer(text.replace("![[", "[[")))
    return list(dict.fromkeys(map(name_key, links)))


def _is_one_scene(haul: Haul, outline: Outline) -> bool:
    if not outline.title and len(outline.scenes) == 1 and any(map(marks_a_scene, outline.scenes[0].rows)):
        return True
    others = (row for each in outline.scenes for row in each.rows)
    sections = [name_key(each.heading.title) for each in outline.scenes]
    only_parts = all(re.match("clue|coreclue|handout|note|npc|opp|readaloud|descr", each) for each in sections)
    opening = _has_play_in_it(haul, outline.preamble) and not any(map(marks_a_scene, others))
    return opening or (only_parts and _is_surely_an_operation(haul, outline))


def _as_a_scene(source: Source) -> list[str]:
    rows = rows_of(source.lines())
    first = next((row for row in rows if row.raw.strip()), None)
    title = first if first and first.level == 1 and not HANDOUT.match(first.title) else None
    name = title.title if title and name_key(title.title) in name_key(source.stem) else source.stem
    body = [row for row in rows if row is not title or name != row.title]
    return [
        "",
        f"## {name}",
        *(f"{'#' * min(6, max(3, row.level + 1))} {row.title}" if row.level else row.raw for row in body),
    ]
