"""Articles on simple chases and thriller chases."""

from collections.abc import Iterator

from stakeout.rules.chase.attacks import CHASE_FLOURISHES
from stakeout.rules.kernel.arithmetic import lead_change
from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.rulesets.chases import Chases
from stakeout.views.core.telling import signed
from stakeout.views.reference.article import Article, modifier

TOPIC = "Chases"


def lead_table() -> list[list[str]]:
    cases = {
        "Only the runner succeeds": (0, -1),
        "Both or neither, and the runner's margin is as good or better": (0, 0),
        "Both or neither, and the pursuer's margin is better": (0, 1),
        "Only the pursuer succeeds": (-1, 0),
    }
    return [["The rolls", "Lead"], *([case, signed(lead_change(*margins))] for case, margins in cases.items())]


def on_chases(rules: Ruleset) -> Iterator[Article]:
    yield Article(
        TOPIC,
        "Simple chase",
        f"Each round the quarries and then the pursuers test {rules.roles.athletics or 'the chase ability'} or that of "
        "a vehicle, against "
        f"{rules.tests.difficulty} unless someone has an edge. A quarry who fails is caught, and a pursuer who fails "
        "is left behind. It ends when a side has nobody left. Doing something else as well makes both rolls 2 harder.",
        words="full contest",
        cues=["simple chase"],
    )
    if rules.chases:
        yield from _thriller_chase(rules.chases, rules.build.mastery)
        yield from chase_moves(rules.chases, rules)


def _thriller_chase(chases: Chases, mastery: int) -> Iterator[Article]:
    yield Article(
        TOPIC,
        "Thriller chase",
        f"The Lead starts at {chases.goal // 2}: the runner is caught at 0 and free at {chases.goal}. Each round both "
        f"sides pick a spend in secret, show it, and roll against {chases.difficulty}. Everyone also has one action. A "
        "group follows one leader, riding along or piggybacking.",
        lead_table(),
        words="lead bid pursuit",
        reads="chases.goal chases.difficulty",
        cues=["one action a round", "one leader"],
    )
    yield Article(
        TOPIC,
        "Terrain",
        f"The ground favors one side. Apart from that, a side that alone has its chase ability at {mastery}+ adds 1.",
        [
            ["Terrain", "Favors", "Starting Lead", "On each roll"],
            ["Open", "Speed", "1 their way", "The gap, at least +1"],
            ["Normal", "Speed", "As usual", "+1"],
            ["Cramped", "Maneuver", "1 their way", "The gap, at least +1"],
        ],
        words="chase bonus",
        cues=["Maneuver ties"],
    )
    yield Article(
        TOPIC,
        "Vehicles",
        "",
        [
            ["Vehicle", "Ability", "Speed", "Maneuver", "Weight"],
            *(
                [name, each.ability, modifier(each.speed), modifier(each.maneuver), each.weight]
                for name, each in chases.vehicles.items()
            ),
        ],
        words="chase",
        reads="chases.vehicles",
    )


def chase_moves(chases: Chases, rules: Ruleset) -> Iterator[Article]:
    flourishes = {
        label: f"{listed(abilities, 'or')} {rules.build.mastery}+ ({label})"
        for label, roles in CHASE_FLOURISHES.values()
        if (abilities := rules.roles.filled(*roles))
    }
    yield Article(
        TOPIC,
        "Raise",
        "Before a round, the runner takes a riskier route: both Difficulties go up 1 and stay up.",
        cues=["may Raise"],
    )
    yield Article(
        TOPIC,
        "Attacking in a chase",
        f"It costs {chases.attack_cost} from the chase pool, or nothing for a passenger. The Hit Threshold is "
        f"{signed(chases.attack_threshold)}.",
        cues=["attack from a chase"],
    )
    if flourishes:
        yield Article(
            TOPIC,
            listed(flourishes),
            f"With {' or '.join(flourishes.values())}, describe a fine piece "
            f"of skill to refresh {chases.refresh} of that pool, once a chase.",
            cues=["Parkour are for"],
        )
    yield Article(
        TOPIC,
        "Swerve",
        f"From round {chases.swerve_from_round}, if your Maneuver is no worse than theirs, pay {chases.swerve_cost} "
        "from the chase pool, or from any General pool that the story justifies. "
        f"On the next roll Speed gives no bonus and the Lead moves {chases.swerve_multiplier} times as far. Whoever "
        "loses the chase on that roll crashes.",
        cues=["A Swerve cancels"],
    )
    yield Article(
        TOPIC,
        "Sudden Escape",
        f"After the runner succeeds and gains in a round begun at Lead {chases.escape_lead}+, they may stake it all on "
        f"any General ability, at that round's Difficulty {signed(chases.escape_difficulty)}. They vanish, or else "
        "crash for double damage and are caught.",
        reads="chases.escape_lead",
    )
    yield Article(
        TOPIC,
        "Take the Wheel!",
        f"Pay {chases.wheel_cost} to let someone else drive. You attack as a passenger, but your chase rolls are "
        f"{chases.wheel_difficulty} harder and you cannot Raise.",
        cues=["handed over the wheel"],
    )
    yield Article(
        TOPIC,
        "Ram",
        f"At a Lead of {chases.ram_lead} or less, pay {chases.ram_cost}. The agent rolls, and may spend; nothing else "
        f"modifies it. A failed ram costs the rammer {chases.ram_forfeit} more, in Lead if the pool runs short. One "
        "that lands moves the Lead 1 the rammer's way.",
        [
            ["The agent is", "Roll", "Crash"],
            [
                "Rammed",
                f"Add your Maneuver; beat off the ram on {chases.ram_difficulty}+",
                "You, failing on a natural 1",
            ],
            [
                "Ramming",
                f"Against {chases.ram_difficulty} + your Maneuver, less if heavier",
                "They, on a natural 6 hit",
            ],
        ],
        words="ramming",
        cues=["In a ram"],
    )
    yield Article(
        TOPIC,
        "Crashes and falls",
        "The side that crashes loses the chase, and each one aboard takes a d6 of damage"
        + (f", {signed(chases.crash_modifier)}." if chases.crash_modifier else "."),
        words="crash",
        reads="chases.crash_modifier",
    )
