"""Articles on Stitches, paradox and stunning."""

from collections.abc import Iterator

from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.views.reference.article import Article


def topic_of(rules: Ruleset) -> str:
    return "Stitches and time" if rules.stitches and rules.time_travel else "Stitches" if rules.stitches else "Time"


def on_stitches(rules: Ruleset) -> Iterator[Article]:
    if not (stitches := rules.stitches):
        return
    smooth_travel = ["Smooth travel", 1, "Skip one trip's Travel test. Other Paradox tests cannot be skipped"]
    bonus = f"+{stitches.teamwork_bonus}"
    yield Article(
        topic_of(rules),
        "Stitches",
        f"There are {stitches.per_player} per player, in hand or in the bowl. You begin with {stitches.start} and may "
        f"hold {stitches.limit}. Anyone but you can award you one, and those you spend return to the bowl.",
        [
            ["Use", "Cost", "Effect"],
            [
                "Refresh",
                1,
                f"Whenever you like, {stitches.refresh_points} points of a General pool, "
                f"but not {listed(rules.vitals, 'or')}",
            ],
            *([smooth_travel] if rules.time_travel else []),
            [
                "Teamwork",
                stitches.teamwork_cost,
                f"Say how you help: {bonus} to a friend's roll. Before the die, each helper may; after it, only one",
            ],
            ["Boost", "1 each", "1 more damage on the hit that you just made"],
            ["Reduce", "1 each", "1 less damage from the hit that you just took"],
        ],
        words="stitch bowl hoard",
        reads="stitches",
        cues=["boosting", "Stitches"],
    )


def on_paradox(rules: Ruleset) -> Iterator[Article]:
    if not (travel := rules.time_travel):
        return
    rows = [
        [
            each.label
            + (
                f" (pay {each.prevention} {travel.prevention_ability})"
                if each.prevention and travel.prevention_ability
                else ""
            ),
            each.difficulty,
            each.loss,
        ]
        for each in (travel.travel, *travel.paradoxes.values())
    ]
    yield Article(
        topic_of(rules),
        "Paradox and Travel tests",
        f"Test {rules.mind.ability}, spending from it, with the Difficulty and the Loss known. Fail, and take the "
        "Loss. Every trip through time calls for a Travel test.",
        [
            ["Cause", "Difficulty", "Loss"],
            *rows,
            ["Each further overlap with yourself", f"+{travel.overlap}", f"+{travel.overlap}"],
            ["In a foreign timeline (not for Travel)", f"+{travel.foreign_timeline}", f"+{travel.foreign_timeline}"],
        ],
        words="time travel autochron clock jump",
        reads="time_travel",
        cues=["overlap", "Paradox test", "Travel test"],
    )


def on_stunning(rules: Ruleset) -> Iterator[Article]:
    if not (stun := rules.stun):
        return
    waking = rules.harm.medic and f", unless woken by a {rules.harm.medic} test against {stun.wake_difficulty}"
    yield Article(
        "Fights",
        "Stun",
        "A stunning hit wounds nobody. The target rolls against the weapon's Stun rating, and may first spend Health "
        f"on the roll. A failure is out cold for d6 × {stun.minutes_per_pip} minutes{waking}. "
        f"A success is impaired: +{rules.harm.conditions['impaired'].penalty} to every "
        "Difficulty, which does not stack, until their next turn ends (out of a fight, until time passes). Anyone "
        f"with a Health rating of {stun.frail_health} or less just drops.",
        words="stunned pacifist neural disruptor impaired",
        reads="stun",
        cues=["Stun test"],
    )
