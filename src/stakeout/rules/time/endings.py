"""The end of a scene, of a game session and of an operation. The longer ones end the scene too."""

from stakeout.rules.characters.stage import fallen_mooks
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.wounds import wake
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import MOST_IN_A_LIST, Command, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.moments import operation_ends, scene_ends, session_ends
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.time.refreshes import refresh_and_tell, refreshable


class Ending(Command):
    sweep: bool = False


def close_scene(play: Play, *, sweep: bool = False) -> None:
    scene_ends.run(play)
    if sweep and (fallen := fallen_mooks(play)):
        for some in (fallen[at : at + MOST_IN_A_LIST] for at in range(0, len(fallen), MOST_IN_A_LIST)):
            run(play, {"do": "character.retire", "who": [who.id for who in some]})
    _let_things_lapse(play)
    play.update(play.campaign, scene=play.campaign.scene + 1, darkness="")


@deed("scene_over")
def _let_things_lapse(play: Play) -> None:
    play.remove(*(effect for effect in play.all(Effect) if effect.until not in ("operation", "removed")))
    play.remove(*(effect for effect in play.all(Effect) if effect.condition == "surprised"))
    play.remove(*(owed for owed in play.all(Owed) if owed.lapses))
    for who in play.known():
        if who.mind_lost or who.tracks_lost:
            play.update(who, mind_lost=0, tracks_lost={})


@command("scene.end")
def end_scene(play: Play, order: Ending) -> None:
    """End the scene, and with it its fights, chases, called tests, offers and effects. The stage clears.

    `sweep` retires the mooks who have fallen.
    """
    play.tell("scene_ended", number=play.campaign.scene)
    close_scene(play, sweep=order.sweep)


@command("session.end")
def end_session(play: Play, order: Ending) -> None:
    """End the game session. What can be used once a session is ready again."""
    campaign = play.campaign
    play.tell("session_ended", number=campaign.session)
    close_scene(play, sweep=order.sweep)
    session_ends.run(play)
    for agent in play.agents():
        unpaid = agent.unpaid_sessions + _session_counts(play, agent)
        play.update(agent, used_this_session=(), unpaid_sessions=unpaid, missed_pay=False)
    play.update(campaign, session=campaign.session + 1, session_played=False, session_paid=False)


def _session_counts(play: Play, agent: Character) -> bool:
    """Whether the game session in hand has still to earn this agent their build points."""
    return not agent.away and (agent.missed_pay or not play.campaign.session_paid)


@command("operation.end")
def end_operation(play: Play, order: Ending) -> None:
    """End the operation or mission: living agents are healed and refreshed, and get their build points."""
    campaign = play.campaign
    play.tell("operation_ended", number=campaign.operation)
    close_scene(play, sweep=order.sweep)
    operation_ends.run(play)
    play.remove(*(effect for effect in play.all(Effect) if effect.until != "removed"))
    counts_now = campaign.session_played and not campaign.session_paid
    for agent in play.agents():
        _stand_down(play, agent, agent.unpaid_sessions + (campaign.session_played and _session_counts(play, agent)))
        play.update(agent, used_this_operation=(), missed_pay=agent.away and (agent.missed_pay or counts_now))
    play.update(campaign, operation=campaign.operation + 1, session_paid=campaign.session_paid or counts_now)


@deed("stand_down")
def _stand_down(play: Play, agent: Character, sessions: int) -> None:
    if not is_alive(play, agent):
        return
    play.remove(*(owed for owed in play.all(Owed) if owed.who == agent.id and owed.caused))
    refresh_and_tell(play, agent, refreshable(play, agent), None, f"the {play.rules.words.operation}'s end")
    wake(play, agent)
    earned = sessions * play.rules.build.points_per_session
    play.update(
        agent,
        build_points=agent.build_points + earned,
        unpaid_sessions=0,
        hospital_minutes=None,
        hospital_left=0,
        before_injury=None,
        injury_scene=0,
        rested_minutes=0,
        unspent_minutes={},
    )
    if earned:
        play.tell("build_points_earned", who=agent, points=earned)
