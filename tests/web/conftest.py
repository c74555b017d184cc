import pytest

from tests.serving import Server

CAST = [
    {"do": "agent.add", "name": "Mara", "ratings": {"Athletics": 8, "Shooting": 10, "Health": 8, "Notice": 2}},
    {"do": "agent.add", "name": "Ilya", "ratings": {"Athletics": 4, "Medic": 4, "Health": 6}},
    {"do": "npc.add", "name": "The Count", "ratings": {"Health": 17}, "notes": "Sleeps under the customs house"},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server.of_new_campaign(tmp_path_factory.mktemp("server"), "nba", CAST)
    yield running
    running.close()
