"""Stunning weapons, the Stun test, and waking the stunned."""

from dataclasses import replace
from typing import Any

from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import Attack, attack_steps
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.landing import Landing, rider
from stakeout.rules.condition.fitness import actor, is_alive, is_down, penalties
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.condition.wounds import knock_out, wake
from stakeout.rules.harm.consciousness import Strain
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, Names, Points, command
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.moments import operation_ends
from stakeout.rules.kernel.owed import Owed, must_answer, owe
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import Helpers

IMPAIRED = "impaired"


@attack_steps
def _set_to_stun(play: Play, attack: Attack) -> None:
    if attack.weapon.stun and (rules := play.rules.stun):
        frail = attack.target.rating(play.rules.roles.health) <= rules.frail_health
        attack.damage = None
        attack.riders["stun"] = {"rating": attack.weapon.stun, "frail": frail, "minutes_per_pip": rules.minutes_per_pip}


@rider("stun")
def _jolt(landing: Landing, stun: dict[str, Any]) -> None:
    play, target = landing.settling.play, landing.settling.target
    if is_down(play, target):
        return
    if stun["frail"]:
        _drop(landing.settling, target, stun["minutes_per_pip"])
    else:
        owe(
            play,
            target,
            "stun",
            "Stun test",
            "stun",
            ability=play.rules.roles.health,
            difficulty=stun["rating"],
            lapses=False,
        )
        play.tell("jolted", who=target)


def _drop(settling: Settling, who: Character, minutes_per_pip: int) -> None:
    minutes = settling.results["minutes"] = settling.die("minutes") * minutes_per_pip
    knock_out(settling.play, who, minutes)
    settling.play.tell("stunned_for", who=who, minutes=minutes, audience=sheet_readers(who))


def waived_penalties(sight: Sight, who: Character) -> list[Part]:
    """Those that a house rule leaves off a Stun test. Being impaired always counts."""
    waived = sight.rules.stun is not None and not sight.rules.stun.penalties
    return [part for part in penalties(sight, who) if waived and part.key != IMPAIRED]


class StunTest(Strain):
    teamwork: Names = []


@command("stun", players="who strain")
def stun_test(play: Play, order: StunTest) -> Roll:
    """Make an owed Stun test, spending Health in `strain`. Failure knocks out, and success leaves one impaired."""
    rules, who = play.section(play.rules.stun, "stunning"), play.character(order.who)
    owed = must_answer(play, who, "Stun test", "stun")
    waived, helpers = waived_penalties(play, who), Helpers(teamwork=order.teamwork)
    attempt = prepare_attempt(
        play, who, play.rules.roles.health, order.strain, owed.difficulty, open=True, helpers=helpers, owed=True
    )
    attempt = replace(attempt, modifiers=tuple(part for part in attempt.modifiers if part not in waived))
    return make_roll(play, "stun", "Stun test", attempt, stakes={"minutes_per_pip": rules.minutes_per_pip})


@settles("stun")
def _ride_it_out(settling: Settling) -> None:
    play, who = settling.play, settling.who
    if not settling.roll.attempt.success:
        _drop(settling, who, settling.roll.stakes["minutes_per_pip"])
        return
    play.remove(*held_by(play, who, IMPAIRED))
    until = "turn_ends" if fight_of(play, who) else "time"
    add_effect(play, IMPAIRED, IMPAIRED, who, condition=IMPAIRED, until=until, whose=who.id)
    play.tell("conditions_changed", who=who, added=[IMPAIRED], removed=[])


@operation_ends
def _tests_lapse(play: Play) -> None:
    play.remove(*(owed for owed in play.all(Owed) if owed.kind == "stun"))


def is_stunned(sight: Sight, who: Character) -> bool:
    return who.stunned_minutes > 0 and who.wound != "out" and is_alive(sight, who)


class Wake(About):
    target: Name
    spend: Points = 0
    teamwork: Names = []


@command("wake", players="who target spend")
def wake_the_stunned(play: Play, order: Wake) -> Roll:
    """Test Medic to wake someone who is stunned. In a fight, it uses the turn's action."""
    rules = play.section(play.rules.stun, "stunning")
    require(play.rules.harm.medic, f"{play.rules.words.title} has no ability that wakes the stunned.")
    who, sleeper = actor(play, order.who), play.character(order.target)
    require_together(play, who, sleeper)
    require(is_stunned(play, sleeper), f"{play.name(sleeper)} is not stunned.")
    if fight_of(play, who):
        take_action(play, who)
    helpers = Helpers(teamwork=order.teamwork)
    attempt = prepare_attempt(
        play, who, play.rules.harm.medic, order.spend, rules.wake_difficulty, open=True, helpers=helpers
    )
    return make_roll(play, "wake", f"{play.rules.harm.medic} test, to wake the stunned", attempt, target=sleeper.id)


@settles("wake")
def _bring_round(settling: Settling) -> None:
    if settling.roll.attempt.success:
        wake(settling.play, settling.target)
