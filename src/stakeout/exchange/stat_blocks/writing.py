"""An opponent as a stat block that reads back the same."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from stakeout.exchange.arrivals import Haul
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.exact import Sheet, difference, sheet_of, sheet_to_be
from stakeout.exchange.stat_blocks.finding import Finder
from stakeout.exchange.stat_blocks.lines import escaped
from stakeout.exchange.stat_blocks.reading import read_block
from stakeout.exchange.text import one_line
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import name_key, spoken
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.library.fitted import library_of


def stat_block(sight: Sight, who: Character, name: str = "", count: int = 1, level: int = 3) -> str:
    """It is read back as it is written, and whatever comes back otherwise goes in a line of exact details."""
    sheet, name = sheet_of(sight, who), name or who.name
    monster = sheet["monster"]
    monstrous = monster["powers"] or monster["weaknesses"] or who.rating(sight.rules.roles.powers)
    tags = [f"({who.kind})"] * (who.kind != ("monster" if monstrous else "named")) + [f"×{count}"] * (count > 1)
    heading = " ".join(["#" * level, escaped(name), *tags])
    lines = [f"**{label}:** {escaped(one_line(text))}".rstrip() for label, text in _labelled(sight, sheet)]
    patch = wanted = {"name": name, "count": count} | sheet
    for attempt in (lines, [lines[0]]):
        with suppress(Refusal):
            patch, lines = difference(wanted, _read_back(sight, [heading, *attempt])), attempt
            break
    exact = [f"**Exact details:** `{json.dumps(patch, ensure_ascii=False)}`"] * bool(patch)
    return "\n".join([heading, *lines, *exact])


def _read_back(sight: Sight, lines: list[str]) -> Sheet:
    """With the built-in library alone, since whoever is given the file has no other."""
    haul = Haul(sight, {}, library_of(sight.rules.key))
    blocks = Finder(haul.any_games_ability).blocks(lines)
    if len(blocks) != 1:
        raise Refusal("invalid", "It does not read back.")
    [block] = blocks
    who = read_block(haul, Source("", ""), block, "", [*block.within, *block.after])
    if who.doubts:
        raise Refusal("invalid", who.doubts[0])
    return {"name": who.name, "count": who.count} | sheet_to_be(sight, who)


def _labelled(sight: Sight, sheet: Sheet) -> Iterator[tuple[str, str]]:
    monster, armor = sheet["monster"], sheet["armor"]
    against = [f"{points} vs. {'other' if kind == 'all' else kind}" for kind, points in armor.items()]
    values = {
        "General Abilities": ", ".join(f"{name} {rating}" for name, rating in sheet["ratings"].items()),
        "Hit Threshold": "" if sheet["hit_threshold"] is None else str(sheet["hit_threshold"]),
        "Alertness Modifier": f"{sheet['alertness']:+}" * bool(sheet["alertness"]),
        "Stealth Modifier": f"{sheet['stealth']:+}" * bool(sheet["stealth"]),
        "Damage Modifier": ", ".join(_attack(sight, each) for each in sheet["weapons"]),
        "Armor": str(armor["all"]) if list(armor) == ["all"] else ", ".join(against),
        "Attack Pattern": "/".join(f"+{each}" for each in sheet["attack_pattern"]),
        "Stability Loss": str(monster["stability_loss"] or ""),
        "Powers": ", ".join(_trait(sight, "power", each) for each in monster["powers"]),
        **{
            f"{kind.title()}s": ", ".join(
                _trait(sight, "weakness", it) for it in monster["weaknesses"] if it["kind"] == kind
            )
            for kind in dict.fromkeys(each["kind"] for each in monster["weaknesses"])
        },
        "Alias": sheet["alias"],
        "Role": sheet["role"],
        "Gear": "; ".join(sheet["gear"]),
    }
    yield from ((label, text) for label, text in values.items() if text)
    yield from (("Notes", line) for line in sheet["notes"].splitlines())


def _attack(sight: Sight, attack: Any) -> str:
    if isinstance(attack, str):
        weapon = sight.rules.combat.weapons.get(attack)
        return f"{weapon.damage if weapon else 0:+} ({spoken(attack)})"
    return f"{attack['damage']:+} ({attack['name']}{f'; Stun {stun}' if (stun := attack['stun']) else ''})"


def _trait(sight: Sight, kind: str, trait: Sheet) -> str:
    """Its words are left out if they are the library's."""
    known = (
        it for it in library_of(sight.rules.key) if it.kind == kind and name_key(it.name) == name_key(trait["name"])
    )
    text = "" if any(it.fields.get("text") == trait["text"] for it in known) else trait["text"]
    inside = "; ".join(filter(None, [f"cost {trait['cost']}" if kind == "power" else "", text]))
    return f"{trait['name']} ({inside})" if inside else str(trait["name"])
