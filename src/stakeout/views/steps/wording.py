"""How each step reads. The same sentence describes a step, and with fields in its gaps edits it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from stakeout.rules.kernel.names import spoken
from stakeout.rulesets import Ruleset
from stakeout.rulesets.steps import Json, kind_of, parsed
from stakeout.views.core.telling import counted, signed


@dataclass(frozen=True, slots=True)
class Wording:
    """A gap in `sentence` names a field of the step. A clause in brackets is left unsaid while its field is unset."""

    title: str
    sentence: str


WORDINGS = {
    "harm": Wording("Fixed harm", "{on} loses {harm} Health"),
    "harm.dice": Wording(
        "Rolled damage", "{on} takes {harm.dice}d6[ {harm.modifier}][ {harm.kind}] damage[, {harm.ignores_armor}]"
    ),
    "test": Wording("Call for a test", "{on} tests {test} at Difficulty {difficulty}[, or loses {loss}]"),
    "condition": Wording("Add a condition", "{on} becomes {condition}[ {lasts}]"),
    "cure": Wording("End a condition", "{on} is no longer {cure}"),
    "drain": Wording("Drain", "{on} is drained of {drain} {ability}[, which refills {into}]"),
    "lose": Wording("Lose points", "{on} loses {lose} {ability}"),
    "heal": Wording("Heal", "{on} regains {heal} Health"),
    "refresh": Wording("Refresh a pool", "{on} refreshes {refresh} {ability}"),
    "harms": Wording("Shrug off harm", "{on} takes {harms}[ {lasts}]"),
    "attacks": Wording("More attacks", "{on} makes {attacks} more attack(s)[ {lasts}]"),
    "act_now": Wording("Act now", "{on} acts at once"),
    "skip": Wording("Lose turns", "{on} misses {skip} turn(s)"),
    "summon": Wording("Summon", "{on} summons {count} × {summon}"),
}
"""By kind of step, and after a dot the shape that its value takes."""
BRANCH_TITLES = {"fail": "on a failure", "pass": "on a success", "otherwise": "with that pool empty"}
SUSCEPTIBILITIES = {"nothing": "nothing", "one": "1 point", "half": "half", "full": "full damage"}
WHATEVER_THE_ARMOR = "whatever the armor"
GAP = re.compile(r"\{([\w.]+)\}")
_CLAUSE = re.compile(r"\[(.*?)\]")

Sides = Mapping[str, str]
USER_AND_TARGET: Sides = {"user": "it", "target": "the target"}
BEARER: Sides = {"user": "it", "target": "it"}


def shape_of(step: Json) -> str:
    return "harm.dice" if isinstance(step.get("harm"), dict) else kind_of(step)


def value_at(step: Json, path: str) -> Any:
    """With the step's defaults filled in."""
    value: Any = parsed(step).model_dump(by_alias=True)
    for key in path.split("."):
        value = value[key]
    return value


def usual_pool(rules: Ruleset, kind: str) -> str:
    """The ability of a step that names none."""
    return rules.roles.health if kind == "drain" else rules.abilities.monstrous


def lasting(lasts: str | int) -> str:
    if isinstance(lasts, int):
        return f"for {counted(lasts, 'turn')}"
    return {"round": "for a round", "scene": "for the scene", "until_removed": "until removed"}[lasts]


def harms_text(harms: Mapping[str, str]) -> str:
    rest = "any other harm" if len(harms) > 1 else "any harm"
    ordered = sorted(harms.items(), key=lambda pair: pair[0] == "all")
    return ", ".join(f"{SUSCEPTIBILITIES[it]} from {rest if kind == 'all' else spoken(kind)}" for kind, it in ordered)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def steps_text(rules: Ruleset, steps: Iterable[Json], sides: Sides = USER_AND_TARGET) -> str:
    """As a clause, with no capital and no full stop."""
    return "; ".join(_step_text(rules, step, sides) for step in steps)


def _step_text(rules: Ruleset, step: Json, sides: Sides) -> str:
    def word(gap: re.Match[str]) -> str:
        path, value = gap[1], value_at(step, gap[1])
        if path == "on":
            return sides[parsed(step).side]
        if path == "harm.ignores_armor":
            return WHATEVER_THE_ARMOR
        words: Mapping[str, Any] = {"lasts": lasting, "harms": harms_text, "harm.modifier": signed}
        return str(words.get(path, str)(value or usual_pool(rules, kind_of(step)) if path == "ability" else value))

    def clause(found: re.Match[str]) -> str:
        return found[1] if all(value_at(step, path) for path in GAP.findall(found[1])) else ""

    wording = rules.say(WORDINGS[shape_of(step)].sentence).replace("(s)", "" if step[kind_of(step)] == 1 else "s")
    text = GAP.sub(word, _CLAUSE.sub(clause, wording))
    then = [f"{title}, {steps_text(rules, step[key], sides)}" for key, title in BRANCH_TITLES.items() if step.get(key)]
    return f"{text} ({'; '.join(then)})" if then else text
