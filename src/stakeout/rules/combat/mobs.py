"""Several opponents attacking in one step."""

from dataclasses import dataclass
from itertools import cycle

from stakeout.rules.combat.attack import AttackOrder, draft_attack, strike
from stakeout.rules.combat.fight import can_take_turn, fight_of
from stakeout.rules.combat.turns import pass_turn
from stakeout.rules.combat.weapons import Range
from stakeout.rules.command import Command, Name, Names, Points, command
from stakeout.rules.play import Play
from stakeout.rules.refusal import require
from stakeout.rules.rolls.roll import Roll


@dataclass(frozen=True, slots=True)
class Volley:
    attacks: list[Roll]


class MobAttack(Command):
    who: Names
    targets: Names
    weapon: Name | None = None
    range: Range | None = None
    spend: Points | None = None
    end_turn: bool = False


@command("mob.attack")
def mob_attack(play: Play, order: MobAttack) -> Volley:
    """Each of `who` attacks, taking the `targets` in rotation. A turn of one of them is the turn of them all."""
    mob = [who for who in play.characters(order.who) if can_take_turn(play, who)]
    require(mob, "Name someone in `who` who can act.")
    require(order.targets, "Name at least one of the `targets`.", "invalid")
    fight = fight_of(play, mob[0])
    their_turn = fight is not None and any(who.id == fight.turn for who in mob)
    mob.sort(key=lambda who: not (fight and who.id == fight.turn))
    shared = order.model_dump(include={"weapon", "range", "spend"})
    attacks = []
    for who, target in zip(mob, cycle(order.targets)):
        if fight and their_turn and who.id in fight.order and who.id not in play.now(fight).acted:
            pass_turn(play, play.now(fight), who)
        attacks.append(
            strike(play, draft_attack(play, AttackOrder(do="attack", who=who.name, target=target, **shared)))
        )
    if fight and their_turn and order.end_turn:
        pass_turn(play, play.now(fight))
    return Volley(attacks)
