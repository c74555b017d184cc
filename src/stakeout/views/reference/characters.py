"""Articles on building characters, and on tests and spends."""

from collections.abc import Iterator

from stakeout.rules.characters.build import rating_cap
from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.views.characters.cherries import FLASHBACK, background_text, cherries_title, cherry_text, unlocked_by
from stakeout.views.core.telling import signed
from stakeout.views.reference.article import Article, pairs, sentences, titled


def on_tests(rules: Ruleset) -> Iterator[Article]:
    tests, topic = rules.tests, "Tests"
    yield Article(
        topic,
        "Tests",
        "Choose how much of a General pool to spend, then add it to a d6. Reach the Difficulty to succeed; what you "
        f"beat it by is your margin. The Difficulty is {tests.difficulty} as a rule, and you are not told it. "
        "You can always roll with no spend, even with no rating.",
        [["Difficulty", "", "When sneaking past"], *([each.value, each.name, each.example] for each in tests.named)],
        words="roll die dice spend general",
        reads="table.player_odds",
    )
    penalties = tests.penalties | {name: row.penalty for name, row in rules.harm.conditions.items()}
    penalties |= {} if rules.mind.ability else {"mind": 0}
    causes = {"mind": f"{titled(rules.mind.states[0])}, or worse"}
    yield Article(
        topic,
        "Penalties",
        "Add together all that apply. They go on the Difficulty of your General tests, and on the Hit Threshold of "
        "whoever you attack.",
        [["When you are", ""], *([causes.get(key, titled(key)), signed(by)] for key, by in penalties.items() if by)],
        words="modifiers conditions",
        reads="tests.penalties",
        cues=["Penalties are counted", "rating of 0"],
    )
    yield Article(
        topic,
        "Piggybacking",
        f"One of you rolls for the group. Each of the others pays {tests.piggyback_cost} from that ability, which "
        f"adds nothing to the roll. The Difficulty goes up {tests.piggyback_penalty} for each who cannot.",
        words="follow leader group help",
        cues=["Help offered"],
    )
    yield Article(
        topic,
        "Cooperation",
        f"A helper spends from their own pool, and all but {tests.cooperation_loss} of it goes on your roll.",
        words="assist help",
    )
    yield Article(
        topic,
        "Investigative spends and clues",
        "No die is rolled. Having the ability at all gets you the core clue, and 1 or 2 points get you something "
        "extra. When nobody thinks to look, the clue falls to the fullest pool; then to the best rating; then to "
        f"all who are level. The {rules.words.director} may also ask for points from any pool without a roll.",
        words="spotlight benefit",
    )
    yield Article(
        topic,
        "Toll test",
        f"You are told the Difficulty (usually {tests.toll_difficulty}) and roll before spending. Make up the "
        "shortfall from the pool, or accept the failure.",
    )
    yield Article(
        topic,
        "Continuing challenge",
        f"A long job has a pool of its own. Test against {tests.challenge_difficulty} as often as it takes: each "
        "success chips its whole total off that pool.",
        words="obstacle",
    )
    yield Article(
        topic,
        "Zero-sum contest",
        "Each of you spends in secret, then rolls. Either the best total takes the prize or the worst takes the blow.",
        words="bid",
        cues=["zero-sum"],
    )


def on_characters(rules: Ruleset) -> Iterator[Article]:
    build, abilities, topic = rules.build, rules.abilities, "Characters"
    yield Article(
        topic,
        "Ratings and pools",
        "The rating is your lasting skill, and the pool is the part of it not yet spent. A rule that asks for "
        f"{build.mastery}+ means the rating. What an option costs is paid besides the spend, and adds nothing to the "
        f"roll. The {rules.words.director} can put a pool at any number, even over its rating.",
    )
    sizes = sorted((size for size in build.investigative_points if size.isdecimal()), key=int)
    caps = [f"{name} stops at {cap}." for name in abilities.all_general if (cap := rating_cap(rules, name))]
    yield Article(
        topic,
        "Building an agent",
        sentences(
            f"Start with {pairs(build.free)}. Share {build.general_points} more points among General abilities, "
            "keeping your second best to at least half of your best. Investigative points depend on the team's size.",
            *caps,
            build.details and f"Then fill in: {listed(build.details.values())}.",
            "Breaking the budget brings only a warning.",
        ),
        [
            ["Players", *(f"{size}+" if size == sizes[-1] else size for size in sizes)],
            ["Investigative points", *(build.investigative_points[size] for size in sizes)],
        ],
        words="budget creation free character",
        reads="build.free build.general_points build.investigative_points build.health_cap build.stability_cap",
    )
    yield Article(
        topic,
        "Build points",
        f"Each game session earns an agent {build.points_per_session}, handed over at the end of the "
        f"{rules.words.operation}. One build point raises one rating by 1.",
        words="experience advancement improve",
        reads="build.points_per_session",
        cues=["earns its build points"],
    )
    unlocks = [[name, ", ".join(gains)] for name in abilities.all_general if (gains := unlocked_by(rules, name))]
    yield Article(
        topic,
        f"A rating of {build.mastery}",
        sentences(
            f"{cherries_title(rules)} come with the rating, whatever the pool. A free point is one that the budget "
            "does not count: it is not added by itself.",
            *(
                f"{titled(name)}: {cherry_text(rules, name, it)}"
                for name, it in build.cherries.items()
                if not it.free or it.text
            ),
        ),
        [["In", "Gives"], *unlocks],
        words=f"cherry cherries unlock mastery {build.cherry} {' '.join(build.cherries)}",
        reads="build.cherries",
    )
    if rules.roles.preparedness:
        yield Article(
            topic,
            "Flashback",
            f"Needs Preparedness {build.mastery}+. {FLASHBACK} That may even be a death. It can also leave you a "
            "weapon or armor."
            if rules.tests.flashbacks
            else "Not used at this table.",
            words="preparedness retcon earlier",
            reads="tests.flashbacks",
        )
    if build.backgrounds:
        yield Article(
            topic,
            "Backgrounds",
            "A new agent may start from one or several. Their ratings are paid for as usual.",
            [["Background", "Ratings"], *([name, background_text(rules, name)] for name in build.backgrounds)],
            words="package template",
            reads="build.backgrounds",
            cues=["The backgrounds"],
        )
    groups = {**abilities.groups, "General": abilities.all_general}
    yield Article(
        topic,
        "Abilities",
        f"General abilities are rolled, and the rest are Investigative. {abilities.monstrous} pays for powers.",
        [["Group", "Abilities"], *([group, ", ".join(names)] for group, names in groups.items())],
        words="skills list",
        reads="abilities",
    )
    yield Article(
        topic,
        "Opponents",
        "A mook is out as soon as its Health reaches 0. A named opponent takes wounds just as an agent does. Either "
        "may come with a Hit Threshold, armor, and Alertness and Stealth modifiers, and may attack with a flat bonus "
        "or by a set pattern of spends.",
        words="npc foe enemy mooks",
        cues=["attack pattern"],
    )
    yield Article(
        topic,
        "Monsters",
        "A monster fights at full strength until it drops, and makes no Consciousness rolls. Each kind of harm does "
        "it nothing, 1 point, half or the full amount, and a bane does extra. It may regenerate, attack several times "
        f"a turn, {''.join(f'cost {each} to behold, ' for each in rules.at_stake[:1])}"
        f"and pay {abilities.monstrous} for its powers.",
        words="vampire creature regeneration",
        cues=["A monster"],
    )
