"""Every route and every command, tried with each kind of token that should not open it."""

import re

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from stakeout import Table
from stakeout.rules.kernel.command import VERBS
from stakeout.web.app import create_app
from stakeout.web.catalogue import catalogue
from stakeout.web.network import Network
from stakeout.web.shelf import Shelf
from stakeout.web.visit import path_of
from tests.serving import Server

SECRETS = ("Count Varga", "under the opera", "Danube Freight")
CAST = [
    {"do": "agent.add", "name": "Petra"},
    {"do": "agent.add", "name": "Osei"},
    {"do": "npc.add", "name": SECRETS[0], "notes": SECRETS[1]},
    {"do": "node.add", "name": SECRETS[2], "level": 3},
]
OPEN_TO_ALL = ("/", "/join", "/api/openapi.json", "/assets/{version}/{name}")

# Written out, so that opening a command to players is a decision made twice.
PLAYERS_MAY_PLAY = """
aim anchor attack autofire batch build.spend casebook.share challenge.roll character.edit chase.bid chase.dodge
chase.escape chase.raise chase.ram chase.swerve chase.take_wheel consciousness contact.add contact.edit contact.remove
contest.act contest.roll cover.add cover.edit cover.remove cross die evade feint finish flee flourish heal help.offer
help.withdraw jump_in mook_shield mook_shield.drop note.add note.remove
paradox reckless refresh.ask reload roll seat.dice shrink spend
stability.test stabilize stitch.boost stitch.give stitch.reduce stitch.refresh stitch.teamwork stun support suppress
test toll.pay train travel trust.betray trust.help trust.place turn.next two_fisted wake zero_sum.bid
condition.escape monster.power
board.cut board.edit board.move board.pin board.tie board.unpin note.read notebook.add notebook.edit notebook.remove
disorder.lucid disorder.treat flashback grab.break grab.release grenade rearm
absence.dismiss paradox.ask proposal.withdraw trip.ask
""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("doors")
    with Table.create(folder / "home" / "campaigns" / "other.stakeout", game="nba", name="Elsewhere") as other:
        foreign = other.director_token()
    server = Server.of_new_campaign(folder, "nba", CAST)
    revoked = server.invite("Osei")
    server.do("seat.revoke", who="Osei")
    server.tokens = {
        "none": "",
        "revoked": revoked,
        "player": server.invite("Petra"),
        "display": server.do("seat.invite", role="display")["token"],
        "foreign": foreign,
    }
    yield server
    server.close()


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    """Each route as (method, path), with every name that its last step can take filled in."""
    paths = create_app(Shelf(tmp_path_factory.mktemp("shelf")), Network(0)).openapi()["paths"]
    names = {
        "/s/{key}/{name}": [page.name for page in catalogue().pages],
        "/s/{key}/fragments/{name}": list(catalogue().fragments),
        "/s/{key}/print/{name}": ["agent", "tracking", "conspyramid", "vampyramid", "lead", "board", "reference"],
    }
    return [
        (method.upper(), path.replace("{name}", name))
        for path, methods in paths.items()
        for method in methods
        for name in names.get(path, ["x"])
        if path not in OPEN_TO_ALL
    ]


def knock(server, method, path, token, seat_token):
    """Ask for a route under `seat_token`'s path, with `token` as both cookie and bearer."""
    url = server.url + re.sub(r"\{\w+\}", "x", path.replace("/s/{key}/", path_of(seat_token)))
    headers = {"Cookie": f"stakeout={token}", "Authorization": f"Bearer {token}"} if token else {}
    body = {"do": "table.show", "who": SECRETS[0][:-1], "name": SECRETS[2][:-1], "open": True}
    return server.http.request(method, url, headers=headers, json=body if method == "POST" else None)


def latest(server):
    return server.do("table.show")["history"]


@pytest.mark.parametrize("kind", ["none", "revoked", "player", "display", "foreign"])
def test_no_other_token_opens_the_directors_routes_or_the_home_page(server, routes, kind):
    guarded = [(method, path) for method, path in routes if path != "/api/commands"]
    statuses = {route: knock(server, *route, server.tokens[kind], server.token).status_code for route in guarded}
    assert {route: status for route, status in statuses.items() if status != 401} == {}
    assert len(guarded) > 60


def test_a_revoked_token_does_not_open_its_own_routes(server, routes):
    token = server.tokens["revoked"]
    assert {knock(server, *route, token, token).status_code for route in routes} == {401}


@pytest.mark.parametrize("kind", ["player", "display", "foreign"])
def test_a_seats_own_routes_give_it_no_secret_and_change_nothing(server, routes, kind):
    token, before = server.tokens[kind], latest(server)
    for route in routes:
        if kind != "foreign" or route[1].split("/")[-1] not in ("phones", "new-link"):
            response = knock(server, *route, token, token)
            assert response.status_code < 500, route
            assert not any(secret in response.text for secret in (*SECRETS, server.token)), route
    assert latest(server) == before


@pytest.mark.parametrize("kind", ["none", "revoked", "player", "display", "foreign"])
def test_no_other_token_opens_the_directors_socket(server, kind):
    url = f"ws://127.0.0.1:{server.port}{path_of(server.token)}live"
    cookie = {"Cookie": f"stakeout={server.tokens[kind]}"}
    with connect(url, additional_headers=cookie, proxy=None) as socket, pytest.raises(ConnectionClosed):
        socket.recv(timeout=20)


@pytest.mark.parametrize("kind", ["none", "revoked"])
def test_no_command_is_played_without_a_seat(server, kind):
    headers = {"Authorization": f"Bearer {server.tokens[kind]}".strip()}
    url = f"{server.url}/api/commands"
    assert {server.http.post(url, json={"do": name}, headers=headers).status_code for name in VERBS} == {401}


@pytest.mark.parametrize(("kind", "allowed"), [("player", PLAYERS_MAY_PLAY), ("display", [])])
def test_every_other_command_is_forbidden(server, kind, allowed):
    plays = [name for name, verb in VERBS.items() if not verb.query]
    replies = {name: server.post({"do": name, "dice": [9]}, server.tokens[kind]).json() for name in plays}
    assert sorted(name for name in plays if replies[name]["error"]["code"] != "forbidden") == sorted(allowed)


@pytest.mark.parametrize(
    "field", ["as", "secret", "difficulty", "loss", "cover", "darkness", "weight", "assist", "piggyback", "teamwork"]
)
def test_a_player_never_sets_the_stakes_or_spends_anothers_points(server, field):
    takers = [name for name in PLAYERS_MAY_PLAY if field in (*VERBS[name].model.model_fields, "as")]
    codes = {server.post({"do": name, field: 1}, server.tokens["player"]).json()["error"]["code"] for name in takers}
    assert codes == {"forbidden"}


def test_another_campaigns_director_plays_only_there(server):
    before = latest(server)
    for name in VERBS:
        reply = server.post({"do": name}, server.tokens["foreign"])
        assert not any(secret in reply.text for secret in SECRETS)
    assert latest(server) == before
    assert server.do("table.show", token=server.tokens["foreign"])["campaign"]["name"] == "Elsewhere"
