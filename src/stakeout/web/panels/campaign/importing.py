"""The import dialog, which is also where an operation is written: its texts, and beside them what they mean."""

import json
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from tempfile import SpooledTemporaryFile
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from stakeout.exchange.arrivals import Arrival, DraftOperation, Haul, Piece
from stakeout.exchange.files import opening, read_files
from stakeout.exchange.importing import already_here, bring_in, foresee, keep, renamings
from stakeout.exchange.library import find_file, keep_sources
from stakeout.exchange.limits import LARGEST_FILE, LARGEST_PDF, MOST_FILES, require_size
from stakeout.exchange.loading import HEAD, File, content_of, load_all, require_importable_size
from stakeout.exchange.preparation import written
from stakeout.exchange.prose import Kind
from stakeout.rules.casework.dossier import find_operation
from stakeout.rules.condition.whereabouts import every_agent
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core.screens import seat_view
from stakeout.views.core.telling import counted
from stakeout.views.steps.stat_block import stat_block_view
from stakeout.web.panel import Data, Fragment, Panel
from stakeout.web.refusals import Reply
from stakeout.web.templating import render
from stakeout.web.visit import DirectorSeat, Visit

MOST_IN_FULL, MOST_TO_FIGHT = 60, 20
_PLACE = re.compile(r"Line (\d+)(?: of ([^:]+))?: (.*)", re.DOTALL)

routes = APIRouter()


class Choices(BaseModel):
    """The body is the files one after another. Each `file` is "SIZE:NAME"; with none, the body is one."""

    file: Annotated[list[Annotated[str, Field(pattern=r"^[0-9]{1,12}:")]], Field(max_length=MOST_FILES)] = []
    folder: str = ""
    read_as: Annotated[list[str], Field(max_length=200)] = []
    kind: Kind | None = None
    skips: Annotated[str, Field(pattern=r"^([0-9]{1,4},?)*$", max_length=6000)] = ""
    """What is left out, by its place among the operations, the other pieces and the characters."""
    editing: str = ""
    seen: str = ""
    """The digest of the operation's text as the editor last knew it."""
    shelved: str = ""
    then: Literal["", "fight", "library"] = ""


Chosen = Annotated[Choices, Query()]


async def _files(visit: DirectorSeat, request: Request) -> list[File]:
    """Each is held to its own limit as it arrives."""
    listed = [each.partition(":") for each in request.query_params.getlist("file")[:MOST_FILES]]
    parts = [(int(size[:12]), name) for size, _, name in listed if size.isdecimal()] or [(sys.maxsize, "")]
    files, stream, left = [], request.stream(), b""
    if len(parts) > 1:
        require_size(sum(size for size, _ in parts), 2 * LARGEST_PDF, "All that together")
    try:
        for size, name in parts:
            head = b""
            with SpooledTemporaryFile(LARGEST_FILE) as spool:
                while (wanted := size - spool.tell()) and (left := left or await anext(stream, b"")):
                    spool.write(piece := left[:wanted])
                    head, left = head + piece[: HEAD - len(head)], left[wanted:]
                    require_importable_size(head, spool.tell())
                files.append(File(name, content_of(spool)))
    except OSError as error:
        raise Refusal("invalid", f"The file could not be taken in: {error.strerror}.") from None
    return files


Files = Annotated[list[File], Depends(_files)]


@routes.post("/import/open")
def open_files(visit: DirectorSeat, files: Files, chosen: Chosen) -> Response:
    """A line of JSON for each page of a PDF; then the texts, and the places of the files that have none."""
    haul = Haul(visit.sight, {})

    def events() -> Iterator[str]:
        steps = opening(haul, files, chosen.folder)
        try:
            while True:
                yield f"{json.dumps(vars(next(steps)))}\n"
        except StopIteration as done:
            others = [at for at, file in enumerate(files) if any(file is each for each in done.value)]
            yield json.dumps({"ok": True, "texts": [[it.name, it.text] for it in haul.sources], "others": others})
        except Refusal as refusal:
            yield json.dumps({"ok": False, "error": refusal.as_error()})

    return StreamingResponse(events(), media_type="text/event-stream")  # which is never held back to be compressed


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _read(visit: Visit, files: list[File], chosen: Choices) -> Haul:
    if chosen.shelved:
        files = [*files, *load_all([find_file(chosen.shelved)])[1:]]
    replaces = find_operation(visit.sight, chosen.editing).id if chosen.editing else ""
    haul = Haul(visit.sight, renamings(chosen.read_as))
    return read_files(haul, files, kind="operation" if replaces else chosen.kind, replaces=replaces)


def _placed(remarks: list[str]) -> list[Data]:
    found = ((_PLACE.fullmatch(remark), remark) for remark in remarks)
    return [{"line": it[1], "file": it[2] or "", "text": it[3]} if it else {"text": text} for it, text in found]


def _pick(haul: Haul, skips: str) -> list[Data]:
    """Leaves in the haul what is ticked, is not in the campaign already, and has no line in doubt."""
    taken, skipped = already_here(haul), set(skips.split(","))
    things: list[DraftOperation | Piece | Arrival] = [*haul.operations, *haul.pieces, *haul.arrivals]
    found = []
    for place, thing in enumerate(things):
        doubts = [] if isinstance(thing, Piece) else thing.doubts
        card = {"place": place, "name": thing.name, "doubts": _placed(doubts), "picked": str(place) not in skipped}
        if isinstance(thing, Arrival):
            card |= {
                "taken": thing.name in taken and thing.present is None,
                "count": thing.count,
                "cast": thing.present is not None,
            }
            card |= (
                {"line": thing.line[1], "file": thing.line[0].name * thing.line[0].one_of_several} if thing.line else {}
            )
        found.append(card | {"thing": thing, "coming": card["picked"] and not doubts and not card.get("taken")})
    keep(haul, (card["thing"] for card in found if card["coming"]))
    return found


def _fill_in(found: list[Data], haul: Haul, report: Data, trial: Sight) -> None:
    views = dict(zip(map(id, haul.operations), report["operations"], strict=True))
    views |= {id(haul.arrivals[who["arrival"]]): who for who in reversed(report["characters"])}
    for card in found:
        thing, view = card["thing"], views.get(id(card["thing"]))
        card["remarks"] = _placed(view["remarks"]) if view else []
        if isinstance(thing, Piece):
            card |= {"piece": vars(thing)}
        elif view:
            card["who" if isinstance(thing, Arrival) else "operation"] = view
            if isinstance(thing, Arrival) and not thing.is_agent and view["arrival"] < MOST_IN_FULL:
                card["block"] = stat_block_view(trial, trial.by_id(view["id"]))


def _holds_back(found: list[Data]) -> bool:
    """An operation never comes in short of one of its cast for a slip in a line."""
    return any(card["doubts"] and card["picked"] and card.get("cast") for card in found)


@routes.post("/import/preview")
def preview(visit: DirectorSeat, files: Files, chosen: Chosen) -> Response:
    haul = _read(visit, files, chosen)
    kind = "operation" if haul.operations else "opponents" if any(who.line for who in haul.arrivals) else ""
    found = _pick(haul, chosen.skips)
    shown: Data = {"found": found, "labels": haul.rules.build.details, "known": sorted(haul.rules.abilities.every)}
    shown |= {"unknown": dict.fromkeys([*haul.abilities, *list(haul.unknown)[:20]], "") | haul.read_as}
    shown |= {"custom": list(haul.abilities), "kind": kind * (len(haul.sources) == 1), "editing": chosen.editing}
    shown |= {"keepable": bool(kind or haul.pieces or haul.traits) and not (chosen.editing or chosen.shelved)}
    if chosen.editing:
        now = _digest(written(visit.table, "operation", chosen.editing).text)
        shown |= {"seen": now, "overtaken": now != chosen.seen}
    try:
        if haul.arrivals or haul.house_rules or haul.operations or haul.pieces or not found:
            report, trial = foresee(haul)
            _fill_in(found, haul, report, trial)
            foes = [who for who in report["characters"] if who["kind"] != "agent"]
            alone = len(foes) == len(report["characters"]) and not haul.operations and every_agent(visit.sight)
            shown |= {
                "report": report,
                "ready": not _holds_back(found),
                "fights": alone and 0 < len(foes) <= MOST_TO_FIGHT,
            }
    except Refusal as refusal:
        shown |= {"problem": refusal.message}
    marks = [
        {mark: [it for it in source.marks if source.marks[it] == mark] for mark in set(source.marks.values())}
        for source in haul.sources
    ]
    return Reply(
        {"ok": True, "html": render("exchange/preview.html", shown | {"me": seat_view(visit.sight)}), "marks": marks}
    )


@routes.post("/import")
def import_files(visit: DirectorSeat, files: Files, chosen: Chosen) -> Response:
    haul = _read(visit, files, chosen)
    if chosen.then == "library":
        kept = keep_sources(haul)
        return Reply(
            {"ok": True, "result": {"said": f"Kept in your library: {', '.join(it.stem for it in kept[:4])}."}}
        )
    require(not _holds_back(_pick(haul, chosen.skips)), "Put right the lines that are in doubt.", "invalid")
    with visit.table.held():
        if chosen.editing:
            changed = "It has been changed elsewhere while you were writing. Look the preview over, and save again."
            require(chosen.seen == _digest(written(visit.table, "operation", chosen.editing).text), changed)
        report = bring_in(visit.table, haul, fighting=chosen.then == "fight")
    added = [who["name"] for who in report["characters"] if who["change"] == "added"]
    names = [each["name"] for each in (*report["operations"], *report["others"])]
    names += [counted(len(added), "character")] if len(added) > 4 or (added and names) else added
    result: Data = {
        "added": added,
        "said": f"{'Saved' if chosen.editing else 'Imported'} {', '.join(names) or 'the house rules'}.",
    }
    if report["operations"]:
        result["operation"] = find_operation(visit.table.sight(), report["operations"][0]["name"]).id
    return Reply({"ok": True, "result": result})


def import_dialog(visit: Visit, editing: str = "", shelved: str = "", writing: bool = False) -> Data:
    """It holds the text of the operation that it is `editing`, or of a `shelved` file; or, `writing`, an example."""
    if editing:
        piece = written(visit.table, "operation", editing)
        return {"editing": editing, "name": piece.name, "text": piece.text, "seen": _digest(piece.text)}
    if shelved:
        haul = Haul(visit.sight, {})
        list(opening(haul, load_all([find_file(shelved)])[:1]))
        require(haul.sources, "That file has no text to show. Choose Import, and pick it there.", "invalid")
        return {"shelved": shelved, "file": haul.sources[0].name, "text": haul.sources[0].text}
    abilities = visit.sight.rules.abilities.all_investigative
    return {"writing": writing, "ability": "Notice" if "Notice" in abilities else next(iter(abilities), "")}


PANEL = Panel(
    fragments=[Fragment("import", "exchange/import.html", import_dialog)],
    scripts=["import.js"],
    routes=routes,
    uploads=dict.fromkeys(("import", "import/preview", "import/open"), sys.maxsize),  # `_files` limits them.
)
