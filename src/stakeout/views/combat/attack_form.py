"""The choices in an attack. Which of them work, and what they add up to, is found by asking the rules."""

from stakeout.rules.characters.stage import on_stage
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.attack import pattern_spend
from stakeout.rules.combat.fight import combatants, fight_of, foes_of, range_to, stance_of
from stakeout.rules.combat.options.mook_shield import shield_of
from stakeout.rules.combat.weapons import as_wielded, dropped, take_up, usual_range, weapon_label, weapons_to_hand
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.preview import rehearse
from stakeout.views.core.screens import ability_view

_MOVES = ("smash", "throw", "window", "grab")


def own_character(sight: Sight, name: str) -> Character:
    who = sight.character(name)
    require(sight.plays(who), "A player acts only for their own agent.", "forbidden")
    return who


def others_around(sight: Sight, who: Character) -> list[Character]:
    """Everyone else still standing: those on stage first, foes first of those, and the last target before them."""
    fight, foes, last = fight_of(sight, who), {each.id for each in foes_of(sight, who)}, stance_of(sight, who).target
    around = [each for each in (combatants(sight, fight) if fight else sight.known()) if sight.knows_of(each)]
    standing = [each for each in around if each.id != who.id and each.wound not in ("dead", "out")]
    here = {each.id for each in standing if fight or each.is_agent or on_stage(sight, each)}
    return sorted(
        standing, key=lambda each: (each.id not in foes or each.id not in here, each.id not in foes, each.id != last)
    )


def weapon_choices(sight: Sight, who: Character) -> list[list[str]]:
    """Those to hand; and after them, for the Director, the rest."""
    keys = dict.fromkeys([*weapons_to_hand(sight, who), *(sight.rules.combat.weapons if sight.seat.directs else ())])
    return [[key, _capital(weapon_label(sight, key))] for key in keys]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _terms(sight: Sight, order: View) -> View | None:
    """The answer to `threshold`, or None if it refuses."""
    try:
        answer = perform(Play.rehearsal(sight), *read(order | {"do": "threshold"}, sight.seat))
    except Refusal:
        return None
    return answer if isinstance(answer, dict) else None


def range_choices(sight: Sight, who: Character, target: str, key: str, wanted: object = None) -> View:
    """The ranges at which this weapon works, and the one wanted, remembered or usual."""
    ranges, usual = sight.rules.combat.ranges, usual_range(arms(sight, who)[key])
    order = {"who": sight.name(who), "target": target, "weapon": key}
    working = [each for each in ranges if each == usual or _terms(sight, order | {"range": each})]
    chosen = next(each for each in (wanted, range_to(sight, who, sight.character(target)), usual) if each in working)
    return {"range": chosen, "ranges": [[each, ranges[each]] for each in working]}


def attack_form_view(sight: Sight, name: str, chosen: View) -> View:
    """`chosen` is the form as it stands. Whatever an earlier choice has ruled out is put back to its default."""
    who, combat = own_character(sight, name), sight.rules.combat
    targets = [sight.name(each) for each in others_around(sight, who)]
    require(targets or chosen.get("target"), f"There is nobody for {who.name} to attack.")
    target = sight.character(str(chosen.get("target") or targets[0]))
    key, weapon = take_up(sight, who, str(chosen.get("weapon") or ""))
    reach = range_choices(sight, who, sight.name(target), key, chosen.get("range"))
    plain = {"who": who.name, "target": sight.name(target), "weapon": key, "range": reach["range"]}
    abilities = (
        [weapon.ability, weapon.melee_ability] if weapon.melee_ability and reach["range"] == "point_blank" else []
    )
    picked = next((each for each in abilities if each == chosen.get("ability")), None)
    weapon = as_wielded(sight, who, weapon, picked, reach["range"])
    plain |= {"ability": weapon.ability}
    moves = [each for each in _MOVES if _terms(sight, plain | {"move": each})]
    order = {field: value for field, value in chosen.items() if field not in ("dice", "answers")} | plain
    order |= {"do": "attack", "move": order.get("move") if order.get("move") in moves else None}
    terms, roll = _terms(sight, order), ability_view(sight, who.name, weapon.ability)
    cost = terms["cost"] if terms else []
    most = max(0, roll["most"] - sum(each["points"] for each in cost if each["pool"] == weapon.ability))
    spend = order.get("spend")
    spend = order["spend"] = min(most, spend if isinstance(spend, int) else pattern_spend(sight, who))
    unarmed = "unarmed" in weapon.traits
    return {
        "order": order,
        "roll": roll | {"most": most},
        "terms": terms,
        "price": [*cost, *([{"pool": weapon.ability, "points": spend}] if spend else [])],
        "problem": refusal_of(sight, order),
        "targets": [[each, each] for each in dict.fromkeys([*targets, sight.name(target)])],
        "weapons": [each for each in weapon_choices(sight, who) if each[0] not in dropped(sight, who)],
        "ranges": reach["ranges"],
        "abilities": [[each, each, f"{who.pool(each)} left"] for each in abilities],
        "moves": [[each, combat.options[each].label, combat.options[each].explanation] for each in moves],
        "shots": {
            spot: {"threshold": shot.threshold, "damage": shot.unarmed if unarmed else shot.armed}
            for spot, shot in (combat.called_shots if combat.is_on("called_shot") else {}).items()
        },
        "holds_a_shield": shield_of(sight, who) is not None,
        "banes": list(target.monster.banes) if target.monster and sight.seat.directs else [],
    }


def refusal_of(sight: Sight, raw: View) -> str:
    try:
        rehearse(sight, raw)
    except Refusal as refusal:
        return refusal.message
    return ""
