"""Fights as a seat may see them."""

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import MORE_ATTACKS, attacks_a_turn
from stakeout.rules.combat.encounters import Encounter, opponents_in
from stakeout.rules.combat.fight import (
    Fight,
    can_take_turn,
    combatants,
    fight_of,
    find_fight,
    known_fights,
    stance_of,
    turn_so_far,
    with_the_agents,
)
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.combat.modifiers import standing_threshold
from stakeout.rules.combat.options.mook_shield import shield_of
from stakeout.rules.combat.options.suppress import line_held_by
from stakeout.rules.combat.turns import InFight
from stakeout.rules.combat.weapons import usual_weapon
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import command
from stakeout.rules.kernel.effects import CONDITION, Effect, is_unseen
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.sheets import glimpse
from stakeout.views.core.remembering import remembered, shared
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section
from stakeout.views.rolls.roll import parts_view

_UNTIL_DONE = {
    "shield": "when dropped",
    "empty": "with an action",
    "disarmed": "with an action",
    "grabbed": "on breaking free",
}


@command("fight.show", query=True, players="fight")
def show_fight(play: Play, order: InFight) -> View:
    """A fight's round, turn and order, and how each combatant stands."""
    return fight_view(find_fight(play, order.fight), play)


@section("fights")
def fights_view(sight: Sight) -> list[View]:
    return [fight_view(fight, sight) for fight in known_fights(sight)]


@replies
def fight_view(fight: Fight, sight: Sight) -> View:
    seen = [who for who in combatants(sight, fight) if sight.knows_of(who)]
    view = turn_view(sight, fight) | {
        "order": [sight.name(who) for who in seen],
        "line_difficulty": fight.line_difficulty or sight.rules.tests.difficulty,
        "combatants": [
            _combatant(sight, who.id, fight.lowered)
            | {"acted": who.id in fight.acted, "jumping_in": who.id in fight.jumping}
            for who in seen
        ],
    }
    return view | {"name": fight.name, "lowered": fight.lowered} if sight.seat.directs else view


def turn_view(sight: Sight, fight: Fight) -> View:
    """`turn` is None for a player while someone unseen has it. `turn_id` goes in `answers`."""
    holder = sight.get(Character, fight.turn) if fight.turn in fight.order else None
    turn = sight.name(holder) if holder and sight.knows_of(holder) else None
    return {
        "id": fight.id,
        "round": fight.round,
        "turn": turn,
        "turn_id": fight.turn_id if turn or sight.seat.directs else None,
        "darkness": sight.campaign.darkness if fight.darkness is None else fight.darkness,
    }


def _outward(sight: Sight, character_id: str) -> View:
    who = sight.by_id(character_id)
    shield = shield_of(sight, who)
    return glimpse(sight, who) | {
        "with_the_agents": with_the_agents(sight, who),
        "can_act": can_take_turn(sight, who),
        "cover": stance_of(sight, who).cover,
        "effects": effects_view(sight, who),
        "shield": sight.name(shield) if shield else None,
        "holds_a_line": line_held_by(sight, who) is not None,
    }


outward_view = shared(_outward)
"""How a combatant stands, as anyone can see."""


@remembered
def _combatant(sight: Sight, character_id: str, lowered: int) -> View:
    """It does not look at the fight, which changes with every turn."""
    who, view = sight.by_id(character_id), _outward(sight, character_id)
    stance = stance_of(sight, who)
    if sight.seat.directs or who.is_agent:
        target = sight.get(Character, stance.target)
        view |= {
            "health": who.health,
            "health_rating": who.rating(sight.rules.roles.health),
            "hit_threshold": base_threshold(sight, who).value,
            "weapon": usual_weapon(sight, who),
            "range": stance.range,
            "target": sight.name(target) if target and sight.knows_of(target) and not target.retired else None,
            "actions": turn_so_far(sight, who).actions,
        }
    if sight.seat.directs:
        attacks = attacks_a_turn(sight, who)
        view |= {"kind": who.kind, "group": who.group, "presence": who.presence, "attacks": attacks}
        view |= {"bane": stance.bane, "banes": list(who.monster.banes) if who.monster else []}
        view["standing_threshold"] = parts_view(sight, standing_threshold(sight, who, lowered))
        ability = arms(sight, who)[usual_weapon(sight, who)].ability
        view["attack_pool"] = {"ability": ability, "pool": who.pool(ability), "rating": who.rating(ability)}
        view["armor"] = armor_text(who)
    return view


def armor_text(who: Character) -> str:
    """Such as "1, bullet 2"."""
    kinds = sorted(who.armor.items(), key=lambda pair: pair[0] != "all")
    return ", ".join(str(points) if kind == "all" else f"{spoken(kind)} {points}" for kind, points in kinds)


def effects_view(sight: Sight, who: Character) -> list[View]:
    """One item per effect, with what it does to attacks on its holder (`defense`) and to its holder's own rolls."""
    shown: dict[tuple[str, str], View] = {}
    for effect in sight.all(Effect):
        if effect.holder != who.id or (effect.kind, effect.until) == (CONDITION, "removed"):
            continue
        if sight.seat.directs or not is_unseen(sight, effect):
            view = shown.setdefault((effect.label, effect.whose), {"kind": effect.kind, "label": effect.label})
            if effect.kind != MORE_ATTACKS or "ends" not in view:
                view["ends"] = _ends(sight, effect)
            if sight.seat.directs or not effect.secret:
                sizes = {"defense" if effect.target == who.id else "offense": effect.difficulty, "bonus": effect.bonus}
                view |= {key: view.get(key, 0) + size for key, size in sizes.items() if size}
    return list(shown.values())


def _ends(sight: Sight, effect: Effect) -> str:
    if effect.once:
        return "when used"
    if effect.kind in _UNTIL_DONE:
        return _UNTIL_DONE[effect.kind]
    if effect.until == "removed":
        return "when it is ended"
    if effect.until not in ("turn_begins", "turn_ends"):
        return "when time passes" if effect.until == "time" else f"with the {effect.until}"
    if effect.until == "turn_begins" and not fight_of(sight, sight.by_id(effect.whose)):
        return "with the scene, or in a fight's first round"
    whose, edge = sight.name(sight.by_id(effect.whose)), "starts" if effect.until == "turn_begins" else "ends"
    if effect.turns > 1:
        return f"in {effect.turns} of {whose}'s turns"
    return f"when {whose}'s {'next ' if effect.turns > 0 else ''}turn {edge}"


@section("encounters")
def encounters_view(sight: Sight) -> list[View] | None:
    if not sight.seat.directs:
        return None
    return [
        {
            "id": each.id,
            "name": each.name,
            "opponents": [who.name for who in opponents_in(sight, each)],
            "hidden": [who.name for who in opponents_in(sight, each) if who.id in each.hidden],
            "surprised": each.surprised,
            "darkness": each.darkness,
            "cover": each.cover,
            "notes": each.notes,
            "running": any(fight.name == each.name for fight in sight.all(Fight)),
        }
        for each in sight.all(Encounter)
    ]
