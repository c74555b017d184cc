"""Naming a disorder, a lucid scene, and the cure."""

from stakeout.rules.condition.conditions import condition_named, lift, put_on
from stakeout.rules.condition.disorders import Disorder, disorders_of, gain_disorder, is_for_life
from stakeout.rules.condition.fitness import actor, is_alive
from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, Points, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import Settling, make_roll, settles, take_spotlight
from stakeout.rules.testing.attempts import prepare_attempt

UNNAMED = "a disorder"


def suffered_by(sight: Sight, who: Character) -> list[Disorder]:
    return [each for each in disorders_of(sight, who) if not each.cured]


def passed_so_far(sight: Sight, disorder: Disorder) -> int:
    """An operation that went by without a test has broken the run."""
    return disorder.passed if disorder.tried >= sight.campaign.operation - 1 else 0


def why_no_test(sight: Sight, disorder: Disorder) -> str:
    """Empty if a test towards its cure may be made now."""
    who, ability = sight.by_id(disorder.who), sight.rules.mind.ability
    if is_for_life(sight, disorder):
        return "A second disorder is for life."
    if disorder.tried == sight.campaign.operation:
        return sight.rules.say("The next test is at the start of the next operation.")
    return f"{ability} must be above 0 for a test." if who.pool(ability) <= 0 else ""


def _named(sight: Sight, who: Character, name: str) -> Disorder:
    return find(name, ((each.name or UNNAMED, each) for each in suffered_by(sight, who)), "disorder")


class NameDisorder(About):
    name: Name
    was: Name | None = None


@command("disorder.set")
def set_disorder(play: Play, order: NameDisorder) -> None:
    """Name the disorder of an agent who has been shattered, rename the one that it `was`, or else give them one."""
    play.section(play.rules.mind.disorders, "disorders")
    who = play.agent(order.who)
    held = suffered_by(play, who)
    old = _named(play, who, order.was) if order.was else next((each for each in held if not each.name), None)
    require_unused(order.name, (each.name for each in held if each is not old))
    require(old or len(held) < 20, f"{who.name} has room for no more disorders.", "invalid")
    _name_it(play, who, old.id if old else "", order.name)
    play.tell("disorder_named", who=who, disorder=order.name)


@deed("name_disorder")
def _name_it(play: Play, who: Character, disorder: str, name: str) -> None:
    if held := play.get(Disorder, disorder) if disorder else gain_disorder(play, who):
        _lift_its_condition(play, who, held)
        play.update(held, name=name)
        if (condition := condition_named(play, who, name)) in play.rules.harm.conditions:
            put_on(play, who, condition)


def _lift_its_condition(play: Play, who: Character, disorder: Disorder) -> None:
    if disorder.name and (condition := condition_named(play, who, disorder.name)) in play.rules.harm.conditions:
        lift(play, who, condition)


class RemoveDisorder(About):
    name: Name


@command("disorder.remove")
def remove_disorder(play: Play, order: RemoveDisorder) -> None:
    """Strike a disorder off the sheet, as if it had never been."""
    who = play.agent(order.who)
    disorder = _named(play, who, order.name)
    _strike_off(play, who, disorder.id)
    play.tell("disorder_removed", who=who, disorder=disorder.name or UNNAMED)


@deed("remove_disorder")
def _strike_off(play: Play, who: Character, disorder: str) -> None:
    if held := play.get(Disorder, disorder):
        _lift_its_condition(play, who, held)
        play.remove(held)


class Counsel(About):
    target: Name


def _carer_and_patient(play: Play, order: Counsel) -> tuple[Character, Character]:
    ability = play.rules.mind.carer
    require(ability, f"{play.rules.words.title} has no ability that steadies the shaken.")
    carer, patient = actor(play, order.who), play.character(order.target)
    require_together(play, carer, patient)
    require(carer.id != patient.id, f"{ability} works only on someone else.")
    require(is_alive(play, patient), f"{play.name(patient)} is past helping.")
    require(_is_afflicted(play, patient), f"{play.name(patient)} has no disorder.")
    return carer, patient


@deed("is_afflicted", grounds=True)
def _is_afflicted(play: Play, who: Character) -> bool:
    return bool(suffered_by(play, who))


@command("disorder.lucid", players="who target")
def buy_a_lucid_scene(play: Play, order: Counsel) -> None:
    """Spend Shrink points to free the `target` of their disorders until the scene ends."""
    rules = play.section(play.rules.mind.disorders, "disorders")
    carer, patient = _carer_and_patient(play, order)
    lucid = all(each.lucid == play.campaign.scene for each in suffered_by(play, patient))
    require(not lucid, f"{patient.name} is already lucid in this scene.")
    pay(play, carer, play.rules.mind.carer, rules.lucid_cost)
    take_spotlight(play, carer)
    _make_lucid(play, patient, play.campaign.scene)
    play.tell("made_lucid", who=carer, target=patient)


@deed("make_lucid")
def _make_lucid(play: Play, who: Character, scene: int) -> None:
    for disorder in suffered_by(play, who):
        play.update(disorder, lucid=scene)


class Treat(Counsel):
    spend: Points = 0
    mos: bool = False


@command("disorder.treat", players="who target spend mos")
def treat_disorder(play: Play, order: Treat) -> Roll:
    """Make this operation's Shrink test towards the cure of the `target`'s disorder."""
    rules, ability = play.section(play.rules.mind.disorders, "disorders"), play.rules.mind.carer
    carer, patient = _carer_and_patient(play, order)
    disorder = suffered_by(play, patient)[0]
    require(not why_no_test(play, disorder), why_no_test(play, disorder))
    attempt = prepare_attempt(play, carer, ability, order.spend, rules.difficulty, open=True, mos=order.mos)
    operation = play.campaign.operation
    _begin_a_test(play, patient, disorder.id, operation)
    stakes = {"disorder": disorder.id, "needed": rules.tests}
    return make_roll(play, "cure", f"{ability} test: a disorder", attempt, target=patient.id, stakes=stakes)


@deed("begin_cure_test")
def _begin_a_test(play: Play, who: Character, disorder: str, operation: int) -> None:
    """Apart from the roll, so that one which waits for a real die is this operation's test too."""
    if held := play.get(Disorder, disorder):
        play.update(held, passed=held.passed if held.tried == operation - 1 else 0, tried=operation)


@settles("cure")
def _count_it(settling: Settling) -> None:
    play, roll, patient = settling.play, settling.roll, settling.target
    disorder = play.get(Disorder, roll.stakes["disorder"])
    if disorder is None or disorder.cured:
        return
    steady = patient.pool(play.rules.mind.ability) > 0
    passed, needed = disorder.passed + 1 if roll.attempt.success and steady else 0, roll.stakes["needed"]
    play.update(disorder, passed=passed, cured=passed >= needed)
    if passed >= needed:
        _lift_its_condition(play, patient, disorder)
    play.tell("disorder_treated", who=patient, disorder=disorder.name or UNNAMED, passed=passed, needed=needed)
