"""Screens of a real table in a real browser: tapping, counting the taps, and noticing anything that goes wrong."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import Error, expect

from run import find_browser
from tests.browser.accessibility import check_accessible
from tests.following import Following
from tests.serving import PHONE_HOST, SECOND_LOOPBACK

LAPTOP = (1440, 900)
SMALL_LAPTOP = (1280, 720)
PHONE = (390, 844)
TELEVISION = (1920, 1080)
PATIENCE = 20_000
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-gpu",
    # Each window would otherwise draw its own address bar's pages, which takes longer than the test's.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,RenderDocument,Translate,MediaRouter,OptimizationHints",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE {SECOND_LOOPBACK}",
]
# Chromium logs these for a refused command and for a server that is restarting. Both are part of play.
EXPECTED_NOISE = re.compile(r"status of (400|401|403|409)|404.*/commands$|net::ERR_(CONN|INTERNET|EMPTY)|WebSocket")
# Playwright's own waits poll, at up to half a second; this one ends the moment that the page is ready.
SETTLE = """(patience) => new Promise((resolve, reject) => {
  const settled = "html:not([data-busy]):is([data-link=live], [data-link=polled], :has(body:not([data-page])))";
  const look = () => document.readyState === "complete" && document.querySelector(settled) && done();
  const done = () => resolve(watch.disconnect());
  const watch = new MutationObserver(look);
  watch.observe(document, { subtree: true, attributeFilter: ["data-busy", "data-link"] });
  addEventListener("load", look, { once: true });
  setTimeout(() => reject(new Error("The screen did not settle.")), patience);
  look();
})"""


def launch(playwright):
    expect.set_options(timeout=PATIENCE)
    return playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)


class Screen:
    """One person's browser. `page` is Playwright's; `received` holds each update that its socket has been sent."""

    def __init__(self, browser, url, size, *, touch=False):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, is_mobile=touch, reduced_motion="reduce"
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.taps = 0
        self.problems = []
        self.received = []
        self._following = Following()
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._on_console)
        self.page.on("dialog", lambda question: question.accept())
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._on_frame))
        self.page.goto(url)
        self.page.wait_for_url(re.compile(r"/(s/\w+|home)/"))
        self.settle()

    def _on_console(self, message):
        text = f"{message.text} {message.location.get('url', '')}"
        if message.type == "error" and not EXPECTED_NOISE.search(text):
            self.problems.append(text)

    def _on_frame(self, frame):
        if "regions" in (message := self._following.read(frame)):
            self.received.append(json.dumps(message))

    def settle(self):
        """Wait until nothing is under way and the screen shows all that has happened at the table."""
        try:
            self.page.evaluate(SETTLE, PATIENCE)
        except Error as error:
            if "navigat" not in error.message:
                raise
            self.settle()

    def catch_up(self):
        """After someone else has acted: wait until this screen has been sent whatever it is going to be."""
        self.settle()
        self.page.evaluate(
            "import(document.querySelector('script[type=module]').src).then((table) => table.caughtUp())"
        )
        self.settle()

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    @property
    def front(self):
        """The dialog if one is open, and otherwise the page."""
        return self.dialog if self.dialog.count() else self.page.locator("body")

    def region(self, name):
        return self.page.locator(f"#region-{name}")

    def control(self, name, within=None):
        """The button, key, checkbox, link or fold with exactly this name (or matching this pattern)."""
        scope = within or self.front
        found = scope.locator("summary").filter(has=self.page.get_by_text(name, exact=True), visible=True)
        found = found.or_(scope.locator("summary").and_(scope.get_by_text(name, exact=True)).filter(visible=True))
        for role in ("button", "radio", "checkbox", "switch", "link"):
            found = found.or_(scope.get_by_role(role, name=name, exact=True))
        return found

    def tap(self, target, within=None):
        """Tap a control, given by name or as a locator, and count it."""
        (self.control(target, within) if isinstance(target, str | re.Pattern) else target).click()
        self.taps += 1
        self.settle()

    def fill(self, label, value, within=None):
        """Type in a field, or pick from a list, by its label."""
        scope = within or self.front
        field = scope.get_by_role("combobox", name=label, exact=True).or_(scope.get_by_label(label, exact=True))
        if field.evaluate("(field) => field.matches('select')"):
            field.select_option(label=str(value))
        else:
            field.fill(str(value))
        self.settle()

    def press(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def count_taps(self):
        """The taps since this was last asked."""
        taps, self.taps = self.taps, 0
        return taps

    def sees(self, text, within=None):
        expect((within or self.page).get_by_text(text).filter(visible=True).first).to_be_visible()

    def never_got(self, text):
        """Neither the page nor any update sent to it holds this text."""
        self.catch_up()
        assert text not in self.page.content()
        assert not [frame for frame in self.received if text in str(json.loads(frame))]

    def screenshot(self, name, **options):
        """Saved only when STAKEOUT_SCREENSHOTS names a folder."""
        if folder := os.environ.get("STAKEOUT_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", **options)

    def check_accessible(self):
        """In both themes axe finds nothing serious, and nothing runs off the side of the screen."""
        check_accessible(self.page)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


class LiveTable:
    """A server and the screens around it. `do` runs a command as the Director, through the API."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.do = server.do
        self.screens = []

    def screen(self, url, size=LAPTOP, **options):
        self.screens.append(Screen(self.browser, url, size, **options))
        return self.screens[-1]

    def home(self, size=LAPTOP):
        return self.screen(self.server.ready["home_url"], size)

    def director(self, size=LAPTOP):
        return self.screen(self.server.ready["director_url"], size)

    def phone_with(self, token):
        return self.screen(f"http://{PHONE_HOST}:{self.server.port}/join#{token}", PHONE, touch=True)

    def phone(self, who):
        return self.phone_with(self.server.invite(who))

    def display(self, size=TELEVISION):
        return self.screen(self.do("seat.invite", role="display")["url"], size)

    def close(self):
        for screen in self.screens:
            screen.context.close()
        self.server.close()
        problems = [problem for screen in self.screens for problem in screen.problems]
        assert not problems, problems
