import pytest

from tests.combat.arena import Arena


@pytest.fixture
def game():
    return Arena()


@pytest.fixture
def timewatch():
    return Arena("timewatch")
