"""What was acknowledged is kept, and what could not be kept is refused."""

import psutil
import pytest

from stakeout import Table
from tests.serving import Server
from tests.trust.crashing import Crashes


def test_a_killed_server_loses_nothing_that_it_acknowledged(tmp_path):
    crashes = Crashes(tmp_path)
    try:
        for _ in range(20):
            crashes.once()
    finally:
        crashes.close()
    assert crashes.acknowledged > 20


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit another process's file size")
def test_a_server_that_cannot_write_says_so_and_carries_on_when_it_can(tmp_path):
    server = Server.of_new_campaign(tmp_path, "nba", [{"do": "agent.add", "name": "Petra", "ratings": {"Law": 5}}])
    spend = {"do": "spend", "who": "Petra", "ability": "Law", "points": 1, "id": "once"}
    process = psutil.Process(server.process.pid)
    try:
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
        assert "could not be saved" in server.post(spend).json()["error"]["message"]
        assert server.do("show", who="Petra")["pools"]["Law"] == 5
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        assert server.post(spend).json()["ok"]
    finally:
        server.close()
    with Table.open(tmp_path / "campaign.stakeout") as table:
        assert table.play("show", who="Petra")["pools"]["Law"] == 4
