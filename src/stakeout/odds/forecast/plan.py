"""What to forecast, and the state from which each of its fights begins."""

from itertools import cycle, islice
from typing import Annotated

from pydantic import Field, ValidationError

from stakeout.rules.characters.roster import make_whole
from stakeout.rules.combat.encounters import Encounter, find_encounter, opponents_in
from stakeout.rules.combat.fight import stance_of
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.campaign import Campaign
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Fields, Name, Names
from stakeout.rules.kernel.effects import CONDITION, Effect
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import EMPTY, Record, State

MOST_MOOKS, MOST_FIGHTS, MOST_SPEND = 50, 100_000, 10
Spend = Annotated[int, Field(ge=0, le=MOST_SPEND)]

SETTING = ("mode", "house_rules", "game_file", "darkness")
"""What a forecast takes from the campaign."""


class Plan(Fields):
    """`agents` are all the living unless named, and `mooks` as many as the encounter has unless given."""

    encounter: Name
    agents: Names = []
    mooks: Annotated[int, Field(ge=0, le=MOST_MOOKS)] | None = None
    rested: bool = False
    spend: Spend = 2
    opponent_spend: Spend = 1
    fights: Annotated[int, Field(ge=10, le=MOST_FIGHTS)] = 1000
    seed: Annotated[int, Field(ge=0, lt=2**53)] = 1


def read_plan(fields: object) -> Plan:
    try:
        return Plan.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal("invalid", f"In a forecast, {fault['loc'][0]!r} is wrong: {fault['msg']}.") from None


def mooks_in(sight: Sight, encounter: Encounter) -> list[Character]:
    return [who for who in opponents_in(sight, encounter) if who.kind == "mook"]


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
    for who, model in [*((agent, agent) for agent in agents), *opponents]:
        stance = stance_of(sight, model)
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
