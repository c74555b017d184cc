"""Fresh opponents, who join the user's fight once the roll is settled. A correction retires them."""

from stakeout.rules.characters.roster import Several, come_into_play, retire
from stakeout.rules.characters.saved_opponents import fresh_copies, from_the_shelf
from stakeout.rules.combat.fight import fight_of, stance_of, with_the_agents
from stakeout.rules.combat.fighting import bring_in
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.moments import roll_amended, roll_made
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.rules.kernel.state import Record
from stakeout.rules.steps.running import Use, does
from stakeout.rules.steps.summonable import ITSELF, keep_at_hand
from stakeout.rulesets.steps import Summon

SUMMONS, MOST_SUMMONED = "summons", 100


class Summoned(Record, stored_as="summoned"):
    """Those whom a test or an attack brought, kept under that roll's id."""

    who: tuple[str, ...]


@does(Summon)
def _summon(use: Use, step: Summon, who: Character) -> None:
    use.settling.results.setdefault(SUMMONS, []).append([who.id, step.summon, step.count])


def _call_up(play: Play, user: Character, name: str, count: int) -> list[Character]:
    require(count <= MOST_SUMMONED, f"No more than {MOST_SUMMONED} can be summoned at once.", "invalid")
    if name_key(name) == ITSELF:
        arrivals = fresh_copies(play, user.but(kind="named") if user.is_agent else user, None, count)
    else:
        keep_at_hand(play, name)
        arrivals = from_the_shelf(play, name, count)
    for who in arrivals if with_the_agents(play, user) else ():
        play.put(stance_of(play, who).but(turned=True))
    if fight := fight_of(play, user):
        bring_in(play, fight, arrivals, hidden=not user.in_play)
    elif user.in_play:
        play.tell("revealed", who=[come_into_play(play, who) for who in arrivals])
    return arrivals


@roll_made
def _answer_the_summons(play: Play, roll: Roll) -> None:
    """A power that cannot summon is refused. Anything else stands, and the Director is told why nobody came."""
    counts: dict[tuple[str, str], int] = {}
    for user, name, count in roll.results.get(SUMMONS, ()):
        counts[user, name] = counts.get((user, name), 0) + count
    arrivals: list[Character] = []
    for (user, name), count in counts.items():
        seat, play.seat, before, told = play.seat, DIRECTOR, play.state, len(play.events)
        try:
            arrivals += _call_up(play, play.by_id(user), name, count)
        except Refusal as refusal:
            if roll.kind == "power":
                raise refusal if seat.directs else Refusal(refusal.code, "Nothing answers the summons.") from None
            play.state, play.events[told:] = before, []
            play.tell("nobody_came", cause=refusal.message, audience=NOBODY)
        finally:
            play.seat = seat
    if arrivals and roll.attempts:
        play.put(Summoned(roll.id, tuple(each.id for each in arrivals)))


@roll_amended
def _summon_after_all(play: Play, was: Roll, roll: Roll) -> None:
    if was.results.get(SUMMONS) == roll.results.get(SUMMONS):
        return
    if earlier := play.get(Summoned, roll.id):
        play.remove(earlier)
        if names := [who.name for who in map(play.by_id, earlier.who) if not who.retired]:
            seat, play.seat = play.seat, DIRECTOR
            retire(play, Several(do="character.retire", who=names))
            play.seat = seat
    _answer_the_summons(play, roll)
