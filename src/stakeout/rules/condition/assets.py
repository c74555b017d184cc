"""A contact or a cover: points moved out of an agent's pool into one with a name."""

from typing import Literal

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

AssetKind = Literal["contact", "cover"]


class Asset(Record, stored_as="asset"):
    owner: str
    kind: AssetKind
    name: str
    pool: int
    notes: str = ""


def assets_of(sight: Sight, who: Character, kind: AssetKind) -> list[Asset]:
    return [asset for asset in sight.all(Asset) if asset.owner == who.id and asset.kind == kind]


def find_asset(sight: Sight, who: Character, kind: AssetKind, name: str) -> Asset:
    return find(name, ((asset.name, asset) for asset in assets_of(sight, who, kind)), kind)
