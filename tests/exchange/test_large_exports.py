"""Whatever Stakeout writes, it can read."""

import io
import random

import pytest
from PIL import Image as Picture

from stakeout import Refusal, Table
from stakeout.exchange import files, loading
from stakeout.exchange.campaigns import large
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.store import peek
from stakeout.store.pictures import read_picture
from tests.playing import Game

LIMIT = 6_000_000


@pytest.fixture(scope="module")
def export():
    game = Game()
    game.agent("Ann", notes="“Zoë”\n}")
    for seed in range(3):
        noise = io.BytesIO()
        Picture.frombytes("L", (1300, 1300), random.Random(seed).randbytes(1300**2)).save(noise, "PNG")
        game.table.images.add(read_picture(noise.getvalue()))
    return b"".join(campaign_export(game.table))


@pytest.fixture
def path(tmp_path, monkeypatch):
    """The limit on an export that is read whole is lowered, so that three pictures pass it as thirty would."""
    for module in (loading, large):
        monkeypatch.setattr(module, "LARGEST_EXPORT", LIMIT)
    return tmp_path / "export.json"


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_an_export_of_any_size_restores_and_imports(export, path, ending):
    assert len(export) > LIMIT
    path.write_bytes(export.replace(b"\n", ending))
    with Restored(loading.read_export(loading.load(path))) as restored:
        restored.save(copy := path.with_suffix(".stakeout"))
    assert peek(copy).origin.startswith("Restored from an export")
    with Table.open(copy) as table:
        assert b"".join(campaign_export(table)) == export
    assert [who.name for who in files.read_file(Game().table.sight(), loading.load(path)).arrivals] == ["Ann"]


def test_a_large_export_that_is_spoiled_is_refused(export, path):
    path.write_bytes(export.replace(b'{"kind":"play"', b'{"kind" "play"', 1))
    with pytest.raises(Refusal, match="line 1 of the log"):
        Restored(loading.read_export(loading.load(path)))
    path.write_bytes(export[:-9])
    with pytest.raises(Refusal, match="part of it is missing"):
        loading.read_export(loading.load(path))
