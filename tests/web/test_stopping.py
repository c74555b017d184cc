"""Closing the terminal is a clean stop."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from stakeout.store import backups, peek
from tests.serving import Server


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_closing_the_terminal_leaves_the_file_whole_and_backed_up(tmp_path):
    # Tests that are run under nohup would pass its deafness on to the server.
    was = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = Server.of_new_campaign(tmp_path)
    signal.signal(signal.SIGHUP, was)
    server.do("agent.add", name="Petra")
    os.kill(server.process.pid, signal.SIGHUP)
    assert server.process.wait(timeout=20) == 0
    server.close()
    path = tmp_path / "campaign.stakeout"
    assert peek(Path(shutil.copy(path, tmp_path / "alone"))).lines == 2
    assert peek(backups.backups_of(path)[0].path).lines == 2
