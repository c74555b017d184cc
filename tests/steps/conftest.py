import pytest

from tests.steps.crypt import Crypt


@pytest.fixture
def game():
    return Crypt()


@pytest.fixture
def timewatch():
    return Crypt("timewatch")
