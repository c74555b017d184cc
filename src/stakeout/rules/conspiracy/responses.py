"""Firing a response, and rewriting the Vampyramid. Players hear of none of it."""

from dataclasses import dataclass, replace

from stakeout.rules.condition.assets import assets_of
from stakeout.rules.conspiracy.conspyramid import Level, Node, Place, conspiracy_rules, find_node, node_id
from stakeout.rules.conspiracy.vampyramid import VAMPYRAMID, Firing, Response, Vampyramid, find_response, tiers_of
from stakeout.rules.kernel.command import Command, Line, Name, OptionalName, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight

MOST_IN_A_TIER = 12


@dataclass(frozen=True, slots=True)
class Target:
    """Something on the tracking sheet. It goes by its `name`, and by the `note` that the sheet has for it."""

    id: str
    name: str
    agent: str = ""
    source: str = ""
    note: str = ""


def targets(sight: Sight) -> list[Target]:
    """Each agent, then that agent's Sources of Stability, contacts and covers."""
    found = []
    for agent in sight.agents():
        found.append(Target(agent.id, agent.name, agent.name))
        for source in conspiracy_rules(sight).sources:
            name = f"{agent.name}'s {source.capitalize()}"
            found.append(Target(agent.id, name, agent.name, source, agent.details.get(source, "")))
        for asset in (*assets_of(sight, agent, "contact"), *assets_of(sight, agent, "cover")):
            found.append(Target(asset.id, f"{agent.name}'s {asset.kind} {asset.name}", agent.name, note=asset.name))
    return found


def _find_target(play: Play, name: str) -> Target:
    on_sheet = targets(play)
    opponents = [each for each in play.known() if not each.is_agent]
    names = [(each.name, each) for each in on_sheet] + [(each.note, each) for each in on_sheet if each.note]
    names += [(label, Target(each.id, each.name)) for each in opponents for label in (each.name, each.alias) if label]
    return find(name, names, "target")


def keep_tiers(play: Play, tiers: list[list[Response]]) -> Vampyramid:
    require(max(map(len, tiers)) <= MOST_IN_A_TIER, f"A tier holds {MOST_IN_A_TIER} responses.")
    return play.put(Vampyramid(VAMPYRAMID, tuple(map(tuple, tiers))))


def _without(play: Play, response: Response | None = None) -> list[list[Response]]:
    return [[each for each in row if each != response] for row in tiers_of(play)]


class AboutResponse(Command):
    name: Name


class Fire(AboutResponse):
    target: Line = ""
    node: OptionalName = ""
    notes: Line = ""
    avenges: Name | None = None


@command("response.fire")
def fire(play: Play, order: Fire) -> Vampyramid:
    """Use any response, by a `node`, on a `target`: a character, a contact, a cover, or such as "Mara's Solace".

    It answers the prompt left by the node that it `avenges`, or else the first that is waiting.
    """
    response = find_response(play, order.name)
    target = _find_target(play, order.target) if order.target else Target("", "")
    node, when = node_id(play, order.node) or response.node, (play.campaign.session, play.campaign.operation)
    play.put(Firing(play.new_id("firing"), response.id, *when, target.id, target.source, node, order.notes))
    for answered in [find_node(play, order.avenges)] if order.avenges else unavenged(play)[:1]:
        play.update(answered, unavenged=False)
    facts = {"response": response.name, "against": target.name, "by": play.state.name_of(node), "notes": order.notes}
    play.tell("response_fired", audience=NOBODY, roll=None, **facts)
    return keep_tiers(play, _without(play))


def unavenged(sight: Sight) -> list[Node]:
    return [node for node in sight.all(Node) if node.unavenged]


class Waive(Command):
    node: Name


@command("response.waive")
def waive(play: Play, order: Waive) -> None:
    """Let the loss of a `node` go unanswered."""
    node = find_node(play, order.node)
    require(node.unavenged, f"No response is waiting for {node.name}.")
    play.update(node, unavenged=False)
    play.tell("response_waived", node=node, audience=NOBODY)


def _forget(play: Play, response: Response) -> None:
    play.remove(*(firing for firing in play.all(Firing) if firing.response == response.id))


@command("response.reset")
def reset(play: Play, order: AboutResponse) -> Vampyramid:
    """Mark a response as never used."""
    response = find_response(play, order.name)
    _forget(play, response)
    play.tell("response_changed", response=response.name, how="is unused again", audience=NOBODY)
    return keep_tiers(play, _without(play))


class ResponseFields(AboutResponse):
    meaning: Line = ""
    creature: OptionalName = ""
    node: OptionalName = ""
    place: Place | None = None


class AddResponse(ResponseFields):
    tier: Level


@command("response.add")
def add_response(play: Play, order: AddResponse) -> Vampyramid:
    """Add a response of your own to a `tier`."""
    tiers = _without(play)
    require_unused(order.name, (each.name for row in tiers for each in row))
    response = Response(play.new_id("response"), order.name, order.meaning, order.creature, node_id(play, order.node))
    row = tiers[order.tier - 1]
    row.insert(order.place - 1 if order.place else len(row), response)
    play.tell("response_changed", response=response.name, how="joins the Vampyramid", audience=NOBODY)
    return keep_tiers(play, tiers)


class EditResponse(ResponseFields):
    rename: Name | None = None
    tier: Level | None = None


@command("response.edit")
def edit_response(play: Play, order: EditResponse) -> Vampyramid:
    """Change the fields given: `rename` a response, tie it to a `node`, or move it to a `tier` and a `place` in it."""
    old = find_response(play, order.name)
    tier, place = next((n, row.index(old)) for n, row in enumerate(tiers_of(play), 1) if old in row)
    tiers = _without(play, old)
    require_unused(order.rename or old.name, (each.name for row in tiers for each in row))
    texts = {field: getattr(order, field) for field in ("meaning", "creature") if order.given(field)}
    node = node_id(play, order.node) if order.given("node") else old.node
    row = tiers[(order.tier or tier) - 1]
    place = order.place - 1 if order.place else place if order.tier in (None, tier) else len(row)
    row.insert(place, replace(old, name=order.rename or old.name, node=node, **texts))
    play.tell("response_changed", response=order.rename or old.name, how="is revised", audience=NOBODY)
    return keep_tiers(play, tiers)


class Swap(AboutResponse):
    other: Name


@command("response.swap")
def swap_responses(play: Play, order: Swap) -> Vampyramid:
    """Have a response change places with an `other`, which keeps the pyramid's shape."""
    one, other = find_response(play, order.name), find_response(play, order.other)
    play.tell("response_changed", response=one.name, how=f"changes places with {other.name}", audience=NOBODY)
    return keep_tiers(play, [[{one: other, other: one}.get(each, each) for each in row] for row in tiers_of(play)])


@command("response.remove")
def remove_response(play: Play, order: AboutResponse) -> Vampyramid:
    """Take a response out of the Vampyramid."""
    response = find_response(play, order.name)
    _forget(play, response)
    play.tell("response_changed", response=response.name, how="leaves the Vampyramid", audience=NOBODY)
    return keep_tiers(play, _without(play, response))
