"""The characters of an export, to add to another campaign."""

from stakeout.exchange.arrivals import Haul
from stakeout.rules.characters.traits import monster_fields
from stakeout.rules.condition.assets import assets_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

_OF_AGENTS = ("player", "details", "build_points")
_OF_OPPONENTS = ("alias", "alertness", "stealth", "attack_bonus", "damage_bonus")


def read_characters(haul: Haul, source: Sight) -> None:
    theirs, ours = source.rules.words.title, haul.rules.words.title
    require(theirs == ours, f"The export is a campaign of {theirs}, and this one is {ours}.", "invalid")
    require(source.known(), "The export has no characters. To restore it, import it to a new campaign.", "invalid")
    for character in source.known():
        _read(haul, source, character)
    haul.remarks.append(
        "Only the characters' sheets are added. For the log, the conditions and all the rest, "
        "restore the export as a campaign of its own."
    )


def _read(haul: Haul, source: Sight, character: Character) -> None:
    def ability(name: str) -> str:
        group = next((group for group, names in source.rules.abilities.groups.items() if name in names), "")
        return haul.ability(name, investigative=source.is_investigative(name), group=group)

    def weapon(key: str) -> str:
        theirs = source.rules.combat.weapons[key]
        row = theirs.model_dump(exclude={"label"}) | {"ability": ability(theirs.ability)}
        return haul.add_weapon(key if haul.known_weapon(key) else theirs.label or key, row)

    own = {each["name"]: each | {"ability": ability(each["ability"])} for each in character.own_attacks}
    who = haul.admit(character.name, "The export", character.kind)
    for name in {**character.ratings, **character.pools}:
        if name in source.rules.abilities.every:
            haul.rate(who, ability(name), character.rating(name), character.pool(name))
    who.notes = [character.notes] if character.notes else []
    who.fields = {name: getattr(character, name) for name in (_OF_AGENTS if who.is_agent else _OF_OPPONENTS)}
    who.fields |= {
        "specialities": {ability(name): list(each) for name, each in character.specialities.items()},
        "hit_threshold": character.hit_threshold,
        "armor": character.armor,
        "modifiers": [{"reason": each.reason, "value": each.value} for each in character.modifiers],
        "weapons": [own.get(key) or weapon(key) for key in character.weapons],
        "monster": character.monster and monster_fields(character.monster),
        "gear": list(character.gear),
    }
    who.fields |= {"mos": ability(character.mos)} if character.mos else {}
    who.fields |= {} if who.is_agent else {"attack_pattern": list(character.attack_pattern)}
    for asset in (*assets_of(source, character, "contact"), *assets_of(source, character, "cover")):
        who.add_asset(asset.kind, asset.name, max(asset.pool, 0), asset.notes)
    if character.trained:
        who.keep_in_notes("Special weapons training", ", ".join(character.trained))
