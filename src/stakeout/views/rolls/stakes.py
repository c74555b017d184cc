"""What a seat knows of a roll or a chase that lies ahead. Its odds are worked out from this and nothing else."""

from dataclasses import dataclass, replace

from stakeout.rules.chase.chase import ROLES, Chase, Role, Step, leader, other
from stakeout.rules.chase.rounds import standing_bid
from stakeout.rules.chase.terms import RAISED, WHEEL_GIVEN, bonuses, multiplier, next_attempt
from stakeout.rules.condition.fitness import penalties
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Attempt, Blow, Die, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.rolls.settling import settle_and_tell
from stakeout.views import View
from stakeout.views.characters.sheets import glimpse
from stakeout.views.rolls.roll import sees_difficulty

Pair = tuple[int, int]
"""The runner's, then the pursuer's."""


Bids = tuple[int, ...] | None
"""What a side that bids by a pattern will pay, round by round, until it has nothing left. None for a free side."""


def sees_odds(sight: Sight) -> bool:
    return sight.seat.directs or sight.rules.table.player_odds


@dataclass(frozen=True, slots=True)
class Stakes:
    """`added` is without the spend. A `base` that the seat does not know is None, and `harder` goes on top of it."""

    kind: str
    added: int
    base: int | None
    harder: int
    automatic: bool = False
    loss: int | None = None
    blows: tuple[Blow, ...] = ()
    armor_known: bool = False
    critical_margin: int | None = None
    to_drop: int | None = None
    best_of: int = 1


def _known(sight: Sight, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(part for part in parts if sight.seat.directs or not part.secret)


def _sum(sight: Sight, parts: tuple[Part, ...]) -> int:
    return sum(part.value for part in _known(sight, parts))


def _sees_sheet(sight: Sight, who: Character) -> bool:
    return sight.seat.directs or who.is_agent


def stakes_of(trial: Play, roll: Roll, attempt: Attempt) -> Stakes:
    """For one attempt of a rehearsed roll."""
    known = sees_difficulty(trial, attempt)
    base = attempt.base if known else None
    stakes = Stakes(roll.kind, _sum(trial, attempt.bonuses), base, _sum(trial, attempt.modifiers), attempt.automatic)
    stakes = replace(stakes, best_of=attempt.best_of)
    if known and "loss" in roll.stakes:
        stakes = replace(stakes, loss=_cost_of_failing(trial, roll))
    return _with_blows(trial, roll, stakes) if roll.kind == "attack" else stakes


def _cost_of_failing(trial: Play, roll: Roll) -> int:
    """Found by failing, since earlier failures in the scene can make it less than the loss at stake."""
    failed = replace(roll.attempt, die=Die(1), automatic=False, base=roll.attempt.added + 100)
    return int(settle_and_tell(Play.rehearsal(trial), replace(roll, attempts=(failed,)), "roll").results.get("lost", 0))


def _with_blows(sight: Sight, roll: Roll, stakes: Stakes) -> Stakes:
    target = sight.by_id(roll.target)
    blows = tuple(blow for blow in roll.blows if blow.target == target.id and blow.when == "hit")
    stakes = replace(stakes, critical_margin=roll.stakes["riders"].get("critical_hit", {}).get("margin"))
    if not _sees_sheet(sight, target):
        return replace(stakes, blows=tuple(Blow("", blow.dice, _known(sight, blow.parts)) for blow in blows))
    to_drop = target.health - (target.monster.drops_at if target.monster else 0)
    blows = tuple(replace(blow, parts=_known(sight, blow.parts)) for blow in blows)
    return replace(stakes, blows=blows, armor_known=True, to_drop=to_drop if to_drop > 0 else None)


@dataclass(frozen=True, slots=True)
class Standing:
    """A chase before a round. An edge is all that a side adds to its die, less its Difficulty."""

    lead: int
    goal: int
    pools: Pair
    edges: Pair
    later_edges: Pair
    multiplier: int = 1
    bids: tuple[Bids, Bids] = (None, None)


def hides_a_pool(sight: Sight, chase: Chase) -> bool:
    return not all(_sees_sheet(sight, leader(sight, chase, role)) for role in ROLES)


def chase_standings(sight: Sight, chase: Chase, guess: int = 0) -> list[tuple[int, Standing]]:
    """Each round that the seat heard, by its number, and last the round to come.

    A pool that the seat cannot see is taken to have begun at `guess`, less every bid shown since.
    """
    calm = chase.but(swerved=False, hazard=None)
    later = _pair(*(_plain_edge(sight, calm, role) for role in ROLES))
    guesses = [guess, guess]
    seen = [_sees_sheet(sight, leader(sight, chase, role)) for role in ROLES]

    def pools(true: tuple[int, ...]) -> Pair:
        return _pair(*(true[side] if seen[side] else guesses[side] for side in (0, 1)))

    standings = []
    for step in chase.rounds:
        if sight.seat.directs or not step.secret:
            standings.append((step.round, _as_it_began(sight, chase, step, pools(step.pools), later)))
            guesses = [max(0, left - attempt.spend) for left, attempt in zip(guesses, step.attempts, strict=True)]
    now = pools(tuple(can_spend(sight, leader(sight, chase, role), chase.side(role).ability) for role in ROLES))
    edges = _pair(
        *(
            _edge(sight, next_attempt(sight, chase, role)) if known else _plain_edge(sight, chase, role)
            for role, known in zip(ROLES, seen, strict=True)
        )
    )
    standings.append((chase.round, Standing(chase.lead, chase.goal, now, edges, later, multiplier(sight, chase))))
    if not all(seen):
        return standings
    return [(number, _with_patterns(chase, number, standing)) for number, standing in standings]


def _with_patterns(chase: Chase, number: int, standing: Standing) -> Standing:
    def bids(role: Role, pool: int) -> Bids:
        pattern, paid = chase.side(role).pattern, list[int]()
        if not pattern:
            return None
        if number == chase.round and role in chase.bids:
            paid.append(chase.bids[role].spend)
        while not paid or (sum(paid) < pool and any(pattern)):
            paid.append(min(pattern[(number - 1 + len(paid)) % len(pattern)], pool - sum(paid)))
        return tuple(paid)

    return replace(standing, bids=(bids("runner", standing.pools[0]), bids("pursuer", standing.pools[1])))


def _pair(runner: int, pursuer: int) -> Pair:
    return runner, pursuer


def _as_it_began(sight: Sight, chase: Chase, step: Step, pools: Pair, later: Pair) -> Standing:
    edges = _pair(*(_edge(sight, attempt) for attempt in step.attempts))
    passing = step.swerved or step.attempts[0].base != chase.difficulty
    times = multiplier(sight, chase.but(swerved=step.swerved))
    return Standing(step.before, chase.goal, pools, edges, later if passing else edges, times)


def _edge(sight: Sight, attempt: Attempt) -> int:
    return _sum(sight, attempt.bonuses) - (attempt.base or 0) - _sum(sight, attempt.modifiers)


def _plain_edge(sight: Sight, chase: Chase, role: Role) -> int:
    """From the chase's own terms and the leader's visible state, without help or effects that pass."""
    who, attempt = leader(sight, chase, role), next_attempt(sight, chase, role)
    keys = {RAISED, WHEEL_GIVEN}
    if _sees_sheet(sight, who):
        keys |= {part.key for part in penalties(sight, who)}
    elif sight.knows_of(who):
        visible = glimpse(sight, who)
        keys |= {visible["wound"], *visible["conditions"]}
    modifiers = tuple(part for part in attempt.modifiers if part.key in keys)
    return _edge(sight, replace(attempt, bonuses=tuple(bonuses(sight, chase, role)), modifiers=modifiers))


def stakes_of_a_bid(sight: Sight, chase: Chase, role: Role) -> Stakes:
    attempt = next_attempt(sight, chase, role)
    base = attempt.base if sees_difficulty(sight, attempt) else None
    return Stakes("chase_round", _sum(sight, attempt.bonuses), base, _sum(sight, attempt.modifiers))


def bidding_opponents(sight: Sight, chase: Chase) -> list[View]:
    """For the Director: the opponents who lead a side and have no pattern to bid by."""
    if not sight.seat.directs or chase.outcome:
        return []
    return [
        {"name": who.name, "has_bid": role in chase.bids, "is_last": standing_bid(chase, other(role)) is not None}
        for role in ROLES
        if not (who := leader(sight, chase, role)).is_agent and not chase.side(role).pattern
    ]
