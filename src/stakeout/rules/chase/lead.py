"""What any roll of a chase does: it moves the Lead, and may end the chase, perhaps in a crash."""

from dataclasses import replace
from typing import Any, Literal

from stakeout.rules.chase.chase import Chase, Role, Step, outcome_of
from stakeout.rules.condition.damage import deal, hazard_blows
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Attempt, Blow, Part, Roll
from stakeout.rules.rolls.settling import Settling, make_roll, masks_of

FALL = "fall"
Kind = Literal["round", "ram", "escape"]


def make_chase_roll(
    play: Play,
    chase: Chase,
    kind: Kind,
    label: str,
    *attempts: Attempt,
    at_risk: tuple[Role, ...] = (),
    crash_times: int = 1,
    **stakes: Any,
) -> Roll:
    """Make a roll that keeps all it needs of the chase, and the blows for each side that is `at_risk` of a crash."""
    stakes |= {"of": chase.id, "round": chase.round, "lead": chase.lead, "goal": chase.goal}
    stakes |= {"leaders": {"runner": chase.runner.who, "pursuer": chase.pursuer.who}}
    stakes |= {"aboard": {role: list(chase.side(role).aboard) for role in at_risk}}
    stakes |= {"on_foot": [role for role in at_risk if chase.side(role).on_foot(play)]}
    blows = tuple(blow for role in at_risk for blow in _crash_blows(play, chase, role, crash_times))
    masks = masks_of(map(play.by_id, stakes["leaders"].values()))
    roll = make_roll(play, f"chase_{kind}", label, *attempts, stakes=stakes, blows=blows, masks=masks)
    play.update(chase, latest_roll=roll.id)
    return roll


def _crash_blows(play: Play, chase: Chase, role: Role, times: int) -> list[Blow]:
    aboard = [play.by_id(each) for each in chase.side(role).aboard]
    blows = hazard_blows(play, aboard, 1, Part("crash", chase.crash_modifier * times), FALL)
    return [
        replace(blow, dice=blow.dice * times, armor=who.armor.get(FALL, 0))
        for who, blow in zip(aboard, blows, strict=True)
    ]


def within(lead: int, goal: int) -> int:
    return min(max(lead, 0), goal)


def move_lead(
    settling: Settling, kind: Kind, change: int, *, crashed: Role | None = None, slipped_away: bool = False
) -> None:
    play, roll, stakes = settling.play, settling.roll, settling.roll.stakes
    before = stakes["lead"]
    after = within(before + change, stakes["goal"])
    outcome = outcome_of(after, stakes["goal"], crashed, slipped_away)
    settling.results |= {"lead": after, "outcome": outcome, "crashed": crashed}
    if chase := play.get(Chase, stakes["of"]):
        pools, swerved = tuple(stakes.get("pools", ())), stakes.get("multiplier", 1) > 1
        flourishes = chase.steps[roll.id].flourishes if roll.id in chase.steps else chase.flourishes
        step = Step(kind, stakes["round"], before, after, roll.attempts, pools, swerved, roll.secret, flourishes)
        play.update(
            chase,
            lead=within(chase.lead + after - before, chase.goal),
            steps={**chase.steps, roll.id: step},
            crashed=crashed or chase.crashed,
            slipped_away=slipped_away or chase.slipped_away,
        )
    if crashed:
        settling.roll = replace(roll, target=stakes["leaders"][crashed])
        deal(settling, [blow for blow in roll.blows if blow.target in stakes["aboard"][crashed]])
