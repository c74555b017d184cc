"""Odds in place: the chance on every spend key, and a running chase's chance of escape."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from stakeout.rules.chase.chase import Chase, chases_seen
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.sight import Sight
from stakeout.table.chase_chances import SHARE_BY_THE_SOLVER, chase_chances
from stakeout.views.chase.standing import bidding_opponents, hides_a_pool
from stakeout.views.rolls.stakes import sees_odds
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.refusals import answered
from stakeout.web.visit import DirectorSeat, Visit

router = APIRouter()


def spend_chances(visit: Visit, command: Data, most: int, roll: int = 0) -> Data | None:
    """Nothing for a command that would be refused: the form says why when it is sent."""
    reply = visit.send({"do": "odds.preview", "command": command, "most": most})
    rolls: list[Data] = reply["result"]["rolls"] if reply["ok"] else []
    return rolls[roll] if 0 <= roll < len(rolls) else None


def chase_odds(sight: Sight, autobid: str = "") -> Data | None:
    """A phone shows no figure that rests on a secret pool."""
    known = [chase for chase in chases_seen(sight) if sees_odds(sight) and not hides_a_pool(sight, chase)]
    chases = [_one_chase(sight, chase) for chase in known]
    if not chases:
        return None
    strengths = list(SHARE_BY_THE_SOLVER)
    autobid = autobid if autobid in strengths else ""
    data: Data = {"chases": chases, "strengths": strengths, "autobid": autobid, "latest": None, "undone": False}
    if autobid and sight.seat.directs and (latest := sight.past.to_undo()):
        waits = any(each["is_last"] and not each["has_bid"] for one in chases for each in one.get("opponents", ()))
        data |= {"latest": latest.number, "undone": waits and sight.past.to_redo() is not None}
    return data


def _one_chase(sight: Sight, chase: Chase) -> Data:
    try:
        chances = chase_chances(sight, chase)
    except Refusal as refusal:
        return {"chase": chase.id, "problem": refusal.message}
    return chances | {
        "runner": sight.name(sight.by_id(chase.runner.who)),
        "over": bool(chase.outcome),
        "answers": chase.round_id,
        "opponents": bidding_opponents(sight, chase),
    }


class BidFor(BaseModel):
    who: str
    strength: str
    answers: str


@router.post("/odds/bid")
def bid_by_the_solver(asked: BidFor, visit: DirectorSeat) -> Response:
    drawn = visit.send({"do": "odds.bid", **asked.model_dump()})
    return answered(visit.send(drawn["result"]["command"]) if drawn["ok"] else drawn)


PANEL = Panel(
    regions=[
        Region("odds-chase", "director.play", "odds/chase.html", chase_odds, 41, params=["autobid"], slow=True),
        Region("odds-chase-in-hand", "phone.now", "odds/chase.html", chase_odds, 31, slow=True),
    ],
    fragments=[Fragment("odds-spends", "odds/spends.html", spend_chances, AT_THE_TABLE)],
    scripts=["odds.js"],
    routes=router,
)
