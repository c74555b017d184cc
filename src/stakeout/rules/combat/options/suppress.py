"""Suppressive fire: laying down a line, crossing one, and reloading afterwards."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.actions import require_turn, take_action
from stakeout.rules.combat.attack import Attack, attack_steps, require_fit_to_attack
from stakeout.rules.combat.choices import offer, option_in_force, qualify
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.options.mook_shield import cost_of_shooting
from stakeout.rules.combat.turns import effect_runs_out
from stakeout.rules.combat.weapons import damage_parts, take_up, weapon_label
from stakeout.rules.condition.damage import aim_blow, deal
from stakeout.rules.condition.fitness import actor, incapacity
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, Points, command
from stakeout.rules.kernel.effects import Effect, add_effect, held_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt

offer("suppress", lambda it: {"do": "suppress", "weapon": it.weapon("automatic")})


class Suppress(About):
    weapon: Name | None = None
    difficulty: Annotated[int, Field(ge=3, le=6)] | None = None
    spend: Points = 0


@command("suppress", players="who weapon spend")
def suppress(play: Play, order: Suppress) -> Roll:
    """Lay down a line of fire, at a Difficulty from 3 for an alley to 6 for three lanes. A player's is the fight's."""
    who = play.character(order.who)
    qualify(play, who, "suppress")
    require_fit_to_attack(play, who)
    key, weapon = take_up(play, who, order.weapon)
    require("automatic" in weapon.traits, f"The {weapon_label(play, key)} is not an automatic weapon.")
    require(play.seat.directs or not held_by(play, who, "line"), f"{who.name} is already holding a line.")
    _require_loaded(play, who, key)
    take_action(play, who)
    pay(play, who, play.rules.roles.firearms, cost_of_shooting(play, who))
    play.remove(*held_by(play, who, "line"))
    fight = fight_of(play, come_into_play(play, who, striking=True))
    difficulty = order.difficulty or (fight and fight.line_difficulty) or play.rules.tests.difficulty
    attempt = prepare_attempt(play, who, play.rules.roles.firearms, order.spend, difficulty, open=True)
    return make_roll(play, "suppress", "suppressive fire", attempt, stakes={"weapon": key, "rounds": weapon.suppresses})


@settles("suppress")
def _draw_the_line(settling: Settling) -> None:
    roll, who = settling.roll, settling.who
    if roll.attempt.success:
        lasts = {"until": "turn_begins", "whose": who.id, "turns": roll.stakes["rounds"]}
        data = {"weapon": roll.stakes["weapon"], "total": roll.attempt.total}
        add_effect(settling.play, "line", "suppressive fire", who, data=data, **lasts)
        settling.play.tell("line_drawn", who=who, rounds=roll.stakes["rounds"])


def line_held_by(sight: Sight, who: Character) -> Effect | None:
    return None if incapacity(sight, who) else next(iter(held_by(sight, who, "line")), None)


class Cross(About):
    line: Name
    spend: Points = 0


@command("cross", players="who line spend")
def cross(play: Play, order: Cross) -> Roll:
    """Test Athletics against the total of the shooter named in `line`. Moving is not the turn's action."""
    who, shooter = actor(play, order.who), play.character(order.line)
    clear = option_in_force(play, "suppress").numbers["clear"]
    require_turn(play, who)
    line = line_held_by(play, shooter)
    weapon = arms(play, shooter).get(line.data["weapon"]) if line else None
    if line is None or weapon is None or who.id == shooter.id:
        raise Refusal("not_allowed", f"{play.name(shooter)} holds no line of fire for {who.name} to cross.")
    attempt = prepare_attempt(
        play, who, play.rules.roles.athletics, order.spend, line.data["total"], open=shooter.is_agent
    )
    blow = aim_blow(play, who, ("damage",), damage_parts(play, shooter, line.data["weapon"]), weapon.harm, weapon.bane)
    return make_roll(
        play, "cross", "crossing the line of fire", attempt, target=who.id, blows=(blow,), stakes={"clear": clear}
    )


@settles("cross")
def _run_the_gauntlet(settling: Settling) -> None:
    roll = settling.roll
    if (roll.attempt.margin or 0) < roll.stakes["clear"]:
        deal(settling, roll.blows)
    settling.results |= {"crossed": roll.attempt.success, "damage": sum(each.lost for each in settling.injuries)}


@effect_runs_out
def _run_dry(play: Play, line: Effect) -> None:
    if line.kind == "line":
        label = f"must reload the {weapon_label(play, line.data['weapon'])}"
        add_effect(play, "empty", label, play.by_id(line.holder), until="fight", data=line.data)


def _require_loaded(play: Play, who: Character, key: str) -> None:
    empty = any(effect.data["weapon"] == key for effect in held_by(play, who, "empty"))
    require(not empty, f"{who.name}'s {weapon_label(play, key)} is empty. Reloading takes an action.")


@attack_steps
def _needs_ammunition(play: Play, attack: Attack) -> None:
    _require_loaded(play, attack.who, attack.weapon_key)


@command("reload", players="who")
def reload(play: Play, order: About) -> None:
    """Use the turn's action to reload after suppressive fire."""
    who = actor(play, order.who)
    require(held_by(play, who, "empty"), f"{who.name} has nothing to reload.")
    take_action(play, who)
    play.remove(*held_by(play, who, "empty"))
    play.tell("reloaded", who=who)
