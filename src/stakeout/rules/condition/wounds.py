"""Losing and regaining Health, and what each wound band brings."""

from stakeout.rules.condition.pools import write_pool
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import UNCONSCIOUS, hold, is_unconscious, release
from stakeout.rules.kernel.owed import owe, owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight

DAY = 24 * 60
ROLLS_THAT_NEED_NO_WAKING = ("die", "damage")


def lose_health(play: Play, who: Character, points: int) -> int:
    """Returns what was lost, which for the dead is nothing."""
    before = play.now(who)
    if points <= 0 or before.wound == "dead":
        return 0
    lowest = min(before.lowest_health, before.health - points)
    who = play.update(
        write_pool(play, before, play.rules.roles.health, before.health - points),
        lowest_health=lowest,
        injury_scene=play.campaign.scene,
        before_injury=before.before_injury if before.injury_scene == play.campaign.scene else before.health,
        stabilized=before.stabilized and before.hospital_minutes is not None,
        hospital_left=before.hospital_left + (before.lowest_health - lowest) * DAY if before.hospital_left else 0,
    )
    if tell_wound(play, before):
        if who.wound in ("dead", "out"):
            excuse_rolls(play, who)
        elif not is_unconscious(play, who):
            _owe_consciousness(play, who)
    return points


def regain_health(play: Play, who: Character, points: int) -> None:
    before = play.now(who)
    who = tidy_wound(play, write_pool(play, before, play.rules.roles.health, before.health + points))
    if tell_wound(play, before) and who.wound == "unhurt" and play.rules.harm.healing_wakes and not who.stunned_minutes:
        wake(play, who)


def tidy_wound(play: Play, who: Character) -> Character:
    """Forget whatever the character's present Health has made moot."""
    if who.wound in ("dead", "out"):
        excuse_rolls(play, who)
        return who
    if who.wound != "seriously_wounded":
        who = play.update(who, stabilized=False, bled_minutes=0)
    if who.wound == "unhurt":
        play.remove(*owed_by(play, who, "consciousness"))
        who = play.update(who, lowest_health=0, hospital_left=who.hospital_left if who.hospital_left <= DAY else 0)
    return (
        play.update(who, mended_minutes=0, hospital_left=0)
        if who.health >= who.rating(play.rules.roles.health)
        else who
    )


def tell_wound(play: Play, before: Character) -> bool:
    """Returns whether the wound's state has changed since `before`."""
    wound = play.now(before).wound
    if wound != before.wound:
        play.tell("wound_changed", who=before, wound=wound)
    return wound != before.wound


def tell_consciousness(play: Play, before: Sight, who: Character) -> None:
    if (now := is_unconscious(play, who)) != is_unconscious(before, who):
        play.tell("knocked_out" if now else "woke", who=who)


def knock_out(play: Play, who: Character, minutes: int = 0) -> None:
    hold(play, who, UNCONSCIOUS)
    play.update(who, stunned_minutes=minutes)
    excuse_rolls(play, who)
    play.tell("knocked_out", who=who)


def wake(play: Play, who: Character) -> None:
    if is_unconscious(play, who):
        release(play, who, UNCONSCIOUS)
        play.update(who, stunned_minutes=0)
        play.tell("woke", who=who)


def excuse_rolls(play: Play, who: Character) -> None:
    play.remove(*(owed for owed in owed_by(play, who) if owed.kind not in ROLLS_THAT_NEED_NO_WAKING))


def _owe_consciousness(play: Play, who: Character) -> None:
    owe(
        play, who, "consciousness", "Consciousness roll", "consciousness", ability=play.rules.roles.health, lapses=False
    )
