"""A guest is invited, proposes an agent, and has it accepted or sent back."""

from typing import Any

from stakeout.rules.characters.invitations import Invitation, find_invitation
from stakeout.rules.characters.roster import MOST_AGENTS, AddAgent, enlist
from stakeout.rules.characters.sheet_fields import AgentFields, by_ability
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Line, Name, command
from stakeout.rules.kernel.names import listed, require_unused, spoken
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight

PROPOSED_FIELDS = (
    "name",
    "player",
    "ratings",
    "specialities",
    "details",
    "mos",
    "weapons",
    "gear",
    "notes",
    "standard_issue",
)


class InviteGuest(Command):
    name: Name


@command("guest.invite")
def invite_guest(play: Play, order: InviteGuest) -> Invitation:
    """Invite a player, by `name`, to build their own agent. `seat.invite` with the role `guest` gives their link."""
    guests = [each.name for each in play.all(Invitation)]
    require(len(guests) + len(play.agents()) < MOST_AGENTS, f"A campaign holds {MOST_AGENTS} agents and guests.")
    require_unused(order.name, guests)
    guest = play.put(Invitation(play.new_id("agent"), order.name))
    play.tell("guest_invited", guest=guest)
    return guest


def sheet_as_fields(agent: Character) -> dict[str, Any]:
    """What a guest decides of an agent, as the fields of `agent.add`."""
    return {
        "name": agent.name,
        "player": agent.player,
        "ratings": {name: rating for name, rating in agent.ratings.items() if rating},
        "specialities": {name: list(each) for name, each in agent.specialities.items()},
        "details": dict(agent.details),
        "mos": agent.mos,
        "weapons": list(agent.weapons),
        "gear": list(agent.gear),
        "notes": agent.notes,
    }


class ProposeAgent(AddAgent):
    guest: Name | None = None


@command("agent.propose", players=" ".join(PROPOSED_FIELDS), roles=("guest",))
def propose_agent(play: Play, order: ProposeAgent) -> None:
    """A guest offers an agent for the Director to accept, in place of any earlier. The Director names the `guest`."""
    strays = order.model_fields_set - {*PROPOSED_FIELDS, "guest", *Command.model_fields}
    require(
        not strays, f"A proposal has no {listed(map(spoken, sorted(strays)))}. Add that on accepting it.", "invalid"
    )
    monstrous = play.rules.abilities.monstrous
    require(not by_ability(play, order.ratings).get(monstrous), f"A proposal has no {monstrous}. Add it on accepting.")
    listed_only = all(isinstance(each, str) for each in order.weapons)
    require(listed_only, "A proposal has only the game's weapons. Add others on accepting it.", "invalid")
    guest = find_invitation(play, order.guest) if order.guest else play.get(Invitation, play.seat.agent)
    if guest is None:
        raise Refusal("invalid", "Say which guest's proposal this is, or add the agent yourself.", field="guest")
    agent = enlist(Play.rehearsal(play), order.model_copy(update={"standard_issue": False}), guest.id)
    proposal = sheet_as_fields(agent.but(player=agent.player or guest.name))
    if order.standard_issue:
        play.section(play.rules.build.standard_issue, "standard issue")
        proposal["standard_issue"] = True
    play.update(guest, proposal=proposal, waiting=True, note="")
    play.tell("agent_proposed", guest=guest, name=agent.name, audience=(guest.id,))


def _with_proposal(play: Play, name: str) -> Invitation:
    guest = find_invitation(play, name)
    require(guest.proposal, f"{guest.name} has not proposed an agent yet.")
    return guest


def proposal_in_force(sight: Sight, guest: Invitation) -> dict[str, Any]:
    """The proposal without any ability or weapon that a house rule has removed since."""
    if not guest.proposal:
        return {}
    rules, fields = sight.rules, dict(guest.proposal)
    for field in ("ratings", "specialities"):
        fields[field] = {name: each for name, each in fields[field].items() if name in rules.abilities.every}
    fields["weapons"] = [name for name in fields["weapons"] if name in rules.combat.weapons]
    return fields | {"mos": fields["mos"] if fields["mos"] in rules.abilities.every else ""}


class AcceptGuest(AgentFields):
    who: Name
    name: Name | None = None
    standard_issue: bool = False


@command("guest.accept")
def accept_guest(play: Play, order: AcceptGuest) -> Character:
    """Add the agent that the guest `who` proposed, with any fields given changed. Their link becomes a player's."""
    guest = _with_proposal(play, order.who)
    fields = proposal_in_force(play, guest)
    for name, value in order.model_dump(exclude_unset=True, exclude_none=True).items():
        if name in ("ratings", "specialities"):
            fields[name] = fields[name] | {play.ability(ability): each for ability, each in value.items()}
        elif name == "details":
            fields[name] = fields[name] | value
        elif name != "who" and name not in Command.model_fields:
            fields[name] = value
    play.remove(guest)
    return enlist(play, AddAgent.model_validate({"do": "agent.add", **fields}), reserved_id=guest.id)


class SendBack(About):
    note: Line = ""


@command("guest.send_back")
def send_back(play: Play, order: SendBack) -> None:
    """Ask the guest `who` to change their agent, with a `note` saying how."""
    guest = _with_proposal(play, order.who)
    play.update(guest, waiting=False, note=order.note)
    play.tell("proposal_sent_back", guest=guest, name=guest.proposal["name"], audience=(guest.id,))


@command("guest.dismiss")
def dismiss_guest(play: Play, order: About) -> None:
    """Withdraw an invitation. The guest's link stops working."""
    guest = find_invitation(play, order.who)
    play.remove(guest)
    play.tell("guest_dismissed", guest=guest)
