"""Articles on the conspiracy and the agents' lives. The two pyramids are for the Director's eyes."""

from collections.abc import Iterator

from stakeout.rules.conspiracy.conspyramid import strength_at
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.telling import signed
from stakeout.views.reference.article import Article, modifier, titled

TOPIC = "The campaign"


def _level_row(sight: Sight, level: int, name: str) -> list[object]:
    strength = strength_at(sight, level)
    return [f"{level} {name}", strength.obstacle_difficulty, strength.opfor_ability, modifier(strength.alertness)]


def on_conspiracy(sight: Sight) -> Iterator[Article]:
    rules = sight.rules
    if not (conspiracy := rules.conspiracy):
        return
    yield Article(
        TOPIC,
        "Conspyramid",
        "The enemy is a pyramid of nodes, linked by who commands whom and by where the clues lead. A node's level "
        "gives the Difficulty of its obstacles, and its people's abilities, Alertness and Stealth.",
        [
            ["Level", "Difficulty", "Abilities", "Alertness, Stealth"],
            *(_level_row(sight, level, name) for level, name in enumerate(conspiracy.nodes.levels, 1)),
        ],
        words="conspiracy opposition",
        reads="conspiracy.nodes",
        cues=["Conspyramid", "node"],
        directors_own=True,
    )
    yield Article(
        TOPIC,
        "Vampyramid",
        f"The conspiracy has {len(conspiracy.responses)} ways to hit back, on six tiers. It starts at the bottom. "
        "Each time the agents hurt it, it takes another from a tier that it has reached, or climbs to one that rests "
        "on a response already used. A node may be the one to carry it out.",
        words="retaliation escalation responses",
        cues=["response"],
        directors_own=True,
    )
    if paid_from := rules.abilities.paid_from:
        yield Article(
            TOPIC,
            "Contacts and covers",
            f"Name {listed((f'a {kind} and give it {ability} points' for kind, ability in paid_from.items()), 'or')}. "
            "The points never "
            "return. Test each as you would an ability, from its own pool, which never refreshes. When it is empty the "
            "contact is burned, or the cover blown.",
            words="network cover",
            cues=["contact"],
        )
    yield Article(
        TOPIC,
        "MOS",
        "Pick one General ability. Once a game session you succeed at it without rolling. An attack made this way "
        "hits, but is never critical."
        if rules.tests.mos
        else "Not used at this table.",
        words="military occupational specialty automatic success",
        reads="tests.mos",
    )
    yield Article(
        TOPIC,
        "Heat",
        f"Each city has a Heat, from {conspiracy.heat.least} up: how hard its authorities are looking. Once an "
        "operation, one agent tests a General ability against it. If that fails, officials get in the way.",
        [["Event", "Heat"], *([event, signed(by)] for event, by in conspiracy.heat.table.items())],
        words="police",
        reads="conspiracy.heat",
        cues=["Heat"],
    )
    trust = conspiracy.trust
    yield Article(
        TOPIC,
        "Trust and betrayal",
        f"{'' if trust.on else 'Optional, and off at this table. '}Share {trust.points} Trust among the other agents, "
        f"openly or not. Whoever holds yours can spend it on your rolls: {signed(trust.help)} a point to help you, or "
        f"{signed(-trust.betrayal)} a point to betray you.",
        reads="conspiracy.trust",
    )
    if conspiracy.sources:
        yield Article(
            TOPIC,
            "Sources of Stability",
            f"Your {listed(map(titled, conspiracy.sources))} are what keep you steady, and time with them refreshes "
            "Stability. The enemy can threaten them, or take them away.",
            cues=["Symbol"],
        )
    yield Article(
        TOPIC,
        "Tag-team benefit",
        f"Spend Investigative points to give a friend a single bonus or refresh, worth {conspiracy.tag_team} a point.",
        reads="conspiracy.tag_team",
    )
    yield Article(
        TOPIC,
        "Quick city",
        "Enough of a city to play in: its name, a description, the population, a conflict, some backdrops and three "
        "hooks.",
    )
    modes = [[mode.label, mode.help] for mode in rules.modes.values()]
    if modes:
        yield Article(TOPIC, "Modes", "Each is a preset of house rules.", [["Mode", "What it does"], *modes])
