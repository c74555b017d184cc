"""The bowl, everyone's Stitches, and what they could buy at this moment."""

from stakeout.rules.condition.bowl import can_give_teamwork, in_bowl
from stakeout.rules.condition.fitness import incapacity, is_alive
from stakeout.rules.condition.whereabouts import apart, attending
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.owed import owed_by
from stakeout.rules.kernel.roll import Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.timewatch.after_the_die import Opening, can_boost, can_take_teamwork, reducible
from stakeout.rules.timewatch.stitches import stitch_can_refresh, why_no_award
from stakeout.views import View
from stakeout.views.core.table import section
from stakeout.views.rolls.roll import attempt_view, injuries_seen, name_then, roll_view


def bowl_view(sight: Sight) -> View | None:
    rules = sight.rules.stitches
    if rules is None:
        return None
    held = {agent.name: agent.stitches for agent in attending(sight)}
    return {"bowl": in_bowl(sight), "limit": rules.limit, "held": held}


@section("stitches")
def stitches_view(sight: Sight) -> View | None:
    bowl = bowl_view(sight)
    return bowl and bowl | {"openings": openings_view(sight)}


def _roll_of(sight: Sight, opening: Opening) -> Roll | None:
    return sight.past.roll(opening.roll)


def openings_view(sight: Sight) -> list[View]:
    """What Stitches could still change. The `id` goes in `answers`, and `reduce` is the most that can be taken off."""
    views = []
    for opening in sight.all(Opening):
        if roll := _roll_of(sight, opening):
            own = opening.about == "roll"
            uses = {
                "teamwork": own and can_take_teamwork(roll, opening.who),
                "boost": own and can_boost(roll),
                "reduce": 0 if own else reducible(roll, sight.by_id(opening.who)),
            }
            if any(uses.values()):
                heard = {"roll": roll_view(sight, roll)} if roll.audience or sight.seat.directs else {}
                views.append({"id": opening.id, "who": sight.by_id(opening.who).name, **heard, **uses})
    return views


def uses_view(sight: Sight) -> View:
    """The uses after a die that this seat's agents can afford and that could make a difference, latest first."""
    spenders = [agent for agent in sight.agents() if agent.stitches and sight.plays(agent)]
    helpers = [
        agent for agent in spenders if can_give_teamwork(sight, agent) and not (agent.away or incapacity(sight, agent))
    ]
    wounds: dict[str, View] = {}
    hits, misses = [], []
    for opening in reversed(list(sight.all(Opening))) if spenders else ():
        who = sight.by_id(opening.who)
        pays = who.stitches and sight.plays(who)
        friends = (
            [each.name for each in helpers if each is not who and not apart(sight, each, who)]
            if opening.about == "roll"
            else []
        )
        roll = _roll_of(sight, opening) if pays or friends else None
        if roll is None:
            continue
        about = {"id": opening.id, "who": who.name}
        if opening.about == "wound" and reducible(roll, who):
            wounds.setdefault(who.id, about | _wound(roll, who))
        if opening.about == "roll" and pays and can_boost(roll):
            hits += [about | hit for hit in _hits(sight, roll, who)]
        if friends and (miss := _miss(sight, roll, who)):
            misses.append(about | miss | {"helpers": friends})
    return {"wounds": list(wounds.values()), "hits": hits, "misses": misses}


def _wound(roll: Roll, who: Character) -> View:
    lost = reducible(roll, who)
    softened = (
        who.but(pools={who.health_ability: who.health + count}) for count in range(1, min(lost, who.stitches) + 1)
    )
    choices = [{"count": it.health - who.health, "health": it.health, "wound": it.wound} for it in softened]
    return {"lost": lost, "wound": who.wound, "choices": choices}


def _seen_to_be_down(sight: Sight, character_id: str) -> bool:
    who = sight.by_id(character_id)
    return sight.knows_of(who) and (who.retired or who.wound in ("dead", "out"))


def _hits(sight: Sight, roll: Roll, who: Character) -> list[View]:
    """Each victim who is still up. One hit by the rest of a burst has a `victim`, to name in the command."""
    return [
        {"target": name_then(sight, roll.masks, injury.target), "rolled": injury.rolled, "most": who.stitches}
        | ({} if injury.target == roll.target else {"victim": sight.name(sight.by_id(injury.target))})
        for injury in injuries_seen(sight, roll)
        if not _seen_to_be_down(sight, injury.target)
        and (injury.target == roll.target or sight.knows_of(sight.by_id(injury.target)))
    ]


def _miss(sight: Sight, roll: Roll, who: Character) -> View | None:
    """It goes by what the seat knows of the roll, so that against a secret Difficulty every failure is offered."""
    rules = sight.rules.stitches
    if rules is None or not can_take_teamwork(roll, who.id):
        return None
    seen = attempt_view(sight, roll, next(each for each in roll.attempts if each.who == who.id))
    if seen.get("success") or seen.get("margin", 0) + rules.teamwork_bonus < 0:
        return None
    label = roll.label.partition(":")[0]
    if roll.kind == "attack":
        if _seen_to_be_down(sight, roll.target):
            return None
        label = f"attack on {name_then(sight, roll.masks, roll.target)}"
    return {"label": label, "total": seen["total"], "enough": "margin" in seen, "failed": "success" in seen}


def refreshes_view(sight: Sight, who: Character) -> list[View]:
    """The pools that one of this agent's Stitches could raise: any that is called for first, and then the emptiest."""
    rules = sight.rules.stitches
    if rules is None or not who.stitches or not is_alive(sight, who):
        return []
    called = {owed.ability for owed in owed_by(sight, who)}
    pools = [
        {
            "ability": ability,
            "pool": who.pool(ability),
            "rating": rating,
            "gain": min(rules.refresh_points, rating - who.pool(ability)),
            "low": who.pool(ability) * 2 <= rating,
            "called": ability in called,
        }
        for ability, rating in who.ratings.items()
        if who.pool(ability) < rating and stitch_can_refresh(sight, ability)
    ]
    return sorted(pools, key=lambda each: (not each["called"], each["pool"] / each["rating"], each["ability"]))


def hands_view(sight: Sight) -> list[View]:
    """Each agent's Stitches, why this seat cannot award them one, and what this seat could spend of them."""
    return [
        {
            "name": agent.name,
            "stitches": agent.stitches,
            "own": agent.id == sight.seat.agent,
            "no_award": why_no_award(sight, agent),
            "refreshes": refreshes_view(sight, agent) if sight.plays(agent) else [],
            "can_help": sight.plays(agent) and can_give_teamwork(sight, agent) and not incapacity(sight, agent),
        }
        for agent in sight.agents()
    ]
