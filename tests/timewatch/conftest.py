import pytest

from tests.timewatch.crew import Mission


@pytest.fixture
def game():
    return Mission()
