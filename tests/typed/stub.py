"""Writes the overloads of `Table.play` from the command models: python -m tests.typed.stub"""

import json
from pathlib import Path
from typing import get_args

from pydantic.json_schema import models_json_schema

from stakeout.rules.kernel.command import VERBS, Command
from stakeout.table import command_models
from stakeout.table.result_types import result_type

STUB = Path(__file__).parents[2] / "src/stakeout/table/plays.pyi"
PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
HEAD = """\
# Written from the command models by `python -m tests.typed.stub`.
# ruff: noqa: E501, UP013
# fmt: off
# Each overload has a name of its own, so none can overlap.
# mypy: disable-error-code="performance-limit"
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, overload

from stakeout import results

def result_of(answer: dict[str, Any]) -> dict[str, Any]: ...
"""


class Writer:
    def __init__(self, definitions):
        self.definitions, self.objects = definitions, {}

    def choices(self, schema):
        """The types that a JSON Schema allows."""
        if name := schema.get("$ref", "").rpartition("/")[2]:
            return self.named(name)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return list(dict.fromkeys(choice for each in options for choice in self.choices(each)))
        if "enum" in schema or "const" in schema:
            values = schema.get("enum") or [schema["const"]]
            return [
                f"Literal[{', '.join(json.dumps(each) if isinstance(each, str) else repr(each) for each in values)}]"
            ]
        if schema.get("type") == "array":
            # A list[str] is not a list[str | int], but a Sequence[str] would let a bare string through.
            items = self.type_of(schema.get("items", {}))
            return ["list[str]" if items == "str" else f"Sequence[{items}]"]
        if schema.get("type") == "object":
            values = schema.get("additionalProperties")
            if not isinstance(values, dict):
                return ["Mapping[str, Any]"]
            return [f"Mapping[str, {self.type_of(values)}]"]
        return [PLAIN.get(schema.get("type"), "Any")]

    def type_of(self, schema):
        return " | ".join(sorted(self.choices(schema), key=lambda each: each == "None"))

    def named(self, name):
        schema, private = self.definitions[name], "_" + name.rpartition("__")[2].replace("-", "_")
        if "properties" not in schema:
            return self.choices(schema)
        if private not in self.objects:
            self.objects[private] = ""
            keys = (
                f'"{key}": {text if key in schema.get("required", ()) else f"NotRequired[{text}]"}'
                for key, field in schema["properties"].items()
                for text in [self.type_of(field)]
            )
            self.objects[private] = f'{private} = TypedDict("{private}", {{{", ".join(keys)}}})'
        return [private]

    def overload(self, command, schema):
        required, fields = schema.get("required", ()), schema["properties"]
        keys = sorted(
            fields.keys() - {"do"}, key=lambda key: (key not in required, key in COMMON, list(fields).index(key))
        )
        named = [
            f"{'as_' if key == 'as' else key}: {self.type_of(fields[key])}{' = ...' * (key not in required)}"
            for key in keys
        ]
        shape = result_type(command)
        result = " | ".join(f"results.{each.__name__}" for each in get_args(shape) or [shape])
        yield "    @overload"
        yield f'    def play(self, do: Literal["{command}"], /, *, {", ".join(named)}) -> {result}:'
        yield f'        """{VERBS[command].summary} """'.replace('. """', '."""')


COMMON = {field.alias or name for name, field in Command.model_fields.items()}


def up_to_date():
    models = command_models()
    refs, top = models_json_schema([(model, "validation") for model in models.values()])
    writer = Writer(top["$defs"])
    schemas = {
        name: top["$defs"][refs[model, "validation"]["$ref"].rpartition("/")[2]] for name, model in models.items()
    }
    overloads = [line for name, schema in schemas.items() for line in writer.overload(name, schema)]
    send = "    def send(self, command: object) -> dict[str, Any]: ..."
    return "\n".join(
        [HEAD, *(writer.objects[name] for name in sorted(writer.objects)), "", "class Plays:", send, *overloads, ""]
    )


if __name__ == "__main__":
    STUB.write_text(up_to_date(), encoding="utf-8")
