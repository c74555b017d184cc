"""From a stat block's labelled lines to an opponent."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from stakeout.exchange.arrivals import LONGEST_NAME, Arrival, Haul
from stakeout.exchange.attacks import namesake, suggested
from stakeout.exchange.limits import MOST_STAT_BLOCKS
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.exact import lay_over
from stakeout.exchange.stat_blocks.finding import RATING, Block
from stakeout.exchange.stat_blocks.lines import Line, items_of, labelled
from stakeout.exchange.stat_blocks.values import NOTHING, Doubt, armor_in, attacks_in, first_number, traits_in
from stakeout.exchange.text import quoted
from stakeout.rules.kernel.names import listed, name_key

MOST_TRAITS = 40
_LONGEST_LINE = 20_000
NO_NAME = "Unnamed opponent"
_KIND = r"(?P<kind>mook|monster|named)s?"
_TAG = re.compile(
    rf"(?i)(?: ?[(\[]|, | [-–—] |: |^)(?:an? )?{_KIND}(?:[)\]]|$|:| [-–—] |(?=[,;] ?[x×]?\d))"
    r"|(?: ?[(\[,;] ?[x×]? ?| [x×] ?| ?×)(?P<count>\d{1,3})(?: ?[x×])?"
    r"(?: (?P<of>mook|monster)s?)?(?:[)\]]|$|(?=[,;]| \())"
    r"|^(?P<first>\d{1,3}) ?[x×] "
)
_RANGES = {"hit_threshold": (0, 99), "alertness": (-99, 99), "stealth": (-99, 99), "stability_loss": (-99, 99)}
_WEAKNESSES = ("bane", "block", "dread", "compulsion", "requirement")
_EXTRAS = {"alias": "alias", "knownas": "alias", "role": "role"}


def heading_of(text: str) -> tuple[str, int, str]:
    """The name, how many there are, and the kind if it says."""
    count, kind = 1, "mook" if re.search(r"(?i)\bmooks?\b", text) else ""
    while (tag := _TAG.search(text)) and re.search(r"[^\W\d]", rest := f"{text[: tag.start()]} {text[tag.end() :]}"):
        count = int(tag["count"] or tag["first"] or count)
        kind = (tag["kind"] or tag["of"] or kind).lower()
        text = " ".join(rest.split())
    return text.strip(" :,–—-") or text, count, kind


def read_blocks(haul: Haul, source: Source, blocks: list[Block]) -> None:
    """A text that is stat blocks, in which the prose about each is its notes."""
    taken = {name_key(who.name) for who in haul.arrivals}
    for block in blocks:
        fallback = source.stem if len(blocks) == 1 else ""
        who = read_block(haul, source, block, fallback or NO_NAME, [*block.before, *block.within, *block.after])
        stem, number = who.name, 1
        while name_key(who.name) in taken:
            who.name = f"{stem[: LONGEST_NAME - 5]} {(number := number + 1)}"
        if number > 1:
            who.remarks.append(f"An earlier stat block is called {stem} too, so this one is {who.name}.")
        taken.add(name_key(who.name))


def read_block(haul: Haul, source: Source, block: Block, fallback: str, prose: Iterable[Line]) -> Arrival:
    first = (block.name or block.entries[0]).numbers[0]
    name, count, kind = heading_of(block.name.text if block.name else fallback)
    who = haul.admit(name[:LONGEST_NAME], source.at(first), kind, MOST_STAT_BLOCKS)
    who.line, who.count = (source, first), count
    source.mark(block.numbers, "understood")
    if not block.name:
        who.remarks.append(source.remark([first], f"no name stands above this stat block, so it is {who.name}."))
    if len(name) > LONGEST_NAME:
        who.keep_in_notes("Name", name, f"it is longer than {LONGEST_NAME} characters")
    if not 1 <= count <= 100:
        who.doubts.append(source.remark([first], f"a group is of 1 to 100, and this says {count}.", "doubtful"))
    reader = _Reader(haul, source, who)
    reader.read(block.entries)
    reader.keep(prose)
    reader.finish([each for each in block.entries if each.key == "exact"])
    return who


class _Reader:
    def __init__(self, haul: Haul, source: Source, who: Arrival) -> None:
        self.haul, self.source, self.who, self.roles = haul, source, who, haul.rules.roles
        self.numbers: dict[str, tuple[object, Line]] = {}
        self.bonuses: dict[str, tuple[int, Line]] = {}
        self.attacks: dict[str, dict[str, Any]] = {}
        self.traits: dict[str, dict[str, dict[str, Any]]] = {"powers": {}, "weaknesses": {}}
        self.rated_as: dict[str, str] = {}
        self.unpriced: list[str] = []
        self.borrowed: list[str] = []
        self.translated: dict[str, str] = {}
        self.notes: list[tuple[int, str]] = []

    def read(self, entries: list[Line]) -> None:
        """Ratings come first, since an attack's ability may depend on them."""
        lines: list[Line] = []
        for each in entries:
            if len(each.text) > _LONGEST_LINE and each.key not in ("extra", "exact"):
                said = f"this line is longer than {_LONGEST_LINE:,} characters, which no stat block's is."
                self.who.doubts.append(self.source.remark(each.numbers, said, "doubtful"))
            else:
                lines += self._unmixed(each) if each.key == "mixed" else self._taken_apart(each)
        for line in sorted(lines, key=lambda it: it.key != "abilities"):
            try:
                self._read(line)
            except Doubt as doubt:
                self.who.doubts.append(self.source.remark(line.numbers, f"{quoted(line.whole)} {doubt}", "doubtful"))

    def _read(self, line: Line) -> None:
        if line.key == "abilities":
            self._abilities(line)
        elif line.key in _RANGES:
            self._number(line)
        elif line.key == "attacks":
            self._attacks(line)
        elif line.key == "armor":
            self._armor(line)
        elif line.key == "attack_pattern":
            self._pattern(line)
        elif line.key in ("powers", "free_powers", *_WEAKNESSES):
            self._traits(line)
        elif line.key == "extra":
            self._extra(line)
        elif line.key != "exact":
            self._note(line, line.whole)

    def _taken_apart(self, line: Line) -> list[Line]:
        """As "Hit Threshold 3; Alertness +1; knife -1" is three."""
        lines, items = (
            [replace(line, text="")],
            items_of(line.text) if line.key in (*_RANGES, "armor", "attacks") else [],
        )
        for at, item in enumerate(items):
            inner = labelled(Line(line.numbers, item))
            armed = re.fullmatch(r"([^+]{1,30}) \(?[-+]\d\)?", item)
            if at and inner.key in (*_RANGES, "armor", "attacks", "attack_pattern") and inner.text:
                lines.append(inner)
            elif at and lines[-1].key in _RANGES and armed and namesake(self.haul.rules, armed[1]):
                lines.append(Line(line.numbers, item, key="attacks", label="Attack"))
            else:
                lines[-1] = replace(lines[-1], text=f"{lines[-1].text}, {item}".lstrip(", "))
        return lines if lines[1:] else [line]

    def _unmixed(self, line: Line) -> list[Line]:
        """TimeWatch's layout, with several things after one label."""
        lines: list[Line] = []
        for item in items_of(line.text, ",;\n"):
            inner, rating = labelled(Line(line.numbers, item)), RATING.match(item)
            bonus = re.fullmatch(r"([^\d+]{1,40}?):? ?([-+]\d{1,2})( ?\(.*\))?", item)
            ability = bonus and self._ability(bonus[1])
            if bonus and ability in self.haul.rules.combat.abilities:
                self.bonuses.setdefault(ability or "", (int(bonus[2]), line))
                lines += [replace(inner, key="", label="")] if bonus[3] else []
            elif inner.key and inner.key != "mixed":
                lines.append(inner)
            elif rating and self.haul.any_games_ability(rating[1]):
                lines.append(replace(inner, key="abilities", label=line.label))
            elif (
                lines
                and lines[-1].key in ("attacks", "armor", "powers", "free_powers")
                and (re.search(r"\d", item) or "powers" in lines[-1].key)
            ):
                lines[-1] = replace(lines[-1], text=f"{lines[-1].text}, {item}")
            elif re.search(r"(?i)[-+]\d|stun \d", item) and line.label.lower().startswith("off"):
                lines.append(Line(line.numbers, item, key="attacks", label=line.label))
            else:
                lines.append(Line(line.numbers, f"{line.label}: {item}"))
        return lines

    def _note(self, line: Line, text: str, why: str = "") -> None:
        text = text.replace("\n", "; ")
        if (line.numbers[0], text) not in self.notes[-3:]:
            self.notes.append((line.numbers[0], text))
            said = f"{quoted(text)} is kept in the notes{': ' * bool(why)}{why}."
            self.who.remarks.append(self.source.remark(line.numbers, said))

    def _once(self, key: str, value: object, line: Line) -> None:
        earlier, other = self.numbers.setdefault(key, (value, line))
        if earlier != value:
            where = f"line {other.numbers[0]}"
            raise Doubt(f"disagrees with {where}. Keep one; or, if another opponent begins here, put its name above.")

    def _ability(self, name: str) -> str | None:
        ability = self.haul.any_games_ability(name)
        if ability and not self.haul.known_ability(name):
            self.translated[name] = ability
        return ability

    def _abilities(self, line: Line) -> None:
        text = re.sub(r"(?<=\d)\.? (?:and |[|•·/] )?(?=[A-Z][a-z])(?![^()]*+\))", ", ", line.text)
        for item in items_of(text, ",;\n"):
            found = RATING.match(item) or re.match(r"([^\W\d][^:()\d]{0,40}?):? ?(\d{1,3})()(?=-\d|$)", item)
            inner = labelled(Line(line.numbers, item))
            if inner.key in (*_RANGES, "armor") and not (inner.key == "stealth" and found):
                self._read(inner)
            elif not found:
                self._note(line, f"{line.label or 'Abilities'}: {item}")
            else:
                self._rating(line, item, found[1].strip(), int(found[2]), item[found.end(2) :].lstrip(")"))

    def _rating(self, line: Line, item: str, name: str, rating: int, rest: str) -> None:
        stem, _, speciality = name.partition(" (")
        ability = self._ability(name) or self._ability(stem)
        if not ability:
            named = len(name.split()) <= 3 and name[0].isupper()
            self.haul.unknown |= {name: None} if named else {}
            self._note(line, f"{line.label or 'Abilities'}: {item}", f"this game has no {name}" * named)
            return
        if re.match(r" ?(?:[-/.]|to |or |of ) ?\d", rest):
            raise Doubt(f"gives two numbers for {name}. Keep one.")
        if rest.strip() or (speciality and not self.haul.known_ability(name)):
            self._note(line, item, f"only its first number is {ability}")
        first = self.rated_as.setdefault(ability, name)
        if name_key(first) == name_key(name):
            self._once(ability, rating, line)
        elif rating != self.who.ratings[ability]:
            why = f"both are {ability} in this game, which takes the higher"
            self._note(line, f"{first} {self.who.ratings[ability]}, {name} {rating}", why)
        self.who.ratings[ability] = max(rating, self.who.ratings.get(ability, 0))

    def _number(self, line: Line) -> None:
        number, more = first_number(line.text)
        least, most = _RANGES[line.key]
        if number is not None:
            if not least <= number <= most:
                raise Doubt(f"is not from {least} to {most}.")
            self._once(line.key, abs(number) if line.key == "stability_loss" else number, line)
        if more:
            self._note(line, line.whole, "it has no number" if number is None else "only its first number counts")

    def _armor(self, line: Line) -> None:
        named = self.haul.rules.harm.armors.get(name_key(line.text).removesuffix("armor").removesuffix("armour"))
        armor, more = (dict(named), False) if named else armor_in(line.text[:2000])
        self._once("armor", armor, line)
        if more:
            self._note(line, line.whole, "only its numbers count" if armor else "it stops no damage")

    def _pattern(self, line: Line) -> None:
        pattern = re.match(r"\+?\d{1,2}(?: ?[/,;] ?\+?\d{1,2}| \+\d{1,2}){0,39}", line.text)
        if pattern:
            self._once("attack_pattern", [int(each) for each in re.findall(r"\d+", pattern[0])], line)
        if line.text[pattern.end() if pattern else 0 :].strip(". ") and not NOTHING.fullmatch(line.text):
            self._note(line, line.whole)

    def _attacks(self, line: Line) -> None:
        rules, said = self.haul.rules, re.match(r"(?i)(scuffling|hand.to.hand)|(shooting|ranged|firearms)", line.label)
        ability = (self.roles.unarmed if said[1] else self.roles.firearms) if said else ""
        for attack in attacks_in(line.text, self.haul.known_weapon):
            name, like = attack.name or "attack", namesake(rules, attack.name)
            if NOTHING.fullmatch(attack.name) and attack.damage is None and not attack.stun:
                continue
            unstated = attack.damage is None and not attack.stun
            if (unstated and not (like and len(name.split()) < 5)) or len(name) > LONGEST_NAME:
                self._note(line, line.whole, f"no damage is given for {quoted(name)}" * unstated)
                continue
            if attack.unsigned and "damage" not in line.label.lower():
                raise Doubt(f"does not say whether {attack.damage} is damage or a rating. Write damage with + or −.")
            if not -9 <= (attack.damage or 0) <= 30 or attack.stun > 20:
                raise Doubt("is out of range: damage is from −9 to +30, and Stun at most 20.")
            row = {"name": name} | suggested(rules, name, self.who.ratings, ability)
            row["damage"] = like.damage if like and unstated else attack.damage or 0
            row |= {"stun": attack.stun} if attack.stun and rules.stun else {}
            if unstated or attack.unsigned:
                how = "has no damage here, so it does the game's" if unstated else "has no sign, and is read as"
                self.who.remarks.append(self.source.remark(line.numbers, f"{quoted(name)} {how} {row['damage']:+}."))
            if attack.remark or (attack.stun and not rules.stun):
                self._note(line, line.whole, f"it says more of {quoted(name)} than an attack holds")
            if self.attacks.get(name_key(name), row) != row:
                row["name"] = f"{name[:70]} {len(self.attacks) + 1}"
                self._note(line, line.whole, f"it has {quoted(name)} twice, so the second is {quoted(row['name'])}")
            if len(self.attacks) >= MOST_TRAITS:
                raise Doubt(f"has more than {MOST_TRAITS} attacks.")
            self.attacks[name_key(row["name"])] = row

    def _traits(self, line: Line) -> None:
        is_power = line.key not in _WEAKNESSES
        held = self.traits["powers" if is_power else "weaknesses"]
        for trait in traits_in(line.text, [self.roles.powers, "Aberrance", "Tempus", "Ab"]):
            key = name_key(trait.name) + line.key * (not is_power)
            if not trait.name or key in held or len(held) >= MOST_TRAITS:
                self._note(line, line.whole)
                continue
            entry = self.haul.library.get(("power" if is_power else "weakness", name_key(trait.name)))
            row: dict[str, Any] = {} if is_power else {"kind": line.key}
            if entry and row.items() <= entry.fields.items():
                row = dict(entry.fields)
                self.borrowed.append(trait.name)
            row |= {"name": trait.name} | ({"text": trait.text} if trait.text else {})
            if is_power and (trait.cost is not None or line.key == "free_powers"):
                row["cost"] = trait.cost or 0
            elif is_power and not entry:
                self.unpriced.append(trait.name)
            elif trait.cost is not None:
                self._note(line, line.whole)
            if line.key == "bane" and (extra := re.match(r"\+(\d{1,2})(?: damage)?(?:$|[,;.])", trait.text)):
                row["damage"] = int(extra[1])
            if not is_power and (level := re.search(r"(?i)\bdifficulty:? (\d{1,2})\b", trait.text)):
                row["difficulty"] = int(level[1])
            held[key] = row

    def _extra(self, line: Line) -> None:
        label, who = name_key(line.label), self.who
        if label in _EXTRAS and line.text and len(line.text) <= LONGEST_NAME and _EXTRAS[label] not in who.fields:
            who.fields[_EXTRAS[label]] = line.text
        elif label in ("gear", "equipment") and len(line.text) <= 300:
            who.fields["gear"] = [*who.fields.get("gear", ()), *items_of(line.text, ",;\n")][:100]
        else:
            self.notes.append((line.numbers[0], line.text if label.startswith("note") else line.whole))
            who.remarks += [f"Found on {line.text}."] * (label == "foundon")

    def keep(self, prose: Iterable[Line]) -> None:
        lines = [line for line in prose if not line.blank]
        self.notes += [(line.numbers[0], "- " * line.item + line.whole) for line in lines]
        if numbers := sorted(number for line in lines for number in line.numbers):
            more = f", with {len(lines) - 1} more line{'s' * (len(lines) > 2)}" * (len(lines) > 1)
            said = f"{quoted(lines[0].whole)} is kept in the notes{more}."
            self.who.remarks.append(self.source.remark(numbers, said))

    def _give_bonuses(self) -> None:
        for ability, (bonus, line) in self.bonuses.items():
            using = [row for row in self.attacks.values() if ability in (row["ability"], row.get("melee_ability"))]
            if not using and ability == self.roles.unarmed:
                fist = self.haul.rules.combat.weapons["fist"].model_dump(exclude_defaults=True)
                using = [self.attacks.setdefault("fist", {"name": "fist"} | fist)]
            for row in using:
                if row["ability"] != ability and row["ability"] not in self.bonuses:
                    row |= {"ability": ability, "melee_ability": "", "reach": "point_blank"}
                if row["ability"] == ability:
                    row["bonus"] = bonus
            if not any(row["ability"] == ability for row in using):
                self._note(line, f"{ability} {bonus:+}", "none of its attacks uses that ability")

    def finish(self, exact: list[Line]) -> None:
        who = self.who
        self._give_bonuses()
        values = {key: value for key, (value, _) in self.numbers.items() if key not in who.ratings}
        monster: dict[str, Any] = {key: list(rows.values()) for key, rows in self.traits.items() if rows}
        who.kind = who.kind or ("monster" if monster or who.ratings.get(self.roles.powers) else "named")
        if loss := values.pop("stability_loss", 0):
            monster["stability_loss"] = loss
        who.fields |= values | ({"monster": monster} if monster else {})
        who.fields |= {"weapons": list(self.attacks.values())} if self.attacks else {}
        who.notes += [text for _, text in sorted(self.notes, key=lambda note: note[0])]
        if self.translated:
            who.remarks.append(f"{listed(f'{theirs} is read as {ours}' for theirs, ours in self.translated.items())}.")
        if self.unpriced:
            who.remarks.append(f"Free, since neither this nor the library gives a cost: {listed(self.unpriced)}.")
        if self.borrowed and not exact:
            who.remarks.append(f"The library says what these do: {listed(self.borrowed)}.")
        for line in exact:
            if not lay_over(who, line.text):
                broken = "these exact details are not as Stakeout wrote them. Mend the line, or delete it."
                who.doubts.append(self.source.remark(line.numbers, broken, "doubtful"))
