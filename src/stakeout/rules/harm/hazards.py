"""Hazards: steps that fall on their victims now, after a delay, or on a failed test."""

from stakeout.rules.combat.fight import fight_of
from stakeout.rules.condition.conditions import lift, put_on, tell_conditions
from stakeout.rules.condition.fitness import is_down, is_gone
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import CONDITION, Effect, add_effect, conditions, row_of
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import next_due, time_passes
from stakeout.rules.kernel.names import find_name, spoken
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, make_roll, roll_settled
from stakeout.rules.steps.running import Use, run_steps
from stakeout.rules.testing.tests import call_for, tell_calls
from stakeout.rulesets.steps import Json

HAZARD = "hazard"


def hazard_stakes(sight: Sight, name: str, modifier: int = 0, delay: int = 0) -> Json:
    """All that a roll needs to know of a hazard, so that a later house rule does not change it."""
    harm = sight.rules.harm
    name = find_name(name, harm.hazards, "hazard")
    hazard, condition, said = harm.hazards[name], harm.going_on(name), spoken(name)
    rolled = hazard.rolled
    require(
        rolled or not modifier, f"No die is rolled for {said}, so it takes no modifier.", "invalid", field="modifier"
    )
    within = f"The modifier for {said} is from {hazard.least:+} to {hazard.most:+}.".replace("-", "−")
    require(not modifier or hazard.least <= modifier <= hazard.most, within, "invalid", field="modifier")
    does = [_modified(step, modifier) if step is rolled else step for step in hazard.does]
    public = not row_of(sight, condition).hidden
    return {"name": name, "public": public, "does": does, "condition": condition, "lasts": hazard.lasts, "delay": delay}


def _modified(step: Json, modifier: int) -> Json:
    return step | {"harm": step["harm"] | {"modifier": max(-99, min(99, step["harm"].get("modifier", 0) + modifier))}}


def expose(play: Play, hazard: Json, victims: list[Character], **stakes: str) -> Roll:
    label, ids = spoken(hazard["name"]) if hazard["public"] else "harm", [each.id for each in victims]
    quiet = bool(hazard["delay"]) or not (hazard["does"] or hazard["public"])
    return make_roll(play, "harm", label, target=ids[0], quiet=quiet, stakes={HAZARD: hazard, "others": ids, **stakes})


def call_to_avoid(
    play: Play, hazard: Json, victims: list[Character], ability: str, difficulty: int | None
) -> list[Owed]:
    """It falls at once on those who cannot resist."""
    helpless = [each for each in victims if is_down(play, each)]
    label = f"{ability} test" + f": to avoid {spoken(hazard['name'])}" * hazard["public"]
    difficulty = play.rules.tests.difficulty if difficulty is None else difficulty
    if helpless:
        expose(play, hazard, helpless)
    play.secret = False
    able = (each for each in victims if each not in helpless)
    calls = [call_for(play, who, ability, difficulty, label, open=False, stakes={HAZARD: hazard}) for who in able]
    tell_calls(play, calls)
    return calls


@roll_settled
def _strike(settling: Settling) -> None:
    play, roll = settling.play, settling.roll
    if HAZARD not in roll.stakes or (roll.attempts and roll.attempt.success is not False):
        return
    if "dose" in roll.stakes:
        dose = play.get(Effect, roll.stakes["dose"])
        if dose is None:
            return
        play.remove(dose)
    hazard = roll.stakes[HAZARD]
    for who in map(play.by_id, [roll.attempt.who] if roll.attempts else roll.stakes["others"]):
        use = Use(settling, who.id, (who.id,), spoken(hazard["name"]), hazard["public"], place=HAZARD)
        (_put_off if hazard["delay"] else _suffer)(use, hazard, who)


def _suffer(use: Use, hazard: Json, who: Character) -> None:
    """One that lasts so many turns goes on only in a fight. The first of them cannot be bought back."""
    play, condition, lasts = use.play, hazard["condition"], hazard["lasts"]
    run_steps(use, hazard["does"])
    if not condition or is_gone(play, play.now(who)) or (isinstance(lasts, int) and not fight_of(play, who)):
        return
    tell_conditions(play, who, [condition] * (condition not in conditions(play, who)), [])
    if isinstance(lasts, int):
        lift(play, who, condition)
    put_on(play, who, condition, data={"to_buy": lasts - 1} if isinstance(lasts, int) else {}, **use.ending(lasts, who))


def _put_off(use: Use, hazard: Json, who: Character) -> None:
    """Until it strikes it is a tag, and removing that is its cure."""
    play, unseen = use.play, use.settling.roll.secret or not hazard["public"]
    if not is_gone(play, who):
        tag = f"{spoken(hazard['name'])} to come" if hazard["condition"] else hazard["name"]
        waiting = {HAZARD: hazard | {"delay": 0}, "minutes": hazard["delay"]}
        add_effect(play, CONDITION, tag, who, condition=tag, until="removed", unseen=unseen, data=waiting)
        facts = {"hazard": use.name, "minutes": hazard["delay"]}
        play.tell("hazard_put_off", who=who, audience=NOBODY if unseen else None, roll=None, **facts)


def doses(sight: Sight) -> list[Effect]:
    """The hazards that have still to strike, soonest first."""
    waiting = (each for each in sight.all(Effect) if each.kind == CONDITION and HAZARD in each.data)
    return sorted(waiting, key=lambda each: each.data["minutes"])


@next_due
def _next_doses(play: Play, due: list[tuple[str, int]]) -> None:
    due += ((dose.holder, dose.data["minutes"]) for dose in doses(play) if dose.data["minutes"])


@time_passes
def _fall_due(play: Play, minutes: int, only: list[str]) -> None:
    for dose in doses(play):
        if dose.data["minutes"] and dose.holder in (only or [dose.holder]) and play.get(Effect, dose.id):
            left, who = max(0, dose.data["minutes"] - minutes), play.by_id(dose.holder)
            play.update(dose, data=dose.data | {"minutes": left})
            if not left and not who.retired:
                expose(play, dose.data[HAZARD], [who], dose=dose.id)
