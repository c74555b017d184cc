"""Hooks and riders run in the order that one file gives, whatever is imported first."""

import subprocess
import sys

import pytest

from stakeout.rules import order, vocabulary  # noqa: F401
from stakeout.rules.combat.landing import rider
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.moments import scene_ends


def test_every_listed_function_has_joined_its_hook():
    modules = [module for name, module in sys.modules.items() if name.startswith("stakeout.rules.")]
    hooks = {it.name: it for module in modules for it in vars(module).values() if isinstance(it, Hook)}
    joined = {name: tuple(key for key, function in hook.joined.items() if function) for name, hook in hooks.items()}
    assert joined == order.HOOKS


def test_joining_without_a_place_in_the_order_is_an_error():
    with pytest.raises(LookupError, match=r"order\.py"):
        scene_ends(lambda play: None)
    with pytest.raises(LookupError, match=r"order\.py"):
        rider("ricochet")(lambda landing, numbers: None)


def test_the_order_does_not_follow_imports():
    script = (
        "import stakeout.rules.timewatch.stun, stakeout.rules.vocabulary;"
        "from stakeout.rules.combat.attack import attack_steps;"
        "print([each.__name__ for each in attack_steps.joined.values()][-1])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "_set_to_stun"
