"""Help on someone else's roll: cooperation, piggybacking and Teamwork, named by the Director or offered from a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from stakeout.rules.condition.bowl import can_give_teamwork, give_teamwork
from stakeout.rules.condition.fitness import actor, first_roll, incapacity
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import pay, require_points
from stakeout.rules.condition.whereabouts import apart, require_together
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Fields, Line, Name, Points, command
from stakeout.rules.kernel.moments import agent_goes_away, character_leaves, scene_ends
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Copyable, Record

CARRYING = "carrying"
HelpKind = Literal["assist", "piggyback", "teamwork"]


class Offer(Record, stored_as="offer"):
    """It is paid for when `target` next rolls the ability. Teamwork may name none, and then fits any roll."""

    who: str
    target: str
    kind: HelpKind
    ability: str = ""
    spend: int = 0
    how: str = ""


class Assist(Fields):
    who: Name
    spend: Points = 0


class Helpers(Copyable):
    """Those whom the Director names in the command itself."""

    piggyback: Sequence[str] = ()
    assist: Assist | None = None
    teamwork: Sequence[str] = ()


@dataclass(slots=True)
class Help:
    modifiers: list[Part] = field(default_factory=list)
    bonuses: list[Part] = field(default_factory=list)


def offers_to(sight: Sight, who: Character, ability: str, attack: bool = False) -> list[Offer]:
    """The offers that would be taken up if this character rolled now."""
    return [
        offer
        for offer in sight.all(Offer)
        if offer.target == who.id
        and offer.ability in ("", ability)
        and (offer.kind == "teamwork" or not attack)
        and _can_honor(sight, offer)
    ]


def followers(sight: Sight, who: Character, ability: str, helpers: Helpers) -> set[str]:
    """The ids of those who would piggyback on this roll, and so share its result."""
    offered = {offer.who for offer in offers_to(sight, who, ability) if offer.kind == "piggyback"}
    return offered | {each.id for each in sight.characters(helpers.piggyback)}


def _can_honor(sight: Sight, offer: Offer) -> bool:
    helper = sight.by_id(offer.who)
    if incapacity(sight, helper) or first_roll(sight, helper) or apart(sight, helper, sight.by_id(offer.target)):
        return False
    if offer.kind == "teamwork":
        return can_give_teamwork(sight, helper)
    return offer.spend <= can_spend(sight, helper, offer.ability)


def gather_help(
    play: Play, who: Character, ability: str, helpers: Helpers, attack: bool = False, *, sure: bool = False
) -> Help:
    """Take every helper's payment, and say what the roll gains or suffers. A `sure` success needs no bonus."""
    named: list[tuple[HelpKind, Character, int]] = [
        ("piggyback", each, 0) for each in play.characters(helpers.piggyback)
    ]
    named += [("teamwork", actor(play, each.name), 0) for each in play.characters(helpers.teamwork)]
    if helpers.assist:
        named.append(("assist", actor(play, helpers.assist.who), helpers.assist.spend))
    require(all(helper.id != who.id for _, helper, _ in named), "Nobody helps with their own roll.")
    named = [each for each in named if not sure or each[0] == "piggyback"]
    for offer in [] if play.secret else offers_to(play, who, ability, attack):
        if sure and offer.kind != "piggyback":
            continue
        play.remove(offer)
        if not any(kind == offer.kind and helper.id == offer.who for kind, helper, _ in named):
            named.append((offer.kind, play.by_id(offer.who), offer.spend))
    tests, help_given = play.rules.tests, Help()
    for kind, helper, spend in named:
        name = helper.name if helper.is_agent else "an ally"
        if kind == "teamwork":
            help_given.bonuses.append(give_teamwork(play, helper))
        elif kind == "assist":
            pay(play, helper, ability, spend)
            help_given.bonuses.append(Part(f"help from {name}", max(0, spend - tests.cooperation_loss)))
        elif can_spend(play, helper, ability) >= tests.piggyback_cost:
            pay(play, helper, ability, tests.piggyback_cost)
            heard = sheet_readers(helper)
            play.tell(
                "piggybacked", who=helper, target=who, ability=ability, points=tests.piggyback_cost, audience=heard
            )
        else:
            help_given.modifiers.append(
                Part(f"carrying {name}", tests.piggyback_penalty, not helper.in_play, key=CARRYING)
            )
    return help_given


class OfferHelp(About):
    target: Name
    kind: HelpKind = "assist"
    ability: Name | None = None
    spend: Points = 0
    how: Line = ""


@command("help.offer", players="who target kind ability spend how")
def offer_help(play: Play, order: OfferHelp) -> None:
    """Offer to assist, to piggyback, or to give Teamwork on a friend's next roll. It is paid for when they roll."""
    who, friend = actor(play, order.who), play.agent(order.target)
    require(who.id != friend.id, "Nobody helps with their own roll.")
    require_together(play, who, friend)
    ability = play.general_ability(order.ability) if order.ability else ""
    if order.kind == "teamwork":
        give_teamwork(Play.rehearsal(play), who)
    else:
        require(ability, "Say which ability the help is for.", "invalid")
    if order.kind == "assist":
        loss = play.rules.tests.cooperation_loss
        require(
            order.spend > loss, f"An assistant adds their spend less {loss}, so spend {loss + 1} or more.", "invalid"
        )
        require_points(play, who, ability, order.spend)
    spend = order.spend if order.kind == "assist" else 0
    play.remove(
        *(each for each in play.all(Offer) if (each.who, each.target, each.kind) == (who.id, friend.id, order.kind))
    )
    play.put(Offer(play.new_id("offer"), who.id, friend.id, order.kind, ability, spend, order.how))
    play.tell("help_offered", who=who, target=friend, sort=order.kind, ability=ability, spend=spend, how=order.how)


class WithdrawHelp(About):
    target: Name | None = None


@command("help.withdraw", players="who target")
def withdraw_help(play: Play, order: WithdrawHelp) -> None:
    """Take back one's offers of help, to one friend or to all."""
    who = play.character(order.who)
    friend = play.character(order.target).id if order.target else None
    offers = [offer for offer in play.all(Offer) if offer.who == who.id and friend in (None, offer.target)]
    require(offers, f"{play.name(who)} has no such offer standing.")
    play.remove(*offers)
    play.tell("help_withdrawn", who=who)


@scene_ends
def _offers_lapse(play: Play) -> None:
    play.remove(*play.all(Offer))


@agent_goes_away
@character_leaves
def _offers_leave(play: Play, who: Character) -> None:
    play.remove(*(offer for offer in play.all(Offer) if who.id in (offer.who, offer.target)))
