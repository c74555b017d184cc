"""The start of an evening: who is here, and what they get between game sessions."""

from stakeout.rules.characters.attendance import set_away
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import last_trip, parties, story_year, year_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, Names, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.time.refreshes import Refresh, refresh
from stakeout.rules.timewatch.travel import send

EVENING = "evening"


class Evening(Record, stored_as="evening"):
    """The latest game session that was started as such."""

    session: int


def has_started(sight: Sight) -> bool:
    evening = sight.get(Evening, EVENING)
    return sight.campaign.session_played or (evening is not None and evening.session == sight.campaign.session)


class StartSession(Command):
    here: Names | None = None
    rejoin: bool = True
    deal: bool = False
    refresh: Names = []
    preset: Name | None = None


@command("session.start")
def start_session(play: Play, order: StartSession) -> None:
    """Say which agents are `here`; the rest are away. Then `deal` Stitches afresh, `refresh` pools or grant a `preset`.

    In TimeWatch, those who are back `rejoin` the team in its year, with no Travel test.
    """
    play.tell("session_started", number=play.campaign.session, again=has_started(play))
    play.put(Evening(EVENING, play.campaign.session))
    if order.here is not None:
        _call_the_roll(play, [play.agent(name) for name in order.here], order.rejoin)
    if order.deal:
        run(play, {"do": "stitch.deal", "secret": order.secret})
    if order.refresh:
        refresh(play, Refresh(do="refresh", abilities=order.refresh))
    if order.preset:
        refresh(play, Refresh(do="refresh", preset=order.preset))


def _call_the_roll(play: Play, here: list[Character], rejoin: bool) -> None:
    year = story_year(play)
    trip = last_trip(play, parties(play)[year][0]) if year and rejoin else None
    back = [each for each in play.agents() if each.away and each in here and is_alive(play, each)]
    for agent in play.agents():
        set_away(play, agent, agent not in here)
    if trip and (late := [each for each in back if year_of(play, each) != year]):
        send(play, late, trip.year, trip.where, trip.when, free=True)
