"""Smashing a foe into the scenery, throwing one, and throwing one at a window."""

from dataclasses import replace
from typing import Any

from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import fight_of, stance_of
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.combat.weapons import FIST
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.rolls.settling import Settling, settles
from stakeout.rules.testing.tests import call_for, tell_calls

_SURFACES = {"hard": "into something hard", "projecting": "into something projecting"}


def _sample(it: Sample, move: str) -> dict[str, Any]:
    return {"do": "attack", "target": it.foe(), "weapon": FIST, "move": move}


offer("smash", lambda it: _sample(it, "smash"))
offer("throw", lambda it: _sample(it, "throw"))
offer("window", lambda it: _sample(it, "window"))


@attack_steps
def _use_the_scenery(play: Play, attack: Attack) -> None:
    move = attack.order.move
    if move is None or move == "grab":
        return
    numbers = qualify(play, attack.who, move)
    grappling = "unarmed" in attack.weapon.traits and attack.range == "point_blank"
    require(grappling, "A smash or a throw is made with bare hands, at Point-Blank range.")
    attack.costs.append((play.rules.roles.unarmed, numbers["cost"]))
    attack.label = "throw at a window" if move == "window" else move
    surface = {"smash": attack.order.surface or "hard", "throw": attack.order.surface, "window": "hard"}[move]
    bonuses = (attack.damage or [])[1:]
    attack.damage = [Part(_SURFACES[surface], numbers[surface], key="surface"), *bonuses] if surface else None
    if move != "smash":
        attack.riders["throw"] = {}
    if move == "window":
        attack.modifiers.append(Part("at a window", numbers["threshold"]))
        die = numbers["mook_die" if attack.target.kind == "mook" else "die"]
        attack.riders["window"] = {"die": die, "damage": numbers["damage"], "save": numbers["save"]}


@rider("throw")
def _sprawl(landing: Landing, _: dict[str, Any]) -> None:
    play, who, foe = landing.settling.play, landing.settling.who, landing.settling.target
    if fight := fight_of(play, foe):
        play.update(fight, order=(*(each for each in fight.order if each != foe.id), foe.id))
    play.put(stance_of(play, who).but(range="close"))
    play.tell("thrown", who=who, target=foe)


@rider("window", before_damage=True)
def _shatter(landing: Landing, numbers: dict[str, Any]) -> None:
    if landing.settling.roll.attempt.face >= numbers["die"] and landing.blows:
        landing.settling.results["through"] = True
        first = landing.blows[0]
        others = tuple(part for part in first.parts if part.key != "surface")
        landing.blows[0] = replace(first, parts=(Part("through the glass", numbers["damage"]), *others))


@rider("window")
def _go_through(landing: Landing, numbers: dict[str, Any]) -> None:
    play, foe = landing.settling.play, landing.settling.target
    if not landing.settling.results.get("through"):
        return
    if foe.kind == "mook" or incapacity(play, foe):
        play.tell("fell", who=foe)
    else:
        tell_calls(
            play,
            [
                call_for(
                    play,
                    foe,
                    play.rules.roles.athletics,
                    numbers["save"],
                    f"{play.rules.roles.athletics} test, not to fall",
                    settles="window",
                )
            ],
        )


@settles("window")
def _catch_the_frame(settling: Settling) -> None:
    if not settling.roll.attempt.success:
        settling.play.tell("fell", who=settling.who)
