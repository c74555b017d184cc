"""After each command, nothing is left waiting on someone who has died, dropped or retired."""

from stakeout.rules.campaign.corrections import let_the_table_roll
from stakeout.rules.condition.fitness import is_gone
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.rules.testing.attempts import Unjudged
from stakeout.rules.testing.help import Offer
from stakeout.rules.time.refreshes import RefreshRequest


def move_on(play: Play) -> None:
    """What follows is no part of the command: it has neither its secrecy nor its dice, nor falls with its grounds."""
    play.secret, play.entered_dice, play.answers = False, [], None
    play.part += 1
    seat, play.seat = play.seat, DIRECTOR
    play_moves_on.run(play)
    play.seat = seat


@play_moves_on
def _roll_for_the_gone(play: Play) -> None:
    while owed := next(
        (it for it in play.all(Owed) if it.command == "die" and is_gone(play, play.by_id(it.who))), None
    ):
        let_the_table_roll(play, owed)
        play.secret = False


@play_moves_on
def _stop_asking_the_gone(play: Play) -> None:
    def gone(*ids: str) -> bool:
        return any(is_gone(play, play.by_id(each)) for each in ids)

    play.remove(
        *(each for each in play.all(Owed) if gone(each.who)),
        *(each for each in play.all(Offer) if gone(each.who, each.target)),
        *(each for each in play.all(RefreshRequest) if gone(each.who)),
        *(each for each in play.all(Unjudged) if play.by_id(each.who).retired),
    )
