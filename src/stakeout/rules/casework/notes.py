"""Notes jotted in play: to oneself, whispered to some, or for the whole table."""

from stakeout.rules.casework.dossier import scene_in_play
from stakeout.rules.kernel.command import Command, Name, Names, Text, command
from stakeout.rules.kernel.events import NOBODY, TABLE, Audience
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

DIRECTOR, EVERYONE = "director", "table"


class Note(Record, stored_as="note"):
    """`writer` and each of `to` is an agent's id or "director"; `to` may be "table". The Director reads them all."""

    text: str
    writer: str
    to: tuple[str, ...] = ()
    session: int = 1
    scene: int = 1
    setting: str = ""
    """The id of the scene, if it was a prepared one."""

    @property
    def number(self) -> int:
        """Among its writer's. Undo never winds the count back."""
        return int(self.id.rpartition("note")[2])

    @property
    def audience(self) -> Audience:
        agents = (each for each in dict.fromkeys((self.writer, *self.to)) if each != DIRECTOR)
        return TABLE if EVERYONE in self.to else tuple(agents)


def notes_for(sight: Sight) -> list[Note]:
    """Those that this seat may read, oldest first."""
    seat = sight.seat
    return [it for it in sight.all(Note) if seat.directs or it.audience == TABLE or seat.agent in it.audience]


def _reader(sight: Sight, name: str) -> str:
    """An agent who happens to be called Table is reached by that name, with its capital."""
    words = {DIRECTOR: DIRECTOR, EVERYONE: EVERYONE, name_key(sight.rules.words.director): DIRECTOR}
    namesake = name not in words and any(name_key(each.name) == name_key(name) for each in sight.agents())
    return words[name_key(name)] if name_key(name) in words and not namesake else sight.agent(name).id


class AddNote(Command):
    text: Text
    to: Name | Names = []


@command("note.add", players="text to")
def add_note(play: Play, order: AddNote) -> Note:
    """Jot a note, filed under this game session and scene. Its writer and the Director read it.

    So do those whom it is `to`: agents, "director" or "table".
    """
    text, campaign, scene = order.text.strip(), play.campaign, scene_in_play(play)
    require(text, "Write something in the note.", "invalid", field="text")
    to = tuple(dict.fromkeys(_reader(play, name) for name in ([order.to] if isinstance(order.to, str) else order.to)))
    to = () if play.secret else (EVERYONE,) if EVERYONE in to else to
    filed = (campaign.session, campaign.scene, scene.id if scene else "")
    note = play.put(Note(play.new_id(f"{play.seat.key}.note"), text, play.seat.key, to, *filed))
    play.tell(
        "noted",
        audience=note.audience,
        who=[play.by_id(play.seat.agent)] if play.seat.agent else [],
        to=[play.by_id(each) for each in to if each not in (DIRECTOR, EVERYONE)],
        others=[each for each in to if each in (DIRECTOR, EVERYONE)],
        text=text,
    )
    return note


class RemoveNote(Command):
    note: Name


@command("note.remove", players="note")
def remove_note(play: Play, order: RemoveNote) -> None:
    """Strike out a `note`, by its id. A player strikes out only their own. The log keeps what was said."""
    note = play.get(Note, order.note)
    if note is None or not (play.seat.directs or note.writer == play.seat.key):
        raise Refusal("unknown_name", "That note is no longer there.")
    play.remove(note)
    play.tell("note_struck_out", audience=(play.seat.agent,) if play.seat.agent else NOBODY)
