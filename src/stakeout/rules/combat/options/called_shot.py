"""Called shots, and finishing after one."""

from typing import Any

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import follow_up
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import turn_so_far
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.wounds import lose_health
from stakeout.rules.kernel.character import LAST_BAND, SECOND_BAND, Character
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.names import find_name, spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.amending import after_a_hit

offer("called_shot", lambda it: {"do": "attack", "target": it.foe(), "weapon": it.weapon(), "called_shot": "head"})


@attack_steps
def _call_the_shot(play: Play, attack: Attack) -> None:
    if not attack.order.called_shot:
        return
    qualify(play, attack.who, "called_shot")
    try:
        spot = find_name(attack.order.called_shot, play.rules.combat.called_shots, "called shot")
    except Refusal as refusal:
        raise Refusal("invalid", refusal.message) from None
    shot, unarmed = play.rules.combat.called_shots[spot], "unarmed" in attack.weapon.traits
    attack.modifiers.append(Part(f"called shot: {spoken(spot)}", shot.threshold))
    attack.extra_damage.append(Part(spoken(spot), shot.unarmed if unarmed else shot.armed))
    attack.turn_notes["may_finish"] = not shot.object
    attack.riders["called_shot"] = {
        "spot": spot,
        "object": shot.object,
        "beheads": shot.beheads and "cutting" in attack.weapon.traits,
        "blinds": 0 if unarmed else shot.blinds,
    }


@rider("called_shot", before_damage=True)
def _spare_the_character(landing: Landing, shot: dict[str, Any]) -> None:
    if shot["object"]:
        landing.blows = [blow for blow in landing.blows if blow.target != landing.settling.roll.target]


@rider("called_shot")
def _maim(landing: Landing, shot: dict[str, Any]) -> None:
    play, target = landing.settling.play, landing.settling.target
    if shot["beheads"] and target.health <= (0 if target.kind == "mook" else LAST_BAND):
        play.update(target, beheaded=True)
        landing.settling.results["beheaded"] = True
        play.tell("beheaded", who=target)
    if shot["blinds"]:
        play.remove(*held_by(play, target, "blinded"))
        lasts = {"until": "turn_ends", "whose": target.id, "turns": shot["blinds"]}
        add_effect(play, "blinded", "blinded", target, condition="blinded", **lasts)
        play.tell("conditions_changed", who=target, added=["blinded"], removed=[])


def _require_earned(sight: Sight, who: Character, target: Character) -> None:
    so_far, name = turn_so_far(sight, who), sight.name(target)
    earned = so_far.may_finish and so_far.last_hit and so_far.last_target == target.id
    require(earned and so_far.last_weapon in arms(sight, who), f"Finishing follows a called shot that hit {name}.")


def _finishing(it: Sample) -> dict[str, str]:
    name = it.last_target()
    _require_earned(it.sight, it.who, it.sight.by_id(it.so_far.last_target))
    return {"do": "finish", "target": name}


offer("finish", _finishing, after_a_hit=True)


class Finish(About):
    target: Name


@command("finish", players="who target")
def finish(play: Play, order: Finish) -> None:
    """After a called shot hits, pay to make a hurt target seriously wounded, or to kill a seriously wounded one."""
    who, target = actor(play, order.who), play.character(order.target)
    numbers, so_far, name = qualify(play, who, "finish"), turn_so_far(play, who), play.name(target)
    follow_up(play, who)
    _require_earned(play, who, target)
    require(target.wound in ("hurt", "seriously_wounded"), f"{name} is {spoken(target.wound)}, so cannot be finished.")
    after_a_hit(play, who, so_far.last_roll)
    _is_wounded(play, target)
    pay(play, who, arms(play, who)[so_far.last_weapon].ability, numbers["cost"])
    play.update(so_far, may_finish=False)
    play.tell("finished", who=who, target=target)
    _finish_off(play, target)


@deed("is_wounded", grounds=True)
def _is_wounded(play: Play, who: Character) -> bool:
    return who.wound in ("hurt", "seriously_wounded")


@deed("finish")
def _finish_off(play: Play, who: Character) -> None:
    lose_health(play, who, who.health - (SECOND_BAND if who.wound == "hurt" else LAST_BAND))
