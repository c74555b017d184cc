"""What the core screens need beyond `table.show`: who is looking, and what a character could spend on a roll."""

from collections.abc import Sequence

from stakeout.rules.characters.stage import person
from stakeout.rules.condition.fitness import COME_FIRST, first_roll, incapacity, penalties
from stakeout.rules.condition.mind import mind_state, track_states
from stakeout.rules.condition.pools import can_spend, pool_for
from stakeout.rules.condition.whereabouts import apart, every_agent
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.owed import Owed, owed_at_seat, owed_by
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import has_mos, prepare_attempt
from stakeout.rules.testing.help import offers_to
from stakeout.rules.testing.spends import is_fading, spotlight
from stakeout.rulesets.wording import capital
from stakeout.views import View
from stakeout.views.characters.sheets import glimpse, owed_view
from stakeout.views.core.remembering import remembered
from stakeout.views.rolls.roll import parts_view, roll_view
from stakeout.views.timewatch.years import year_tag


@remembered
def _own_name(sight: Sight) -> str | None:
    agent = sight.get(Character, sight.seat.agent)
    return agent.name if agent else None


@remembered
def seat_view(sight: Sight) -> View:
    seat, words = sight.seat, sight.rules.words
    titles = {"director": words.director, "display": "Shared display"}
    return {
        "role": seat.role,
        "agent": seat.agent,
        "title": _own_name(sight) or titles.get(seat.role, "Guest"),
        "real_dice": seat.real_dice,
        "game": sight.campaign.game,
        "game_name": words.title,
        "look": sight.rules.look.model_dump(),
        "has": {part: getattr(sight.rules, part) is not None for part in ("stitches", "time_travel")},
        "general": sight.rules.abilities.all_general,
        "vitals": sight.rules.vitals,
        "roles": sight.rules.roles.model_dump(),
        "wording": sight.rules.wording,
        "campaign": sight.campaign.name,
        "words": {"Director": words.director, "operation": words.operation, "Operation": capital(words.operation)},
    }


@remembered
def vitals_view(sight: Sight, character_id: str) -> View:
    """How a character is holding up. Of an opponent, players get only the glimpse."""
    who = sight.by_id(character_id)
    view = glimpse(sight, who)
    if who.is_agent or sight.seat.directs:
        view |= {
            "id": who.id,
            "player": who.player,
            "gauges": [_pool(who, ability) for ability in sight.rules.vitals],
            "mind": mind_state(sight, who),
            "tracks": track_states(sight, who),
            "penalties": parts_view(sight, penalties(sight, who)),
            "bleeding": who.wound == "seriously_wounded" and not who.stabilized,
            "away": who.away,
            "elsewhen": year_tag(sight, who),
            "in_hospital": who.hospital_minutes is not None,
        }
    if who.is_agent:
        view["portrait"] = person(sight, who).portrait
    elif sight.seat.directs:
        view |= {"alias": who.alias, "group": who.group, "presence": who.presence, "kind": who.kind}
    return view


@remembered
def team_vitals_view(sight: Sight) -> list[View]:
    return [vitals_view(sight, agent.id) for agent in sight.agents()]


def _pool(who: Character, ability: str) -> View:
    return {"ability": ability, "pool": who.pool(ability), "rating": who.rating(ability)}


def modifiers_ahead(sight: Sight, who: Character, ability: str) -> Sequence[Part]:
    """All that the next test of this ability will add to its Difficulty, found by preparing one."""
    try:
        return prepare_attempt(Play.rehearsal(sight), who, ability, 0, None).modifiers
    except Refusal:
        return penalties(sight, who)


def _timecraft(sight: Sight, who: Character) -> View | None:
    """What a second die would cost, if this character could buy one."""
    rules = sight.rules.time_travel
    if not (rules and rules.craft_ability) or who.wound != "unhurt" or who.pool(rules.craft_ability) < rules.craft_cost:
        return None
    return {**_pool(who, rules.craft_ability), "cost": rules.craft_cost, "fading": is_fading(sight, who)}


def ability_view(sight: Sight, name: str, ability_name: str) -> View:
    """What bears on a test or a spend that one of this seat's own characters is about to make."""
    who, ability = sight.character(name), sight.ability(ability_name)
    require(sight.plays(who), "A player acts only for their own agent.", "forbidden")
    investigative = sight.is_investigative(ability)
    calls = [owed for owed in owed_by(sight, who, "test") if owed.ability == ability]
    return {
        **_pool(who, pool_for(sight, who, ability)),
        "ability": ability,
        "paid_from": pool_for(sight, who, ability),
        "timecraft": _timecraft(sight, who),
        "who": who.name,
        "agent": who.is_agent,
        "most": can_spend(sight, who, ability),
        "investigative": investigative,
        "fading": investigative and is_fading(sight, who),
        "cannot_act": incapacity(sight, who),
        "first": (first := first_roll(sight, who)) and {"id": first.id, "label": first.label},
        "penalties": parts_view(sight, penalties(sight, who)),
        "harder": parts_view(sight, modifiers_ahead(sight, who, ability)),
        "helpers": [
            {"who": sight.name(sight.by_id(offer.who)), "kind": offer.kind} for offer in offers_to(sight, who, ability)
        ],
        "mos": has_mos(sight, who) and who.mos == ability,
        "specialities": list(who.specialities.get(ability, ())),
        "call": owed_view(sight, calls[0]) if calls else None,
    }


def owed_cards_view(sight: Sight) -> list[View]:
    """The rolls that this seat can answer, each with what may be spent on it."""
    cards = [owed_view(sight, it) for it in sorted(owed_at_seat(sight), key=lambda it: it.kind not in COME_FIRST)]
    abilities = sight.rules.abilities.every
    return [(ability_view(sight, c["who"], c["ability"]) if c["ability"] in abilities else {}) | c for c in cards]


def friends_calls_view(sight: Sight) -> list[View]:
    """The tests that other agents have been asked for, without their stakes. A player can help with each."""
    if not any(sight.all(Owed)):
        return []
    own = sight.get(Character, sight.seat.agent)
    return [
        {"who": agent.name, "ability": owed.ability}
        for agent in sight.agents()
        if agent.id != sight.seat.agent and not (own and apart(sight, own, agent))
        for owed in owed_by(sight, agent, "test")
        if owed.ability not in sight.rules.at_stake
    ]


def clue_finders_view(sight: Sight) -> dict[str, list[str]]:
    """For each Investigative ability, the agents who would get a clue that nobody looked for."""
    abilities, team = sight.rules.abilities.all_investigative, every_agent(sight)
    return {ability: [agent.name for agent in spotlight(sight, ability, team)] for ability in abilities}


def amendable_view(sight: Sight, roll_id: str) -> View | None:
    """A roll as it now stands, for the Director to correct."""
    roll = sight.past.roll(roll_id) if sight.seat.directs else None
    return roll_view(sight, roll) | {"loss_at_stake": roll.stakes.get("loss")} if roll else None
