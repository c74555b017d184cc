"""Mobs: several opponents added, or attacking, in one step."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from stakeout.rules.characters.roster import AddOpponent, OpponentKind, add_opponents
from stakeout.rules.combat.attack import AttackOrder, draft_attack, strike
from stakeout.rules.combat.fight import Fight, can_take_turn, fight_of, find_fight, gets_a_turn
from stakeout.rules.combat.fighting import bring_in
from stakeout.rules.combat.turns import pass_turn, still_to_act
from stakeout.rules.combat.weapons import Range, dropped
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, Names, Points, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll


@dataclass(frozen=True, slots=True)
class Volley:
    attacks: list[Roll]


class AddMob(AddOpponent):
    kind: OpponentKind = "mook"
    count: Annotated[int, Field(ge=1, le=100)] = 6
    fight: Name | None = None
    hidden: bool = False


@command("mob.add")
def add_mob(play: Play, order: AddMob) -> list[Character]:
    """Add mooks as `npc.add` does, six by default. Given a `fight`, they join it, `hidden` or not."""
    fields = {name: getattr(order, name) for name in order.model_fields_set - {"fight", "hidden"} | {"kind", "count"}}
    mob = add_opponents(play, AddOpponent.model_construct(**fields))
    if order.fight:
        bring_in(play, find_fight(play, order.fight), mob, hidden=order.hidden)
    return mob


class MobAttack(Command):
    who: Names
    targets: Names
    weapon: Name | None = None
    range: Range | None = None
    spend: Points | None = None
    end_turn: bool = False


@command("mob.attack")
def mob_attack(play: Play, order: MobAttack) -> Volley:
    """Each of `who` attacks, taking in rotation the `targets` still up. The turn of one is the turn of them all."""
    mob = [who for who in play.characters(order.who) if can_take_turn(play, who)]
    require(mob, "Choose an attacker who can act.", field="who")
    require(order.targets, "Choose at least one target.", "invalid", field="targets")
    fight = fight_of(play, mob[0])
    their_turn = fight is not None and any(who.id == fight.turn for who in mob)
    if fight and their_turn and any(who.id in fight.jumping for who in still_to_act(play, fight) if who not in mob):
        mob = [who for who in mob if who.id == fight.turn]  # The rest go after whoever has paid to jump in.
    mob.sort(key=lambda who: not (fight and who.id == fight.turn))
    shared = order.model_dump(include={"weapon", "range", "spend"})
    attacks = []
    targets = [play.character(name) for name in order.targets]
    for place, who in enumerate(mob):
        standing = [each for each in targets if can_take_turn(play, play.now(each))] or targets
        target = standing[place % len(standing)].name
        if fight and their_turn and who.id in fight.order and who.id not in play.now(fight).acted:
            if not gets_a_turn(play, who):
                continue
            _step_up(play, play.now(fight), who)
        if not can_take_turn(play, play.now(who)):
            continue
        own = order.model_dump(include={"spend"}) if dropped(play, who) else shared
        attacks.append(strike(play, draft_attack(play, AttackOrder(do="attack", who=who.name, target=target, **own))))
    if fight and their_turn and order.end_turn:
        pass_turn(play, play.now(fight))
    return Volley(attacks)


def _step_up(play: Play, fight: Fight, who: Character) -> None:
    """The next of a mob takes its turn, which the log has no need to announce."""
    told = len(play.events)
    pass_turn(play, fight, who)
    play.events[told:] = [event for event in play.events[told:] if event.kind != "turn_begins"]
