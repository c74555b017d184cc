"""Exposing a monster to one of its weaknesses."""

from stakeout.rules.characters.traits import weaknesses_of
from stakeout.rules.condition.damage import harm_key
from stakeout.rules.condition.fitness import is_down
from stakeout.rules.kernel.character import Character, Weakness
from stakeout.rules.kernel.command import About, Name, Points, command
from stakeout.rules.kernel.effects import EXPOSURE, add_effect, held_by
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.steps.call import outcomes
from stakeout.rules.steps.powers import end_effects
from stakeout.rules.steps.running import roll_steps, run_its_steps, source_of
from stakeout.rules.testing.attempts import prepare_attempt


class Expose(About):
    name: Name
    spend: Points = 0
    end: bool = False


def _weakness_of(who: Character, name: str) -> Weakness:
    held = weaknesses_of(who)
    alike = next((each for each in held if harm_key(each.name) == harm_key(name)), None)
    return alike or find(name, ((each.name, each) for each in held), "weakness")


@command("monster.expose")
def expose(play: Play, order: Expose) -> Roll | None:
    """Expose someone to a weakness. A bane runs its steps; a block, a dread or a compulsion is tested, with a `spend`.

    With `end`, an ongoing bane stops.
    """
    who = play.character(order.who)
    if order.end:
        _shelter(play, who, order.name)
        return None
    weakness = _weakness_of(who, order.name)
    play.tell("exposed", who=who, weakness=weakness.name, sort=weakness.kind, text=weakness.text, audience=NOBODY)
    if weakness.kind == "requirement":
        return None
    source = source_of(who, weakness.name, bane=weakness.kind == "bane")
    if weakness.kind == "bane":
        return roll_steps(play, source, weakness.does, [who], "bane", ongoing=weakness.ongoing)
    require(not is_down(play, who), f"{who.name} is {is_down(play, who)}, and cannot resist.")
    ability = play.rules.abilities.monstrous
    attempt = prepare_attempt(play, who, ability, order.spend, weakness.difficulty, owed=True)
    stakes = outcomes(source, list(weakness.does) or [{"skip": 1}], [])
    return make_roll(play, "test", f"{ability} test", attempt, stakes=stakes, quiet=not who.is_agent)


@settles("bane")
def _suffer(settling: Settling) -> None:
    play, stakes = settling.play, settling.roll.stakes
    if stakes["ongoing"]:
        who, name = play.by_id(stakes["source"]["user"]), stakes["source"]["name"]
        end_effects(play, who, [EXPOSURE], name)
        add_effect(play, EXPOSURE, name, who, unseen=True, data={"does": stakes["does"]})
    run_its_steps(settling)


def _shelter(play: Play, who: Character, name: str) -> None:
    exposures = (each.label for each in held_by(play, who, EXPOSURE))
    label = next((each for each in exposures if harm_key(each) == harm_key(name)), None)
    if label is None:
        raise Refusal("not_allowed", f"{who.name} is not exposed to {_weakness_of(who, name).name}.")
    end_effects(play, who, [EXPOSURE], label)
    play.tell("effect_ended", who=who, label=label, audience=NOBODY)
