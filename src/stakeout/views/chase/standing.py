"""What a seat knows of a chase, round by round. Its odds are worked out from this and nothing else."""

from dataclasses import replace

from stakeout.rules.chase.attacks import flourish_for, flourish_mark
from stakeout.rules.chase.chase import ROLES, Chase, Role, Step, chase_rules, leader, other
from stakeout.rules.chase.moves import escape_modifiers, is_nimble_enough, opening_for_escape
from stakeout.rules.chase.rounds import standing_bid
from stakeout.rules.chase.standing import Contender, Standing, SuddenEscape
from stakeout.rules.chase.terms import RAISED, WHEEL_GIVEN, bonuses, next_attempt
from stakeout.rules.condition.fitness import has_mastery, penalties
from stakeout.rules.condition.pools import can_spend, pool_for
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.roll import Attempt, Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import has_mos
from stakeout.views import View
from stakeout.views.characters.sheets import glimpse
from stakeout.views.rolls.roll import sees_difficulty
from stakeout.views.rolls.stakes import Stakes, known_sum, sees_sheet

_CERTAIN = 999


def hides_a_pool(sight: Sight, chase: Chase) -> bool:
    return not all(sees_sheet(sight, leader(sight, chase, role)) for role in ROLES)


def chase_standings(sight: Sight, chase: Chase, guess: int = 0) -> list[tuple[int, Standing]]:
    """Each round that the seat heard, by its number, and last the round to come.

    A pool that the seat cannot see is taken to have begun at `guess`, less every bid shown since.
    """
    rules, lasting = chase_rules(sight), [_lasting(sight, chase, role, guess) for role in ROLES]
    seen = [sees_sheet(sight, leader(sight, chase, role)) for role in ROLES]
    runner, free = leader(sight, chase, "runner"), lasting[0].bids == "best"
    hindrance = _hindrance(sight, chase, "runner")
    spare = _spare(sight, runner, chase.runner.ability) if seen[0] else 0
    escape = SuddenEscape(rules.escape_lead, -chase.difficulty - hindrance - rules.escape_difficulty, spare)
    terms = Standing(
        chase.lead,
        chase.goal,
        lasting[0],
        lasting[1],
        may_raise=free and not chase.runner.wheel_given,
        swerve_cost=rules.swerve_cost,
        swerve_multiplier=rules.swerve_multiplier,
        escape=escape if free else None,
    )
    guesses = [guess, guess]

    def before(step: Step, raised: bool, flourishes: tuple[str, ...], sure: list[bool]) -> Standing:
        raises = _raises(step.attempts[0])
        hazard = (step.attempts[0].base or 0) - chase.difficulty
        sides = []
        for at, (role, side, attempt) in enumerate(zip(ROLES, lasting, step.attempts, strict=True)):
            usual = side.edge - raises - hazard - side.speed * step.swerved
            pool, who = step.pools[at] if seen[at] else guesses[at], leader(sight, chase, role)
            label = flourish_for(sight, chase.side(role).ability)[1]
            sides.append(
                replace(
                    side,
                    pool=pool,
                    help=_edge(sight, attempt) - usual if sure[at] else 0,
                    refreshed=flourish_mark(who, label) in flourishes,
                    bids="best" if side.bids == "best" else _pattern(chase, role, step.round, pool),
                )
            )
        standing = replace(terms, lead=step.before, runner=sides[0], pursuer=sides[1], raises=raises, hazard=hazard)
        wait = max(rules.swerve_from_round - step.round, 0)
        return replace(standing, raised=raised, swerved=step.swerved, swerve_wait=wait)

    standings, raises = [], 0
    for step in chase.rounds:
        if sight.seat.directs or not step.secret:
            raised = _raises(step.attempts[0]) > raises
            standings.append((step.round, before(step, raised, step.flourishes, [True, True])))
            guesses = [max(0, left - attempt.spend) for left, attempt in zip(guesses, step.attempts, strict=True)]
        raises = _raises(step.attempts[0])
    pools = tuple(can_spend(sight, leader(sight, chase, role), chase.side(role).ability) for role in ROLES)
    attempts = tuple(next_attempt(sight, chase, role) for role in ROLES)
    coming = Step("round", chase.round, chase.lead, chase.lead, attempts, pools, chase.swerved)
    now = before(coming, chase.raised, chase.flourishes, seen)
    if free and (opening := opening_for_escape(sight, chase)):
        harder = known_sum(sight, escape_modifiers(sight, opening)) + known_sum(sight, _penalties(sight, runner))
        now = replace(now, opening=-(opening.attempts[0].base or 0) - harder)
    return [*standings, (chase.round, now)]


def _lasting(sight: Sight, chase: Chase, role: Role, guess: int) -> Contender:
    """From the chase's own terms and the leader's visible state, without help or effects that pass."""
    side, who = chase.side(role), leader(sight, chase, role)
    usual, swerving = (
        known_sum(sight, tuple(bonuses(sight, chase.but(swerved=swerved), role))) for swerved in (False, True)
    )
    contender = Contender(0, usual - chase.difficulty - _hindrance(sight, chase, role), speed=usual - swerving)
    if side.pattern and not hides_a_pool(sight, chase):
        return replace(contender, bids=())
    contender = replace(contender, swerves=is_nimble_enough(chase, role), rating=guess)
    if not sees_sheet(sight, who):
        return contender
    refreshes = flourish_for(sight, side.ability)[0] and has_mastery(sight, who, side.ability)
    rating = who.rating(pool_for(sight, who, side.ability))
    return replace(contender, refresh=chase_rules(sight).refresh if refreshes else 0, rating=rating)


def _penalties(sight: Sight, who: Character) -> tuple[Part, ...]:
    parts = tuple(penalties(sight, who))
    if sees_sheet(sight, who):
        return parts
    visible = glimpse(sight, who) if sight.knows_of(who) else {"wound": None, "conditions": []}
    return tuple(part for part in parts if part.key in (visible["wound"], *visible["conditions"]))


def _hindrance(sight: Sight, chase: Chase, role: Role) -> int:
    wheel = tuple(part for part in next_attempt(sight, chase, role).modifiers if part.key == WHEEL_GIVEN)
    return known_sum(sight, (*_penalties(sight, leader(sight, chase, role)), *wheel))


def _raises(attempt: Attempt) -> int:
    return sum(part.value for part in attempt.modifiers if part.key == RAISED)


def _edge(sight: Sight, attempt: Attempt) -> int:
    return known_sum(sight, attempt.bonuses) - (attempt.base or 0) - known_sum(sight, attempt.modifiers)


def escape_abilities(sight: Sight, who: Character) -> list[str]:
    """What a runner would stake a Sudden Escape on, the fullest pool first. Not Health, Stability, Cover or Network."""
    rules = sight.rules
    kept = {*rules.vitals, rules.roles.contacts, rules.roles.covers, rules.roles.powers}
    abilities = (each for each in rules.abilities.all_general if each not in kept)
    return sorted(abilities, key=lambda each: -can_spend(sight, who, each))


def _spare(sight: Sight, who: Character, ability: str) -> int:
    if has_mos(sight, who):
        return _CERTAIN
    paying = pool_for(sight, who, ability)
    others = [each for each in escape_abilities(sight, who) if pool_for(sight, who, each) != paying]
    return can_spend(sight, who, others[0]) if others else 0


def _pattern(chase: Chase, role: Role, number: int, pool: int) -> tuple[int, ...]:
    pattern, paid = chase.side(role).pattern, list[int]()
    if number == chase.round and role in chase.bids:
        paid.append(chase.bids[role].spend)
    while not paid or (sum(paid) < pool and any(pattern)):
        paid.append(min(pattern[(number - 1 + len(paid)) % len(pattern)], pool - sum(paid)))
    return tuple(paid)


def stakes_of_a_bid(sight: Sight, chase: Chase, role: Role) -> Stakes:
    attempt = next_attempt(sight, chase, role)
    base = attempt.base if sees_difficulty(sight, attempt) else None
    return Stakes("chase_round", known_sum(sight, attempt.bonuses), base, known_sum(sight, attempt.modifiers))


def bidding_opponents(sight: Sight, chase: Chase) -> list[View]:
    """For the Director: the opponents who lead a side and have no pattern to bid by."""
    if not sight.seat.directs or chase.outcome:
        return []
    return [
        {"id": who.id, "name": who.name, "has_bid": role in chase.bids}
        | {"is_last": standing_bid(chase, other(role)) is not None}
        for role in ROLES
        if not (who := leader(sight, chase, role)).is_agent and not chase.side(role).pattern
    ]
