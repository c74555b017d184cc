"""An operation as Markdown that imports back the same."""

import re
from collections.abc import Callable, Iterator

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.operations.clues import Heads
from stakeout.exchange.operations.outline import AS_WRITTEN, END_AS_WRITTEN, fields_in, rows_of
from stakeout.exchange.operations.parts import Sorter, text_of, without_comments
from stakeout.exchange.operations.reading import picture_file
from stakeout.exchange.stat_blocks.exact import sheet_of
from stakeout.exchange.stat_blocks.finding import Finder
from stakeout.exchange.stat_blocks.lines import escaped
from stakeout.exchange.stat_blocks.writing import stat_block
from stakeout.exchange.text import PICTURE
from stakeout.rules.casework.clues import first_words
from stakeout.rules.casework.dossier import Clue, Handout, Operation, Scene, floating_in, held_in, scenes_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.store.images import Image
from stakeout.views.timewatch.years import year_text

_TYPES = {"reaction": "Antagonist Reaction", "subplot": "Sub-Plot"}


def write_operation(
    sight: Sight, operation: Operation, picture: Callable[[str], Image | None]
) -> tuple[str, dict[str, bytes]]:
    """The text, and the pictures that it names."""
    writer = _Writer(sight, operation, picture)
    return "\n\n".join(filter(None, writer.paragraphs())) + "\n", writer.pictures


class _Writer:
    def __init__(self, sight: Sight, operation: Operation, picture: Callable[[str], Image | None]) -> None:
        self.sight, self.operation, self.picture = sight, operation, picture
        self.scenes = scenes_of(sight, operation.id)
        haul = Haul(sight, {})
        self.heads = Heads(haul)
        self.sorter = Sorter(self.heads, Finder(haul.any_games_ability, reach=4))
        self.pictures: dict[str, bytes] = {}
        self.described: dict[str, Character] = {}

    def paragraphs(self) -> Iterator[str]:
        yield f"# {escaped(self.operation.name)}"
        yield self._prose(self.operation.notes, deepest=6)
        yield "\n".join(self._clue(each) for each in floating_in(self.sight, self.operation.id) if not each.scene)
        for place, scene in enumerate(self.scenes, 1):
            named, blocks = self._cast(scene)
            yield "\n".join([f"## {place}. {escaped(scene.name)}", *self._fields(scene, named)])
            yield "\n".join(f"> {line}".rstrip() for line in scene.read_aloud.splitlines())
            yield self._prose(scene.notes, deepest=2)
            yield "\n".join(map(self._clue, held_in(self.sight, Clue, scene.id)))
            yield from blocks
            for handout in held_in(self.sight, Handout, scene.id):
                yield from self._handout(handout)

    def _prose(self, text: str, deepest: int, *, for_players: bool = False) -> str:
        """Fenced off, if any of it would be taken for something else."""
        rows = rows_of(["", *text.split("\n")] if not text.startswith(("---", "+++")) else [])
        parts = self.sorter.parts_of(rows)
        plain = text_of(parts.notes) == text.strip("\n") and text.count("```") % 2 == 0
        plain = plain and not any(0 < row.level <= deepest or fields_in(row.raw) for row in rows)
        if for_players:
            plain = plain and not (PICTURE.search(text) or without_comments(text)[1] or re.search(r"(?m)^[-*>#]", text))
            plain = plain and not re.search(r"(?i)\b(?:[gd]m|director|keeper)\b", text)
        if plain or not text.strip():
            return text.strip("\n")
        return "\n".join([AS_WRITTEN, *(f" {line}" for line in text.split("\n")), END_AS_WRITTEN])

    def _link(self, scene: str) -> str:
        found = self.sight.get(Scene, scene)
        name = escaped(found.name) if found else ""
        return f"[[{name}]]" if re.search(r"[,;]| (?:and|or) ", name) and not re.search(r"[\]|#/\\]", name) else name

    def _fields(self, scene: Scene, cast: list[str]) -> Iterator[str]:
        values = {
            "Scene Type": _TYPES.get(scene.type, scene.type.title()),
            "Lead-Outs": ", ".join(filter(None, map(self._link, scene.leads_to))),
            "Year": year_text(scene.year) if scene.year else "",
            "Where": escaped(scene.where),
            "Node": escaped(self.sight.state.name_of(scene.node) or ""),
            "Cast": ("; " if any("," in name for name in cast) else ", ").join(map(escaped, cast)),
        }
        return (f"**{label}:** {value}" for label, value in values.items() if value)

    def _clue(self, clue: Clue) -> str:
        abilities = " or ".join(clue.abilities)
        price = f"{clue.cost} point{'s' * (clue.cost > 1)}"
        head = f"{abilities}, {price}" if clue.cost else f"Core ({abilities})" if abilities else "Core"
        head = f"Floating {head[0].lower() if not clue.cost else head[0]}{head[1:]}" if clue.floats_in else head
        words = re.sub(
            r"[-–—=]{1,2}>|→|\[\[|%%|<!--|\((?=[Ll]eads?[ -])|(?<=[.!?] )(?=[Ll]eads?[ -](?:to|out))",
            r"\\\g<0>",
            clue.text.strip(),
        )
        first, *more = words.split("\n")
        more = [f"  \\{line}" for line in more]
        onward, needed = self._link(clue.leads_to), self.sight.get(Clue, clue.needs)
        apart = bool(more or not first)
        details = {
            "Title": clue.name if clue.name != first_words(clue.text) else "",
            "Needs": needed.name if needed else "",
            "Node": self.sight.state.name_of(clue.node) or "",
            "Delay": f"{clue.delay} minutes" * bool(clue.delay),
        }
        lines = [f"- **{head}:** {first}" + f" -> {onward}" * bool(onward and not apart), *more]
        lines += [f"  - Leads to: {onward}"] * bool(onward and apart)
        return "\n".join([*lines, *(f"  - {label}: {escaped(text)}" for label, text in details.items() if text)])

    def _handout(self, handout: Handout) -> Iterator[str]:
        yield f"### Handout: {escaped(handout.name)}"
        if handout.image and (image := self.picture(handout.image)):
            self.pictures[name := picture_file(handout.image, image.media_type)] = image.content
            yield f"![]({name})"
        yield self._prose(handout.text, deepest=6, for_players=True)

    def _cast(self, scene: Scene) -> tuple[list[str], list[str]]:
        """Those whom an earlier scene describes, and a stat block for each of the others or for each mob of them."""
        cast = [who for who in map(self.sight.by_id, scene.cast) if not who.retired]
        named = [who.name for who in cast if who.id in self.described]
        mobs: dict[str, list[Character]] = {}
        for who in cast:
            if who.id not in self.described:
                mobs.setdefault(who.group or who.id, []).append(who)
        blocks = []
        for mob in mobs.values():
            if self._is_one_block(scene, mob):
                first = mob[0].but(alias=re.sub(r" \d+$", "", mob[0].alias))
                blocks.append(stat_block(self.sight, first, first.group, len(mob)))
            else:
                blocks += [stat_block(self.sight, who) for who in mob]
            self.described |= {who.id: who for who in mob}
        return named, blocks

    def _is_one_block(self, scene: Scene, mob: list[Character]) -> bool:
        """They are alike, and no other scene names one by a number that a new campaign would not give it."""
        sheets = [sheet_of(self.sight, who) | {"alias": re.sub(r" \d+$", "", who.alias)} for who in mob]
        group = mob[0].group
        before = sum(who.group == group for who in self.described.values())
        in_turn = [who.name for who in mob] == [f"{group} {before + at + 1}" for at in range(len(mob))]
        numbered = all(re.fullmatch(rf"{re.escape(group)} \d+", who.name) for who in mob)
        elsewhere = any(who.id in other.cast for other in self.scenes if other.id != scene.id for who in mob)
        return len(mob) > 1 and sheets.count(sheets[0]) == len(mob) and (in_turn or (numbered and not elsewhere))
