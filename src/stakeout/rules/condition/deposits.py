"""Points paid ahead for something still to come. They come back if it never does."""

from stakeout.rules.condition.spending import restore
from stakeout.rules.kernel.deposit import Deposit, lapsed
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.moments import play_moves_on
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play, sheet_readers


def refund(play: Play, deposit: Deposit) -> None:
    who = play.by_id(deposit.who)
    play.remove(deposit)
    if points := restore(play, who, deposit.pool, deposit.points):
        play.tell("points_returned", who=who, pool=deposit.pool, points=points, audience=sheet_readers(who))


@play_moves_on
def _refund_what_lapsed(play: Play) -> None:
    for deposit in lapsed(play, "pool", Owed, Effect):
        refund(play, deposit)
