"""An agent's life outside the job: contacts, covers, Sources of Stability and Trust."""

from itertools import product

from stakeout.rules.condition.assets import assets_of
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.conspiracy.contacts import SPENT
from stakeout.rules.conspiracy.trust import Trust, trust_between, unplaced
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.attempts import MOS
from stakeout.views import View
from stakeout.views.core.table import section


def life_view(sight: Sight, who: Character) -> View:
    """The notes on a contact or a cover are between its agent and the Director."""
    return {
        "name": who.name,
        "mos": who.mos if sight.rules.tests.mos else "",
        "mos_used": MOS in who.used_this_session,
        "assets": [
            {
                "kind": kind,
                "ability": ability,
                "pool": who.pool(ability),
                "spent": SPENT[kind],
                "held": [
                    {"name": each.name, "pool": each.pool, "notes": each.notes if sight.plays(who) else ""}
                    for each in assets_of(sight, who, kind)
                ],
            }
            for kind, ability in sight.rules.abilities.paid_from.items()
        ],
        "sources": [
            {"source": source, "text": who.details.get(source, ""), "state": who.sources.get(source, "safe")}
            for source in conspiracy_rules(sight).sources
        ],
    }


@command("trust.show", query=True, players="")
def show_trust(play: Play, order: Command) -> View:
    """The Trust `placed` that this seat knows of, and what its own agents have `unplaced`."""
    conspiracy_rules(play, "Trust")
    return trust_view(play) or {"placed": [], "unplaced": {}}


def trust_view(sight: Sight) -> View | None:
    """A giver is not told what is left of secret Trust, since that would name a betrayer."""
    if not (sight.rules.conspiracy and sight.rules.conspiracy.trust.on):
        return None
    agents, rules = sight.agents(), sight.rules.conspiracy.trust
    pairs = (
        (giver, holder, trust_between(sight, giver, holder, open=open))
        for giver, holder, open in product(agents, agents, (False, True))
    )
    return {
        "placed": [
            _placement(sight, giver, holder, trust)
            for giver, holder, trust in pairs
            if trust.placed and (trust.open or sight.plays(giver) or sight.plays(holder))
        ],
        "unplaced": {agent.name: unplaced(sight, agent) for agent in agents if sight.plays(agent)},
        "help": rules.help,
        "betrayal": rules.betrayal,
    }


section("trust")(trust_view)


def _placement(sight: Sight, giver: Character, holder: Character, trust: Trust) -> View:
    view: View = {"giver": giver.name, "holder": holder.name, "points": trust.placed, "open": trust.open}
    if sight.plays(holder):
        return view | {"left": trust.left}
    return view | ({"left": trust.left + trust.hushed} if trust.open else {})
