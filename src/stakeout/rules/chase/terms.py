"""The terms of a chase roll: who has the edge on this terrain, each side's bonuses, and what it rolls against."""

from dataclasses import replace

from stakeout.rules.chase.chase import ROLES, Chase, Role, chase_rules, leader, other
from stakeout.rules.condition.fitness import has_mastery, incapacity
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Attempt, Part
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import prepare_attempt
from stakeout.rules.testing.help import Helpers

RAISED, WHEEL_GIVEN = "raised", "wheel_given"


def edge(chase: Chase) -> tuple[Role | None, int]:
    """The side that the terrain favors, and by how much its Speed (or, when cramped, Maneuver) is the better."""
    if chase.terrain == "cramped":
        gap, declared = chase.runner.maneuver - chase.pursuer.maneuver, chase.nimbler
    else:
        gap, declared = chase.runner.speed - chase.pursuer.speed, chase.faster
    return "runner" if gap > 0 else "pursuer" if gap < 0 else declared, abs(gap)


def toward(role: Role) -> int:
    """The way that the Lead moves in this side's favor."""
    return 1 if role == "runner" else -1


def starting_lead(chase: Chase) -> int:
    favored, _ = edge(chase)
    shift = toward(favored) if favored and chase.terrain != "normal" else 0
    return min(max(chase.goal // 2 + shift, 1), chase.goal - 1)


def bonuses(sight: Sight, chase: Chase, role: Role) -> list[Part]:
    """What the chase itself adds to this side's next roll."""
    parts = []
    favored, gap = edge(chase)
    if favored == role and chase.terrain == "cramped":
        parts.append(Part("more maneuverable", max(1, gap)))
    elif favored == role and not chase.swerved:
        parts.append(Part("faster", max(1, gap) if chase.terrain == "open" else 1))
    masters = [each for each in ROLES if has_mastery(sight, leader(sight, chase, each), chase.side(each).ability)]
    if role in masters and other(role) not in masters:
        parts.append(Part(f"{chase.side(role).ability} {sight.rules.build.mastery}+", 1))
    return parts


def multiplier(sight: Sight, chase: Chase) -> int:
    """What the next round's change in the Lead is multiplied by."""
    return chase_rules(sight).swerve_multiplier if chase.swerved else 1


def prepare_side(play: Play, chase: Chase, role: Role, spend: int) -> Attempt:
    """Pay for one side's roll. Whoever bids last rolls for both, and may not know all the other side by name."""
    side = chase.side(role)
    harder = [
        Part("raised", chase.raises, key=RAISED),
        Part("Take the Wheel", side.wheel_given * chase_rules(play).wheel_difficulty, key=WHEEL_GIVEN),
    ]
    followers = [each.name for each in map(play.by_id, side.piggyback) if not incapacity(play, each)]
    seat, play.seat = play.seat, DIRECTOR
    attempt = prepare_attempt(
        play,
        leader(play, chase, role),
        side.ability,
        spend,
        chase.difficulty if chase.hazard is None else chase.hazard,
        open=True,
        modifiers=[part for part in harder if part.value],
        bonuses=bonuses(play, chase, role),
        helpers=Helpers(piggyback=followers),
    )
    play.seat = seat
    return replace(attempt, shown=True, base_reason="Difficulty" if chase.hazard is None else "hazard")


def next_attempt(sight: Sight, chase: Chase, role: Role) -> Attempt:
    """This side's next roll as it would be with no spend, penalties and help included. No sealed bid affects it."""
    trial = Play.rehearsal(sight)
    return prepare_side(trial, trial.put(chase.but(bids={})), role, 0)


def chase_ability(sight: Sight, name: str | None) -> str:
    """The one named, or else the one that runs."""
    name = name or sight.rules.roles.athletics
    require(name, "Choose the ability that the chase is run with.", "invalid", field="ability")
    return sight.general_ability(name)
