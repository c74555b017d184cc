"""Hooks and riders run in the order that one file gives, whatever is imported first."""

import sys

import pytest

from stakeout.rules import order
from stakeout.rules.combat.landing import rider
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.state import KINDS


def test_every_listed_function_has_joined_its_hook():
    modules = [module for name, module in sys.modules.items() if name.startswith("stakeout.rules.")]
    hooks = {it.name: it for module in modules for it in vars(module).values() if isinstance(it, Hook)}
    joined = {name: set(hook.joined) for name, hook in hooks.items()}
    assert joined == {name: set(listed) for name, listed in order.HOOKS.items()}


def test_what_a_function_looks_after_is_a_kind_of_record():
    assert order.LOOKS_AFTER.keys() | order.FOLLOWS_UP <= set().union(*order.HOOKS.values())
    assert set().union(*order.LOOKS_AFTER.values()) <= KINDS.keys()


def test_joining_without_a_place_in_the_order_is_an_error():
    with pytest.raises(LookupError, match=r"order\.py"):
        scene_ends(lambda play: None)
    with pytest.raises(LookupError, match=r"order\.py"):
        rider("ricochet")(lambda landing, numbers: None)


def test_the_order_does_not_follow_imports(monkeypatch):
    monkeypatch.setitem(order.HOOKS, "dawn", ("test_order.first", "test_order.second"))
    dawn, ran = Hook("dawn"), []

    @dawn
    def second():
        ran.append(2)

    @dawn
    def first():
        ran.append(1)

    dawn.run()
    assert ran == [1, 2]
