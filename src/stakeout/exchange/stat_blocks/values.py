"""What follows a label: a number, attacks, armor, or a list of powers. Whatever is left over is handed back."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from stakeout.exchange.stat_blocks.lines import items_of
from stakeout.rules.condition.damage import harm_key

NOTHING = re.compile(r"(?i)(?:none|n/?a|no|nil|[-–—?]*)\.?")
_NUMBER = re.compile(r"(?<![\w.])([-+]?) ?(\d{1,4})(?!\d|[.,]\d|d\d)")
_SIGNED = re.compile(r"(?:\b1?d6? ?|(?<![\w+-]))([-+]) ?(\d{1,2})(?![\w.]\d|\w)")
_UNSIGNED = re.compile(r"^(\d{1,2})(?= \(|$)|\((\d{1,2})\)$|(?<=[ :])(\d{1,2})$")
_STUN = re.compile(r"(?i)\bstun:? ?(\d{1,2})\b")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*+)[)\]]")
_AGAINST = re.compile(r"(?i)\b(?:vs\.?|versus|against|v\.)(?: |$)")
_HARMS = {
    "bullet": "bullets?|firearms?|guns?|gunfire|gunshots?|ballistic|shooting",
    "blade": "blades?|bladed|knives|knife|edged|cutting|stabbing|slashing|swords?",
    "blunt": "blunt|clubs?|bludgeoning|impact|fists?",
    "explosion": "explosions?|explosives?|blasts?|shrapnel",
    "fire": "fire|flames?",
    "fall": "falls?|falling",
    "energy": "energy|beams?|lasers?",
}
_DESCRIBED = re.compile(r"([^,;:()]{1,50}(?:\([^()]*+\))?)(?:: | [-–—] |— ?|\. (?=[A-Z]))(.+)")
_COST = re.compile(r"(?i)\bcosts?:? ?(\d{1,2})\b|^(\d{1,2})(?: (?:pts?|points?)\b\.?|$|(?= ?[,;]))|\b(free)$")


class Doubt(Exception):
    """A value that could mean two things. Its words finish the sentence that quotes it."""


def first_number(text: str) -> tuple[int | None, bool]:
    """With whether there is more to the text than that."""
    found = _NUMBER.search(text)
    if not found:
        return None, not NOTHING.fullmatch(text)
    return int(found[1] + found[2]), bool(re.search(r"\w", text[: found.start()] + text[found.end() :]))


def _bare(text: str) -> str:
    return " ".join(re.sub(r"[(\[][ ,;]*[)\]]", "", text).split()).strip(" ,;:-–—").rstrip(". ")


@dataclass
class Attack:
    name: str
    damage: int | None = None
    stun: int = 0
    remark: str = ""
    unsigned: bool = False


def _attack(item: str) -> Attack:
    stun = _STUN.search(item)
    text = _STUN.sub("", item, count=1).strip()
    signed = _SIGNED.search(_BRACKETS.sub(lambda it: " " * len(it[0]), text)) or _SIGNED.search(text)
    number = signed or _UNSIGNED.search(text)
    damage = None
    if number:
        damage = int("".join(filter(None, number.groups())))
        after = re.sub(r"(?i)^ ?(?:damage|dmg)\b", "", text[number.end() :])
        text = re.sub(r"(?i)\b(?:damage|dmg):? ?$", "", text[: number.start()]) + after
    outside = _bare(_BRACKETS.sub(" ", text))
    inside = [part for held in _BRACKETS.findall(text) for part in map(_bare, held.split(";")) if part]
    leads = number is not None and number.start() == 0 and text.lstrip().startswith(("(", "["))
    name, *rest = [*inside, outside] if leads or not outside else [outside, *inside]
    name = re.sub(r"(?i)^(?:with|for|by|from|or) (?:an? )?", "", name)
    remark = "; ".join(filter(None, rest))
    return Attack(name, damage, int(stun[1]) if stun else 0, remark, bool(number and not signed and damage))


def attacks_in(text: str, is_weapon: Callable[[str], object]) -> Iterator[Attack]:
    """Names with no number of their own share the next one, as in "bite, swipe or claw +4"."""
    for part in items_of(text, ";\n"):
        waiting: list[Attack] = []
        items = (each for item in items_of(part, ",") for each in _alternatives(item))
        for attack in _with_their_stuns(map(_attack, items)):
            if attack.damage is None and not attack.stun:
                waiting.append(attack)
                continue
            apart = any(is_weapon(each.name) or len(each.name.split()) > 3 or each.remark for each in waiting)
            if waiting and attack.name and (not apart or " or " in attack.name) and not re.match(r"[-+\d]", part):
                attack.name = ", ".join([*(each.name for each in waiting), attack.name])
            else:
                yield from waiting
            waiting = []
            yield attack
        yield from waiting


def _with_their_stuns(attacks: Iterable[Attack]) -> list[Attack]:
    """A Stun with no name of its own belongs to the attack before it."""
    joined: list[Attack] = []
    for attack in attacks:
        if joined and not (attack.name or joined[-1].stun) and attack.stun and attack.damage is None:
            joined[-1].stun = attack.stun
        else:
            joined.append(attack)
    return joined


def _alternatives(item: str) -> list[str]:
    """ "+0 (bite) or +1 (claw)" is two, and so is "bite +0 / claw +1"."""
    pieces = re.split(r"(?<=[\d)]) ?(?:/| or | and |&) ?(?=[-+]\d|[^\W\d])", item)
    whole = all(_SIGNED.search(piece) and piece.count("(") == piece.count(")") for piece in pieces)
    return pieces if whole else [item]


def armor_in(text: str) -> tuple[dict[str, int], bool]:
    """Points by kind of harm, and whether the text says more than that."""
    inner = _BRACKETS.search(text)
    if inner and not re.search(r"\d", _BRACKETS.sub("", text)) and re.search(r"\d", inner[1]):
        return armor_in(inner[1])[0], True
    if re.match(r"[-+]?\d+ ?(?:/|or|to|-) ?[-+]?\d+(?: ?\(|$)", text):
        raise Doubt("has two numbers. Keep one, or say what each stops, as in “2 vs. bullets, 1 vs. other”.")
    armor: dict[str, int] = {}
    more, points = False, None
    for item in items_of(re.sub(r"(?:/| and| or) ?(?=[-+]?\d)", ", ", text), ",;\n"):
        for inside in _BRACKETS.findall(item):
            if _AGAINST.search(inside) and re.match(r"[-+]?\d", inside) and re.match(r"[-+]?\d", item):
                armor |= armor_in(inside)[0]
                item = item.replace(inside, "")
        found = _NUMBER.search(item)
        around = (item[: found.start()], item[found.end() :]) if found else ("", item)
        words = _bare(re.sub(r"(?i)[()]|\bpoints?\b", " ", " ".join(around)))
        before, *against = _AGAINST.split(words, maxsplit=1)
        target = against[0] if against else words
        kinds = [kind for kind, names in _HARMS.items() if re.search(rf"(?i)\b(?:{names})\b", target)]
        if not found:
            only_kinds = points is not None and kinds and len(words.split()) <= 3
            armor |= dict.fromkeys(kinds, points or 0) if only_kinds else {}
            more = more or not (only_kinds or NOTHING.fullmatch(item))
            continue
        if (around[0].strip("( ") and around[1].strip(") ") and not against) or len(around[0].split()) > 3:
            more = True
            continue
        points, rest = abs(int(found[2])), re.search(r"(?i)\b(?:other|else|all|rest|every|any)", target)
        if not against and len(words.split()) > len(kinds) + 1:
            kinds = []
        if against and not kinds and not rest:
            kinds = [harm_key(each) for each in re.split(r",| and | or |/", target) if each.strip()]
        more = more or bool(before if against else words and not kinds and not rest) or "(" in item
        more = more or len(target.split()) > 2 * len(kinds) + 1
        for kind in kinds or ["all"]:
            if armor.setdefault(kind, points) != points:
                raise Doubt("has two numbers for the same harm. Keep one, and put the other on a line of its own.")
    return {kind: points for kind, points in armor.items() if points or (kind != "all" and armor.get("all"))}, more


@dataclass
class Trait:
    """A power or a weakness as it is listed. One that is only a sentence has no name."""

    name: str
    text: str = ""
    cost: int | None = None


def traits_in(text: str, pools: list[str]) -> Iterator[Trait]:
    """`pools` are the words for what pays for a power."""
    paid = re.compile(rf"(?i)\b(?:costs?:? ?)?(\d{{1,2}}) (?:points? (?:of )?)?(?:{'|'.join(map(re.escape, pools))})\b")
    for part in text.split("\n"):
        # One name with its description, or a list of names, any of which may have a short one.
        whole = _DESCRIBED.match(part)
        listed = (found.groups() if (found := _DESCRIBED.match(each)) else (each, "") for each in items_of(part))
        priced = whole and (price := paid.match(whole[2])) and re.match("[,;] [A-Z]", whole[2][price.end() :])
        for item, more in [whole.groups()] if whole and not priced else listed:
            name = _bare(item.partition("(")[0])
            inside = item.partition("(")[2].strip()
            inside = inside[:-1] if inside.endswith(")") else inside.replace(")", ",", 1)
            if after := re.fullmatch(r"(.+) (\d{1,2})", name):
                name, inside = after[1], f"{after[0]}; {inside}"
            if NOTHING.fullmatch(name):
                continue
            if len(name) > 80 or len(name.split()) > 8:
                yield Trait("", item)
                continue
            cost = paid.search(inside) or _COST.search(inside)
            if (
                cost
                and cost.start() == 0
                and not re.match(r" ?(?:per|each|/|an? |or |to |-\d|\+)", inside[cost.end() :])
            ):
                inside = re.sub(r"(?i)^ points?", "", inside[cost.end() :])
            cost = cost or paid.search(more) or re.search(r"(?i)\bcosts?:? ?(\d{1,2})\b", more)
            points = next(filter(None, cost.groups())) if cost else None
            words = ". ".join(filter(None, (inside.strip(" ,;:-–—"), more.strip())))
            yield Trait(name, words, None if points is None else int(points) if points.isdecimal() else 0)
