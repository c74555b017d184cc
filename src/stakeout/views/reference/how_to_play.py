"""All that someone who has never played needs, on one screen."""

from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.views import View
from stakeout.views.reference.article import sentences


def how_to_play_view(rules: Ruleset) -> View:
    director = rules.words.director
    tracks = listed(rules.at_stake)
    steps = [
        (
            "Say what you do.",
            f"The {director} sets the scene, and you speak for your {rules.words.agent}. Most things need no roll.",
        ),
        (
            "Clues are free.",
            "Say how you use an Investigative ability, and you get any core clue that it can find. Tap it and spend "
            "1 or 2 points for something extra.",
        ),
        (
            "Roll when it is risky.",
            "Tap a General ability, choose how many points to spend, and roll. One die plus your spend must reach a "
            f"Difficulty: usually {rules.tests.difficulty}, and often secret.",
        ),
        (
            "Points run out.",
            sentences(
                "6/8 means 6 left of a rating of 8. Spend when it matters:",
                f"most come back only when the {rules.words.operation} ends.",
            ),
        ),
        (
            "Stay alive.",
            sentences(
                "In a fight, tap a target on your turn.",
                f"At 0 {rules.roles.health} or less you are hurt, and may pass out.",
                tracks and f"Shocks wear down {tracks}.",
            ),
        ),
        rules.chases and ("Bid in a chase.", "Both sides spend in secret, then roll to widen or close the Lead."),
        rules.conspiracy
        and rules.abilities.paid_from
        and ("Use your past.", f"On Life, make up a {listed(rules.abilities.paid_from, 'or')} when you need one."),
        rules.stitches
        and (
            "Use Stitches.",
            "Award one for a great moment. Yours refresh a pool, help a roll or change damage.",
        ),
        rules.time_travel
        and (
            "Mind the paradox.",
            f"Go when you like, but trips and paradoxes can cost {rules.mind.ability}.",
        ),
    ]
    return {"steps": [list(step) for step in steps if step]}
