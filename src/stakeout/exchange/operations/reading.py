"""From an operation's Markdown to its scenes, clues, handouts and cast."""

import re
from hashlib import sha256
from typing import Any

from stakeout.exchange.arrivals import LONGEST_NAME, DraftOperation, DraftScene, Haul
from stakeout.exchange.operations.cast import Casting
from stakeout.exchange.operations.clues import LINK, Heads, split_leads
from stakeout.exchange.operations.leads import Places
from stakeout.exchange.operations.outline import Outline, Row, Section, marks_a_scene, unnumbered
from stakeout.exchange.operations.parts import ClueLines, HandoutLines, Parts, Sorter, text_of, without_comments
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.finding import Finder
from stakeout.exchange.stat_blocks.lines import items_of, labelled, plain_line, unmarked
from stakeout.exchange.text import PICTURE, picture_name, quoted
from stakeout.rules.casework.clues import first_words
from stakeout.rules.casework.dossier import LONGEST_PROSE, Clue, Handout, Operation, Scene
from stakeout.rules.casework.writing import MOST_IN_A_SCENE, MOST_SCENES
from stakeout.rules.condition.whereabouts import read_year
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.names import listed, name_key
from stakeout.rules.kernel.numbering import free_name
from stakeout.rules.kernel.refusal import require

_TYPE = re.compile(
    r"(?i)\b(?:(?P<introduction>intro\w*|opening|hook)|(?P<core>core)|(?P<alternate>alt(?:ernat\w+)?|optional)"
    r"|(?P<reaction>antagonist(?: reaction)?|reaction)|(?P<hazard>hazard)|(?P<subplot>sub[ -]?plot)"
    r"|(?P<conclusion>conclusion|climax|finale))\b"
)
_MINUTES = {"m": 1, "h": 60, "d": 1440}
_LONGEST_TEXT = 10_000


def picture_file(digest: str, media_type: str) -> str:
    return f"handout-{digest[:12]}.{media_type.removeprefix('image/')}"


def read_operation(haul: Haul, source: Source, outline: Outline, replaces: str = "") -> None:
    _Reader(haul, source, outline, replaces).read()


def _with_opponents_folded_in(sections: list[Section]) -> list[Section]:
    """A heading straight over a stat block's labels names an opponent, whatever its level."""
    scenes: list[Section] = []
    for section in sections:
        first = next((row for row in section.rows if row.raw.strip()), None)
        key = labelled(plain_line(first.raw[:300])).key if first and not first.level and not first.literal else ""
        if scenes and key in ("abilities", "mixed") and not any(map(marks_a_scene, section.rows)):
            scenes[-1].rows += [section.heading, *section.rows]
        else:
            scenes.append(Section(section.heading, list(section.rows)))
    return scenes


class _Reader:
    def __init__(self, haul: Haul, source: Source, outline: Outline, replaces: str) -> None:
        self.haul, self.source, self.outline, sight = haul, source, outline, haul.sight
        self.sections = _with_opponents_folded_in(outline.scenes)
        require(len(self.sections) <= MOST_SCENES, f"An operation has at most {MOST_SCENES} scenes.", "invalid")
        edited = sight.get(Operation, replaces)
        title = outline.title.title if outline.title else edited.name if edited else source.stem
        self.draft = DraftOperation(title[:LONGEST_NAME].strip() or f"Untitled {haul.rules.words.operation}", source)
        self.draft.fields = {"replaces": edited.id} if edited else {}
        namesakes = (it for it in sight.all(Operation) if name_key(it.name) == name_key(self.draft.name))
        self.casting = Casting(haul, source, edited or next(namesakes, None))
        self.sorter = Sorter(Heads(haul), Finder(haul.any_games_ability, reach=4))
        self.nodes = {name_key(node.name): node.name for node in sight.all(Node)}
        self.names: list[str] = []
        for section in self.sections:
            name = unnumbered(section.heading.title)
            self.names.append(free_name(name[:LONGEST_NAME].strip(), self.names))
        headings = zip((each.heading.title for each in self.sections), self.names, strict=True)
        self.places = Places(headings, (it.name for it in sight.all(Scene) if not edited or it.operation != edited.id))
        self.translated: dict[str, str] = {}
        self.asides: list[Row] = []
        """What the scene in hand could not place, for its notes."""
        self.lead_ins: list[tuple[str, str]] = []

    def read(self) -> None:
        draft, title = self.draft, self.outline.title
        opening = self.sorter.parts_of(self.outline.preamble, of_a_scene=False)
        sorted_scenes = [self.sorter.parts_of(section.rows) for section in self.sections]
        keys = set(map(name_key, self.names))
        outside = [self.casting.read(block, draft.name, keys) for block in opening.blocks]
        casts = [
            [self.casting.read(block, name, keys) for block in parts.blocks]
            for name, parts in zip(self.names, sorted_scenes, strict=True)
        ]
        if title:
            self._heading(title, title.title, draft.name)
        self._keep_blocks(opening, outside, self.outline.preamble)
        draft.fields["floating"] = self._clues(opening, [])
        draft.fields["notes"] = self._notes(opening, title or Row(1, ""))
        for section, name, parts, cast in zip(self.sections, self.names, sorted_scenes, casts, strict=True):
            self._heading(section.heading, unnumbered(section.heading.title), name)
            self._keep_blocks(parts, cast, section.rows)
            draft.scenes.append(self._scene(section.heading, name, parts))
            draft.scenes[-1].cast += [who for who, _ in cast]
        scenes = {scene.fields["name"]: scene.fields for scene in draft.scenes}
        for origin, name in self.lead_ins:
            scenes[origin]["leads_to"].append(name)
        self._check_needs()
        if self.translated:
            draft.remarks.append(f"{listed(f'{it} is read as {ours}' for it, ours in self.translated.items())}.")
        self.haul.operations.append(draft)

    def _say(self, row: Row, words: str) -> None:
        self.draft.remarks.append(self.source.remark([row.number], words))

    def _doubt(self, row: Row, words: str) -> None:
        self.draft.doubts.append(self.source.remark([row.number], words, "doubtful"))

    def _aside(self, row: Row, text: str, why: str) -> None:
        self.asides.append(Row(row.number, text))
        self._say(row, why)

    def _heading(self, row: Row, written: str, name: str) -> None:
        self.source.mark([row.number], "understood")
        if len(written) > LONGEST_NAME:
            self._aside(row, written, f"a name has at most {LONGEST_NAME} characters, so the whole is in the notes.")
        elif written != name:
            self._say(row, f"an earlier scene is called {written} too, so this one is {name}.")

    def _keep_blocks(self, parts: Parts, cast: list[tuple[Any, str]], rows: list[Row]) -> None:
        for block, (_, why) in zip(parts.blocks, cast, strict=True):
            if why:
                numbers = set(block.numbers)
                self.asides += [row for row in rows if row.number in numbers]
                self.draft.remarks.append(self.source.remark(block.numbers, f"{why}. This is kept in the notes."))

    def _notes(self, parts: Parts, heading: Row) -> str:
        notes, self.asides = text_of(sorted([*parts.notes, *self.asides], key=lambda row: row.number)), []
        if len(notes) > LONGEST_PROSE:
            self._doubt(heading, f"the notes under it pass {LONGEST_PROSE:,} characters. Split them with a heading.")
        return notes

    def _scene(self, heading: Row, name: str, parts: Parts) -> DraftScene:
        scene = DraftScene({"name": name, "leads_to": []}, heading.number)
        for row, found in parts.fields:
            self.source.mark([row.number], "understood")
            for key, value in found.items():
                self._field(scene, row, key, value)
        if max(len(parts.clues), len(parts.handouts)) > MOST_IN_A_SCENE:
            self._doubt(heading, f"a scene has at most {MOST_IN_A_SCENE} clues, and as many handouts.")
            return scene
        self.source.mark((row.number for row in parts.aloud), "understood")
        scene.fields |= {
            "clues": self._clues(parts, scene.fields["leads_to"]),
            "handouts": [self._handout(each) for each in parts.handouts],
            "read_aloud": text_of(parts.aloud),
        }
        scene.fields["notes"] = self._notes(parts, heading)
        return scene

    def _field(self, scene: DraftScene, row: Row, key: str, value: str) -> None:
        fields, words = scene.fields, unmarked(value)
        kept = f"{key.title()}: {value}"
        if not words:
            return
        if key == "type":
            kind = _TYPE.search(words)
            fields.setdefault("type", kind.lastgroup if kind else "core")
            if (
                not kind
                or kind.lastgroup != fields["type"]
                or name_key(_TYPE.sub("", words, 1)) not in ("", ".", "scene")
            ):
                self._aside(row, f"Type of scene: {value}", f"{quoted(words)} is read as {fields['type']}.")
        elif key == "lead_out":
            fields["leads_to"] += self._leads(row, value, "It leads to")
        elif key == "lead_in":
            origins = self._leads(row, value, "It is led to from")
            self.lead_ins += [(origin, fields["name"]) for origin in origins if origin in self.names]
            for origin in (each for each in origins if each not in self.names):
                self._aside(row, f"It is led to from [[{origin}]].", f"{origin} is not in this text, so is unchanged.")
        elif key == "year" and self.haul.rules.time_travel:
            self._year(fields, row, words)
        elif key == "where" and self.haul.rules.time_travel and len(words) <= LONGEST_NAME:
            fields["where"] = words
        elif key == "node" and name_key(words) in self.nodes:
            fields["node"] = self.nodes[name_key(words)]
        elif key == "cast":
            people = {name: self.casting.named(name) for name in items_of(words, ";" if ";" in words else ",")}
            scene.cast += [who for each in people.values() for who in each]
            if strangers := [name for name, each in people.items() if not each]:
                why = f"nobody is called {listed(map(quoted, strangers), 'or')}, so that is kept in the notes."
                self._aside(row, f"Also here: {', '.join(strangers)}", why)
        elif key == "node":
            self._aside(row, kept, f"the campaign has no node called {quoted(words)}, so that is kept in the notes.")
        else:
            self.asides.append(Row(row.number, kept))

    def _year(self, fields: dict[str, Any], row: Row, words: str) -> None:
        date, *more = re.split(r" ?\(|, (?!\d{3}\b)|; | [-–—] ", words, maxsplit=1)
        try:
            fields["year"] = read_year(date)
        except ValueError:
            self._doubt(row, f"{quoted(words)} is not one year. Write it like 1761, 391 CE or 70 BCE.")
        if more:
            self._aside(row, f"When: {words}", f"the year is {date}, and the rest is kept in the notes.")

    def _leads(self, row: Row, text: str, how: str) -> list[str]:
        found, missing = self.places.all_in(text)
        for name in missing:
            self._aside(
                row, f"{how} [[{name}]].", f"there is no scene called {quoted(name)}. The lead is in the notes."
            )
        if not missing and re.search(r"(?<!\])\(", text) and not any("(" in name for name in found):
            self.asides.append(Row(row.number, f"{how} {text}."))
        return found

    def _clues(self, parts: Parts, lead_outs: list[str]) -> list[dict[str, Any]]:
        return [clue for each in parts.clues if (clue := self._clue(each, lead_outs))]

    def _clue(self, lines: ClueLines, lead_outs: list[str]) -> dict[str, Any] | None:
        head, row = lines.head, lines.rows[0]
        self.source.mark((each.number for each in lines.rows), "understood")
        inherited = lines.parent.head.abilities if lines.parent and not head.unknown else []
        abilities, cost = list(dict.fromkeys(head.abilities or inherited)), max(head.prices, default=0)
        unknown = listed(map(quoted, head.unknown), "or")
        self.translated |= head.translated
        self.haul.unknown |= {name: None for name in head.unknown if name[:1].isupper() and len(name) < 40}
        if "either" in head.flags or len(set(head.prices)) > 1 or (cost and "core" in head.flags):
            self._doubt(row, f"{quoted(row.raw)} has two prices. A clue is core, or costs one number of points.")
        elif "spend" in head.flags and not head.prices and "core" not in head.flags:
            cost = 1
            self._say(row, "the spend has no number, and is read as 1 point.")
        elif "bare" in head.flags:
            self._say(row, f"{cost} is read as the clue's price.")
        if not abilities and (cost or not head.is_explicit):
            self.asides += lines.rows
            why = f"this game has no {unknown}" if unknown else "no ability is named to pay for it"
            self._say(row, f"{why}, so this is kept in the notes, and is no clue.")
            return None
        if "both" in head.flags and abilities[1:]:
            self._say(row, f"any one of {listed(abilities)} will find this clue.")
        text, comments = without_comments(lines.text)
        self.asides += [Row(row.number, comment) for comment in comments]
        clue = self._where_it_leads(row, text, lines.details.get("lead", ""), lead_outs)
        if unknown:
            finds = listed(abilities, "or") or "anyone"
            why = f"{unknown} is no ability of this game, and is kept in the notes. The clue is found by {finds}."
            self._aside(row, f"For “{first_words(clue['text'])}”: {', '.join(head.unknown)}.", why)
        if len(clue["text"]) > _LONGEST_TEXT or not (clue["text"] or lines.details.get("titl")):
            self._doubt(row, f"a clue needs some words, and has at most {_LONGEST_TEXT:,} characters.")
        clue |= {"ability": "".join(abilities[:1]), "alternatives": abilities[1:], "cost": cost}
        return clue | {"floating": "floating" in head.flags, "line": row} | self._details(row, lines.details)

    def _where_it_leads(self, row: Row, text: str, stated: str, lead_outs: list[str]) -> dict[str, Any]:
        words, onward = (text, stated) if stated else split_leads(text)
        clue: dict[str, Any] = {}
        linked = [name for link in LINK.finditer(words) if (name := self.places.find(link[0]))]
        found, missing = self.places.all_in(onward)
        if missing and name_key(missing[0]) in self.nodes:
            clue["node"] = self.nodes[name_key(missing.pop(0))]
        if missing and not found and not re.search(r"[.!?…\"'”’*_)]$", words) and "[[" not in onward:
            words = text
        words = LINK.sub(lambda link: link[2] or link[1].rpartition("#")[2], words)
        words = re.sub(r"\\(?=[-–—=→\[(%<]|[Ll]eads?[ -])", "", words).strip()
        for name in missing:
            why = f"there is no scene called {quoted(name)}. The lead is in the notes."
            self._aside(row, f"“{first_words(words)}” leads to [[{name}]].", why)
        first, *others = dict.fromkeys([*found, *linked] or [""])
        if others:
            lead_outs += others
            self._say(row, f"a clue leads to one scene, {first}. The scene itself leads to {listed(others)}.")
        return clue | {"text": words, "leads_to": first}

    def _details(self, row: Row, details: dict[str, str]) -> dict[str, Any]:
        clue: dict[str, Any] = {}
        for key, label in (("titl", "name"), ("need", "needs"), ("node", "node"), ("dela", "delay")):
            if not (words := unmarked(details.get(key, ""))):
                continue
            delay = re.fullmatch(r"(?i)(\d{1,7}) ?(m|h|d)[a-z]*\.?", words)
            if label == "delay" and delay:
                clue[label] = int(delay[1]) * _MINUTES[delay[2].lower()]
            elif label != "delay" and len(words) <= LONGEST_NAME and (label != "node" or name_key(words) in self.nodes):
                clue[label] = words
            else:
                self._aside(
                    row, f"A clue's {label}: {words}", f"{quoted(words)} is no {label} here. It is in the notes."
                )
        return clue

    def _check_needs(self) -> None:
        clues = [
            *self.draft.fields["floating"],
            *(it for each in self.draft.scenes for it in each.fields.get("clues", ())),
        ]
        titles = {name_key(clue.get("name") or first_words(clue["text"])) for clue in clues}
        titles |= {name_key(clue.name) for clue in self.haul.sight.all(Clue)}
        for clue in clues:
            row = clue.pop("line")
            if "needs" in clue and name_key(clue["needs"]) not in titles:
                self._say(row, f"no clue has the title {quoted(clue.pop('needs'))}, so this one waits for none.")

    def _handout(self, lines: HandoutLines) -> dict[str, Any]:
        row, text, image = lines.heading, text_of(lines.rows), ""
        self.source.mark([row.number, *(each.number for each in lines.rows)], "understood")
        pictures = []
        if not any(each.literal for each in lines.rows):
            text, comments = without_comments(text)
            self.asides += [Row(row.number, comment) for comment in comments]
            pictures, text = list(PICTURE.finditer(text)), PICTURE.sub("", text).strip()
        elif (
            PICTURE.fullmatch(first := text.partition("\n")[0]) and not next(it for it in lines.rows if it.raw).literal
        ):
            pictures, text = list(PICTURE.finditer(first)), text.partition("\n")[2].lstrip("\n")
        for reference in pictures:
            name = picture_name(reference)
            if not image and (image := self._picture(name)):
                continue
            why = "a handout has one picture" if image else "it was not brought along"
            self._aside(row, f"The picture for {lines.name}: {name}", f"{quoted(name)} is left out: {why}.")
        if len(text) > _LONGEST_TEXT:
            self._doubt(row, f"a handout has at most {_LONGEST_TEXT:,} characters. Split it in two.")
        self._heading(row, lines.name[: LONGEST_NAME + 1], lines.name[:LONGEST_NAME])
        return {"name": lines.name[:LONGEST_NAME].strip() or "Handout", "text": text, "image": image}

    def _picture(self, name: str) -> str:
        """One that was brought along, or that the campaign has and an export has named."""
        if image := self.haul.pictures.get(name.lower()):
            return sha256(image.content).hexdigest()
        held = (each.image for each in self.haul.sight.all(Handout) if each.image)
        return next((digest for digest in held if name.startswith(picture_file(digest, ""))), "")
