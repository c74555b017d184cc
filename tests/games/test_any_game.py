"""Whatever a game file says, play goes on, every screen is drawn, and nothing speaks of what the game lacks."""

import html
import json
import os
import re

import pytest

from stakeout import Refusal, Table
from stakeout.exchange.exporting import exported
from stakeout.exchange.files import read_file
from stakeout.exchange.importing import bring_in
from stakeout.odds.forecast.bouts import fight_bouts
from stakeout.odds.forecast.plan import Plan, lineup
from stakeout.rules.kernel.seat import DIRECTOR, Seat
from stakeout.rulesets.wording import REWORDED, mentions
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_fragment, draw_regions
from stakeout.web.network import Network
from stakeout.web.panel import SCREEN_OF_ROLE
from stakeout.web.panels.campaign.printing import SHEETS, print_sheet
from stakeout.web.visit import Visit
from tests.games.invented import cast, invented
from tests.properties.random_play import RandomPlay

SEEDS = sorted({0, 2, 4, 8, 10, 14, 21, 31, *range(int(os.environ.get("STAKEOUT_SEEDS", "0")))})
OURS = (*REWORDED, "Driving", "Piloting", "Sense Trouble", "Infiltration", "Surveillance", "TimeWatch", "NBA")
OF_A_SUBSYSTEM = {
    "stitches": ("Stitch", "Stitches", "Teamwork"),
    "time_travel": ("Paradox", "Travel test"),
    "conspiracy": ("Conspyramid", "Vampyramid", "Heat", "MOS", "Solace"),
    "chases": ("Swerve", "Sudden Escape"),
    "stun": ("PaciFist", "Stun"),
}
NAMES = {"Rogue agent"}
READ_OUT = re.compile(r'\b(?:aria-label|title|placeholder|data-confirm|data-done)="([^"]*)"')
OPENS = re.compile(r"""data-open="([^"]+)"(?: data-args='([^']*)')?""")


def begun(seed):
    table = Table.create(game=invented(seed), seed=seed)
    for command in cast(table.sight().rules):
        reply = table.send(command)
        assert reply["ok"], reply
    return table


def strays(rules, texts):
    lacking = [word for part, words in OF_A_SUBSYSTEM.items() if not getattr(rules, part) for word in words]
    texts = [re.sub(r".*( has no | does not use |There is no ).*", "", text) for text in texts]
    lines = {line.strip() for text in texts for line in text.split("\n")} - NAMES
    return sorted(line for line in lines if mentions(line, [*OURS, *lacking]))


def read_by_people(markup):
    return html.unescape("\n".join([re.sub(r"<[^>]*>", "\n", markup), *READ_OUT.findall(markup)]))


def every_screen(table, seat):
    """Each page, and one of each dialog that can be reached from there."""
    visit, panels = Visit(table, seat, "", Network(0)), catalogue()
    pages = [page for page in panels.pages_of(SCREEN_OF_ROLE[seat.role]) if page.when(visit.sight)]
    regions = list({region.name: region for page in pages for region in panels.regions_of(page)}.values())
    drawn, opened = [*draw_regions(regions, visit, {"page": pages[0].name}).values()], set()
    for markup in drawn:
        for name, arguments in OPENS.findall(markup):
            arguments = json.loads(html.unescape(arguments or "{}"))
            sort = (name, *arguments, *(str(arguments.get(key)) for key in ("rule", "kind", "ability", "option")))
            if sort not in opened and name != "invite":
                opened.add(sort)
                try:
                    drawn.append(draw_fragment(panels.fragments[name], visit, arguments) or "")
                except Refusal as refusal:
                    assert "“”" not in refusal.message, name
    for name, sheet in SHEETS.items():
        if seat.role in sheet.roles and sheet.needs(visit.sight.rules):
            drawn.append(print_sheet(name, visit, version="director").body.decode())
    assert "could not be drawn" not in "".join(drawn)
    return [read_by_people(markup) for markup in drawn]


@pytest.mark.parametrize("seed", SEEDS)
def test_play_and_every_screen(seed):
    table = begun(seed)
    rules, play, said = table.sight().rules, RandomPlay(table, seed), []
    table.play("fight.start", combatants=["Petra", "Osei", "Thug 1", "Sable", "Ghoul"])
    table.play("attack", who="Sable", target="Petra", dice=[6, 6])
    seats = (DIRECTOR, Seat("player", table.sight().agent("Petra").id), Seat("display"))
    said += [text for seat in seats for text in every_screen(table, seat)]
    for _ in range(250):
        seat, command = play.next()
        reply = table.send(command, seat)
        said += reply["result"].get("story", []) if reply["ok"] else [reply["error"]["message"]]
        assert reply["ok"] or "“”" not in reply["error"]["message"], command
    said += every_screen(table, DIRECTOR)
    assert not (found := strays(rules, said)), "\n".join(found)
    assert all("" not in who.pools for who in table.sight().known())


@pytest.mark.parametrize("seed", SEEDS)
def test_lookup_search_library_forecast_and_files(seed):
    table = begun(seed)
    rules = table.sight().rules
    articles = table.play("rules.show")["rules"]
    cells = [cell for each in articles for row in each["table"] for cell in row]
    assert not (
        found := strays(rules, [*cells, *(it for a in articles for it in (a["title"], a["text"], *a["rulings"]))])
    ), "\n".join(found)
    assert [each["text"] for each in articles if "  " in each["text"] or not each["title"].strip()] == []
    for ability in rules.vitals:
        assert table.play("search", text=ability)["hits"]
    for entry in table.play("library.show", kind="opponent")["entries"]:
        table.play("npc.reuse", saved=entry["name"])
        table.play("undo")
    plan = Plan(encounter="Ambush")
    assert len(fight_bouts(lineup(table.sight(), plan), plan, range(3))) == 3
    for form in ("csv", "json"):
        twin = Table.create(game=invented(seed))
        bring_in(twin, read_file(twin.sight(), b"".join(exported(table, form))))
        assert twin.play("show", who="Petra")["ratings"] == table.play("show", who="Petra")["ratings"]
