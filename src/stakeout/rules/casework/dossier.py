"""What the Director prepares, and finding a piece of it by name."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from stakeout.rules.kernel.names import find, name_key
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

MOST_OF_A_KIND = 10_000
LONGEST_PROSE = 100_000
Prose = Annotated[str, Field(max_length=LONGEST_PROSE)]
Progress = Literal["prepared", "playing", "played"]
SceneType = Literal["introduction", "core", "alternate", "reaction", "hazard", "subplot", "conclusion"]


class Operation(Record, stored_as="operation"):
    name: str
    notes: str = ""
    progress: Progress = "prepared"


class Scene(Record, stored_as="scene"):
    name: str
    operation: str
    place: int = 0
    notes: str = ""
    node: str = ""
    progress: Progress = "prepared"
    encounters: tuple[str, ...] = ()
    chases: tuple[str, ...] = ()
    """By name, since a chase that is saved again gets a new id."""
    type: SceneType = "core"
    leads_to: tuple[str, ...] = ()
    """The lead-outs that are stated. Its clues have others."""
    cast: tuple[str, ...] = ()
    read_aloud: str = ""
    year: int | None = None
    where: str = ""


class Clue(Record, stored_as="clue"):
    """A core clue costs nothing. It may lead to another scene, and to a node."""

    name: str
    scene: str
    text: str = ""
    ability: str = ""
    cost: int = 0
    leads_to: str = ""
    node: str = ""
    alternatives: tuple[str, ...] = ()
    needs: str = ""
    floats_in: str = ""
    """The operation of a floating clue, which need have no scene."""
    delay: int = 0
    from_text: bool = False
    """Whether it came with its operation's text, and so goes when that text drops it."""

    @property
    def abilities(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.ability, *self.alternatives))))


class Handout(Record, stored_as="handout"):
    """`image` is the SHA-256 of a picture in the campaign file."""

    name: str
    scene: str
    text: str = ""
    image: str = ""
    from_text: bool = False


Piece = TypeVar("Piece", Scene, Clue, Handout)
Held = TypeVar("Held", Clue, Handout)


def running_operation(sight: Sight) -> Operation | None:
    """The one being played; failing that, the first still to play, or else the last."""
    operations = list(sight.all(Operation))
    waiting = sorted(
        (each for each in operations if each.progress != "played"), key=lambda it: it.progress != "playing"
    )
    return next(iter(waiting or operations[-1:]), None)


def scene_in_play(sight: Sight) -> Scene | None:
    return next(iter(sight.where(Scene, "progress", "playing")), None)


def scenes_of(sight: Sight, operation: str) -> list[Scene]:
    return sorted(sight.where(Scene, "operation", operation), key=lambda scene: scene.place)


def held_in(sight: Sight, kind: type[Held], scene: str) -> list[Held]:
    return list(sight.where(kind, "scene", scene))


def floating_in(sight: Sight, operation: str) -> list[Clue]:
    return list(sight.where(Clue, "floats_in", operation))


def operation_of(sight: Sight, piece: Scene | Clue | Handout) -> str:
    if isinstance(piece, Clue) and piece.floats_in:
        return piece.floats_in
    scene = piece if isinstance(piece, Scene) else sight.get(Scene, piece.scene)
    return scene.operation if scene else ""


def find_operation(sight: Sight, name: str) -> Operation:
    named = ((each.name, each) for each in sight.all(Operation))
    return sight.get(Operation, name) or find(name, named, sight.rules.words.operation)


def _called(piece: Scene | Clue | Handout) -> str:
    return name_key(piece.name)


def find_piece(sight: Sight, kind: type[Piece], name: str, within: str = "") -> Piece:
    """By id or name. Of namesakes, the one `within` that operation, in the scene in play, or in the running one."""
    if piece := sight.get(kind, name):
        return piece
    matches = sight.where(kind, _called, name_key(name))
    if not matches:
        return find(name, ((each.name, each) for each in sight.all(kind)), kind.stored_as)
    if len(matches) == 1:
        return matches[0]
    distances = [(operation_of(sight, each) != within, _distance(sight, each)) for each in matches]
    require(
        distances.count(min(distances)) == 1,
        f"Several are called {name}. Pick it from its scene.",
        "invalid",
        field="name",
    )
    return matches[distances.index(min(distances))]


def _distance(sight: Sight, piece: Scene | Clue | Handout) -> int:
    scene = piece if isinstance(piece, Scene) else sight.get(Scene, piece.scene)
    if scene and scene.progress == "playing":
        return 0
    operation = running_operation(sight)
    return 1 if operation and operation.id == operation_of(sight, piece) else 2


def require_room(sight: Sight, kind: type[Record]) -> None:
    full = f"A campaign holds {MOST_OF_A_KIND} {kind.stored_as}s. Remove some."
    require(len(sight.state.table(kind)) < MOST_OF_A_KIND, full)
