"""A short tour in Firefox and in WebKit, which is Safari's engine."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.cast import CAST, pool
from tests.browser.others import launched
from tests.serving import PHONE_HOST, Server

NODES = [
    {"do": "node.add", "name": "Pawnshop", "level": 1},
    {"do": "node.add", "name": "Dock gang", "level": 1},
    {"do": "node.take_down", "name": "Dock gang"},
]


@pytest.fixture
def server(tmp_path):
    server = Server.of_new_campaign(tmp_path, "nba", [*CAST, *NODES])
    yield server
    server.close()


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_tour(browser, server, tmp_path):
    address = f"http://{PHONE_HOST}:{server.port}/join#"
    with launched(browser, tmp_path) as window:
        window.open(address + server.invite("Mara"), (500, 900))
        assert not window.run("return isSecureContext")
        server.do("test.call", who="Mara", ability="Athletics")
        window.tap("Spend 3")
        window.tap("Roll")
        window.sees("Success")
        assert pool(server, "Mara", "Athletics") == 5
        assert window.fits()

        window.open(address + server.token, (1440, 1000))
        ActionChains(window.driver).send_keys("/").perform()
        window.find("dialog[open] input, :popover-open input, input:focus").send_keys("harm ilya 2")
        window.sees("loses 2 Health")
        ActionChains(window.driver).send_keys(Keys.ENTER).perform()
        window.until(lambda: pool(server, "Ilya", "Health") == 4)

        window.open(address + server.token, (1440, 1000))
        window.tap("Conspyramid")
        down = window.find(".stone.taken_down b")
        assert window.run("return getComputedStyle(arguments[0]).textDecorationLine", down) == "line-through"
        window.run("arguments[0].scrollIntoView({ block: 'center' })", down)
        window.drag('.stone[data-name="Pawnshop"] > rect', ".band-2")
        window.until(lambda: 2 in [node["level"] for node in server.do("conspiracy.show")["nodes"]])
        assert window.run("return getSelection().toString()") == ""
        assert window.fits()

        first, second = (server.do("board.pin", card=words, x=x, y=900)["id"] for words, x in (("A", 900), ("B", 1200)))
        window.open(address + server.invite("Mara"), (500, 900))
        window.tap("Board")
        window.drag(f"#{first}-tack", f"#{second} .paper")
        window.tap("Tie it")
        window.drag(f"#{first} .paper", "[data-zoom]")
        window.until(lambda: server.do("board.show")["pins"][0]["y"] > 1000)
        assert len(server.do("board.show")["strings"]) == 1
        assert window.run("return [getSelection().toString(), document.querySelector('dialog').open]") == ["", False]
        assert window.fits()
