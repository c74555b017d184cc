from itertools import combinations

import pytest

from stakeout.web.pyramid import RESPONSES, WIDE, lay_out


@pytest.mark.parametrize("shape", [WIDE, RESPONSES])
@pytest.mark.parametrize("counts", [(20, 15, 11, 8, 4, 2), (60, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 60)])
def test_sixty_cards_keep_their_size_and_never_overlap(shape, counts):
    plan = lay_out([[{} for _ in range(count)] for count in counts], shape)
    assert len(plan["cards"]) == 60
    for card in plan["cards"]:
        assert card["width"] >= shape.narrowest_card
        assert 0 <= card["x"] <= plan["width"] - card["width"]
    for one, other in combinations(plan["cards"], 2):
        assert abs(one["y"] - other["y"]) > one["height"] or other["x"] > one["x"] + one["width"]
