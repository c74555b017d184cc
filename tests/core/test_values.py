"""The immutable values that the state is made of."""

import gc
import weakref
from dataclasses import FrozenInstanceError, replace

import pytest

from stakeout.rules.kernel.roll import Part, Roll
from stakeout.views.core.preview import rehearse
from tests.playing import Game


def test_a_value_takes_its_fields_by_place_or_name_and_never_changes():
    part = Part("hurt", 1)
    assert part == Part(value=1, reason="hurt", secret=False) == replace(part.but(value=2), value=1)
    assert Roll("a", "test").stakes is not Roll("b", "test").stakes
    with pytest.raises(FrozenInstanceError):
        part.value = 2


@pytest.mark.parametrize(("given", "named"), [(["hurt"], {}), (["hurt", 1], {"size": 1}), ([1] * 5, {})])
def test_a_field_too_few_or_too_many_is_an_error(given, named):
    with pytest.raises(TypeError):
        Part(*given, **named)


def test_a_rehearsal_lets_go_of_its_state_without_waiting_for_a_sweep():
    game = Game()
    game.agent("Mara", {"Athletics": 8})
    gc.disable()
    try:
        state = weakref.ref(rehearse(game.table.sight(), {"do": "test", "who": "Mara", "ability": "Athletics"}).state)
        assert state() is None
    finally:
        gc.enable()
