"""The players' file on a person: what they have been told, true or not."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, OptionalName, Text, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class FileLine(Record, stored_as="file_line"):
    """`about` is the power or weakness that it tells of, which only the Director sees."""

    who: str
    text: str
    about: str = ""


def file_on(sight: Sight, who: Character) -> list[FileLine]:
    return [line for line in sight.all(FileLine) if line.who == who.id]


class Tell(About):
    text: Text
    about: OptionalName = ""


@command("npc.tell")
def tell_of(play: Play, order: Tell) -> Character:
    """Add a line of `text`, true or not, to the players' file on an opponent. It puts them in play.

    `about` marks one of its powers or weaknesses as told, for the Director alone.
    """
    who, text = play.character(order.who), order.text.strip()
    require(not who.is_agent, f"{who.name} is an agent, and files are kept on opponents.")
    require(text, "Write what the players are told.", "invalid", field="text")
    require(not order.secret, "A line in the players' file cannot be kept from them.", "invalid", field="secret")
    who = play.update(who, presence="in_play")
    play.put(FileLine(play.new_id("file_line"), who.id, text, order.about))
    play.tell("told_of", who=who, text=text)
    return who
