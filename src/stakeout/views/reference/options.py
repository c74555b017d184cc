"""An article for each combat option."""

from collections.abc import Iterator

from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.views.core.telling import plain
from stakeout.views.reference.article import Article, sentences

TOLD_WITH_FIGHTS = ("flee", "called_shot")

FINE_PRINT = {
    "autofire": "Armor counts against every die.",
    "evade": "Declare it as your turn starts, up to three times over. You still get your action.",
    "extra_melee": "A light weapon is one of {heaviest} damage or less. The third attack costs double.",
    "extra_shooting": "The third shot costs double, and the fourth triple.",
    "two_fisted": "Have both drawn as your turn starts, and name the targets before rolling. Firing the pair a "
    "second time costs {again} times as much.",
    "feint": "Up to 3 steps.",
    "jump_in": "Only between turns, and only if you have not acted this round.",
    "mook_shield": "The grab is a Hand-to-Hand attack, and costs {athletics} Athletics more from Close. Shots that "
    "miss you wound the mook, and each that hits you costs it {toll} Health.",
    "reckless": "Up to 3 steps.",
    "smash": "Attack at Point-Blank. Damage is at {hard} against something hard or breakable, or {projecting} if it "
    "also juts out.",
    "throw": "Attack at Point-Blank. It hurts only if they land on something hard or breakable: damage at {hard}, or "
    "{projecting} if it juts out.",
    "window": "The glass does damage at {damage}, and then comes the fall. Agents and named foes can catch "
    "themselves with Athletics against {save}. On any other hit, damage is at {hard}.",
    "weapon_training": "You may train with one light and one heavy firearm, one knife, one other melee weapon "
    "and the fist.",
    "grab": "The test is of the ability that made the grab. The held can still attack.",
    "suppress": "The Difficulty runs from 3 for an alley to 6 for three lanes. Crossing is an "
    "Athletics test against your total: a failure takes an instance of damage and gets nowhere, a success takes one "
    "and gets across, and a margin of {clear} takes none. Afterwards, reloading uses an action.",
}

CUES = {
    "autofire": ["autofire"],
    "critical_hit": ["critical hit"],
    "extra_melee": ["Extra Attack"],
    "extra_shooting": ["Extra Attack"],
    "mook_shield": ["Grabbing a mook"],
    "throw": ["A throw"],
    "window": ["misses the window"],
    "suppress": ["suppressive fire"],
}


def _line_lengths(rules: Ruleset) -> str:
    automatic = {key: weapon for key, weapon in rules.combat.weapons.items() if "automatic" in weapon.traits}
    lengths = (f"{weapon.label or key.replace('_', ' ')} {weapon.suppresses}" for key, weapon in automatic.items())
    return f"Rounds that it lasts: {', '.join(lengths)}."


def on_options(rules: Ruleset) -> Iterator[Article]:
    combat = rules.combat
    for key, option in combat.options.items():
        if key in TOLD_WITH_FIGHTS:
            continue
        numbers = {name: plain(number) for name, number in option.numbers.items()}
        text = sentences(
            option.needs and f"Needs {listed(option.needs, 'or')} {rules.build.mastery}+.",
            option.explanation,
            FINE_PRINT.get(key, "").format_map(numbers),
            key == "mook_shield"
            and rules.roles.firearms
            and f"To shoot, let go or pay {numbers['shooting']} Shooting.",
            key == "suppress" and _line_lengths(rules),
        )
        yield Article(
            "Combat options",
            option.label,
            text if combat.is_on(key) else "Not used at this table.",
            words=key.replace("_", " "),
            reads=f"combat.options.{key}" + (" combat.thriller_options" if option.thriller else ""),
            cues=CUES.get(key, ()),
        )
