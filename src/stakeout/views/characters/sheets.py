"""Characters as a seat may see them."""

from stakeout.rules.characters.stage import person
from stakeout.rules.characters.traits import monster_fields
from stakeout.rules.combat.hit_threshold import base_threshold
from stakeout.rules.condition.assets import assets_of
from stakeout.rules.condition.fitness import incapacity, penalties
from stakeout.rules.condition.mind import mind_state, track_states
from stakeout.rules.condition.whereabouts import year_of
from stakeout.rules.harm.consciousness import depth_below_zero
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, command
from stakeout.rules.kernel.effects import conditions_seen
from stakeout.rules.kernel.house_rules import hidden_conditions, without_hidden
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.owed import Owed, owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import has_mos
from stakeout.views import View
from stakeout.views.characters.people import person_view
from stakeout.views.core.remembering import remembered
from stakeout.views.harm.disorders import disorders_view
from stakeout.views.rolls.roll import parts_view


class Show(About):
    retired: bool = False


@command("show", query=True, players="who retired", anyone_as_who=True)
def show(play: Play, order: Show) -> View:
    """A character's sheet, or a `retired` one's. Of an opponent, a player gets only the name and what can be seen."""
    return character_view(play, find_retired(play, order.who) if order.retired else play.character(order.who))


def find_retired(sight: Sight, name: str) -> Character:
    """Of namesakes, the latest."""
    retired = [each for each in sight.all(Character) if each.retired and sight.knows_of(each)][::-1]
    return find(name, ((it(each), each) for it in (sight.name, sight.handle) for each in retired), "retired character")


def glimpse(sight: Sight, who: Character) -> View:
    """What anyone in the room can tell."""
    return {
        "name": sight.name(who),
        "agent": who.is_agent,
        "wound": who.wound,
        "conditions": conditions_seen(sight, who),
    }


def character_view(sight: Sight, who: Character) -> View:
    view = glimpse(sight, who)
    if who.is_agent or sight.seat.directs:
        view |= _sheet(sight, who)
        view |= _agent_sheet(sight, who) if who.is_agent else _opponent_sheet(who)
    view |= {"portrait": person(sight, who).portrait} if who.is_agent else person_view(sight, who)
    if sight.plays(who):
        view["notes"] = who.notes
    return view


@remembered
def sheet_of(sight: Sight, character_id: str) -> View:
    """The same, for the views that are drawn after every command."""
    return character_view(sight, sight.by_id(character_id))


def own_abilities_view(sight: Sight) -> View:
    """The part of a player's sheet that no owed roll or effect touches."""
    who = sight.by_id(sight.seat.agent or "")
    return _abilities(sight, who) | {"mos": who.mos}


def _abilities(sight: Sight, who: Character) -> View:
    abilities = sight.rules.abilities
    names = abilities.every if abilities.monstrous in who.pools else abilities.every[:-1]
    return {
        "ratings": {name: who.ratings.get(name, 0) for name in names},
        "pools": {name: who.pools.get(name, 0) for name in names},
    }


def _sheet(sight: Sight, who: Character) -> View:
    owed, hidden = owed_by(sight, who), set() if sight.seat.directs else hidden_conditions(sight.rules)
    return {
        "id": who.id,
        "kind": who.kind,
        **_abilities(sight, who),
        "specialities": {name: list(each) for name, each in who.specialities.items()},
        "hit_threshold": base_threshold(sight, who).value,
        "modifiers": parts_view(sight, who.modifiers),
        "mind": mind_state(sight, who),
        "tracks": track_states(sight, who),
        "penalties": parts_view(sight, penalties(sight, who)),
        "cannot_act": incapacity(sight, who),
        "bleeding": who.wound == "seriously_wounded" and not who.stabilized,
        "hospital_minutes": who.hospital_minutes,
        "stunned_minutes": who.stunned_minutes,
        "pending": [each.kind for each in owed],
        "owed": [owed_view(sight, each) for each in owed],
        "armor": dict(who.armor),
        "weapons": list(who.weapons),
        "own_attacks": without_hidden(list(who.own_attacks), hidden),
        "monster": who.monster and without_hidden(monster_fields(who.monster), hidden),
        "trained": list(who.trained),
        "gear": list(who.gear),
        "stitches": who.stitches,
        "away": who.away,
        **({"year": year_of(sight, who)} if sight.rules.time_travel else {}),
        "contacts": {each.name: each.pool for each in assets_of(sight, who, "contact")},
        "covers": {each.name: each.pool for each in assets_of(sight, who, "cover")},
    }


def _agent_sheet(sight: Sight, who: Character) -> View:
    return {
        "player": who.player,
        "details": {key: who.details.get(key, "") for key in sight.rules.build.details},
        "sources": dict(who.sources),
        "mos": who.mos,
        "mos_ready": has_mos(sight, who),
        "build_points": who.build_points,
        "disorders": disorders_view(sight, who),
    }


def _opponent_sheet(who: Character) -> View:
    return {
        "alias": who.alias,
        "group": who.group,
        "presence": who.presence,
        "own_hit_threshold": who.hit_threshold,
        "alertness": who.alertness,
        "stealth": who.stealth,
        "attack_bonus": who.attack_bonus,
        "damage_bonus": who.damage_bonus,
        "attack_pattern": list(who.attack_pattern),
    }


def owed_view(sight: Sight, owed: Owed) -> View:
    """`command` answers it, with its `id` in `answers`. `difficulty` is before penalties."""
    who = sight.by_id(owed.who)
    view: View = {
        "id": owed.id,
        "who": sight.name(who),
        "kind": owed.kind,
        "label": owed.label,
        "command": owed.command,
        "ability": owed.ability,
        "open": owed.open,
    }
    if sight.seat.directs or owed.open:
        difficulty = (
            depth_below_zero(who, sight.rules.roles.health) if owed.kind == "consciousness" else owed.difficulty
        )
        stakes = {"difficulty": difficulty, "loss": owed.loss, "toll": owed.stakes.get("toll")}
        view |= {key: value for key, value in stakes.items() if value is not None}
    return view
