"""Using a power."""

from stakeout.rules.characters.cherries import powers_of
from stakeout.rules.combat.actions import MORE_ATTACKS
from stakeout.rules.combat.fight import fight_of, gets_a_turn
from stakeout.rules.condition.damage import HARMS
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.kernel.character import Character, Power
from stakeout.rules.kernel.command import About, Name, Names, SomePoints, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import Effect, add_effect, held_by
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, settles
from stakeout.rules.steps.running import MOST_RUNS, roll_steps, run_its_steps, source_of, use_of
from stakeout.rulesets.steps import parsed

POWER = "power"


class UsePower(About):
    name: Name
    targets: Names = []
    times: SomePoints = 1
    end: bool = False


def needs_a_target(power: Power) -> bool:
    return power.per_target or any(parsed(step).side == "target" for step in power.does)


def in_force(sight: Sight, who: Character, name: str) -> list[Effect]:
    return [each for kind in (POWER, HARMS, MORE_ATTACKS) for each in held_by(sight, who, kind) if each.label == name]


def _power_of(sight: Sight, who: Character, name: str) -> Power:
    powers = powers_of(sight.rules, who)
    require(who.monster or powers, f"{who.name} has no powers.")
    return find(name, ((each.name, each) for each in powers), "power")


@command("monster.power", players="who name targets times end")
def use_power(play: Play, order: UsePower) -> Roll | None:
    """Pay for a power and run its steps, on any `targets`, so many `times`. It takes no action.

    With `end`, a power that is in force stops.
    """
    if order.end:
        _stop(play, play.character(order.who), order.name)
        return None
    who = actor(play, order.who)
    power, targets = _power_of(play, who, order.name), play.characters(order.targets)
    require(targets or not needs_a_target(power), f"Choose a target for {power.name}.", "invalid", field="targets")
    for target in targets:
        require_together(play, who, target)
    fight = fight_of(play, who)
    if fight and fight.turn != who.id and any("act_now" in step and parsed(step).side == "user" for step in power.does):
        require(who.id not in fight.acted, f"{who.name} has already had a turn in this round.")
        require(gets_a_turn(play, who), f"{who.name} loses this turn.")
    pool = power.pool or play.rules.abilities.monstrous
    cost = power.cost * order.times * (len(targets) if power.per_target else 1)
    pay(play, who, pool, cost)
    runs = order.times * max(1, len(targets)) * len(power.does)
    require(runs <= MOST_RUNS, f"That is over {MOST_RUNS} steps at once. Use it fewer times.", "invalid", field="times")
    facts = {"power": power.name, "text": power.text, "cost": cost, "pool": pool, "times": order.times}
    play.tell("power_used", who=who, target=targets, audience=sheet_readers(who), roll=None, **facts)
    source = source_of(who, power.name, public=who.is_agent, lasts=power.lasts)
    modifier = power.modifier * order.times
    return roll_steps(
        play, source, power.does, targets, POWER, times=order.times, modifier=modifier, defense=power.defense
    )


@settles(POWER)
def _take_effect(settling: Settling) -> None:
    """Used again, its modifier replaces the earlier one against the same targets."""
    play, stakes, use = settling.play, settling.roll.stakes, use_of(settling)
    who, modifier = play.by_id(use.user), stakes["modifier"]
    if modifier or (use.lasts != "round" and not stakes["does"]):
        against = (who.id,) if stakes["defense"] else use.targets or ("",)
        earlier = (each for each in held_by(play, who, POWER) if each.label == use.name)
        play.remove(*(each for each in earlier if against == ("",) or each.target in ("", *against)))
        fields = {"secret": not use.public, "unseen": not use.public, **use.ending(use.lasts, who)}
        for target in against:
            roller = "" if stakes["defense"] else who.id
            add_effect(play, POWER, use.name, who, difficulty=modifier, roller=roller, target=target, **fields)
    run_its_steps(settling)


def _stop(play: Play, who: Character, name: str) -> None:
    """Even one that has since been taken off the sheet."""
    held = (each for kind in (POWER, HARMS, MORE_ATTACKS) for each in held_by(play, who, kind))
    labels = [(each.label, each.label) for each in held if play.seat.directs or not each.unseen]
    require(labels, f"{who.name} has no power in force.")
    label = find(name, labels, "power in force")
    unseen = any(each.unseen for each in in_force(play, who, label))
    end_effects(play, who, [POWER, HARMS, MORE_ATTACKS], label)
    play.tell("effect_ended", who=who, label=label, audience=NOBODY if unseen else None)


@deed("end_effects")
def end_effects(play: Play, who: Character, kinds: list[str], label: str) -> None:
    play.remove(*(each for kind in kinds for each in held_by(play, who, kind) if each.label == label))
