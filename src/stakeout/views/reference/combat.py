"""Articles on attacks and turns."""

from collections.abc import Iterator

from stakeout.rules.kernel.names import listed, spoken
from stakeout.rulesets import Ruleset
from stakeout.rulesets.combat import CalledShot, Weapon
from stakeout.views.core.telling import signed
from stakeout.views.reference.article import Article, merged_rows, modifier, pairs, sentences, titled

TOPIC = "Fights"
DISTANCES = {
    "point_blank": "within arm's reach",
    "close": "across a room",
    "near": "30 to 40 m",
    "long": "100 m",
    "very_long": "500 m",
    "extended": "anything farther",
}
CONDITIONS = {
    "illuminated": "lit up by a torch, laser sight, tracer or glowing paint",
    "depressive": "in the grip of a depressive disorder",
    "climbing": "climbing on a vehicle",
}


def weapon_cells(rules: Ruleset, weapon: Weapon) -> tuple[str, ...]:
    """Its ability, damage and reach."""
    damage = f"Stun {weapon.stun}" if weapon.stun else modifier(weapon.damage)
    return weapon.ability, damage, rules.combat.ranges[weapon.reach]


def weapon_name(key: str, weapon: Weapon) -> str:
    notes = [each for each in ("automatic" in weapon.traits and "automatic", weapon.bane) if each]
    return (weapon.label or spoken(key)) + (f" ({', '.join(notes)})" if notes else "")


def on_attacks(rules: Ruleset) -> Iterator[Article]:
    combat, athletics = rules.combat, rules.roles.athletics
    nimble = athletics and f", or {combat.athletic_threshold} for {athletics} {rules.build.mastery}+"
    yield Article(
        TOPIC,
        "Attacks and damage",
        sentences(
            f"Test the weapon's ability against the target's Hit Threshold, which is {combat.threshold}{nimble}. "
            "Some foes have their own. A hit does "
            "one instance of damage: a d6, plus the weapon's modifier, minus armor.",
            combat.point_blank_damage and f"A firearm at Point-Blank does {combat.point_blank_damage} more.",
            "You fight with what you carry, or bare-handed; if your sheet lists no weapon, with any.",
        ),
        words="hit threshold shoot",
    )
    rows = ((weapon_name(key, weapon), weapon_cells(rules, weapon)) for key, weapon in combat.weapons.items())
    yield Article(
        TOPIC,
        "Weapons",
        "",
        [["Weapon", "Ability", "Damage", "Reach"], *merged_rows(rows)],
        words="guns firearms",
        reads="combat.weapons",
    )
    ranges = listed(f"{label} ({DISTANCES[key]})" for key, label in combat.ranges.items())
    yield Article(
        TOPIC, "Range", f"From nearest: {ranges}. No weapon hits beyond its reach.", words="distance", cues=["position"]
    )
    kinds = "; ".join(f"{spoken(name)} armor, {pairs(stops)}" for name, stops in rules.harm.armors.items())
    yield Article(
        TOPIC,
        "Armor",
        f"It comes off every instance of damage, and may depend on the kind of harm: {kinds}.",
        words="armour vest",
        cues=["Armor can"],
    )
    situations = [[f"Target's cover: {name}", modifier(by)] for name, by in combat.cover.items()]
    for side, field in (("Target", "threshold"), ("Attacker", "attacks")):
        sizes = ((name, getattr(row, field)) for name, row in rules.harm.conditions.items())
        situations += [[f"{side} {CONDITIONS.get(name, name)}", signed(by)] for name, by in sizes if by]
    situations += [["Thrown weapon at Near", signed(combat.thrown_at_near)]] if combat.thrown_at_near else []
    yield Article(
        TOPIC,
        "Cover and other modifiers",
        "Add all that apply to the Hit Threshold, along with the attacker's penalties and any named modifier, such "
        "as a monster's unnatural speed.",
        [["Situation", "Threshold"], *situations],
        words="hit threshold",
        cues=["Cover counts", "depressive"],
    )
    if combat.darkness:
        yield Article(
            TOPIC,
            "Darkness",
            "Add to the Hit Threshold.",
            [
                ["Light", *combat.ranges.values()],
                *([titled(dark), *(modifier(by[at]) for at in combat.ranges)] for dark, by in combat.darkness.items()),
            ],
            cues=["Darkness"],
        )
    if combat.called_shots:
        shots = ((spoken(name), _shot_cells(shot)) for name, shot in combat.called_shots.items())
        yield Article(
            TOPIC,
            "Called shots",
            "Name the spot before you roll." if combat.is_on("called_shot") else "Not used at this table.",
            [["Spot", "Threshold", "Effect"], *sorted(merged_rows(shots), key=lambda row: row[1])],
            words="aim location",
            reads="combat.called_shots combat.options.called_shot",
            cues=["called shot's", "shot at an object", "beheads"],
        )


def _shot_cells(shot: CalledShot) -> tuple[str, ...]:
    effects = [
        shot.object and "hits the thing, not the person",
        shot.armed and f"{signed(shot.armed)} damage armed",
        shot.unarmed and f"{signed(shot.unarmed)} damage unarmed",
        shot.blinds and f"a weapon blinds for {shot.blinds} turns",
        shot.beheads and "a killing cut beheads",
    ]
    return modifier(shot.threshold), "; ".join(effect for effect in effects if isinstance(effect, str))


def on_turns(rules: Ruleset) -> Iterator[Article]:
    combat = rules.combat
    order = (
        "The highest rating in the combat ability being used goes first."
        if combat.order == "rating"
        else "After your turn, name someone who has not had theirs. The last to act names who starts the next round."
    )
    if combat.first:
        order = f"Those who fight with {', then '.join(combat.first)} go before the rest. Otherwise t{order[1:]}"
    yield Article(
        TOPIC,
        "Rounds and turns",
        f"Everyone able to act gets one turn a round. {order} Late arrivals join at the end, and surprise wears off "
        "after round one. You count as having acted from the moment that your turn starts.",
        words="initiative order surprised",
        cues=["Turns go", "picks who is next", "skipped turn"],
    )
    yield Article(
        TOPIC,
        "Fleeing",
        f"Test Athletics against {combat.flee_difficulty}, plus 1 per foe. You get out of the fight regardless, but "
        "on a failure the foe who hits hardest deals you an instance of damage first. They may give chase."
        if combat.is_on("flee")
        else "Not used at this table.",
        words="flee run away retreat",
        reads="combat.options.flee",
        cues=["fleeing"],
    )
    yield Article(
        TOPIC,
        "Rebalancing",
        f"If nobody in a fight can be hit easily, the {rules.words.director} may take the same amount off every Hit "
        f"Threshold, bringing the lowest to {combat.threshold}, until that fight is over.",
        words="rebalance",
    )
