"""What every server would load for itself. `forking.py` loads it once."""

import gc

import uvicorn.protocols.http.auto
import uvicorn.protocols.websockets.auto  # noqa: F401

import stakeout.cli
import stakeout.web.server  # noqa: F401
from stakeout.table import command_models
from stakeout.web.catalogue import catalogue
from stakeout.web.templating import compile_all

catalogue()
compile_all()
for model in command_models().values():
    model.model_rebuild()
gc.freeze()
