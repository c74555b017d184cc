"""A character's stat block: all that whoever plays them needs on their turn."""

from dataclasses import replace

from stakeout.rules.characters.cherries import powers_of
from stakeout.rules.characters.files import file_on
from stakeout.rules.characters.traits import arms, weaknesses_of
from stakeout.rules.combat.actions import MORE_ATTACKS
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.combat.weapons import damage_parts, usual_weapon, weapon_label
from stakeout.rules.condition.damage import HARMS, harm_key
from stakeout.rules.harm.hazards import doses
from stakeout.rules.kernel.character import Character, Monster, Power, Weakness
from stakeout.rules.kernel.effects import EXPOSURE, conditions_seen, held_by, row_of
from stakeout.rules.kernel.house_rules import hidden_conditions, without_hidden
from stakeout.rules.kernel.names import name_key, spoken
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.steps.ongoing import has_a_turn_to_run
from stakeout.rules.steps.powers import POWER, in_force, needs_a_target
from stakeout.rules.steps.way_out import turns_to_buy
from stakeout.views import View
from stakeout.views.combat.fight import armor_text, effects_view
from stakeout.views.core.telling import lines_of, plain, signed
from stakeout.views.harm.sentences import duration
from stakeout.views.steps.traits import (
    attack_text,
    condition_text,
    power_text,
    price_text,
    way_out_text,
    weakness_text,
)
from stakeout.views.steps.wording import BEARER, USER_AND_TARGET, Sides, harms_text, sentence


def _sides(who: Character, usual: Sides) -> Sides:
    """An agent is not "it"."""
    return {side: who.name if who.is_agent and word == "it" else word for side, word in usual.items()}


def _pool(who: Character, ability: str) -> View:
    return {"ability": ability, "pool": who.pool(ability), "rating": who.rating(ability)}


def file_line(name: str, text: str) -> str:
    """What the players are told of a power or a weakness, whether or not the monster has it."""
    return f"{sentence(name.rstrip('.'))} {text}".strip()


def powers_view(sight: Sight, who: Character) -> list[View]:
    """Only for a seat that plays this character."""
    hidden = set() if sight.seat.directs else hidden_conditions(sight.rules)
    held = powers_of(sight.rules, who) if sight.plays(who) else ()
    return [
        {
            "name": power.name,
            "text": power.text,
            "does": power_text(sight.rules, _openly(power, hidden), _sides(who, USER_AND_TARGET)),
            "cost": power.cost,
            "cherry": not (who.monster and power in who.monster.powers),
            "price": price_text(sight.rules, power),
            "needs_a_target": needs_a_target(power),
            "takes_targets": needs_a_target(power) or bool(power.modifier and not power.defense),
            "in_force": bool(in_force(sight, who, power.name)),
        }
        for power in held
    ]


def _openly(power: Power, hidden: set[str]) -> Power:
    return replace(power, does=tuple(without_hidden(list(power.does), hidden)))


def weakness_view(sight: Sight, who: Character, weakness: Weakness) -> View:
    key, banes = harm_key(weakness.name), who.monster.banes if who.monster else {}
    return {
        "name": weakness.name,
        "text": weakness.text,
        "kind": weakness.kind,
        "does": weakness_text(sight.rules, weakness, banes.get(key, 0), _sides(who, BEARER)),
        "tested": weakness.kind not in ("bane", "requirement"),
        "in_force": any(harm_key(each.label) == key for each in held_by(sight, who, EXPOSURE)),
    }


def _attacks(sight: Sight, who: Character) -> list[View]:
    weapons, own = arms(sight, who), {each["name"] for each in who.own_attacks}
    keys = [key for key in who.weapons if key in weapons] or [usual_weapon(sight, who)]
    return [
        {
            "key": key,
            "name": weapon_label(sight, key),
            "own": key in own,
            "does": attack_text(
                sight.rules,
                weapons[key],
                sum(part.value for part in damage_parts(sight, who, key)),
                _sides(who, USER_AND_TARGET),
            ),
            **_pool(who, weapons[key].ability),
        }
        for key in keys
        if key in own or not who.is_agent
    ]


def _numbers(sight: Sight, who: Character) -> list[list[str]]:
    """Those that differ from what anyone has."""
    nature = who.monster or Monster()
    numbers = {
        "Hit Threshold": plain(base_threshold(sight, who).value),
        "Armor": armor_text(who),
        "Alertness": who.alertness and signed(who.alertness),
        "Stealth": who.stealth and signed(who.stealth),
        "Attack bonus": who.attack_bonus and signed(who.attack_bonus),
        "Spends": ", ".join(map(str, who.attack_pattern)),
        "Attacks a turn": nature.attacks > 1 and nature.attacks,
        "Regains a round": nature.regeneration,
        "Drops at": nature.drops_at and plain(nature.drops_at),
    }
    return [[title, str(value)] for title, value in numbers.items() if value]


def conditions_view(sight: Sight, who: Character) -> list[View]:
    """Those that this seat knows the character to have, with what each does and its way out."""
    hidden = set() if sight.seat.directs else hidden_conditions(sight.rules)
    rows = {name: row_of(sight, name) for name in conditions_seen(sight, who)}
    return [
        {
            "name": name,
            "does": _to_come(sight, who, name)
            or condition_text(sight.rules, row.model_validate(without_hidden(row.model_dump(), hidden))),
            "way_out": "" if row.way_out and row.way_out.per_turn and _spent(sight, who, name) else way_out_text(row),
            "test": row.way_out.test if row.way_out else "",
            "per_turn": bool(row.way_out and row.way_out.per_turn and turns_to_buy(sight, who, name)),
            "hazard": name in map(sight.rules.harm.going_on, sight.rules.harm.hazards)
            or bool(_to_come(sight, who, name)),
        }
        for name, row in rows.items()
    ]


def _spent(sight: Sight, who: Character, condition: str) -> bool:
    return turns_to_buy(sight, who, condition) == 0


def _to_come(sight: Sight, who: Character, tag: str) -> str:
    """Only the Director knows when a delayed hazard will strike."""
    waits = [each.data["minutes"] for each in doses(sight) if (each.holder, each.condition) == (who.id, tag)]
    when = f"in {duration(waits[0])}" if waits and waits[0] and sight.seat.directs else "in time"
    return f"It strikes {when}, unless it is stopped first." if waits else ""


def _left_over(sight: Sight, who: Character) -> list[View]:
    """What is still in force although it has left the sheet, or been renamed, with the command that ends it."""
    powers = {each.name for each in powers_of(sight.rules, who)}
    weaknesses = {harm_key(each.name) for each in weaknesses_of(who)}
    held = (each for kind in (POWER, HARMS, MORE_ATTACKS) for each in held_by(sight, who, kind))
    ends = {each.label: "monster.power" for each in held if each.label not in powers}
    exposures = (each.label for each in held_by(sight, who, EXPOSURE))
    ends |= {label: "monster.expose" for label in exposures if harm_key(label) not in weaknesses}
    return [{"name": name, "command": command} for name, command in ends.items()]


def latest_news(sight: Sight, who: Character) -> list[str]:
    """The last entry of the Director's log, if this character had a part in it."""
    entry = next(sight.past.heard_by("director"), None) if sight.seat.directs else None
    if entry is None or entry.command not in ("monster.power", "monster.expose", "turn.ongoing", "condition.escape"):
        return []
    involved = {each for event in entry.events for ids in event.cast.values() for each in ids}
    involved |= {each for roll in entry.rolls for each in roll.characters}
    return [line for event in entry.events if who.id in involved for line in lines_of(sight, event)]


def stat_block_view(sight: Sight, who: Character) -> View:
    """For the Director. An agent's has only what is theirs alone, since the rest is on their sheet."""
    assert sight.seat.directs
    rules, nature, file = sight.rules, who.monster or Monster(), file_on(sight, who)
    health, fuel, mind = rules.roles.health, rules.abilities.monstrous, next(iter(rules.at_stake), "")
    told = {name_key(line.about) for line in file}
    untouched = [mind] * (who.pool(mind) == who.rating(mind) == rules.build.free.get(mind))
    rated = (each for each in rules.abilities.all_general if who.rating(each) or who.pool(each))

    def for_the_hunt(trait: View) -> View:
        return trait | {
            "told": name_key(trait["name"]) in told,
            "line": file_line(spoken(trait["name"]), trait["text"]),
        }

    return {
        "who": who.name,
        "agent": who.is_agent,
        "monstrous": who.kind == "monster",
        "health": _pool(who, health),
        "fuel": _pool(who, fuel),
        "abilities": [_pool(who, each) for each in rated if each not in (health, *untouched)],
        "numbers": _numbers(sight, who),
        "harms": harms_text({} if set(nature.harms.values()) == {"full"} else nature.harms),
        "sight_of_it": nature.stability_loss and f"{nature.stability_loss} {mind}",
        "attacks": _attacks(sight, who),
        "powers": [for_the_hunt(each) for each in powers_view(sight, who)],
        "weaknesses": [for_the_hunt(weakness_view(sight, who, each)) for each in weaknesses_of(who)],
        "effects": effects_view(sight, who),
        "left_over": _left_over(sight, who),
        "conditions": conditions_view(sight, who),
        "turn_to_run": not fight_of(sight, who) and has_a_turn_to_run(sight, who),
        "file": [line.text for line in file],
    }
