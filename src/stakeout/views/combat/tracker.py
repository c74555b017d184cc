"""What the screens add to a fight: the turn in hand, for whoever plays it, and who could join."""

from stakeout.rules.characters.stage import on_stage
from stakeout.rules.combat.fight import (
    Fight,
    can_take_turn,
    combatants,
    fight_of,
    foes_of,
    known_fights,
    stance_of,
    turn_so_far,
    with_the_agents,
)
from stakeout.rules.combat.turns import may_be_next, still_to_act
from stakeout.rules.combat.weapons import usual_weapon, weapon_label
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.cast import at_hand
from stakeout.views.combat.attack_form import range_choices, weapon_choices
from stakeout.views.combat.fight import fight_view, outward_view, turn_view
from stakeout.views.combat.options import follow_ups_view, moves_view, option_view
from stakeout.views.core.remembering import shared
from stakeout.views.steps.stat_block import powers_view


def _followed(sight: Sight) -> list[Fight]:
    """A player follows their own fight, if they are in one, and everyone else follows all of them."""
    return [fight for fight in sight.all(Fight) if sight.seat.agent in fight.order] or known_fights(sight)


def trackers_view(sight: Sight) -> list[View]:
    return [_tracker(sight, fight) for fight in _followed(sight)]


def _tracker(sight: Sight, fight: Fight) -> View:
    view = fight_view(fight, sight)
    if not sight.seat.directs:
        return view | {"up_next": _up_next(sight, fight)}
    sides = {who["with_the_agents"] for who in view["combatants"] if who["can_act"]}
    hand = {"hand": _hand(sight, fight, sight.by_id(fight.turn))} if fight.turn else {}
    return view | hand | {"decided": len(sides) < 2}


def _up_next(sight: Sight, fight: Fight) -> str | None:
    waiting = may_be_next(sight, fight) if sight.rules.combat.order == "rating" else []
    return sight.name(waiting[0]) if waiting else None


def queues_view(sight: Sight) -> list[View]:
    return [_queue(sight, fight.id) for fight in _followed(sight)]


@shared
def _queue(sight: Sight, fight_id: str) -> View:
    fight = sight.record(Fight, fight_id)
    seen = [who for who in combatants(sight, fight) if sight.knows_of(who)]
    listed = [outward_view(sight, who.id) | {"acted": who.id in fight.acted} for who in seen]
    return {"turn": _turn(sight, fight_id)["turn"], "combatants": listed}


@shared
def _turn(sight: Sight, fight_id: str) -> View:
    fight = sight.record(Fight, fight_id)
    return turn_view(sight, fight) | {"up_next": _up_next(sight, fight)}


def own_turns_view(sight: Sight) -> list[View]:
    """For a player. It holds no more than a phone shows, so that most attacks leave the onlookers' as it was."""
    return [_own_turn(sight, fight, sight.seat.agent or "") for fight in _followed(sight)]


def _own_turn(sight: Sight, fight: Fight, agent: str) -> View:
    view = dict(_turn(sight, fight.id))
    if agent in fight.order:
        view["own"] = outward_view(sight, agent) | {"jumping_in": agent in fight.jumping}
    if agent == fight.turn:
        who = sight.by_id(agent)
        view["hand"] = hand = _hand(sight, fight, who)
        view["foes"] = [] if hand["actions"] else [outward_view(sight, foe.id) for foe in foes_of(sight, who)]
    elif agent in fight.order and agent not in fight.acted and sight.rules.combat.is_on("jump_in"):
        option = option_view(sight, sight.by_id(agent), "jump_in")
        view["jump_in"] = option if option["available"] else None
    return view


def _hand(sight: Sight, fight: Fight, who: Character) -> View:
    """`picks` are who may be next, in a game where that is chosen."""
    key, foes = usual_weapon(sight, who), [sight.name(each) for each in foes_of(sight, who)]
    popcorn = sight.rules.combat.order == "popcorn"
    view: View = {
        "who": who.name,
        "able": can_take_turn(sight, who),
        "actions": turn_so_far(sight, who).actions,
        "weapon": key,
        "weapon_label": weapon_label(sight, key),
        "foes": foes,
        "follow_ups": follow_ups_view(sight, who),
        "moves": moves_view(sight, who),
        "picks": [sight.name(each) for each in may_be_next(sight, fight)] if popcorn else None,
        "last_of_the_round": not any(sight.knows_of(each) for each in still_to_act(sight, fight)),
    }
    if not who.is_agent and foes:
        alike = (who.group, who.presence)
        fellows = [each for each in still_to_act(sight, fight) if who.group and (each.group, each.presence) == alike]
        mob = [each.name for each in fellows if with_the_agents(sight, each) == with_the_agents(sight, who)]
        view |= range_choices(sight, who, foes[0], key, stance_of(sight, who).range)
        view["weapons"] = weapon_choices(sight, who)
        view["mob"] = [who.name, *mob] if mob else []
    return view | powers_in_hand(sight, who)


def powers_in_hand(sight: Sight, who: Character) -> View:
    """With what they are paid from, and for the Director whether the sight of it calls for a test."""
    pool, listed = sight.rules.abilities.monstrous, powers_view(sight, who)
    seen = bool(sight.seat.directs and who.monster and who.monster.stability_loss)
    powers = {"pool": pool, "points": who.pool(pool), "listed": listed, "seen": seen}
    return {"powers": powers} if listed or seen else {}


def own_turn(sight: Sight) -> tuple[Character, str] | None:
    """This player's agent and the id of the turn, while it is theirs."""
    fight = next((each for each in sight.all(Fight) if each.turn == sight.seat.agent), None)
    return (sight.by_id(fight.turn), fight.turn_id) if fight else None


def turn_id_of(sight: Sight, who: Character) -> str | None:
    fight = fight_of(sight, who)
    return fight.turn_id if fight and fight.turn == who.id else None


def bystanders_view(sight: Sight, *, fighting_too: bool = False) -> list[View]:
    """For the Director: those who could be put in a fight, by group. Agents and the stage lead, and most are `far`."""
    groups: dict[tuple[bool, bool, str], View] = {}
    near = at_hand(sight)
    known = sorted(sight.known(), key=lambda each: (not each.is_agent, not on_stage(sight, each)))
    for who in known if sight.seat.directs else ():
        if fighting_too or (who.wound not in ("dead", "out") and not fight_of(sight, who)):
            title, far = sight.rules.say("Agents") if who.is_agent else who.group or "Opponents", who.id not in near
            group = {"title": title, "agents": who.is_agent, "far": far, "members": []}
            groups.setdefault((who.is_agent, far, title), group)["members"].append({"name": who.name})
    return list(groups.values())
