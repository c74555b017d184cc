"""Losing and regaining Stability, Chronal Stability or a further track, and the states that follow."""

from stakeout.rules.condition.disorders import gain_disorder, relapse
from stakeout.rules.condition.pools import write_pool
from stakeout.rules.condition.wounds import excuse_rolls
from stakeout.rules.kernel.character import Character, band
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight

BROKEN, GONE = 2, 3


def mind_state(sight: Sight, who: Character) -> str:
    mind = sight.rules.mind
    depth = max(band(who.pool(mind.ability)), BROKEN if who.subsumed else 0)
    return mind.states[depth - 1] if depth and mind.ability else "steady"


def track_states(sight: Sight, who: Character) -> dict[str, str]:
    """The worst state that holds, for each further track where one does. An opponent has only those it is rated in."""
    held = (each for each in sight.rules.tracks if who.is_agent or who.rating(each.ability) or who.pool(each.ability))
    return {track.ability: state for track in held if (state := track.state_at(who.pool(track.ability)))}


def move_track(play: Play, who: Character, ability: str, by: int) -> None:
    before = play.now(who)
    write_pool(play, before, ability, before.pool(ability) + by)
    tell_mind(play, before)


def name_of_test(sight: Sight, ability: str) -> str:
    mind = sight.rules.mind
    return mind.test_name if ability in (mind.ability, mind.stand_in) else f"{ability} test"


def pool_at_stake(sight: Sight, who: Character, ability: str) -> str:
    """The ability itself; but an opponent with Tempus tests and loses that in place of Chronal Stability."""
    mind = sight.rules.mind
    return mind.stand_in if ability == mind.ability and not who.is_agent and who.rating(mind.stand_in) else ability


def is_erased(sight: Sight, who: Character) -> bool:
    mind = sight.rules.mind
    return mind.last_is_final and bool(mind.ability) and band(who.pool(mind.ability)) == GONE


def lose_mind(play: Play, who: Character, points: int) -> None:
    mind = play.rules.mind
    before = play.now(who)
    who = write_pool(play, before, mind.ability, before.pool(mind.ability) - points)
    if band(before.pool(mind.ability)) < BROKEN <= band(who.pool(mind.ability)):
        who = play.update(who, subsumed=True) if mind.lingers else _scar(play, who)
        if mind.disorders and who.is_agent:
            gain_disorder(play, who, tried=play.campaign.operation)
    tell_mind(play, before)
    relapse(play, who)
    if is_erased(play, who):
        excuse_rolls(play, who)


def regain_mind(play: Play, who: Character, points: int) -> None:
    ability = play.rules.mind.ability
    before = play.now(who)
    who = write_pool(play, before, ability, before.pool(ability) + points)
    if who.subsumed and who.pool(ability) > 0:
        who = _scar(play, play.update(who, subsumed=False))
        who = write_pool(play, who, ability, min(who.pool(ability), who.rating(ability)))
    tell_mind(play, before)


def tidy_mind(play: Play, who: Character) -> None:
    """After the pool is set or corrected: the state follows the number, and no rating point is lost."""
    mind = play.rules.mind
    depth = band(who.pool(mind.ability)) if mind.ability else 0
    play.update(who, subsumed=mind.lingers and (depth >= BROKEN or (who.subsumed and depth > 0)))
    relapse(play, who)


def _scar(play: Play, who: Character) -> Character:
    ability = play.rules.mind.ability
    who = play.update(who, ratings={**who.ratings, ability: max(0, who.rating(ability) - 1)})
    play.tell("rating_lost", who=who, ability=ability, rating=who.rating(ability))
    return who


def tell_mind(play: Play, before: Character) -> None:
    who = play.now(before)
    if mind_state(play, who) != mind_state(play, before):
        play.tell("mind_changed", who=who, mind=mind_state(play, who))
    was, now = track_states(play, before), track_states(play, who)
    for ability in was | now:
        if was.get(ability) != now.get(ability):
            play.tell("mind_changed", who=who, mind=now.get(ability) or f"no longer {was[ability]}")
