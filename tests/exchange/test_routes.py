import json

import pytest

from stakeout.exchange.limits import LARGEST_FILE
from tests.exchange.bringing import IN_ROWS
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server.of_new_campaign(tmp_path_factory.mktemp("table"), "nba", [{"do": "agent.add", "name": "Ana"}])
    yield server
    server.close()


def test_only_the_director_imports_or_exports(server):
    seat, cookie = server.join(server.invite("Ana"))
    for route in ("import", "import/preview"):
        assert server.http.post(seat + route, content=IN_ROWS, headers=cookie).status_code == 403
    for route in ("export/json", "export/csv", "export/xlsx"):
        assert server.http.get(seat + route, headers=cookie).status_code == 403
    assert server.http.post(f"{server.url}/home/restore-export", content="{}", headers=cookie).status_code == 401


def test_an_upload_past_the_limit_is_refused(server):
    seat, cookie = server.join(server.token)
    reply = server.http.post(f"{seat}import", content=b"x" * (LARGEST_FILE + 1), headers=cookie)
    assert (reply.status_code, reply.json()["error"]["message"]) == (400, "The file is larger than the limit of 5 MB.")


def test_the_home_page_exports_its_campaigns_and_no_other_file(server):
    home, cookie = server.join(server.ready["home_url"].partition("#")[2])
    ours = server.http.get(f"{home}export", params={"file": server.folder / "campaign.stakeout"}, headers=cookie)
    assert json.loads(ours.content)["state"]["character"][0]["name"] == "Ana"
    assert server.http.get(f"{home}export", params={"file": server.errors}, headers=cookie).status_code == 404
