"""All that is stored, as one fact a line. `python -m tests.store.schema` writes it for the present format.

A field is named by its path and never by its class, so only what reaches the disk is pinned.
"""

import dataclasses
import types
import typing
from functools import reduce
from inspect import signature
from pathlib import Path

from pydantic import BaseModel
from pydantic_core import to_json

import stakeout.table  # noqa: F401 (registers every kind)
from stakeout import rulesets, store
from stakeout.rules.kernel.deeds import DEEDS
from stakeout.rules.kernel.state import KINDS
from stakeout.rules.rolls.settling import SETTLERS
from stakeout.rulesets import steps
from stakeout.store.database import FORMAT_VERSION, Database
from stakeout.store.log import Line
from stakeout.views.core.telling import SENTENCES

FOLDER = Path(store.__file__).parent / "schemas"
REQUIRED = " is required"
NEVER_STORED = {"words", "rulings", "house_rules"}
"""Sections of a ruleset whose keys no record holds. House rules are listed apart."""


def path_of(version):
    return FOLDER / f"format-{version}.txt"


def _fields(model):
    """Each field's name, type and default, which is MISSING if there is none."""
    if dataclasses.is_dataclass(model):
        hints = typing.get_type_hints(model)
        for each in dataclasses.fields(model):
            made = each.default_factory is not dataclasses.MISSING
            yield each.name, hints[each.name], each.default_factory() if made else each.default
    else:
        model.model_rebuild()
        for name, each in model.model_fields.items():
            default = dataclasses.MISSING if each.is_required() else each.get_default(call_default_factory=True)
            yield each.alias or name, each.annotation, default


def _plain(default):
    """A default that is itself a record's part has facts of its own, so that it too may gain fields."""
    return "its own defaults" if hasattr(default, "__dataclass_fields__") else to_json(default).decode()


def shape(path, hint, within=()):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint in within:
        yield f"{path} is nested"
    elif origin is typing.Annotated:
        yield from shape(path, arguments[0], within)
    elif origin is typing.Literal:
        yield from (f"{path} may be {to_json(value).decode()}" for value in arguments)
    elif origin in (typing.Union, types.UnionType):
        for each in arguments:
            yield from shape(path, each, (*within, hint))
    elif origin is dict:
        yield from shape(f"{path}{{}}", arguments[1], within)
    elif origin is tuple and ... not in arguments:
        for place, each in enumerate(arguments):
            yield from shape(f"{path}[{place}]", each, within)
    elif origin is not None:
        yield from shape(f"{path}[]", arguments[0], within)
    elif dataclasses.is_dataclass(hint) or (isinstance(hint, type) and issubclass(hint, BaseModel)):
        for name, inner, default in _fields(hint):
            if default is dataclasses.MISSING:
                yield f"{path}.{name}{REQUIRED}"
            else:
                yield f"{path}.{name} defaults to {_plain(default)}"
            yield from shape(f"{path}.{name}", inner, (*within, hint))
    else:
        yield f"{path} may be {'null' if hint is type(None) else getattr(hint, '__name__', hint)}"


def _keys(path, value):
    """The names in a ruleset's tables and lists: weapons, conditions and the like."""
    if isinstance(value, BaseModel):
        for name in type(value).model_fields:
            yield from _keys(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, dict | list):
        yield from ((path, key) for key in value if isinstance(key, str))


def _ruleset(game):
    rules = rulesets.load(game)
    abilities = rules.abilities.every
    yield from (f"ruleset {game}.abilities has {name}" for name in abilities)
    for name in type(rules).model_fields.keys() - NEVER_STORED:
        keys = _keys(f"{game}.{name}", getattr(rules, name))
        yield from (f"ruleset {path} has {key}" for path, key in keys if key not in abilities)
    for key, rule in rules.house_rules.items():
        path, value = f"house_rule {game}.{key}", rules.value_of(key)
        yield f"{path} may be {type(value).__name__}"
        if type(value) is int:
            yield f"{path} ranges from {rule.min} to {rule.max}"
        elif isinstance(value, dict):
            *steps, last = rule.path.split(".")
            yield from shape(path, type(reduce(getattr, steps, rules)).model_fields[last].annotation)


def _columns():
    database = Database(None, new=True)
    sql = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    columns = database.query(sql)
    database.close()
    return [f"column {table}.{name} may be {kind}" for table, name, kind in columns]


def present():
    facts = {fact for name, kind in steps.KINDS.items() for fact in shape(f"step {name}", kind)}
    facts |= {*_columns(), *shape("log line", Line)}
    facts |= {fact for name, kind in KINDS.items() for fact in shape(f"record {name}", kind)}
    facts |= {f"event {kind}" for kind in SENTENCES} | {f"roll {kind}" for kind in SETTLERS}
    facts |= {f"deed {kind} takes {name}" for kind, it in DEEDS.items() for name in list(signature(it).parameters)[1:]}
    return facts | {fact for game in rulesets.GAMES for fact in _ruleset(game)}


def committed(version):
    return set(path_of(version).read_text(encoding="utf-8").splitlines())


def _widened(fact, new):
    path, _, limits = fact.partition(" ranges from ")
    now = [each.partition(" ranges from ")[2] for each in new if each.startswith(f"{path} ranges from ")]
    if not (limits and now):
        return False
    (least, most), (least_now, most_now) = (map(int, each.split(" to ")) for each in (limits, now[0]))
    return least_now <= least and most <= most_now


def breaks(old, new):
    """Why something stored under the old schema would not be read the same under the new one."""
    lost = [fact for fact in old - new if not fact.endswith(REQUIRED) and not _widened(fact, new)]
    holders = {fact.split(" ")[1].rpartition(".")[0] for fact in old if " defaults to " in fact or REQUIRED in fact}
    demanded = [
        fact for fact in new - old if fact.endswith(REQUIRED) and fact.split(" ")[1].rpartition(".")[0] in holders
    ]
    return sorted(lost + demanded)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    path_of(FORMAT_VERSION).write_text("".join(f"{fact}\n" for fact in sorted(present())), encoding="utf-8")
