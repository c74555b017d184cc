"""Firefox and WebKit, through Selenium. They reach the table by a name that is not a secure origin, as a phone does."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from run import find_program
from tests.serving import PHONE_HOST

PATIENCE = 30


def _firefox(port, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    return options, [find_program("geckodriver"), "--port", str(port), "--websocket-port", str(free_port())]


def _webkit(port, home):
    (home / "hosts").write_text(f"127.0.0.1 {PHONE_HOST}\n")
    desktop = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24", "dbus-run-session", "--"]
    names = ["env", "LD_PRELOAD=libnss_wrapper.so", f"NSS_WRAPPER_HOSTS={home / 'hosts'}"]
    return webdriver.WebKitGTKOptions(), [*desktop, *names, find_program("WebKitWebDriver"), f"--port={port}"]


@contextmanager
def launched(name, home):
    port = free_port()
    options, command = {"firefox": _firefox, "webkit": _webkit}[name](port, home)
    assert all(command), f"{name} is not installed. `python3 run.py test` installs it, or says what is missing."
    variables = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
    variables |= {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=variables, start_new_session=True, **quiet) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not is_connectable(port, "127.0.0.1") and time.monotonic() < deadline:
                time.sleep(0.1)
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
                yield Window(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def until(self, condition, message=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, ignored_exceptions=[StaleElementReferenceException])
        return wait.until(lambda _: condition(), message)

    def open(self, url, size):
        self.driver.set_window_size(*size)
        self.driver.get(url)
        self.settle()

    def settle(self):
        ready = 'return !!document.querySelector("html[data-link=live]:not([data-busy])")'
        try:
            self.until(lambda: self.run(ready))
        except TimeoutException:
            shown = self.run("return [location.href, {...document.documentElement.dataset}, document.body.innerText]")
            raise AssertionError(f"The screen did not settle: {shown}") from None

    def find(self, selector):
        found = self.driver.find_elements
        return self.until(
            lambda: next((each for each in found(By.CSS_SELECTOR, selector) if each.is_displayed()), None)
        )

    def tap(self, name):
        """The control with this name, in the dialog if one is open."""
        script = """
          const front = document.querySelector("dialog[open]") ?? document;
          const controls = [...front.querySelectorAll("button, a, label, summary")];
          const names = (each) => [each.ariaLabel, each.querySelector("input")?.ariaLabel, each.textContent.trim()];
          const found = controls.find((each) => each.getClientRects().length && names(each).includes(arguments[0]));
          found?.scrollIntoView({ block: "center" });
          return found;"""
        control = self.until(lambda: self.run(script, name), f"There is no {name}.")
        address = control.tag_name == "a" and control.get_attribute("href")
        control.click()
        self.until(lambda: not address or self.driver.current_url == address)
        self.settle()

    def drag(self, *selectors):
        """From the middle of one to the middle of the other. WebKit's driver cannot aim at a part of an SVG."""
        middles = """
          const boxes = arguments[0].map((each) => document.querySelector(each)?.getBoundingClientRect());
          const points = boxes.map((box) => box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round));
          return points.every((at) => at && document.elementFromPoint(...at)) && points;"""
        seen = [None]

        def at_rest():
            seen.append(self.run(middles, selectors))
            return seen[-1] == seen[-2] and seen[-1]

        (x, y), end = self.until(at_rest, f"{selectors} did not come to rest in view.")
        actions = ActionBuilder(self.driver)
        mouse = actions.pointer_action.move_to_location(x, y).pointer_down()
        mouse.move_to_location(x + 20, y - 20).move_to_location(*end).pointer_up()
        actions.perform()

    def sees(self, text):
        self.until(lambda: text.lower() in self.run("return document.body.innerText").lower(), f"{text} is not shown.")

    def fits(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")
