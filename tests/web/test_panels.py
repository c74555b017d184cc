"""Every page and dialog that any panel declares, asked for in every way."""

import inspect
import json

import pytest

from stakeout.rulesets import GAMES
from stakeout.web.catalogue import Catalogue, catalogue
from stakeout.web.panel import SCREEN_OF_ROLE, Panel, Region
from stakeout.web.templating import does, percent, templates
from tests.serving import Server

NONSENSE = [
    None,
    "",
    "Nobody",
    "\ud800",
    -1,
    10**30,
    [],
    [[]],
    {},
    {"do": [], "who": {}, "commands": [3], "ability": 1},
]


@pytest.fixture(scope="module", params=GAMES)
def seats(request, tmp_path_factory):
    """A demo's server, and each role's address and cookie there."""
    server = Server(tmp_path_factory.mktemp("demo"), "demo", request.param)
    agent = server.do("table.show")["agents"][0]["name"]
    tokens = {"director": server.token, "player": server.invite(agent)}
    tokens["display"] = server.do("seat.invite", role="display")["token"]
    yield server, agent, {role: server.join(token) for role, token in tokens.items()}
    server.close()


def test_every_page_is_drawn_with_no_inline_style_or_script(seats):
    server, _, joined = seats
    for role, (address, cookie) in joined.items():
        for page in catalogue().pages_of(SCREEN_OF_ROLE[role]):
            response = server.http.get(address + page.name, headers=cookie)
            assert response.status_code == 200 or response.is_redirect, page  # The other game's pages redirect.
            html = response.text
            assert "could not be drawn" not in html, page
            assert ' style="' not in html, page
            assert "<script>" not in html, page


def test_a_dialog_given_nonsense_refuses_it_and_changes_nothing(seats):
    server, agent, joined = seats
    address, cookie = joined["director"]
    before = server.do("table.show")
    faults = []
    for fragment in catalogue().fragments.values():
        for name in list(inspect.signature(fragment.view).parameters)[1:]:
            for value in NONSENSE:
                body = json.dumps({"who": agent, "ability": "Athletics", name: value})
                response = server.http.post(f"{address}fragments/{fragment.name}", content=body, headers=cookie)
                if response.status_code not in (200, 403):
                    faults.append((fragment.name, name, value))
    assert not faults
    assert server.do("table.show") == before


def test_every_template_compiles():
    assert all(templates.get_template(name) for name in templates.list_templates())


def test_two_panels_cannot_share_a_name():
    twin = Panel(regions=[Region("weather", "phone.now", "weather.html", dict)])
    with pytest.raises(ValueError, match="weather"):
        Catalogue([twin, twin])


def test_a_name_cannot_break_out_of_a_command():
    assert does("harm", who="'><b>&", amount=None) == """data-command='{"do":"harm","who":"&#39;&gt;&lt;b&gt;&amp;"}'"""


def test_only_a_certainty_is_shown_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
