"""Exact odds for the questions that come up at the table. None of them needs a campaign.

>>> from stakeout.odds import ChaseSide, chase_odds
>>> round(chase_odds(ChaseSide(pool=8, spend=2), ChaseSide(pool=12, spend=3)).escape, 3)
0.506

A question beyond the limits, or with no answer, raises `Refusal`. NumPy loads with the first one that needs it.
"""

from stakeout.odds.chase.question import ChaseOdds, chase_odds
from stakeout.odds.chase.side import ChaseSide
from stakeout.odds.questions import Contestant, Duelist, MatchOdds, contest_odds, duel_odds
from stakeout.odds.rolls import AttackOdds, SpendOdds, attack_odds, roll_odds, spend_odds

__all__ = [
    "AttackOdds",
    "ChaseOdds",
    "ChaseSide",
    "Contestant",
    "Duelist",
    "MatchOdds",
    "SpendOdds",
    "attack_odds",
    "chase_odds",
    "contest_odds",
    "duel_odds",
    "roll_odds",
    "spend_odds",
]
