"""The casebook: what players have found and been given."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Literal

from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.events import TABLE, Audience
from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Finding(Record, stored_as="finding"):
    """A copy of a clue or a handout as it was given, so that editing the `original` tells players nothing."""

    kind: Literal["clue", "handout"]
    original: str
    name: str
    text: str
    image: str = ""
    ability: str = ""
    finder: str = ""
    audience: Audience = TABLE
    session: int = 1
    scene: int = 1

    @property
    def public_id(self) -> str:
        """Made from what its readers hold, since a count would tell them how much others have been given."""
        return sha256(ascii((self.kind, self.name, self.text, self.image)).encode()).hexdigest()[:16]


def readers(sight: Sight, names: str | Sequence[str]) -> Audience:
    """The agents named, or with none the whole table."""
    agents = [sight.agent(name) for name in ([names] if isinstance(names, str) else names)]
    return tuple(dict.fromkeys(agent.id for agent in agents)) or TABLE


def hand_over(play: Play, finding: Finding) -> Finding:
    given = play.put(finding.but(id=play.new_id("finding"), session=play.campaign.session, scene=play.campaign.scene))
    to = [] if given.audience == TABLE else [play.by_id(each) for each in given.audience]
    finder = [play.by_id(given.finder)] if given.finder else []
    facts = {"name": given.name, "text": given.text, "ability": given.ability}
    play.tell(f"{given.kind}_given", audience=given.audience, roll=None, to=to, finder=finder, **facts)
    return given


def copies_of(sight: Sight, original: str) -> tuple[Finding, ...]:
    """Of a clue or a handout, whoever was given them."""
    return sight.where(Finding, "original", original)


def held_by_reader(findings: Iterable[Finding], agent: str | None) -> list[Finding]:
    """What one agent has of these, or with None the table: the latest copy of each thing, in the order first given."""
    heard = (each for each in findings if each.audience == TABLE or agent in each.audience)
    return list({each.original: each for each in heard}.values())


def casebook(sight: Sight, agent: str | None) -> list[Finding]:
    return held_by_reader(sight.all(Finding), agent)


def casebook_backwards(sight: Sight, agent: str | None) -> Iterator[Finding]:
    """For reading its last pages without going through the rest."""
    for finding in reversed(list(sight.all(Finding))):
        heard = [
            each for each in copies_of(sight, finding.original) if each.audience == TABLE or agent in each.audience
        ]
        if heard and heard[0] is finding:
            yield heard[-1]


class Share(About):
    name: Name


@command("casebook.share", players="who name")
def share(play: Play, order: Share) -> None:
    """Show the whole table something that only this agent was given. `name` is its id in the casebook, or its title."""
    who = play.agent(order.who)
    private_first = sorted(casebook(play, who.id), key=lambda each: each.audience == TABLE)
    finding = next((each for each in private_first if each.public_id == order.name), None)
    if finding is None:
        finding = find(order.name, ((each.name, each) for each in private_first), "clue or handout")
        namesakes = [it for it in private_first if it.audience != TABLE and name_key(it.name) == name_key(order.name)]
        require(len(namesakes) < 2, f"{who.name} has several called {finding.name}. Pick one.", "invalid")
    require(finding.audience != TABLE, "The whole table has that already.")
    play.tell("finding_shared", who=who)
    hand_over(play, finding.but(audience=TABLE))
