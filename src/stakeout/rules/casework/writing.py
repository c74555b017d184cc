"""Writing a whole operation at once, over what is there of it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from pydantic import Field

from stakeout.rules.casework.clues import ClueFields, Delay, first_words, written_clue
from stakeout.rules.casework.dossier import (
    Clue,
    Handout,
    Operation,
    Prose,
    Scene,
    SceneType,
    find_operation,
    operation_of,
    require_room,
    scenes_of,
)
from stakeout.rules.casework.leads import given_ids
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.casework.scenes import SceneFields, written_scene
from stakeout.rules.condition.whereabouts import OptionalYear
from stakeout.rules.kernel.command import Fields, Name, Names, OptionalName, Picture, Points, Text, command
from stakeout.rules.kernel.names import name_key, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.state import Record

MOST_SCENES, MOST_IN_A_SCENE = 300, 100
_ALIKE = 0.5
New = TypeVar("New")
Old = TypeVar("Old", Scene, Clue, Handout)


class WrittenClue(Fields):
    name: OptionalName = ""
    text: Text = ""
    ability: OptionalName = ""
    alternatives: Names = []
    cost: Points = 0
    leads_to: OptionalName = ""
    node: OptionalName = ""
    needs: OptionalName = ""
    floating: bool = False
    delay: Delay = 0


class WrittenHandout(Fields):
    name: Name
    text: Text = ""
    image: Picture = ""


Clues = Annotated[list[WrittenClue], Field(max_length=MOST_IN_A_SCENE)]


class WrittenScene(Fields):
    name: Name
    type: SceneType = "core"
    notes: Prose = ""
    read_aloud: Prose = ""
    leads_to: Names = []
    cast: Names = []
    node: OptionalName = ""
    year: OptionalYear = None
    where: OptionalName = ""
    clues: Clues = []
    handouts: Annotated[list[WrittenHandout], Field(max_length=MOST_IN_A_SCENE)] = []


class WriteOperation(Named):
    notes: Prose = ""
    scenes: Annotated[list[WrittenScene], Field(max_length=MOST_SCENES)] = []
    floating: Clues = []
    replaces: OptionalName = ""


@dataclass
class Rewriting:
    """Besides what was written: each old name with its new one, and what the text left out."""

    operation: Operation
    is_new: bool
    renamed: list[tuple[str, str]] = field(default_factory=list)
    erased: list[Scene | Clue | Handout] = field(default_factory=list)
    kept: list[Scene | Clue | Handout] = field(default_factory=list)


@command("operation.write")
def write_operation(play: Play, order: WriteOperation) -> Rewriting:
    """Write an operation whole: its `scenes`, each with its `clues` and `handouts`, and the clues `floating` in none.

    One of the same name is updated. Its scenes are matched by name and its clues by their words, and a clue or a
    handout that an earlier text brought and this one lacks is erased. If this `replaces` an operation, all else that
    it leaves out goes too. What has been played or given always stays.
    """
    namesakes = (each for each in play.all(Operation) if name_key(each.name) == name_key(order.name))
    old = find_operation(play, order.replaces) if order.replaces else next(namesakes, None)
    if not old:
        require_room(play, Operation)
    require_unused(order.name, (each.name for each in play.all(Operation) if each is not old))
    operation = play.put((old or Operation(play.new_id("operation"), "")).but(name=order.name, notes=order.notes))
    writer = _Writer(play, Rewriting(operation, not old), whole=bool(order.replaces))
    writer.write(order)
    note(play, operation, "is revised" if old else "is in preparation")
    return writer.outcome


def _words(*texts: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", " ".join(texts).casefold()))


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def _paired(
    news: Sequence[New], olds: Iterable[Old], keys: Iterable[tuple[Callable[[New], object], Callable[[Old], object]]]
) -> dict[int, Old]:
    """By each pair of keys in turn, which old piece the new one at each place is."""
    pairs: dict[int, Old] = {}
    left = {each.id: each for each in olds}
    for of_new, of_old in keys:
        waiting: dict[object, list[Old]] = {}
        for old in reversed(left.values()):
            waiting.setdefault(of_old(old), []).append(old)
        for at, new in enumerate(news):
            if at not in pairs and (key := of_new(new)) and waiting.get(key):
                pairs[at] = left.pop(waiting[key].pop().id)
    return pairs


def _pair_the_alike(pairs: dict[int, Old], scores: Iterable[tuple[float, int, Old]]) -> None:
    taken = {each.id for each in pairs.values()}
    for score, at, old in sorted(scores, key=lambda each: -each[0]):
        if score >= _ALIKE and at not in pairs and old.id not in taken:
            pairs[at] = old
            taken.add(old.id)


class _Writer:
    def __init__(self, play: Play, outcome: Rewriting, *, whole: bool) -> None:
        self.play, self.outcome, self.whole, self.operation = play, outcome, whole, outcome.operation.id
        self.given = given_ids(play)
        self.scenes = scenes_of(play, self.operation)
        self.clues = [each for each in play.all(Clue) if operation_of(play, each) == self.operation]
        self.handouts = [each for each in play.all(Handout) if operation_of(play, each) == self.operation]
        self.ids: dict[str, str] = {}

    def write(self, order: WriteOperation) -> None:
        scenes = self._name_scenes(order.scenes)
        both = list(zip(scenes, order.scenes, strict=True))
        for scene, written in both:
            self._fill(scene, written)
        clues = [(scene.id, each) for scene, written in both for each in written.clues]
        clues += [("", each.model_copy(update={"floating": True})) for each in order.floating]
        present = {scene.id for scene in scenes} | self._write_clues(clues)
        present |= self._write_handouts([(scene.id, each) for scene, written in both for each in written.handouts])
        self._clear(present)

    def _name_scenes(self, written: list[WrittenScene]) -> list[Scene]:
        """One with a new name and much the same words has been renamed."""
        pairs = _paired(written, self.scenes, [(lambda it: name_key(it.name), lambda it: name_key(it.name))])
        taken = {each.id for each in pairs.values()}
        olds = [
            (it, _words(it.notes, it.read_aloud, *(clue.text for clue in self.clues if clue.scene == it.id)))
            for it in self.scenes
            if it.id not in taken
        ]
        news = {
            at: _words(it.notes, it.read_aloud, *(clue.text for clue in it.clues))
            for at, it in enumerate(written)
            if at not in pairs
        }
        scores = (
            (
                _likeness(words, former) + (_ALIKE if self.whole and old.place == at + 1 and not former else -0.2),
                at,
                old,
            )
            for at, words in news.items()
            for old, former in olds
        )
        _pair_the_alike(pairs, scores)
        scenes = []
        for at, each in enumerate(written):
            require(name_key(each.name) not in self.ids, f"Two scenes are called {each.name}.", "invalid")
            if at not in pairs:
                require_room(self.play, Scene)
            scene = pairs.get(at) or Scene(self.play.new_id("scene"), each.name, self.operation)
            if name_key(scene.name) != name_key(each.name):
                self.outcome.renamed.append((scene.name, each.name))
            scenes.append(self.play.put(scene.but(name=each.name, place=at + 1)))
            self.ids[name_key(each.name)] = scene.id
        return scenes

    def _stated(self, written: Fields, apart: set[str], quiet: Iterable[str]) -> dict[str, Any]:
        """The fields to write. The `quiet` ones are mostly set in a form, so a text that lacks them leaves them."""
        unsaid = set() if self.whole else {name for name in quiet if not getattr(written, name)}
        return written.model_dump(exclude=apart | unsaid)

    def _fill(self, scene: Scene, written: WrittenScene) -> None:
        fields = self._stated(written, {"clues", "handouts"}, ("node", "year", "where"))
        fields["leads_to"] = [self.ids.get(name_key(name), name) for name in written.leads_to]
        filled = written_scene(self.play, scene, SceneFields(do="scene.edit", **fields))
        staying = [
            each for each in scene.cast if not self.whole or each in filled.cast or self.play.by_id(each).retired
        ]
        self.play.update(filled, cast=tuple(dict.fromkeys((*staying, *filled.cast))))

    def _match_clues(self, written: list[tuple[str, WrittenClue]]) -> dict[int, Clue]:
        pairs = _paired(
            written,
            self.clues,
            [
                (lambda it: (it[0], it[1].text, it[1].name), lambda it: (it.scene, it.text, it.name)),
                (lambda it: it[1].text and (it[0], it[1].text), lambda it: (it.scene, it.text)),
                (lambda it: it[1].name and (it[0], it[1].name), lambda it: (it.scene, it.name)),
                (lambda it: _words(it[1].text), lambda it: _words(it.text)),
            ],
        )
        taken = {each.id for each in pairs.values()}
        left: dict[str, list[tuple[Clue, frozenset[str]]]] = {}
        for old in self.clues:
            if old.id not in taken:
                left.setdefault(old.scene, []).append((old, _words(old.text)))

        def scores() -> Iterable[tuple[float, int, Clue]]:
            for at, (scene, new) in enumerate(written):
                words, onward = _words(new.text), self.ids.get(name_key(new.leads_to))
                for old, former in left.get(scene, ()) if at not in pairs else ():
                    found_alike = (name_key(new.ability), new.cost) == (name_key(old.ability), old.cost)
                    head_start = (0.3 + 0.2 * (onward == old.leads_to)) if found_alike else -0.2
                    yield _likeness(words, former) + head_start, at, old

        _pair_the_alike(pairs, scores())
        return pairs

    def _write_clues(self, written: list[tuple[str, WrittenClue]]) -> set[str]:
        play, pairs, clues = self.play, self._match_clues(written), []
        for at, (scene, each) in enumerate(written):
            old = pairs.get(at)
            if not old:
                require_room(play, Clue)
            titled = old.name if old and not self.whole and old.name != first_words(old.text) else ""
            name = each.name or titled or first_words(each.text)
            require(name, "A clue needs a name or some text.", "invalid", field="text")
            clue = old or Clue(play.new_id("clue"), name, scene, from_text=True)
            floats = self.operation if each.floating or (clue.floats_in and not self.whole) else ""
            clues.append(clue.but(name=name, scene=scene, floats_in=floats, needs="" if self.whole else clue.needs))
        self._put_in_order(Clue, clues)
        ids = {name_key(clue.name): clue.id for clue in reversed(clues)}
        for clue, (_, each) in zip(clues, written, strict=True):
            fields = self._stated(each, {"name", "floating"}, ("node", "needs", "delay"))
            fields["leads_to"] = self.ids.get(name_key(each.leads_to), each.leads_to)
            fields |= {"needs": ids.get(name_key(each.needs), each.needs)} if each.needs else {}
            written_clue(play, clue, ClueFields(do="clue.edit", **fields))
        return {clue.id for clue in clues}

    def _write_handouts(self, written: list[tuple[str, WrittenHandout]]) -> set[str]:
        pairs = _paired(
            written,
            self.handouts,
            [
                (lambda it: (it[0], name_key(it[1].name)), lambda it: (it.scene, name_key(it.name))),
                (lambda it: name_key(it[1].name), lambda it: name_key(it.name)),
                (lambda it: it[1].text, lambda it: it.text),
                (lambda it: it[1].image, lambda it: it.image),
            ],
        )
        handouts = []
        for at, (scene, each) in enumerate(written):
            if at not in pairs:
                require_room(self.play, Handout)
            handout = pairs.get(at) or Handout(self.play.new_id("handout"), each.name, scene, from_text=True)
            handouts.append(self.play.put(handout.but(scene=scene, **self._stated(each, set(), ["image"]))))
        self._put_in_order(Handout, handouts)
        return {each.id for each in handouts}

    def _put_in_order(self, kind: type[Old], pieces: list[Old]) -> None:
        """They take the places that they had among the campaign's, in the order in which they are written."""
        ours = {each.id for each in pieces}
        coming: Iterator[Record] = iter(pieces)
        ordered: list[Record] = [next(coming) if each.id in ours else each for each in self.play.all(kind)]
        self.play.state = self.play.state.with_table(kind, {each.id: each for each in (*ordered, *coming)})

    def _clear(self, present: set[str]) -> None:
        outcome = self.outcome
        every: list[Clue | Handout] = [*self.clues, *self.handouts]
        left_out = [each for each in every if each.id not in present]
        used = {each.scene for each in left_out if each.id in self.given}
        place = len(self.ids)
        for scene in (each for each in self.scenes if each.id not in present):
            if self.whole and scene.progress == "prepared" and scene.id not in used:
                outcome.erased.append(scene)
            else:
                outcome.kept.append(self.play.update(scene, place=(place := place + 1)))
        staying = {each.id for each in outcome.kept}
        for piece in (each for each in left_out if each.scene not in staying):
            goes = piece.id not in self.given and (self.whole or piece.from_text)
            (outcome.erased if goes else outcome.kept).append(piece)
        self.play.remove(*outcome.erased)
