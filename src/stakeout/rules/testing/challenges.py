"""A continuing challenge: the totals of successful tests wear down an obstacle's pool."""

from stakeout.rules.condition.fitness import actor
from stakeout.rules.kernel.command import About, Command, Difficulty, Name, Points, SomePoints, command
from stakeout.rules.kernel.moments import operation_ends
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import prepare_attempt


class Challenge(Record, stored_as="challenge"):
    name: str
    ability: str
    pool: int
    difficulty: int
    open: bool
    progress: int = 0

    @property
    def overcome(self) -> bool:
        return self.progress >= self.pool


def _challenge(play: Play, name: str) -> Challenge:
    return find(name, ((each.name, each) for each in play.all(Challenge)), "challenge")


class StartChallenge(Command):
    name: Name
    ability: Name
    pool: SomePoints
    difficulty: Difficulty | None = None
    open: bool = False


@command("challenge.start")
def start_challenge(play: Play, order: StartChallenge) -> None:
    """Set an obstacle that takes several tests. `open` lets players see its pool and Difficulty."""
    require_unused(order.name, (each.name for each in play.all(Challenge)))
    difficulty = play.rules.tests.challenge_difficulty if order.difficulty is None else order.difficulty
    ability = play.general_ability(order.ability)
    challenge = play.put(Challenge(play.new_id("challenge"), order.name, ability, order.pool, difficulty, order.open))
    play.tell("challenge_set", challenge=challenge, ability=ability)


class RollChallenge(About):
    name: Name
    spend: Points = 0


@command("challenge.roll", players="who name spend")
def roll_challenge(play: Play, order: RollChallenge) -> Roll:
    """Test against a continuing challenge."""
    who, challenge = actor(play, order.who), _challenge(play, order.name)
    require(not challenge.overcome, f"{challenge.name} has been overcome.")
    attempt = prepare_attempt(play, who, challenge.ability, order.spend, challenge.difficulty, open=challenge.open)
    label = f"{challenge.ability} test: {challenge.name}"
    return make_roll(play, "challenge", label, attempt, stakes={"challenge": challenge.id})


@settles("challenge")
def _wear_down(settling: Settling) -> None:
    play, attempt = settling.play, settling.roll.attempt
    if challenge := play.get(Challenge, settling.roll.stakes["challenge"]):
        challenge = play.update(
            challenge, progress=challenge.progress + ((attempt.total or 0) if attempt.success else 0)
        )
        settling.results |= {"progress": challenge.progress, "overcome": challenge.overcome}
        if challenge.overcome:
            play.tell("challenge_overcome", challenge=challenge)


class EndChallenge(Command):
    name: Name


@command("challenge.end")
def end_challenge(play: Play, order: EndChallenge) -> None:
    """Take a continuing challenge off the table."""
    challenge = _challenge(play, order.name)
    play.remove(challenge)
    play.tell("challenge_ended", challenge=challenge)


@operation_ends
def _challenges_end(play: Play) -> None:
    play.remove(*play.all(Challenge))
