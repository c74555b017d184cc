import pytest

from tests.serving import Server

GIF = b"GIF89a\x01\x00\x01\x00\x00\x00\x00;"
TABLE = [
    {"do": "agent.add", "name": "Mara"},
    {"do": "agent.add", "name": "Ilya"},
    {"do": "operation.add", "name": "Cold Cargo"},
    {"do": "scene.add", "name": "Docks"},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server.of_new_campaign(tmp_path_factory.mktemp("pictures"), "nba", TABLE)
    yield server
    server.close()


def ask(server, token, route, content=None):
    address, cookie = server.join(token)
    return server.http.request("POST" if content else "GET", address + route, headers=cookie, content=content)


def test_a_picture_reaches_only_the_seats_that_were_given_it(server):
    digest = ask(server, server.token, "pictures", GIF).json()["result"]["image"]
    server.do("handout.add", scene="Docks", name="Photo", image=digest)
    server.do("handout.give", name="Photo", to="Mara")
    given = ask(server, server.invite("Mara"), f"pictures/{digest}")
    assert (given.content, given.headers["content-type"]) == (GIF, "image/gif")
    assert given.headers["x-content-type-options"] == "nosniff"
    withheld, missing = (ask(server, server.invite("Ilya"), f"pictures/{each}") for each in (digest, "0" * 64))
    assert (withheld.status_code, withheld.text) == (404, missing.text)


@pytest.mark.parametrize("content", [b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"<html>GIF89a", b"\x89PNG"])
def test_only_a_real_picture_is_accepted(server, content):
    assert "not a PNG" in ask(server, server.token, "pictures", content).json()["error"]["message"]


def test_a_player_cannot_upload(server):
    assert ask(server, server.invite("Mara"), "pictures", GIF).status_code == 403


def test_a_player_downloads_the_players_recap_whatever_they_ask_for(server):
    server.do("response.fire", name="Frame Agent")
    assert "Frame Agent" in ask(server, server.token, "recap/markdown").text
    theirs = ask(server, server.invite("Mara"), "recap/markdown?version=director").text
    assert "Mara joins" in theirs
    assert "Frame Agent" not in theirs
