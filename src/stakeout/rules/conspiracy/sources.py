"""Sources of Stability: a Symbol, a Solace and a Safety, which can be threatened or lost."""

from typing import Literal

from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Name, command
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.play import Play


class MarkSource(About):
    source: Name
    state: Literal["safe", "threatened", "lost"]


@command("source.mark")
def mark_source(play: Play, order: MarkSource) -> Character:
    """Mark an agent's `symbol`, `solace` or `safety` as `threatened`, `lost`, or `safe` again. Players see it."""
    source = find_name(order.source, conspiracy_rules(play, "Sources of Stability").sources, "Source of Stability")
    who = play.agent(order.who)
    others = {key: state for key, state in who.sources.items() if key != source}
    play.tell("source_marked", who=who, source=source.capitalize(), state=order.state)
    return play.update(who, sources=others if order.state == "safe" else others | {source: order.state})
