"""Looking after the harmed: Medic, hospital, Shrink and Reality Anchor, and undoing a death."""

from typing import Annotated

from pydantic import Field

from stakeout.rules.condition.fitness import actor, is_alive
from stakeout.rules.condition.mind import is_erased
from stakeout.rules.condition.pools import pool_for, write_pool
from stakeout.rules.condition.spending import pay, restore, set_pool
from stakeout.rules.condition.whereabouts import require_together
from stakeout.rules.condition.wounds import DAY, tidy_wound, wake
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, SomePoints, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import take_spotlight


class Tend(About):
    target: Name


class Treat(Tend):
    points: SomePoints


def _carer_and_patient(play: Play, order: Tend) -> tuple[Character, Character]:
    carer, patient = actor(play, order.who), play.character(order.target)
    require_together(play, carer, patient)
    return carer, patient


def _require_a_healer(sight: Sight) -> None:
    require(sight.rules.harm.medic, f"{sight.rules.words.title} has no ability that treats wounds.")


def medic_pool(sight: Sight, medic: Character, patient: Character) -> str:
    return pool_for(sight, medic, sight.rules.harm.medic, on_itself=medic.id == patient.id)


def medic_can_restore(sight: Sight, patient: Character) -> int:
    capped = sight.rules.harm.medic_capped and patient.before_injury is not None
    ceiling = (
        min(patient.rating(sight.rules.roles.health), patient.before_injury or 0)
        if capped
        else patient.rating(sight.rules.roles.health)
    )
    return max(0, ceiling - patient.health)


@command("heal", players="who target points")
def heal(play: Play, order: Treat) -> None:
    """Spend Medic points to restore Health."""
    _require_a_healer(play)
    medic, patient = _carer_and_patient(play, order)
    require(patient.wound != "dead", f"{play.name(patient)} is dead.")
    require(
        patient.wound != "seriously_wounded",
        f"{play.name(patient)} is seriously wounded, and heals only in hospital. Medic can stabilize them.",
    )
    each = play.rules.harm.medic_heals_self if medic.id == patient.id else play.rules.harm.medic_heals
    _is_treatable(play, patient)
    _treat(
        play,
        medic,
        patient,
        medic_pool(play, medic, patient),
        order.points,
        play.rules.roles.health,
        each * order.points,
    )


@deed("is_treatable", grounds=True)
def _is_treatable(play: Play, who: Character) -> bool:
    return who.wound not in ("dead", "seriously_wounded")


@deed("heal")
def _patch_up(play: Play, who: Character, points: int) -> int:
    return restore(play, who, play.rules.roles.health, min(points, medic_can_restore(play, play.now(who))))


@command("shrink", players="who target points")
def shrink(play: Play, order: Treat) -> None:
    """Spend Shrink points to restore someone else's Stability."""
    _steady(play, order)


@command("anchor", players="who target points")
def anchor(play: Play, order: Treat) -> None:
    """Spend Reality Anchor points to restore Chronal Stability."""
    _steady(play, order)


def _steady(play: Play, order: Treat) -> None:
    mind, ability = play.rules.mind, play.rules.mind.carer
    require(ability, f"{play.rules.words.title} has no ability that steadies the shaken.")
    require(
        order.do == mind.care_command, f"In {play.rules.words.title}, it is {ability} that restores {mind.ability}."
    )
    carer, patient = _carer_and_patient(play, order)
    require(is_alive(play, patient), f"{play.name(patient)} is past helping.")
    each = mind.carer_restores_self if carer.id == patient.id else mind.carer_restores
    require(each, f"{ability} works only on someone else.")
    _treat(play, carer, patient, ability, order.points, mind.ability, each * order.points)


def _treat(play: Play, who: Character, patient: Character, ability: str, points: int, pool: str, most: int) -> None:
    pay(play, who, ability, points)
    take_spotlight(play, who)
    told = len(play.events)
    gain = _patch_up(play, patient, most) if pool == play.rules.roles.health else restore(play, patient, pool, most)
    play.tell("treated", who=who, target=patient, ability=ability, points=points, pool=pool, gain=gain)
    play.events.insert(told, play.events.pop())


@command("stabilize", players="who target")
def stabilize(play: Play, order: Tend) -> None:
    """Spend Medic points to stop someone who is seriously wounded from bleeding."""
    _require_a_healer(play)
    medic, patient = _carer_and_patient(play, order)
    name = play.name(patient)
    require(patient.wound == "seriously_wounded", f"{name} is {spoken(patient.wound)}, and is not bleeding.")
    require(not patient.stabilized, f"{name} is already stable.")
    _stop_the_bleeding(play, patient)
    pay(play, medic, medic_pool(play, medic, patient), play.rules.harm.stabilize_cost)
    take_spotlight(play, medic)
    play.tell("stabilized", who=medic, target=patient)


@deed("stabilize", grounds=True)
def _stop_the_bleeding(play: Play, who: Character) -> bool:
    if bleeding := who.wound == "seriously_wounded" and not who.stabilized:
        play.update(who, stabilized=True, bled_minutes=0)
    return bleeding


class Hospital(About):
    leave: bool = False


@command("hospital")
def hospital(play: Play, order: Hospital) -> None:
    """Admit someone at 0 Health or below to hospital, where the clock heals them; or, with `leave`, discharge them."""
    patient = play.character(order.who)
    if order.leave:
        require(patient.hospital_minutes is not None, f"{patient.name} is not in hospital.")
        _discharge(play, patient)
        play.tell("discharged", who=patient)
        return
    require(patient.hospital_minutes is None, f"{patient.name} is already in hospital.")
    needs_none = f"{patient.name} is {spoken(patient.wound)}. Hospital is for the hurt and the seriously wounded."
    require(_needs_hospital(patient), needs_none)
    _admit(play, patient)
    play.tell("admitted", who=patient, days=((play.now(patient).hospital_minutes or 0) - 1) // DAY)


def _needs_hospital(who: Character) -> bool:
    return who.wound in ("hurt", "seriously_wounded") or (who.wound == "unhurt" and who.hospital_left > 0)


@deed("admit")
def _admit(play: Play, who: Character) -> None:
    if _needs_hospital(who):
        stay = who.hospital_left or (abs(min(who.lowest_health, who.health)) + 1) * DAY
        play.update(who, hospital_minutes=stay, hospital_left=0, stabilized=True, bled_minutes=0)


@deed("discharge")
def _discharge(play: Play, who: Character) -> None:
    play.update(who, hospital_minutes=None, hospital_left=who.hospital_minutes or 0)


class Revive(About):
    health: Annotated[int, Field(ge=-11, le=999)] = 1
    reason: Line = ""


@command("revive")
def revive(play: Play, order: Revive) -> None:
    """Reverse a death or an erasure. The dead come back with `health`, the erased with 1 Chronal Stability."""
    who = play.character(order.who)
    require(not is_alive(play, who) or who.wound == "out", f"{who.name} is alive.")
    play.tell("revived", who=who, reason=order.reason)
    _bring_back(play, who, order.health)


@deed("revive")
def _bring_back(play: Play, who: Character, health: int) -> None:
    """One who, after a correction, never died is left no worse off."""
    down, erased = who.wound in ("dead", "out"), is_erased(play, who)
    if down:
        who = play.update(who, beheaded=False)
        tidy_wound(play, write_pool(play, who, play.rules.roles.health, health))
    elif not erased and who.health < health:
        set_pool(play, who, play.rules.roles.health, health)
    if erased:
        set_pool(play, who, play.rules.mind.ability, 1)
    wake(play, who)
