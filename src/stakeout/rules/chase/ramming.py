"""Ramming, and being rammed. An agent rolls in either case."""

from dataclasses import replace

from stakeout.rules.chase.chase import Chase, Role, chase_rules, leader, other, role_led_by
from stakeout.rules.chase.lead import make_chase_roll, move_lead
from stakeout.rules.chase.moves import Move, mover, use_action
from stakeout.rules.chase.terms import toward
from stakeout.rules.condition.fitness import actor, incapacity
from stakeout.rules.condition.pools import can_spend, pool_for
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Points, command
from stakeout.rules.kernel.deposit import deposit
from stakeout.rules.kernel.owed import Owed, must_answer, owe
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Attempt, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, settles


def who_rolls(sight: Sight, chase: Chase, rammer: Role) -> Role:
    rammed = leader(sight, chase, other(rammer))
    dodges = rammed.is_agent and not incapacity(sight, rammed) and not leader(sight, chase, rammer).is_agent
    return other(rammer) if dodges else rammer


class Ram(Move):
    spend: Points = 0
    weight: Points | None = None
    ask: bool = False


@command("chase.ram", players="chase who spend")
def ram(play: Play, order: Ram) -> tuple[Chase, Roll | list[Owed]]:
    """`who` rams the other side. `spend` is paid by whoever rolls, and `weight` lowers a rammer's Difficulty.

    With `ask`, an agent who is rammed is owed the roll, and answers with chase.dodge.
    """
    chase, rammer, who = mover(play, order)
    rules = chase_rules(play)
    require(chase.lead <= rules.ram_lead, f"A ram needs a Lead of {rules.ram_lead} or less, and it is {chase.lead}.")
    use_action(play, chase, who)
    pay(play, who, chase.side(rammer).ability, rules.ram_cost)
    rammed = leader(play, chase, other(rammer))
    play.tell("chase_rammed", who=who, target=rammed)
    if not order.ask or who_rolls(play, chase, rammer) == rammer:
        return chase, _roll_ram(play, chase, rammer, order.spend, order.weight)
    require(
        not order.spend and not order.dice,
        "A player who is asked to dodge chooses the spend and rolls the die.",
        "invalid",
        field="ask",
    )
    terms = {"ability": chase.side(other(rammer)).ability, "difficulty": rules.ram_difficulty}
    owed = owe(play, rammed, "ram", "Dodge the ram", "chase.dodge", stakes={"chase": chase.id}, **terms)
    deposit(play, owed.id, who, chase.side(rammer).ability, rules.ram_cost)
    return chase, [owed]


class Dodge(About):
    spend: Points = 0


@command("chase.dodge", players="who spend")
def dodge(play: Play, order: Dodge) -> tuple[Chase, Roll]:
    """Make the roll that is owed for being rammed."""
    who = actor(play, order.who)
    chase = play.get(Chase, must_answer(play, who, "roll against a ram", "ram").stakes["chase"])
    if chase is None or chase.outcome:
        raise Refusal("not_allowed", "That chase is over.")
    return chase, _roll_ram(play, chase, other(role_led_by(play, chase, who)), order.spend)


def _roll_ram(play: Play, chase: Chase, rammer: Role, spend: int, weight: int | None = None) -> Roll:
    rules, roller = chase_rules(play), who_rolls(play, chase, rammer)
    side, who = chase.side(roller), leader(play, chase, roller)
    pay(play, who, side.ability, spend)
    attempt = Attempt(
        who.id, side.ability, pool_for(play, who, side.ability), spend, base=rules.ram_difficulty, open=True
    )
    maneuver = [Part("Maneuver", side.maneuver)] if side.maneuver else []
    if roller == rammer:
        weight = max(0, side.weight - chase.side(other(rammer)).weight) if weight is None else weight
        attempt = replace(attempt, modifiers=(*maneuver, *([Part("the heavier vehicle", -weight)] if weight else [])))
    else:
        attempt = replace(attempt, bonuses=tuple(maneuver))
    return make_chase_roll(
        play,
        chase,
        "ram",
        "ramming" if roller == rammer else "dodging the ram",
        replace(attempt, real=play.seat.real_dice),
        at_risk=(other(rammer),),
        rammer=rammer,
        dodging=roller != rammer,
        ability=chase.side(rammer).ability,
        forfeit=rules.ram_forfeit,
    )


@settles("chase_ram")
def _strike_or_miss(settling: Settling) -> None:
    play, attempt, stakes = settling.play, settling.roll.attempt, settling.roll.stakes
    rammer: Role = stakes["rammer"]
    struck = attempt.success != stakes["dodging"]
    settling.results["struck"] = struck
    if struck:
        crashes = attempt.face == (FACES[0] if stakes["dodging"] else FACES[-1])
        move_lead(settling, "ram", toward(rammer), crashed=other(rammer) if crashes else None)
    else:
        lacking = _forfeit(play, play.by_id(stakes["leaders"][rammer]), stakes["ability"], stakes["forfeit"])
        settling.results["forfeited"] = stakes["forfeit"] - lacking
        move_lead(settling, "ram", lacking * toward(other(rammer)))


def _forfeit(play: Play, who: Character, ability: str, points: int) -> int:
    """Returns what the pool lacked. A sealed bid gives way, or the Lead would show how much it was holding."""
    paid = min(points, can_spend(play, who, ability))
    left = can_spend(play, who, ability) - paid
    for chase in play.all(Chase):
        for role, bid in chase.bids.items():
            if chase.side(role).who == who.id and bid.spend > left:
                play.update(chase, bids={**chase.bids, role: replace(bid, spend=left)})
    pay(play, who, ability, paid)
    return points - paid
