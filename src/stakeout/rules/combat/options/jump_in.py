"""Jumping in."""

from typing import Any

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import Sample, offer, qualify
from stakeout.rules.combat.fight import Fight, can_take_turn, gets_a_turn, require_fight, turn_so_far
from stakeout.rules.combat.turns import InFight, cut_in, jump_id, still_to_act
from stakeout.rules.condition.deposits import refund
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.command import Name, command
from stakeout.rules.kernel.deposit import Deposit, deposit
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require


def _sample(it: Sample) -> dict[str, Any]:
    in_hand = arms(it.sight, it.who)[it.weapon()].ability
    cheap = it.who.pool(in_hand) >= it.sight.rules.combat.options["jump_in"].numbers["cost"]
    return {
        "do": "jump_in",
        "pay": in_hand
        if cheap
        else it.best(*it.sight.rules.combat.abilities, *it.sight.rules.roles.filled("athletics")),
        "wait": True,
    }


offer("jump_in", _sample)


class JumpIn(InFight):
    who: Name
    pay: Name
    wait: bool = False


@command("jump_in", players="who pay wait fight")
def jump_in(play: Play, order: JumpIn) -> Fight:
    """End the turn in hand and take one's own now, keeping that place. Attack with what was paid, if not Athletics.

    With `wait`, the turn in hand is played out first.
    """
    who = actor(play, order.who)
    numbers, ability, fight = qualify(play, who, "jump_in"), play.ability(order.pay), require_fight(play, who)
    require(
        ability in (play.rules.roles.athletics, *play.rules.combat.abilities),
        "Jumping in is paid from Athletics or a combat ability.",
    )
    require(who.id not in fight.acted, f"{who.name} has already had a turn in this round.")
    require(can_take_turn(play, who), f"{who.name} is held.")
    require(gets_a_turn(play, who), f"{who.name} loses this turn.")
    require(who.id not in fight.jumping, f"{who.name} is already jumping in.")
    if order.wait:
        ahead = (each.id for each in still_to_act(play, fight) if play.knows_of(each) and each.id not in fight.jumping)
        require(next(ahead) != who.id, f"{who.name} is next anyway.")
    cost = numbers["athletics" if ability == play.rules.roles.athletics else "cost"]
    pay(play, who, ability, cost)
    deposit(play, jump_id(who), who, ability, cost, "jump")
    play.tell("jumped_in", who=who, ability=ability)
    play.update(fight, jumping=fight.jumping | {who.id: "" if ability == play.rules.roles.athletics else ability})
    return cut_in(play, who, wait=order.wait)


@attack_steps
def _attack_with_what_was_paid(play: Play, attack: Attack) -> None:
    paid = turn_so_far(play, attack.who).paid_with
    require(paid in ("", attack.weapon.ability), f"{attack.who.name} jumped in with {paid}, and must attack with it.")


@play_moves_on
def _jumps_lapse(play: Play) -> None:
    """The fight or the round has ended, or the jumper has left it, before their turn came."""
    waiting = {who for fight in play.all(Fight) for who in fight.jumping if who in fight.order}
    for paid in play.all(Deposit):
        if paid.kind == "jump" and paid.who not in waiting:
            refund(play, paid)
