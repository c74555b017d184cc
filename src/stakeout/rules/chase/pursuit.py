"""A fight that turns into a chase, and a chase that turns into a fight."""

from stakeout.rules.chase.chase import Chase, InChase, find_chase, running_chase
from stakeout.rules.chase.contest import Contest, InContest, find_contest, running_contest
from stakeout.rules.chase.contesting import StartContest, clear_contest, start_contest
from stakeout.rules.chase.staging import NewSide, StartChase, clear_away, start_chase
from stakeout.rules.combat.fight import Fight, fight_of
from stakeout.rules.combat.fighting import begin_fight, in_turn_order
from stakeout.rules.combat.options.flee import Fled
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Names, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight


def fugitives(sight: Sight) -> list[Character]:
    """Those on the side of the latest to flee a fight who have fled, and whom nobody has gone after yet."""
    fled = [sight.by_id(each.id) for each in sight.all(Fled)]
    at_large = [who for who in fled if not incapacity(sight, who) and not fight_of(sight, who)]
    return [who for who in at_large if who.is_agent == at_large[-1].is_agent]


def foes_left_behind(sight: Sight, quarries: list[Character]) -> list[Character]:
    foes = dict.fromkeys(foe for who in quarries if (fled := sight.get(Fled, who.id)) for foe in fled.foes)
    free = (who for who in map(sight.by_id, foes) if not running_chase(sight, who) and not running_contest(sight, who))
    return [who for who in free if not incapacity(sight, who)]


class Pursue(Command):
    quarries: Names = []
    pursuers: Names | None = None
    simple: bool = False


@command("chase.pursue")
def pursue(play: Play, order: Pursue) -> Chase | Contest:
    """Go on foot after those who have fled a fight: a thriller chase where the game has them, unless `simple`.

    Left out, the `pursuers` are the foes they fled from. The best Athletics pool leads each side; the rest piggyback.
    """
    quarries = play.characters(order.quarries) or fugitives(play)
    require(quarries, "Nobody has fled a fight. Choose who is running.", field="quarries")
    pursuers = foes_left_behind(play, quarries) if order.pursuers is None else play.characters(order.pursuers)
    require(pursuers, "Nobody is going after them. Choose the pursuers.", field="pursuers")
    ahead, behind = (
        [who.name for who in sorted(side, key=lambda who: -who.pool(play.rules.roles.athletics))]
        for side in (quarries, pursuers)
    )
    if order.simple or not play.rules.chases:
        return start_contest(play, StartContest(do=order.do, quarries=ahead, pursuers=behind, leave_fights=True))
    runner, pursuer = (NewSide(who=names[0], piggyback=names[1:]) for names in (ahead, behind))
    return start_chase(play, StartChase(do=order.do, runner=runner, pursuer=pursuer, leave_fights=True))


@command("chase.let_go")
def let_go(play: Play, order: Command) -> None:
    """Nobody goes after those who have fled a fight."""
    quarries = fugitives(play)
    require(quarries, "Nobody has fled a fight.")
    play.remove(*(Fled(who.id, ()) for who in quarries))
    play.tell("fugitives_let_go", who=quarries, audience=NOBODY)


@command("chase.fight")
def fight_after_chase(play: Play, order: InChase) -> Fight:
    """End a chase, and start a fight among all who were in it."""
    chase = find_chase(play, order)
    clear_away(play, chase)
    return _come_to_blows(play, list(chase.members))


@command("contest.fight")
def fight_after_contest(play: Play, order: InContest) -> Fight:
    """End a contest, and start a fight between its quarries and the pursuers who have not dropped behind."""
    contest = find_contest(play, order)
    clear_contest(play, contest)
    return _come_to_blows(play, [*contest.quarries, *(each for each in contest.pursuers if each not in contest.failed)])


def _come_to_blows(play: Play, ids: list[str]) -> Fight:
    fighters = [who for who in map(play.by_id, ids) if not who.retired and who.wound not in ("dead", "out")]
    require(any(not incapacity(play, who) for who in fighters), "Nobody in it is able to fight.")
    return begin_fight(play, in_turn_order(play, fighters))
