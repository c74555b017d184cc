"""The whole table as a seat may see it. Each subject adds its section."""

from collections.abc import Callable
from typing import TypeVar, cast

from stakeout.rules.condition.whereabouts import attending
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, command
from stakeout.rules.kernel.house_rules import known_house_rules
from stakeout.rules.kernel.owed import owed_at_seat
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import Unjudged
from stakeout.rules.testing.challenges import Challenge
from stakeout.rules.testing.help import Offer
from stakeout.rules.testing.spends import spotlight
from stakeout.rules.time.refreshes import RefreshRequest
from stakeout.views import View
from stakeout.views.characters.sheets import owed_view, sheet_of

Section = Callable[[Sight], object]
S = TypeVar("S", bound=Section)
SECTIONS: Register[Section] = Register("section")


def section(key: str) -> Callable[[S], S]:
    """Register a part of `table.show`. One that comes to None is left out."""
    return cast(Callable[[S], S], SECTIONS.adds(key))


@command("table.show", query=True, players="")
def show_table(play: Play, order: Command) -> View:
    """All that this seat may see now."""
    return {key: shown for key, view in SECTIONS.items() if (shown := view(play)) is not None}


@section("campaign")
def campaign_view(sight: Sight) -> View:
    campaign = sight.campaign
    return {
        "name": campaign.name,
        "game": campaign.game,
        "mode": campaign.mode,
        "words": sight.rules.words.model_dump(),
        "house_rules": known_house_rules(sight),
        "minutes": campaign.minutes,
        "scene": campaign.scene,
        "session": campaign.session,
        "operation": campaign.operation,
        "darkness": campaign.darkness,
    }


@section("agents")
def agents_view(sight: Sight) -> list[View]:
    return [sheet_of(sight, agent.id) for agent in sight.agents()]


@section("opponents")
def opponents_view(sight: Sight) -> list[View]:
    return [sheet_of(sight, each.id) for each in sight.known() if not each.is_agent]


@section("owed")
def owed_rolls_view(sight: Sight) -> list[View]:
    return [owed_view(sight, owed) for owed in owed_at_seat(sight)]


@section("offers")
def offers_view(sight: Sight) -> list[View]:
    return [
        {
            "who": sight.name(sight.by_id(offer.who)),
            "target": sight.name(sight.by_id(offer.target)),
            "kind": offer.kind,
            "ability": offer.ability,
            "spend": offer.spend,
            "how": offer.how,
        }
        for offer in sight.all(Offer)
        if sight.seat.directs or sight.by_id(offer.who).is_agent
    ]


@section("challenges")
def challenges_view(sight: Sight) -> list[View]:
    return [
        {"name": each.name, "ability": each.ability, "progress": each.progress, "overcome": each.overcome}
        | ({"pool": each.pool, "difficulty": each.difficulty} if each.open or sight.seat.directs else {})
        for each in sight.all(Challenge)
    ]


@section("refresh_requests")
def refresh_requests_view(sight: Sight) -> list[View]:
    return [
        {
            "who": sight.by_id(each.who).name,
            "abilities": list(each.abilities),
            "preset": each.preset,
            "reason": each.reason,
        }
        for each in sight.all(RefreshRequest)
        if sight.plays(sight.by_id(each.who))
    ]


@section("unjudged")
def unjudged_view(sight: Sight) -> list[View]:
    """Tests that wait for the Director to give them a Difficulty, with `amend` and their `roll`."""
    return [
        {"roll": each.roll, "who": sight.by_id(each.who).name, "ability": each.ability, "total": each.total}
        | ({"gear": each.gear} if each.gear else {})
        | ({"reason": each.reason} if each.reason else {})
        | ({"flashback": True} if each.flashback else {})
        for each in sight.all(Unjudged)
        if sight.plays(sight.by_id(each.who))
    ]


@section("overlooked")
def overlooked_view(sight: Sight) -> list[str] | None:
    """The agents by how long ago they last rolled or spent, longest first."""
    return (
        [each.name for each in sorted(attending(sight), key=lambda each: each.spotlight)]
        if sight.seat.directs
        else None
    )


@section("retired")
def retired_view(sight: Sight) -> list[str] | None:
    return (
        [each.name for each in sight.all(Character) if each.retired and each.kind != "mook"]
        if sight.seat.directs
        else None
    )


class Spotlight(Command):
    ability: Name


@command("spotlight", query=True, players="ability")
def show_spotlight(play: Play, order: Spotlight) -> View:
    """Who gets a clue of this ability that nobody looked for."""
    return {"who": [agent.name for agent in spotlight(play, play.ability(order.ability))]}
