from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import LiveTable, launch
from tests.serving import Server


# Playwright keeps an event loop running on this thread, so it is stopped before other tests need their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_table(browser, tmp_path_factory):
    """open_table("nba", [commands]) starts a server on a new campaign; open_table(demo="timewatch") on a demo.

    The test fails if a page logged an error (a broken Content-Security-Policy is one) or the server did.
    """
    with ExitStack() as tables:

        def start(game="nba", commands=(), *, demo=None, **settings):
            folder = tmp_path_factory.mktemp("table")
            server = (
                Server(folder, "demo", demo) if demo else Server.of_new_campaign(folder, game, commands, **settings)
            )
            table = LiveTable(browser, server)
            tables.callback(table.close)
            return table

        yield start
