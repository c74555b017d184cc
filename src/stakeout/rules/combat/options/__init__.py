"""The combat options, one to a file. Their numbers are in the ruleset's `options.toml`."""

from typing import Annotated

from pydantic import Field

Steps = Annotated[int, Field(ge=1, le=3)]
