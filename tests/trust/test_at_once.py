"""In every kind of play: simultaneous commands spend a point once, a retry counts once, and a stale tap is refused."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from tests.serving import Server


@dataclass
class Moment:
    """`tap` can be afforded, or is owed, exactly once. `answers` finds the id that a screen would send with it."""

    game: str
    setting: list
    tap: dict
    answers: object = None


def first_owed(table):
    return table["owed"][0]["id"]


def turn(table):
    return table["fights"][0]["turn_id"]


RATINGS = {"Athletics": 3, "Shooting": 3, "Notice": 3, "Medic": 3}
CAST = [
    {"do": "agent.add", "name": "Petra", "ratings": RATINGS},
    {"do": "agent.add", "name": "Osei"},
    {"do": "npc.add", "name": "Sentry", "ratings": {"Health": 40, "Athletics": 3}},
]
FIGHT = {"do": "fight.start", "order": ["Petra", "Sentry"]}
CHASE = {"do": "chase.start", "runner": {"who": "Petra"}, "pursuer": {"who": "Sentry"}}
MOMENTS = {
    "a spend": Moment("nba", [], {"do": "spend", "ability": "Notice", "points": 2}),
    "a called test": Moment(
        "nba",
        [{"do": "test.call", "who": "Petra", "ability": "Athletics"}],
        {"do": "test", "ability": "Athletics", "spend": 1},
        first_owed,
    ),
    "a Consciousness roll": Moment(
        "nba", [{"do": "harm", "who": "Petra", "amount": 5}], {"do": "consciousness", "strain": 1}, first_owed
    ),
    "healing": Moment(
        "nba", [{"do": "harm", "who": "Osei", "amount": 3}], {"do": "heal", "target": "Osei", "points": 2}
    ),
    "an attack": Moment("nba", [FIGHT], {"do": "attack", "target": "Sentry", "weapon": "pistol", "spend": 1}, turn),
    "ending a turn": Moment("nba", [FIGHT], {"do": "turn.next"}, turn),
    "a chase bid": Moment(
        "nba",
        [CHASE, {"do": "chase.bid", "who": "Sentry"}],
        {"do": "chase.bid", "spend": 1},
        lambda table: table["chases"][0]["answers"],
    ),
    "a simple chase": Moment(
        "timewatch",
        [{"do": "contest.start", "quarries": ["Petra"], "pursuers": ["Sentry"], "ability": "Athletics"}],
        {"do": "contest.roll", "spend": 1},
    ),
    "a contact": Moment(
        "nba",
        [{"do": "pool.set", "who": "Petra", "ability": "Network", "to": 3}],
        {"do": "contact.add", "name": "The ferryman", "points": 2},
    ),
    "a trip": Moment("timewatch", [{"do": "trip.start", "year": -44}], {"do": "travel", "stitch": True}, first_owed),
    "a Stitch on a wound": Moment(
        "timewatch",
        [{"do": "harm", "who": "Petra", "amount": 4}],
        {"do": "stitch.reduce", "count": 1},
        lambda table: table["stitches"]["openings"][0]["id"],
    ),
}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    servers = {game: Server.of_new_campaign(tmp_path_factory.mktemp(game), game, CAST) for game in ("nba", "timewatch")}
    yield servers
    for server in servers.values():
        server.close()


class Scene:
    def __init__(self, server, moment):
        self.server, self.moment, self.token = server, moment, server.invite("Petra")
        self.start = self.latest()
        self.set_up()

    def latest(self):
        return self.server.do("table.show")["history"]["undo"]["entry"]

    def set_up(self):
        for command in self.moment.setting:
            assert self.server.post(command).json()["ok"], command
        self.tap = {"who": "Petra", **self.moment.tap}
        if self.moment.answers:
            self.tap["answers"] = self.moment.answers(self.server.do("table.show", token=self.token))

    def rewind(self):
        while self.latest() != self.start:
            self.server.do("undo")

    def taps_logged(self):
        entries = self.server.do("log.show")["entries"]
        return len([each for each in entries if each["entry"] > self.start]) - len(self.moment.setting)


@pytest.fixture
def scene(request, servers):
    moment = MOMENTS[request.param]
    scene = Scene(servers[moment.game], moment)
    yield scene
    scene.rewind()


@pytest.mark.parametrize("scene", MOMENTS, indirect=True)
def test_of_simultaneous_taps_one_is_played(scene):
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: scene.server.post(scene.tap, scene.token).json(), range(6)))
    assert (sum(reply["ok"] for reply in replies), scene.taps_logged()) == (1, 1)


@pytest.mark.parametrize("scene", MOMENTS, indirect=True)
def test_a_retry_after_a_dropped_connection_counts_once(scene, request):
    tap = scene.tap | {"id": request.node.name}
    body, port = json.dumps(tap), scene.server.port
    head = f"POST /api/commands HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {scene.token}\r\n"
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        connection.recv(1)
    retries = [scene.server.post(tap, scene.token).json() for _ in range(2)]
    assert retries[0]["ok"]
    assert (retries[1], scene.taps_logged()) == (retries[0], 1)


@pytest.mark.parametrize("scene", [name for name, moment in MOMENTS.items() if moment.answers], indirect=True)
def test_a_stale_tap_is_refused_even_when_the_same_moment_has_come_again(scene):
    stale = scene.tap
    scene.rewind()
    scene.set_up()
    assert scene.server.post(stale, scene.token).json()["error"]["code"] == "not_allowed"
    assert scene.server.post(scene.tap, scene.token).json()["ok"]
