"""The HTTP API for bots and scripts, and its OpenAPI description."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import TypeAdapter
from pydantic.json_schema import models_json_schema

from stakeout.rules.kernel.command import VERBS
from stakeout.table import command_models
from stakeout.table.result_types import result_type
from stakeout.web.acts import answer
from stakeout.web.refusals import STATUS_OF_CODE, Reply
from stakeout.web.visit import Visit, visit_with

SCHEMAS = "#/components/schemas/"
REFUSAL = {
    "type": "object",
    "required": ["ok", "error"],
    "properties": {
        "ok": {"const": False},
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {
                "code": {"enum": list(STATUS_OF_CODE)},
                "message": {"type": "string"},
                "field": {"type": "string"},
            },
        },
    },
}

router = APIRouter(prefix="/api")


@router.post("/commands")
async def command(request: Request) -> Response:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise HTTPException(401, "Send a seat's token in the header `Authorization: Bearer TOKEN`.")
    return await answer(request, visit_with(request, token.strip()), Visit.send)


def _as_json(description: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


@cache
def description() -> dict[str, Any]:
    models = {name: model for name, model in sorted(command_models().items()) if name != "campaign.new"}
    refs, top = models_json_schema([(m, "validation") for m in models.values()], ref_template=SCHEMAS + "{model}")
    results, shapes = TypeAdapter.json_schemas(
        [(name, "serialization", _adapter(result_type(name))) for name in models],
        ref_template=SCHEMAS + "result.{model}",
    )
    schemas = top["$defs"] | {f"result.{name}": shape for name, shape in shapes["$defs"].items()}
    for name, model in models.items():
        own = schemas[refs[model, "validation"]["$ref"].removeprefix(SCHEMAS)]
        schemas[f"do.{name}"] = {
            **own,
            "title": name,
            "description": VERBS[name].summary,
            "properties": {**own.get("properties", {}), "do": {"const": name}},
            "required": sorted({"do", *own.get("required", ())}),
            "x-result": results[name, "serialization"],
        }
    any_result: dict[str, Any] = {"anyOf": list({str(each): each for each in results.values()}.values())}
    any_result["description"] = "The type for a command is the `x-result` of its schema."
    reply = {
        "type": "object",
        "required": ["ok", "result"],
        "properties": {"ok": {"const": True}, "result": any_result},
    }
    mapping = {name: f"{SCHEMAS}do.{name}" for name in models}
    any_command = {
        "oneOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "do", "mapping": mapping},
    }
    operation = {
        "operationId": "send",
        "summary": "Run one command with the rights of the token's seat",
        "security": [{"seat": []}],
        "requestBody": {"required": True, **_as_json("A command.", any_command)},
        "responses": {
            "200": _as_json("Done, and on disk.", reply),
            "4XX": _as_json("Refused: nothing has changed.", REFUSAL),
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Stakeout", "version": version("stakeout-rpg")},
        "paths": {"/api/commands": {"post": operation}},
        "components": {"schemas": schemas, "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}}},
    }


@router.get("/openapi.json")
def openapi() -> Response:
    return Reply(description())
