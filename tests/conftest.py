import gc
import logging
import os

import pytest

from stakeout.table.vocabulary import load_everything
from tests.forking import CAN_FORK
from tests.serving import Server

Server.forks = CAN_FORK
load_everything()  # Some tests go through every command.
# The tests already fill every core, and numpy's idle threads would spin beside them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """As in the server: what has been loaded stays, and sweeping it again and again only takes time."""
    gc.freeze()
    gc.set_threshold(50_000)


class Failing(logging.Handler):
    def emit(self, record):
        pytest.fail(self.format(record))


@pytest.fixture(autouse=True)
def every_region_is_drawn():
    """In play, a region that fails is logged and the screen goes on. `Server.close` checks another process's log."""
    log, handler = logging.getLogger("stakeout.web"), Failing(logging.ERROR)
    log.addHandler(handler)
    yield
    log.removeHandler(handler)


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch, request):
    """No test reads or writes the library of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / "homes" / str(abs(hash(request.node.nodeid)))
    monkeypatch.setenv("STAKEOUT_HOME", str(home))
    return home
