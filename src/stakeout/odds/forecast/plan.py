"""What to forecast, and the state from which each of its fights begins."""

from itertools import cycle, islice
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from stakeout.rules.characters.files import file_on
from stakeout.rules.characters.roster import make_whole
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.characters.traits import weaknesses_of
from stakeout.rules.combat.encounters import Encounter, find_encounter, opponents_in
from stakeout.rules.combat.fight import stance_of
from stakeout.rules.condition.damage import harm_key
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.campaign import Campaign
from stakeout.rules.kernel.character import Character, Weakness
from stakeout.rules.kernel.command import Fields, Name, Names
from stakeout.rules.kernel.effects import CONDITION, Effect
from stakeout.rules.kernel.faults import refusal_for
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import EMPTY, Record, State
from stakeout.rulesets.steps import every_step

MOST_MOOKS, MOST_FIGHTS, MOST_SPEND = 50, 100_000, 10
LEAST_STRENGTH, MOST_STRENGTH = 10, 400
Skill = Literal["plain", "practiced", "expert"]
Spend = Annotated[int, Field(ge=0, le=MOST_SPEND)]

SETTING = ("mode", "house_rules", "game_file", "darkness")
"""What a forecast takes from the campaign."""


class Plan(Fields):
    """`agents` are all the living unless named, and `mooks` as many as the encounter has unless given.

    `strength` is the percentage of their Health and Aberrance that the other opponents have. The agents carry the
    `bane` that they have, or have been told of if they are more than plain; or none; or the best, known or not.
    """

    encounter: Name
    agents: Names = []
    mooks: Annotated[int, Field(ge=0, le=MOST_MOOKS)] | None = None
    strength: Annotated[int, Field(ge=LEAST_STRENGTH, le=MOST_STRENGTH)] = 100
    rested: bool = False
    tactics: Skill = "plain"
    bane: Literal["known", "none", "best"] = "known"
    powers: bool = True
    mooks_break: bool = False
    spend: Spend = 2
    opponent_spend: Spend = 1
    fights: Annotated[int, Field(ge=10, le=MOST_FIGHTS)] = 1000
    seed: Annotated[int, Field(ge=0, lt=2**53)] = 1


def read_plan(fields: object) -> Plan:
    try:
        return Plan.model_validate(fields)
    except ValidationError as error:
        raise refusal_for(error) from None


def mooks_in(sight: Sight, encounter: Encounter) -> list[Character]:
    return [who for who in opponents_in(sight, encounter) if who.kind == "mook"]


def leaders_in(sight: Sight, encounter: Encounter) -> list[Character]:
    return [who for who in opponents_in(sight, encounter) if who.kind != "mook"]


def at_strength(sight: Sight, who: Character, strength: int) -> dict[str, int]:
    """The ratings that a change of strength changes."""
    scaled = (each for each in (sight.rules.roles.health, sight.rules.abilities.monstrous) if who.rating(each))
    return {each: min(max(round(who.rating(each) * strength / 100), 1), 999) for each in scaled}


def carried_banes(who: Character) -> list[Weakness]:
    """Those that a weapon can count as. One that goes on, such as sunlight, is not among them."""
    return [each for each in weaknesses_of(who) if each.kind == "bane" and not each.ongoing]


def _bane_against(sight: Sight, foes: list[Character], plan: Plan) -> str:
    """The one that the agents would bring for this fight, if any."""
    if plan.bane == "none" or (plan.bane == "known" and plan.tactics == "plain"):
        return ""
    worth: dict[str, tuple[int, int]] = {}
    for who in sorted(foes, key=lambda who: who.rating(who.health_ability)):
        told = {harm_key(line.about) for line in file_on(sight, who)}
        for bane in carried_banes(who):
            # A stake has steps of its own, and is not what a bullet could be made of.
            key, is_a_material = harm_key(bane.name), all("harm" in step for step in bane.does)
            if who.monster and (plan.bane == "best" or (key in told and is_a_material)):
                worth[bane.name] = (who.rating(who.health_ability), who.monster.banes.get(key, 0))
    return max(worth, key=worth.__getitem__, default="")


def lineup(sight: Sight, plan: Plan) -> State:
    """A campaign that holds only the encounter and those who fight in it, with the opponents as good as new."""
    encounter = find_encounter(sight, plan.encounter)
    agents = [sight.agent(name) for name in plan.agents] or [who for who in attending(sight) if is_alive(sight, who)]
    require(agents, "A forecast needs at least one agent.")
    opponents = _with_mooks(sight, encounter, plan.mooks)
    require(opponents, f"{encounter.name} would have no opponents. Keep at least one.")

    campaign = sight.campaign
    hidden = tuple(who.id for who, model in opponents if model.id in encounter.hidden)
    records: list[Record] = [
        Campaign(campaign.id, campaign.game, "").but(**{name: getattr(campaign, name) for name in SETTING}),
        encounter.but(opponents=tuple(who.id for who, _ in opponents), hidden=hidden),
    ]
    records += _summonable(sight, [*agents, *(who for who, _ in opponents)])
    bane = _bane_against(sight, [model for _, model in opponents], plan)
    for who, model in [*((agent, agent) for agent in agents), *opponents]:
        stance = stance_of(sight, model)
        if who.is_agent:
            stance = stance.but(bane={"known": stance.bane or bane, "best": bane or stance.bane, "none": ""}[plan.bane])
        elif who.kind != "mook":
            who = who.but(ratings=who.ratings | at_strength(sight, who, plan.strength))
        records += [
            who.but(spotlight=0),
            stance.but(id=who.id, range="", target="", attacks_made=0),
        ]
    lasting = (
        each
        for each in sight.all(Effect)
        if each.until in ("time", "scene", "operation", "removed") and not plan.rested
    )
    records += [
        each if each.kind == CONDITION else each.but(id=f"earlier.{each.id}")
        for each in lasting
        if any(each.holder == who.id for who in agents)
    ]
    copy = Play(EMPTY, lambda: 1)
    for record in records:
        copy.put(record)
    for who in list(copy.all(Character)):
        if not who.is_agent:
            copy.update(make_whole(copy, who), presence="in_play")
        elif plan.rested:
            make_whole(copy, who)
    return copy.state


def _summonable(sight: Sight, everyone: list[Character]) -> list[Record]:
    """The campaign's saved opponents, if anyone could summon one."""
    powers = (power for who in everyone if who.monster for power in who.monster.powers)
    summons = any("summon" in step for power in powers for step in every_step(power.does))
    return list(sight.all(SavedOpponent)) if summons else []


def _with_mooks(sight: Sight, encounter: Encounter, count: int | None) -> list[tuple[Character, Character]]:
    """Each opponent, and the one it is modeled on. Mooks leave from the end, and more are copies of each in turn."""
    mooks = mooks_in(sight, encounter)
    count = len(mooks) if count is None else count
    require(mooks or not count, f"{encounter.name} has no mook to make more of. Add one to it first.")
    left_out = {who.id for who in mooks[count:]}
    kept = [(who, who) for who in opponents_in(sight, encounter) if who.id not in left_out]
    models = islice(cycle(mooks), max(0, count - len(mooks)))
    return kept + [
        (model.but(id=f"extra{number}", name=f"Extra forecast mook {number}", alias=""), model)
        for number, model in enumerate(models, 1)
    ]
