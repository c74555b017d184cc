import pytest

from tests.chase.road import Road


@pytest.fixture
def road():
    return Road()
