"""Jumping in."""

from stakeout.rules.characters.character import ATHLETICS
from stakeout.rules.characters.fitness import actor
from stakeout.rules.characters.spending import pay
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.choices import offer, qualify
from stakeout.rules.combat.fight import Fight, TurnSoFar, can_take_turn, require_fight, turn_so_far
from stakeout.rules.combat.turns import InFight, pass_turn
from stakeout.rules.command import Name, command
from stakeout.rules.play import Play
from stakeout.rules.refusal import require

offer("jump_in", lambda it: {"do": "jump_in", "pay": it.best(*it.sight.rules.combat.abilities, ATHLETICS)})


class JumpIn(InFight):
    who: Name
    pay: Name


@command("jump_in", players="who pay fight")
def jump_in(play: Play, order: JumpIn) -> Fight:
    """End the turn in hand and take one's own now, keeping that place. Attack with what was paid, if not Athletics."""
    who = actor(play, order.who)
    numbers, ability, fight = qualify(play, who, "jump_in"), play.ability(order.pay), require_fight(play, who)
    require(
        ability in (ATHLETICS, *play.rules.combat.abilities), "Jumping in is paid from Athletics or a combat ability."
    )
    require(who.id not in fight.acted, f"{who.name} has already had a turn in this round.")
    require(can_take_turn(play, who), f"{who.name} is held.")
    pay(play, who, ability, numbers["athletics" if ability == ATHLETICS else "cost"])
    others = [each for each in fight.order if each != who.id]
    others.insert(others.index(fight.turn) + 1 if fight.turn in others else 0, who.id)
    play.tell("jumped_in", who=who, ability=ability)
    fight = pass_turn(play, play.update(fight, order=tuple(others)), who)
    play.put(TurnSoFar(who.id, paid_with="" if ability == ATHLETICS else ability))
    return fight


@attack_steps
def _attack_with_what_was_paid(play: Play, attack: Attack) -> None:
    paid = turn_so_far(play, attack.who).paid_with
    require(paid in ("", attack.weapon.ability), f"{attack.who.name} jumped in with {paid}, and must attack with it.")
