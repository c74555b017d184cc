"""What people and other GUMSHOE games call an ability."""

from collections.abc import Iterable

from stakeout.rules.kernel.names import name_key
from stakeout.rulesets import GAMES, Ruleset, load

SHORT = {
    "Health": "HP, Hit Points, Hlth",
    "Stability": "Stab",
    "Chronal Stability": "Stab, Chronal, Chronal Stab, CS",
    "Hand-to-Hand": "H2H, HtH, H-to-H, Hand 2 Hand",
    "Athletics": "Ath, Athl",
    "Preparedness": "Prep",
    "Bullshit Detector": "BS Detector",
    "Electronic Surveillance": "Elec Surveillance",
}

_ALIKE = (
    "Hand-to-Hand, Scuffling, Fighting, Brawling, Brawl, Unarmed, Martial Arts",
    "Weapons, Scuffling, Melee, Melee Weapons",
    "Shooting, Firearms, Guns",
    "Medic, First Aid",
    "Stability, Chronal Stability, Composure",
    "Aberrance, Tempus",
    "Driving, Vehicles, Drive, Ground Craft",
    "Piloting, Vehicles, Pilot",
    "Infiltration, Burglary, Sneaking, Stealth",
    "Mechanics, Tinkering, Mechanical Repair, Systems Repair",
    "Shrink, Psychoanalysis",
    "Surveillance, Unobtrusiveness, Shadowing",
    "Explosive Devices, Explosives",
    "Accounting, Forensic Accounting",
    "Bullshit Detector, Falsehood Detection, Assess Honesty",
    "Data Recovery, Data Retrieval, Hacking",
    "Notice, Evidence Collection",
    "Forensic Pathology, Pathology, Medical Expertise, Forensics, Forensic Anthropology",
    "Diagnosis, Medical Expertise, Medicine",
    "Research, Library Use",
    "Occult Studies, Occult",
    "Military Science, Military Tactics",
    "Outdoor Survival, Outdoorsman",
    "Negotiation, Bargain",
    "High Society, Credit Rating",
    "Flattery, Charm",
    "Flirting, Charm",
    "Cop Talk, Authority",
    "Human Terrain, Anthropology",
    "Digital Intrusion, Hacking",
    "Sense Trouble, Danger Sense",
    "Electronic Surveillance, Spying",
    "Chemistry, Science!",
    "Criminology, Forensic Psychology",
)


def short_names(abilities: Iterable[str]) -> dict[str, str]:
    """Each abbreviation's key, and the ability that it stands for."""
    return {name_key(short): name for name in abilities if name in SHORT for short in SHORT[name].split(", ")}


def alike(name: str) -> list[str]:
    """What other games call this ability of ours."""
    return [each for names in (group.split(", ") for group in _ALIKE) if name in names for each in names]


def translations(rules: Ruleset) -> dict[str, str]:
    """The key of each other game's name, and the first of these abilities that is like it."""
    ours, found = set(rules.abilities.every), dict[str, str]()
    for names in (group.split(", ") for group in _ALIKE):
        if ability := next((name for name in names if name in ours), None):
            found = dict.fromkeys(map(name_key, names), ability) | found
    for roles in (load(game).roles for game in GAMES):
        for theirs, ability in ((theirs, getattr(rules.roles, role)) for role, theirs in roles if theirs):
            found = dict.fromkeys(map(name_key, [theirs, *alike(theirs)] if ability else []), ability) | found
    return found | ({"stealth": rules.roles.sneak} if rules.roles.sneak else {})
