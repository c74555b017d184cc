"""Every page of both demos and every dialog that they lead to, with markup in each name and note."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from stakeout import demos
from stakeout.table import command_models
from tests.browser.harness import SMALL_LAPTOP

MARKUP = "\" x-out ' x-out <u x-out> "
PROSE = ("notes", "text", "reason", "premise", "player")
SET_PIECES = {
    "nba": [("encounter.start", "The cold container"), ("chase.launch", "The coast road")],
    "timewatch": [("encounter.start", "Three centuries in a dry dock"), ("chase.launch", "Down the ropewalk")],
}
OPENERS = "(all) => all.map((each) => [each.dataset.open, each.dataset.args ?? '{}'])"
PRESS = """([open, args]) => {
  const button = document.body.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { open, args });
  button.click();
  button.remove();
}"""
COMMANDS = "|".join(re.escape(name) for name in command_models() if "." in name)
# A command, a field or a key with an underscore, code in backticks, or an id.
PROGRAMMERS_WORDS = re.compile(rf"\b(?:{COMMANDS})\b|\b[a-z]+_[a-z_]+\b|`[^`]+`|\b[a-z]{{3,}}\d+\b|\['")
FOR_THE_MOUSE_ONLY = ":is([data-open], [data-command]):not(form, button, input, select, textarea, [tabindex])"


def marked_up(game):
    commands = demos.commands(game)
    own = [command for command in commands if not command["do"].startswith("response.")]
    names = {command[key] for command in own for key in ("name", "alias") if key in command}

    def mark(value, key=""):
        if isinstance(value, dict):
            return {mark(field): mark(each, "text" if key == "details" else field) for field, each in value.items()}
        if isinstance(value, list):
            return [mark(each, key) for each in value]
        if isinstance(value, str) and (key in PROSE or value in names or re.sub(r" \d+$", "", value) in names):
            return MARKUP + value
        return value

    return [mark(command) for command in commands]


class Tour:
    """One seat's walk. It looks at each dialog once, wherever that is first offered."""

    def __init__(self, screen):
        self.screen = screen
        self.opened = set()
        self.marks_seen = 0

    def look(self):
        page = self.screen.page
        assert page.locator("[x-out]").count() == 0, page.locator("[x-out]").first.evaluate("(it) => it.outerHTML")
        assert page.locator(FOR_THE_MOUSE_ONLY).count() == 0
        self.marks_seen += page.get_by_text("<u x-out>").count()
        assert not PROGRAMMERS_WORDS.findall(self.screen.front.inner_text())
        assert (
            not self.screen.dialog.locator(".problem:visible, [role=alert]:visible")
            .filter(has_text=re.compile(r"\w"))
            .all_inner_texts()
        )
        self.screen.check_accessible()

    def look_and_open_everything(self):
        self.screen.catch_up()
        self.look()
        waiting = self.screen.page.eval_on_selector_all("[data-open]", OPENERS)
        # Under a dialog the page is inert, and axe is several times as quick without it.
        self.screen.page.evaluate("document.querySelector('main').replaceChildren()")
        while waiting:
            name, arguments = waiting.pop()
            if name not in self.opened:
                self.opened.add(name)
                self.screen.page.evaluate(PRESS, [name, arguments])
                self.screen.settle()
                if self.screen.dialog.count():
                    self.look()
                    waiting += self.screen.page.eval_on_selector_all("dialog [data-open]", OPENERS)
                    self.screen.press("Escape")

    def every_page(self):
        page, first = self.screen.page, self.screen.page.url
        for address in page.eval_on_selector_all("#region-nav a", "(all) => all.map((each) => each.href)"):
            page.goto(address)
            self.look_and_open_everything()
        page.goto(first)


@pytest.mark.parametrize("seat", ["director", "phone", "display"])
@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_markup_stays_text_and_axe_finds_nothing_serious(open_table, game, seat):
    opening, *play = marked_up(game)
    table = open_table(game, play, name=opening["name"])
    runner = MARKUP + ("Ilya Brandt" if game == "nba" else "Ada Quill")
    screen = {"director": lambda: table.director(SMALL_LAPTOP), "phone": lambda: table.phone(runner)}
    tour = Tour(screen.get(seat, table.display)())
    tour.look_and_open_everything() if seat == "display" else tour.every_page()
    for do, name in SET_PIECES[game]:
        table.do("scene.end")
        table.do(do, name=MARKUP + name)
        tour.screen.page.reload()
        tour.look_and_open_everything()
    for sheet in ("agent", "tracking", *(("conspyramid", "vampyramid") if game == "nba" else ())):
        if seat == "director":
            assert tour.screen.page.goto(re.sub(r"(/s/\w+/).*", rf"\1print/{sheet}", tour.screen.page.url)).ok
            tour.look()
    assert tour.marks_seen > 10
    assert len(tour.opened) >= {"director": 25, "phone": 8, "display": 0}[seat]


def test_rolls_and_your_turn_are_announced_and_no_address_holds_a_token(open_table):
    table = open_table(demo="nba")
    token, asked = table.server.invite("Mara Voss"), []
    phone = table.phone_with(token)
    phone.page.on("request", lambda request: asked.append(f"{request.url} {request.headers.get('referer')}"))
    announcer = phone.page.locator("#announcer[aria-live]")
    phone.control("Roll").focus()
    phone.press("Enter")
    expect(announcer).to_contain_text("Mara Voss, Infiltration test")
    table.do("encounter.start", name="The cold container")
    expect(announcer).to_contain_text("Your turn")
    phone.tap("Team")
    assert asked
    assert token not in " ".join([phone.page.url, *asked])


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit another process's file size")
def test_a_full_disk_is_said_on_the_screen_and_the_roll_can_be_made_again(open_table):
    table = open_table(demo="nba")
    phone, process = table.phone("Mara Voss"), psutil.Process(table.server.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    phone.tap("Roll")
    expect(phone.page.get_by_role("alert")).to_contain_text("could not be saved")
    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    phone.tap("Roll")
    phone.sees("Mara Voss, Infiltration test")
