"""Adding what a file holds to a campaign, as one step, and saying what that does."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from stakeout.exchange.arrivals import Arrival, DraftOperation, Haul, Piece
from stakeout.exchange.stat_blocks.exact import sheet_of, sheet_to_be
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import find, listed, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.store.home import library_folder
from stakeout.store.images import Image
from stakeout.store.pictures import without_metadata
from stakeout.table import Table
from stakeout.views import View
from stakeout.views.casework.writing import written_operation_view
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.telling import signed


def renamings(pairs: Collection[str]) -> dict[str, str]:
    """From "THEIRS=OURS", as the command line and the preview both say that one ability is to be read as another."""
    split = [pair.rpartition("=") for pair in pairs]
    require(all(theirs for theirs, _, _ in split), "Name both abilities, as in Surveilance=Surveillance.", "invalid")
    return {theirs.strip(): ours.strip() for theirs, _, ours in split}


def keep_only(haul: Haul, names: Collection[str]) -> None:
    """By name: characters, an operation with its cast, a city or a conspiracy."""
    everything: list[Arrival | DraftOperation | Piece] = [*haul.operations, *haul.pieces, *haul.arrivals]
    keys = {name_key(find(name, ((it.name, it.name) for it in everything), "character in the file")) for name in names}
    chosen = [each for each in everything if name_key(each.name) in keys]
    casts = (scene.cast for each in chosen if isinstance(each, DraftOperation) for scene in each.scenes)
    keep(haul, [*chosen, *(who for cast in casts for who in cast)])


def keep(haul: Haul, chosen: Iterable[object]) -> None:
    """Drop all else, with the custom abilities and weapons that only it needed."""
    kept = set(map(id, chosen))
    haul.operations = [each for each in haul.operations if id(each) in kept]
    haul.pieces = [each for each in haul.pieces if id(each) in kept]
    haul.arrivals = [who for who in haul.arrivals if id(who) in kept]
    weapons = (
        [weapon for who in haul.arrivals for weapon in who.fields.get("weapons") or ()]
        if haul.abilities or haul.weapons
        else []
    )
    carried = {weapon for weapon in weapons if isinstance(weapon, str)}
    haul.weapons = {name: row for name, row in haul.weapons.items() if name in carried}
    used = {name for who in haul.arrivals for name in (*who.ratings, who.fields.get("mos"))}
    used |= {row["ability"] for row in (*haul.weapons.values(), *weapons) if isinstance(row, dict)}
    haul.abilities = {name: row for name, row in haul.abilities.items() if name in used}


def already_here(haul: Haul) -> list[str]:
    """The file's characters whose names the campaign is using. An operation's cast has been seen to."""
    known = haul.sight.known()
    taken = {name_key(name) for each in known for name in (each.name, each.alias) if name}
    mobs = {name_key(each.group) for each in known if each.group}
    return [
        it.name for it in haul.arrivals if it.present is None and name_key(it.name) in (mobs if it.count > 1 else taken)
    ]


def rehearse(haul: Haul) -> View:
    """Each sheet and operation as it would be, and every remark. Raises the Refusal that the import would get."""
    return _Rehearsal(haul).report


def foresee(haul: Haul) -> tuple[View, Sight]:
    """What `rehearse` gives, and the campaign as it would be."""
    rehearsal = _Rehearsal(haul)
    return rehearsal.report, rehearsal.trial


def bring_in(table: Table, haul: Haul, *, fighting: bool = False) -> View:
    """Returns what `rehearse` does. If `fighting`, its opponents set upon the agents in the same step."""
    rehearsal = _Rehearsal(haul)
    opponents = [who["name"] for who in rehearsal.report["characters"] if who["kind"] != "agent"]
    rehearsal.commands += [{"do": "fight.engage", "who": opponents}] * fighting
    for name, image in _pictures_used(haul).items():
        try:
            without_metadata(image)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{name}: {refusal.message}") from None
        table.images.add(image)
    table.play("batch", commands=rehearsal.commands)
    return rehearsal.report


def _pictures_used(haul: Haul) -> dict[str, Image]:
    scenes = (scene for operation in haul.operations for scene in operation.scenes)
    digests = {handout["image"] for scene in scenes for handout in scene.fields.get("handouts", ())}
    return {name: image for name, image in haul.pictures.items() if sha256(image.content).hexdigest() in digests}


class _Rehearsal:
    """It plays each command as it makes it, since an operation's cast needs the names that its mobs were given."""

    def __init__(self, haul: Haul) -> None:
        _require_ready(haul)
        self.haul, self.trial = haul, Play.rehearsal(haul.sight)
        self.commands: list[dict[str, Any]] = []
        self.names: dict[int, list[str]] = {}
        tables = {"abilities": haul.abilities, "weapons": haul.weapons}
        rules = haul.house_rules | {key: rows for key, rows in tables.items() if rows}
        if rules:
            self._play(
                {"do": "house_rules.set", "rules": rules, "secret": _only_opponents(haul)}, "A new ability or weapon"
            )
        for command in (command for piece in haul.pieces for command in piece.commands):
            self._play(command, command["name"])
        characters = [view for place, who in enumerate(haul.arrivals) for view in self._add(place, who)]
        self.report: View = {
            "characters": characters,
            "operations": [self._write(each) for each in haul.operations],
            "others": [{"kind": it.kind, "name": it.name, "summary": it.summary} for it in haul.pieces],
            "house_rules": [self.trial.rules.house_rules[key].label for key in haul.house_rules],
            "remarks": _remarks(haul),
        }
        require(self.commands, " ".join(["There is nothing to import.", *self.report["remarks"]]), "invalid")

    def _play(self, command: dict[str, Any], name: str) -> Any:
        self.commands.append(command)
        with _adding(name):
            return run(self.trial, command)

    def _add(self, place: int, who: Arrival) -> list[View]:
        """`arrival` is its place in the file, and `change` says whether it is added, updated or as it was."""
        present, command = who.present or [], who.command()
        changes = {each.id: self._update(each, who) for each in present if not each.retired}
        if wanted := who.count - len(present):
            added = self._play(command | ({"count": wanted} if who.count > 1 else {}), who.name)
            changes |= {each.id: "added" for each in (added if isinstance(added, list) else [added])}
        people = [self.trial.by_id(each) for each in changes]
        self.names[id(who)] = [each.name for each in people]
        remarks = [*who.told(), *_gaps(self.haul, who)]
        return [
            character_view(self.trial, each)
            | {"remarks": [] if at else remarks, "change": changes[each.id], "arrival": place}
            for at, each in enumerate(people)
        ]

    def _update(self, held: Character, who: Arrival) -> str:
        """What its stat block now says otherwise. Its wounds stay, and so does what the block is silent on."""
        with _adding(who.name):
            was, sheet = sheet_of(self.trial, held), sheet_to_be(self.trial, who)
        whole = any("replaces" in each.fields for each in self.haul.operations)
        stated = {"kind", "ratings", *who.fields, *(["notes"] if "\n".join(who.notes) not in held.notes else [])}
        changed = {key: value for key, value in sheet.items() if value != was[key] and (whole or key in stated)}
        if who.count > 1:
            changed.pop("alias", None)
        if "ratings" in changed:
            gone = {name: 0 for name in was["ratings"] if whole and name not in self.haul.rules.vitals}
            rated = {name: n for name, n in (gone | changed.pop("ratings")).items() if n != held.rating(name)}
            changed |= {"ratings": rated} if rated else {}
        if changed:
            self._play({"do": "character.edit", "who": held.name, **changed}, held.name)
        return "updated" if changed else "kept"

    def _write(self, draft: DraftOperation) -> View:
        known = {name_key(who.name) for who in self.trial.known()}
        scenes, remarks = [], list(draft.remarks)
        for scene in draft.scenes:
            cast = [name for it in scene.cast for name in ([it] if isinstance(it, str) else self.names.get(id(it), ()))]
            remarks += [
                f"Nobody is called {it}, who is left out of a cast." for it in cast if name_key(it) not in known
            ]
            scenes.append(scene.fields | {"cast": [name for name in dict.fromkeys(cast) if name_key(name) in known]})
        done = self._play({"do": "operation.write", "name": draft.name, **draft.fields, "scenes": scenes}, draft.name)
        view = written_operation_view(done, self.trial)
        remarks += [f"{old} is now called {new}." for old, new in view["renamed"].items()]
        remarks += [f"The {it['kind']} “{it['name']}” is not in this text, and is erased." for it in view["erased"]]
        remarks += [f"The {it['kind']} “{it['name']}” is not in this text, and stays." for it in view["kept"]]
        remarks += [f"Nothing leads to {listed(view['unreachable'], 'or')}."] * bool(view["unreachable"])
        return view | {"remarks": remarks}


@contextmanager
def _adding(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{name} cannot be added: {refusal.message}") from None


def _require_ready(haul: Haul) -> None:
    doubts = [
        *(it for each in haul.operations for it in each.doubts),
        *(it for who in haul.arrivals for it in who.doubts),
    ]
    more = f" {len(doubts) - 3} more lines are in doubt." * (len(doubts) > 3)
    require(not doubts, "\n".join(doubts[:3]) + more, "invalid")
    if clashing := already_here(haul):
        raise Refusal("invalid", f"The campaign already has {listed(clashing)}. Leave out or rename whoever is twice.")


def _only_opponents(haul: Haul) -> bool:
    return bool(haul.arrivals) and not any(who.is_agent for who in haul.arrivals)


def _remarks(haul: Haul) -> list[str]:
    ranges = haul.rules.combat.ranges
    weapons = [
        f"“{name}” is added to the campaign's weapons: {row['ability']}, damage {signed(row['damage'])}, "
        f"reach {ranges[row['reach']]}."
        for name, row in haul.weapons.items()
    ]
    remarks = [*map(haul.ability_remark, haul.abilities), *weapons]
    if remarks and not all(who.is_agent for who in haul.arrivals):
        remarks.append("Players can look up custom abilities and weapons, though not which opponent has them.")
    if unused := sorted(haul.pictures.keys() - _pictures_used(haul).keys()):
        remarks.append(f"Left out, since no handout names them: {listed(unused)}.")
    if haul.traits:
        names = listed(each.name for each in haul.traits)
        remarks.append(f"To give anyone {names}, put this file in your library's folder, {library_folder()}.")
    return [*remarks, *haul.remarks]


def _gaps(haul: Haul, who: Arrival) -> list[str]:
    """Ratings in a file are final, so points that a new agent gets free are not added to them."""
    free = haul.rules.build.free
    vital = [name for name in haul.rules.vitals if name not in who.ratings]
    gaps = [
        f"The file gives no {name}, so it is {free[name]}."
        for name in vital
        if who.is_agent or name == haul.rules.roles.health
    ]
    lacking = [name for name in free if name not in (*who.ratings, *vital)] if who.is_agent else []
    if lacking:
        usual = listed(f"{name} {free[name]}" for name in lacking)
        gaps.append(f"The file gives no {listed(lacking, 'or')}, which means 0. A new agent would have {usual}.")
    return gaps
