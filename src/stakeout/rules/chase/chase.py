"""A thriller chase as it stands, and finding the one that a command means."""

from dataclasses import dataclass, field
from typing import Any, Literal

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name
from stakeout.rules.kernel.dispatch import answerable
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Attempt
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rulesets.chases import Chases

Role = Literal["runner", "pursuer"]
Terrain = Literal["open", "normal", "cramped"]
Outcome = Literal["escaped", "caught"]
ROLES: tuple[Role, Role] = ("runner", "pursuer")


def other(role: Role) -> Role:
    return "pursuer" if role == "runner" else "runner"


@dataclass(frozen=True, slots=True)
class Side:
    """`who` leads: they bid, roll and pay from `ability`. An opponent with a `pattern` bids by itself."""

    who: str
    ability: str = "Athletics"
    vehicle: str = ""
    speed: int = 0
    maneuver: int = 0
    weight: int = 0
    passengers: tuple[str, ...] = ()
    piggyback: tuple[str, ...] = ()
    wheel_given: bool = False
    pattern: tuple[int, ...] = ()

    @property
    def aboard(self) -> tuple[str, ...]:
        return (self.who, *self.passengers)

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.aboard, *self.piggyback)

    def on_foot(self, sight: Sight) -> bool:
        return self.ability == sight.rules.roles.athletics and not self.vehicle


@dataclass(frozen=True, slots=True)
class Bid:
    """`by` is the key of the seat that placed it. A `real` die that is not given here is waited for."""

    spend: int
    die: int | None = None
    real: bool = False
    by: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """One roll of the chase. A round's `attempts` and `pools` are the runner's, then the pursuer's, as it began."""

    kind: Literal["round", "ram", "escape"]
    round: int
    before: int
    after: int
    attempts: tuple[Attempt, ...]
    pools: tuple[int, ...] = ()
    swerved: bool = False
    secret: bool = False
    flourishes: tuple[str, ...] = ()


class Chase(Record, stored_as="chase"):
    """`round` is the one to be rolled next. `hazard`, `raised`, `swerved` and `acted` hold for it alone."""

    runner: Side
    pursuer: Side
    lead: int
    goal: int
    difficulty: int
    terrain: Terrain = "normal"
    faster: Role | None = None
    nimbler: Role | None = None
    crash_modifier: int = 0
    secret: bool = False
    name: str = ""

    round: int = 1
    raises: int = 0
    hazard: int | None = None
    raised: bool = False
    swerved: bool = False
    acted: tuple[str, ...] = ()
    bids: dict[Role, Bid] = field(default_factory=dict)
    reopened: int = 0
    flourishes: tuple[str, ...] = ()

    steps: dict[str, Step] = field(default_factory=dict)
    """By the id of the roll, in the order they were made."""
    latest_roll: str = ""
    crashed: Role | None = None
    slipped_away: bool = False
    down: Role | None = None
    """The side that has nobody left who can go on."""

    def side(self, role: Role) -> Side:
        return self.runner if role == "runner" else self.pursuer

    def role_of(self, character_id: str | None) -> Role | None:
        return next((role for role in ROLES if character_id in self.side(role).members), None)

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.runner.members, *self.pursuer.members)

    @property
    def rounds(self) -> list[Step]:
        return [step for step in self.steps.values() if step.kind == "round"]

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.lead, self.goal, self.crashed or self.down, self.slipped_away)

    @property
    def round_id(self) -> str:
        """For `answers`. It changes when the bids reopen, so that a bid made on the old terms is refused."""
        return f"{self.id}.round{self.round}.{self.reopened}"


def outcome_of(lead: int, goal: int, crashed: Role | None = None, slipped_away: bool = False) -> Outcome | None:
    if crashed:
        return "caught" if crashed == "runner" else "escaped"
    return "escaped" if slipped_away or lead >= goal else "caught" if lead <= 0 else None


class InChase(Command):
    chase: Name | None = None


def chase_rules(sight: Sight) -> Chases:
    if sight.rules.chases is None:
        raise Refusal("not_allowed", f"{sight.rules.words.title} has no thriller chases. Run a simple chase.")
    return sight.rules.chases


def out_of_sight(play: Play, members: list[Character]) -> bool:
    """Whether a chase or a contest that starts among these is kept from the players."""
    return not any(each.is_agent for each in members) and (play.secret or not any(each.in_play for each in members))


def chases_seen(sight: Sight) -> list[Chase]:
    return [chase for chase in sight.all(Chase) if sight.seat.directs or not chase.secret]


def running_chase(sight: Sight, who: Character) -> Chase | None:
    return next((chase for chase in chases_seen(sight) if who.id in chase.members and not chase.outcome), None)


def find_chase(play: Play, order: InChase, who: Character | None = None) -> Chase:
    """The chase that is named, or that `who` is in, or the only one running. It may be over."""
    chase_rules(play)
    chases = chases_seen(play)
    if order.chase:
        chases = [find(order.chase, ((each.id, each) for each in chases), "chase")]
    chases = [each for each in chases if each.round_id == order.answers] or chases
    require(chases, "No chase is running. Start one first.")
    if who:
        chases = [each for each in chases if who.id in each.members]
        require(chases, f"{play.name(who)} is not in the chase.")
    chases = [each for each in chases if play.seat.agent in each.members] or chases
    running = [each for each in chases if not each.outcome]
    require(len(running) < 2, "Several chases are running. Say which.", "invalid", field="chase")
    chase = (running or chases)[-1]
    play.secret = play.secret or chase.secret
    return chase


def awaited(sight: Sight, chase: Chase) -> Owed | None:
    """The real die, or the answer to a ram, that the Lead is waiting for."""
    for owed in sight.all(Owed):
        if owed.stakes.get("chase") == chase.id or owed.stakes.get("roll") == chase.latest_roll:
            return owed
    return None


def require_running(sight: Sight, chase: Chase) -> Chase:
    require(
        not chase.outcome, f"That chase is over: the runner {'was caught' if chase.outcome == 'caught' else 'escaped'}."
    )
    if owed := awaited(sight, chase):
        raise Refusal("not_allowed", f"The chase is waiting for {sight.name(sight.by_id(owed.who))} to roll.")
    return chase


def leader(sight: Sight, chase: Chase, role: Role) -> Character:
    return sight.by_id(chase.side(role).who)


def role_led_by(sight: Sight, chase: Chase, who: Character) -> Role:
    for role in ROLES:
        if chase.side(role).who == who.id:
            return role
    raise Refusal("not_allowed", f"{sight.name(who)} is neither the runner nor the pursuer, but goes along with one.")


def put_side(play: Play, chase: Chase, role: Role, side: Side) -> Chase:
    changes: dict[str, Any] = {role: side}
    return play.update(chase, **changes)


@answerable
def _open_rounds(sight: Sight) -> list[str]:
    return [chase.round_id for chase in chases_seen(sight) if not chase.outcome]
