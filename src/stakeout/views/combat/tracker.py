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
from stakeout.rules.kernel.seat import DISPLAY
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.cast import at_hand
from stakeout.views.combat.attack_form import range_choices, weapon_choices
from stakeout.views.combat.fight import fight_view
from stakeout.views.combat.options import follow_ups_view, moves_view, option_view
from stakeout.views.core.remembering import remembered
from stakeout.views.steps.stat_block import powers_view


def trackers_view(sight: Sight) -> list[View]:
    """A player follows their own fight, if they are in one, and everyone else follows all of them."""
    fights = known_fights(sight)
    own = [fight for fight in fights if sight.seat.agent in fight.order]
    return [_tracker(sight, fight) for fight in own or fights]


@remembered
def _overview(sight: Sight, fight_id: str) -> View:
    fight = sight.get(Fight, fight_id)
    assert fight is not None
    up_next = may_be_next(sight, fight)[:1] if sight.rules.combat.order == "rating" else []
    return fight_view(fight, sight) | {"up_next": sight.name(up_next[0]) if up_next else None}


def _tracker(sight: Sight, fight: Fight) -> View:
    """Every seat but the Director's sees a fight alike, so the first to look after a command does the work for all."""
    onlooker = sight if sight.seat.directs else sight.seen_from(DISPLAY)
    view, holder = dict(_overview(onlooker, fight.id)), sight.get(Character, fight.turn)
    if holder and sight.plays(holder):
        view["hand"] = _hand(sight, fight, holder)
    elif sight.seat.agent in set(fight.order) - set(fight.acted) and sight.rules.combat.is_on("jump_in"):
        view["jump_in"] = option_view(sight, sight.by_id(sight.seat.agent or ""), "jump_in")
    if sight.seat.directs:
        sides = {with_the_agents(sight, who) for who in combatants(sight, fight) if can_take_turn(sight, who)}
        view["decided"] = len(sides) < 2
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
