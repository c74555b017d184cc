"""`play`, apart from the rest of `Table` so that plays.pyi can give it an overload for every command."""

from typing import Any

from stakeout.rules.kernel.refusal import Refusal


class Plays:
    def send(self, command: object) -> dict[str, Any]:
        raise NotImplementedError

    def play(self, do: str, /, **fields: Any) -> dict[str, Any]:
        """Play a command and return its result, or raise Refusal. Write `as_` for the field `as`."""
        return result_of(self.send({"do": do, **{"as" if key == "as_" else key: each for key, each in fields.items()}}))


def result_of(answer: dict[str, Any]) -> dict[str, Any]:
    if not answer["ok"]:
        raise Refusal(**answer["error"])
    result: dict[str, Any] = answer["result"]
    return result
