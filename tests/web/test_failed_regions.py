import pytest

from stakeout import Table
from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.web.drawing import draw_regions
from stakeout.web.network import Network
from stakeout.web.panel import Region
from stakeout.web.visit import Visit


def test_a_region_that_cannot_be_drawn_fails_the_test_that_drew_it():
    visit = Visit(Table.create(game="nba"), DIRECTOR, "token", Network(0))
    with pytest.raises(pytest.fail.Exception, match="weather could not be drawn"):
        draw_regions([Region("weather", "director.play", "absent.html", lambda sight: {})], visit, {})
