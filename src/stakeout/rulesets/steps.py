"""Steps: the small things that powers, weaknesses, own attacks and conditions do. They are kept as plain JSON."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainValidator, ValidationError

from stakeout.rulesets.section import Label, Section

MOST_STEPS, DEEPEST = 20, 3
"""In one list; and how many lists may stand inside one another, below the first."""
BRANCHES = ("fail", "pass", "otherwise")
"""The fields of a step that hold further steps."""

Json = dict[str, Any]
Side = Literal["user", "target"]
Susceptibility = Literal["nothing", "one", "half", "full"]
Lasts = Literal["round", "scene", "until_removed"] | Annotated[int, Field(ge=1, le=99)]
Amount = Annotated[int, Field(ge=0, le=999)]
Word = Annotated[str, Field(max_length=80)]


class Step(Section):
    """A step is known by its first field of its own. `falls_on` is where it goes unless `on` says otherwise."""

    falls_on: ClassVar[Side] = "user"

    on: Side | None = None
    lasts: Lasts | None = None

    @property
    def side(self) -> Side:
        return self.on or self.falls_on


class Heal(Step):
    heal: Amount


class Refresh(Step):
    """Without an `ability`, it is Aberrance or Tempus."""

    refresh: Amount
    ability: Word = ""


class Dice(Section):
    dice: Annotated[int, Field(ge=0, le=20)] = 1
    modifier: Annotated[int, Field(ge=-99, le=99)] = 0
    kind: Word = ""
    ignores_armor: bool = False


class Harm(Step):
    falls_on = "target"
    harm: Amount | Dice


class Drain(Step):
    """Without an `ability`, it is Health."""

    falls_on = "target"
    drain: Amount
    ability: Word = ""
    into: Word = ""


class Lose(Step):
    """Points that nobody gains. The steps in `otherwise` run in its place when the pool is empty."""

    falls_on = "target"
    lose: Amount
    ability: Word = ""
    otherwise: list[Json] = []


class Harms(Step):
    harms: Annotated[dict[Label, Susceptibility], Field(min_length=1, max_length=40)]


class Attacks(Step):
    attacks: Annotated[int, Field(ge=1, le=9)]


class ActNow(Step):
    act_now: Literal[True]


class Skip(Step):
    falls_on = "target"
    skip: Annotated[int, Field(ge=1, le=99)]


class Summon(Step):
    summon: Label
    count: Annotated[int, Field(ge=1, le=20)] = 1


class Condition(Step):
    falls_on = "target"
    condition: Label


class Cure(Step):
    cure: Label


class Call(Step):
    falls_on = "target"
    test: Label
    difficulty: Annotated[int, Field(ge=0, le=99)] = 4
    loss: Amount = 0
    fail: list[Json] = []
    pass_: list[Json] = Field(default=[], alias="pass")


AnyStep = Heal | Refresh | Harm | Drain | Lose | Harms | Attacks | ActNow | Skip | Summon | Condition | Cure | Call
KINDS: dict[str, type[Step]] = {
    next(name for name in kind.model_fields if name not in Step.model_fields): kind for kind in AnyStep.__args__
}


def kind_of(step: Json) -> str:
    return next(key for key in step if key in KINDS)


def parsed(step: Json) -> Step:
    return KINDS[kind_of(step)].model_validate(step)


def every_step(steps: Iterable[Json]) -> Iterator[Json]:
    """Those inside others too."""
    for step in steps:
        yield step
        for branch in BRANCHES:
            yield from every_step(step.get(branch, ()))


def abilities_in(steps: Iterable[Json]) -> list[str]:
    return [step[key] for step in every_step(steps) for key in ("ability", "into", "test") if step.get(key)]


def _read_steps(steps: object, depth: int = 0) -> list[Json]:
    if not isinstance(steps, list) or len(steps) > MOST_STEPS:
        raise ValueError(f"it must be a list of up to {MOST_STEPS} steps")
    if steps and depth > DEEPEST:
        raise ValueError(f"steps may follow from one another {DEEPEST} deep, and no deeper")
    return [_read_step(step, depth) for step in steps]


def _read_step(given: object, depth: int) -> Json:
    keys = [_short(key) for key in given] if isinstance(given, dict) else []
    kinds = [key for key in keys if key in KINDS]
    if len(kinds) > 1:
        raise ValueError(f"a step does one thing, and this has both “{kinds[0]}” and “{kinds[1]}”")
    if not kinds:
        common = {name for kind in KINDS.values() for name in kind.model_fields}
        named = next((key for key in keys if key not in common), keys[0] if keys else _short(given))
        raise ValueError(f"the step “{named}” is not understood. The steps are {', '.join(KINDS)}")
    try:
        step = KINDS[kinds[0]].model_validate(given).model_dump(by_alias=True, exclude_defaults=True)
    except ValidationError as error:
        fault = next((each for each in error.errors() if not each["type"].endswith("_type")), error.errors()[0])
        place = fault["loc"][-1 if fault["type"] == "extra_forbidden" else 0]
        cause = "it takes no such thing" if fault["type"] == "extra_forbidden" else fault["msg"].lower()
        raise ValueError(f"in the step “{kinds[0]}”, “{_short(place)}” is not understood: {cause}") from None
    return step | {branch: _read_steps(step[branch], depth + 1) for branch in BRANCHES if branch in step}


def _short(value: object) -> str:
    return str(value)[:80].encode(errors="replace").decode()


Steps = Annotated[list[Json], PlainValidator(lambda steps: _read_steps(steps), json_schema_input_type=list[AnyStep])]
