"""What starting a chase or a contest does to the fights that its members come from."""

from stakeout.rules.combat.fight import Fight
from stakeout.rules.combat.fighting import close_fight, step_out
from stakeout.rules.combat.options.flee import Fled
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play


def break_off(play: Play, members: list[Character], leave_fights: bool) -> None:
    ids = {who.id for who in members}
    play.remove(*(fled for fled in play.all(Fled) if fled.id in ids))
    for fight in play.all(Fight) if leave_fights else ():
        if ids.issuperset(fight.order):
            close_fight(play, fight)
            continue
        # Whoever has the turn goes last, so that it does not pass to someone who is about to leave.
        for who in sorted((who for who in members if who.id in fight.order), key=lambda who: who.id == fight.turn):
            play.tell("fight_left", who=who)
            step_out(play, who)
