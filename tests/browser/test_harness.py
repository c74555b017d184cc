import pytest


def test_a_fault_is_found_in_a_region_that_has_passed_before(open_table):
    director = open_table().director()
    director.check_accessible()
    director.region("undo").evaluate("(region) => region.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        director.check_accessible()
