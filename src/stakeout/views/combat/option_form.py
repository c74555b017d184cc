"""The choices in any combat option: each field of its command, with the values that the rules would accept."""

from collections.abc import Iterable

from stakeout.rules.combat.fight import with_the_agents
from stakeout.rules.combat.options.mook_shield import shield_of
from stakeout.rules.combat.weapons import weapons_to_hand
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.dispatch import read
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.combat.attack_form import others_around, own_character, refusal_of, weapon_choices
from stakeout.views.combat.attacks import threshold_view
from stakeout.views.combat.options import price_of
from stakeout.views.core.preview import cost_view, rehearse
from stakeout.views.core.screens import ability_view

Candidates = Iterable[tuple[object, object]]


def _candidates(sight: Sight, who: Character) -> dict[str, Candidates]:
    combat, side = sight.rules.combat, with_the_agents(sight, who)
    around = [(sight.name(each), with_the_agents(sight, each) == side) for each in others_around(sight, who)]
    foes = [(name, name) for name, friendly in around if not friendly]
    pools = [(each, each) for each in (*combat.abilities, *sight.rules.roles.filled("athletics"))]
    return {
        "target": foes,
        "targets": foes,
        "ally": [(name, name) for name, friendly in around if friendly],
        "weapon": [(key, label) for key, label in weapon_choices(sight, who) if key in weapons_to_hand(sight, who)],
        "range": combat.ranges.items(),
        "ability": pools,
        "pay": pools,
        "steps": [(steps, steps) for steps in (1, 2, 3)],
        "difficulty": [(3, "3, an alley"), (4, 4), (5, 5), (6, "6, three lanes")],
    }


def _keys(sight: Sight, start: View, field: str, candidates: Candidates) -> list[View]:
    """Each is tried in the sample command, so that one bad choice does not empty the other fields."""
    keys = []
    for value, label in candidates:
        tried = [value] * len(start[field]) if isinstance(start.get(field), list) else value
        if (cost := price_of(sight, start | {field: tried})) is not None:
            keys.append({"value": value, "label": label, "cost": cost})
    priced = any(each["cost"] != keys[0]["cost"] for each in keys)
    return keys if priced else [each | {"cost": []} for each in keys]


def option_form_view(sight: Sight, start: View, chosen: View) -> View:
    """`start` is a command that worked when it was offered, and `chosen` is the form as it stands."""
    verb, sample = read(start, sight.seat)
    who = own_character(sight, str(start.get("who")))
    fields = [each for each in verb.model.model_fields if sight.seat.directs or each in verb.open_fields]
    order = {field: value for field, value in (start | chosen).items() if field not in ("dice", "answers")}
    order |= {"do": verb.name, "who": who.name}
    pickers = {
        field: _keys(sight, start, field, each) for field, each in _candidates(sight, who).items() if field in fields
    }
    shots = (
        sight.rules.combat.called_shots if "called_shot" in fields and sight.rules.combat.is_on("called_shot") else {}
    )
    return {
        "order": {field: getattr(sample, field) for field in pickers} | order,
        "fields": fields,
        "pickers": {field: keys for field, keys in pickers.items() if keys},
        "shots": [[spot, f"{spoken(spot).capitalize()} {shot.threshold:+}"] for spot, shot in shots.items()],
        "holds_a_shield": shield_of(sight, who) is not None,
        "problem": refusal_of(sight, order),
        **(_stakes(sight, who, order) or _stakes(sight, who, start)),
    }


def _stakes(sight: Sight, who: Character, order: View) -> View:
    """The price, and for each of this character's own dice the number to reach."""
    try:
        trial = rehearse(sight, order)
    except Refusal:
        return {}
    rolls = [roll for roll in trial.settled.values() if [each.who for each in roll.attempts] == [who.id]]
    view: View = {"price": cost_view(trial), "rolls_dice": bool(rolls)}
    if fresh := [roll for roll in rolls if roll.attempt.die is None and not roll.attempt.automatic]:
        roll = ability_view(sight, who.name, fresh[0].attempt.ability)
        paid = sum(each["points"] for each in view["price"] if each["pool"] == roll["ability"])
        view["roll"] = roll | {"most": roll["most"] - paid + sum(each.attempt.spend for each in fresh)}
        view["terms"] = [threshold_view(sight, each.attempt) | {"attack": each.kind == "attack"} for each in fresh]
    return view
