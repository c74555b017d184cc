"""The files that a campaign can be exported as."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.exchange.house_rule_files import write_house_rules
from stakeout.exchange.sheets.writing import tracking_sheet
from stakeout.store import CampaignFileError, peek
from stakeout.store.files import read_only
from stakeout.table import Table

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "toml": "application/toml",
}


def exported(table: Table, file_format: str) -> Iterable[bytes]:
    """JSON is the whole campaign, TOML its house rules, and the others the tracking sheet."""
    if file_format == "json":
        return campaign_export(table)
    if file_format == "toml":
        return [write_house_rules(table.sight().campaign).encode()]
    return [tracking_sheet(table.sight(), file_format)]


@contextmanager
def copy_of(path: Path) -> Iterator[Table]:
    """A campaign to read from, even while it is being played or is on a disk that cannot be written."""
    peek(path)
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        try:
            with read_only(path) as original, closing(sqlite3.connect(copy)) as target:
                original.backup(target)
            with Table.open(copy) as table:
                yield table
        except sqlite3.Error as error:
            raise CampaignFileError(f"{path} cannot be read: {error}.") from None
        except CampaignFileError as error:
            raise CampaignFileError(str(error).replace(str(copy), str(path))) from None


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """A full disk or a damaged log leaves no half of a file, and an older export as it was."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as stream:
            stream.writelines(pieces)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
