"""What each ability is for, for someone who has never played."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, model_validator

from stakeout.rulesets.fitting import Data, Skills
from stakeout.rulesets.names import name_key
from stakeout.rulesets.section import Section

Sentence = Annotated[str, Field(max_length=300)]


class About(Section):
    """`use` is what it is for, and `spend` is something that points in it might buy."""

    use: Sentence = ""
    spend: Sentence = ""

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, given: object) -> object:
        return {"use": given} if isinstance(given, str) else given


@cache
def _ours() -> dict[str, dict[str, list[str]]]:
    kinds = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {kind: {name_key(name): lines for name, lines in rows.items()} for kind, rows in kinds.items()}


def described(data: Data, usual_roles: Mapping[str, str]) -> dict[str, Data]:
    """The game's own lines; or ours for that name; or ours for the ability that usually has its role.

    A spend is not borrowed between General and Investigative, since it buys a different sort of thing.
    """
    skills, own, about = Skills.of(data), data.get("about", {}), {}
    for name in (*skills.general, *skills.investigative):
        kind, other = ("general", "investigative") if name in skills.general else ("investigative", "general")
        usual = [usual_roles.get(role, "") for role, held in skills.roles.items() if held == name]
        alike = (_ours()[kind].get(name_key(each)) for each in (name, *usual))
        lines = next(filter(None, alike), _ours()[other].get(name_key(name), [])[:1])
        if row := dict(zip(About.model_fields, lines, strict=False)) | own.get(name, {}):
            about[name] = row
    return about
