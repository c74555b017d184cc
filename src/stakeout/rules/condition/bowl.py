"""The bowl of Stitches. It is whatever the agents who are here do not hold, so the two always add up."""

from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.moments import agent_joins, character_leaves
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight

STITCHES = "Stitches"


def in_bowl(sight: Sight) -> int:
    rules, agents = sight.rules.stitches, attending(sight)
    return max(0, rules.per_player * len(agents) - sum(agent.stitches for agent in agents)) if rules else 0


def pay_stitches(play: Play, who: Character, count: int) -> None:
    play.section(play.rules.stitches, STITCHES)
    held = play.now(who).stitches
    has = f"{held} Stitch{'' if held == 1 else 'es'}"
    require(held >= count, f"{play.name(who)} has {has}, and this needs {count}.", "insufficient_pool")
    shift_stitches(play, who, -count)
    play.paid.append((who.id, STITCHES, count))


@deed("shift_stitches")
def shift_stitches(play: Play, who: Character, by: int) -> None:
    held, limit = play.now(who).stitches, play.section(play.rules.stitches, STITCHES).limit
    play.update(who, stitches=max(0, min(held + by, max(held, limit))))


def can_give_teamwork(sight: Sight, helper: Character) -> bool:
    return sight.rules.stitches is not None and helper.stitches >= sight.rules.stitches.teamwork_cost


def give_teamwork(play: Play, helper: Character) -> Part:
    rules = play.section(play.rules.stitches, "Teamwork")
    pay_stitches(play, helper, rules.teamwork_cost)
    return Part(f"Teamwork from {helper.name}", rules.teamwork_bonus)


@agent_joins
def _first_stitch(play: Play, agent: Character) -> None:
    if play.rules.stitches:
        play.update(agent, stitches=min(play.rules.stitches.start, in_bowl(play)))


@character_leaves
def _back_to_the_bowl(play: Play, who: Character) -> None:
    play.update(who, stitches=0)
