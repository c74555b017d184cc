"""A simple chase or another full contest as it stands: who is still in, and whose roll it is."""

from dataclasses import field

from stakeout.rules.chase.chase import Outcome
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name
from stakeout.rules.kernel.dispatch import answerable
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

BUSY = "busy_in_a_contest"
DOING_SOMETHING_ELSE = Part("doing two things at once", 2)


class Contest(Record, stored_as="contest"):
    """Whose roll it is, the round and the outcome all follow from these, so that amending a roll puts them right."""

    quarries: tuple[str, ...]
    pursuers: tuple[str, ...]
    ability: str
    difficulty: int
    open: bool = False
    secret: bool = False
    name: str = ""
    edges: dict[str, int] = field(default_factory=dict)
    abilities: dict[str, str] = field(default_factory=dict)
    failed: tuple[str, ...] = ()
    rolled: dict[str, int] = field(default_factory=dict)
    """The latest round in which each has rolled."""
    acted: dict[str, int] = field(default_factory=dict)
    """The latest round in which each did something else."""
    busy: tuple[str, ...] = ()
    """Those whose next roll suffers for it."""

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.quarries, *self.pursuers)

    def ability_of(self, who: Character) -> str:
        return self.abilities.get(who.id, self.ability)


def still_in(sight: Sight, contest: Contest, among: tuple[str, ...]) -> list[str]:
    return [each for each in among if each not in contest.failed and not incapacity(sight, sight.by_id(each))]


def contest_outcome(sight: Sight, contest: Contest) -> Outcome | None:
    if not still_in(sight, contest, contest.quarries):
        return "caught"
    return None if still_in(sight, contest, contest.pursuers) else "escaped"


def contest_round(sight: Sight, contest: Contest) -> int:
    if contest_outcome(sight, contest):
        return max(contest.rolled.values(), default=1)
    return 1 + min(contest.rolled.get(each, 0) for each in still_in(sight, contest, contest.members))


def to_roll(sight: Sight, contest: Contest) -> list[str]:
    """Whose roll it is: the quarries who have not rolled this round, or after them the pursuers."""
    if not contest_outcome(sight, contest):
        now = contest_round(sight, contest)
        for side in (contest.quarries, contest.pursuers):
            if due := [each for each in still_in(sight, contest, side) if contest.rolled.get(each, 0) < now]:
                return due
    return []


def round_id(sight: Sight, contest: Contest) -> str:
    return f"{contest.id}.round{contest_round(sight, contest)}"


def contests_seen(sight: Sight) -> list[Contest]:
    return [contest for contest in sight.all(Contest) if sight.seat.directs or not contest.secret]


def running_contest(sight: Sight, who: Character) -> Contest | None:
    """The contest that this character is still in."""
    for contest in contests_seen(sight):
        if who.id in contest.members and who.id not in contest.failed and not contest_outcome(sight, contest):
            return contest
    return None


@answerable
def _open_rounds(sight: Sight) -> list[str]:
    return [round_id(sight, each) for each in contests_seen(sight) if not contest_outcome(sight, each)]


class InContest(Command):
    contest: Name | None = None


def find_contest(play: Play, order: InContest) -> Contest:
    """The contest that is named, or the only one running. It may be over."""
    contests = contests_seen(play)
    if order.contest:
        return find(order.contest, ((each.id, each) for each in contests), "contest")
    require(contests, "No contest is running. Start one first.")
    contests = [each for each in contests if play.seat.agent in each.members] or contests
    running = [each for each in contests if not contest_outcome(play, each)]
    require(len(running) < 2, "Several contests are running. Say which.", "invalid", field="contest")
    return (running or contests)[-1]
