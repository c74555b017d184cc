"""One piece of a campaign's preparation as a file: to hand on, or to keep in the library."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic_core import to_jsonable_python

from stakeout.exchange.operations.writing import write_operation
from stakeout.exchange.settings import write_city, write_conspiracy, write_trait
from stakeout.exchange.stat_blocks.writing import stat_block
from stakeout.rules.casework.dossier import find_operation
from stakeout.rules.characters.saved_opponents import SavedOpponent
from stakeout.rules.conspiracy.cities import find_city
from stakeout.rules.kernel.names import find
from stakeout.table import Table

PieceKind = Literal["operation", "opponent", "power", "city", "conspiracy"]


@dataclass(frozen=True)
class Written:
    """`pictures` go beside it, by their names."""

    kind: str
    name: str
    suffix: str
    text: str
    pictures: dict[str, bytes] = field(default_factory=dict)


def written(table: Table, kind: PieceKind, name: str = "") -> Written:
    sight = table.sight()
    if kind == "operation":
        operation = find_operation(sight, name)
        return Written(kind, operation.name, ".md", *write_operation(sight, operation, table.images.get))
    if kind == "opponent":
        opponents = [who for who in sight.known() if not who.is_agent]
        names = [
            (called, (who.group or who.name, who)) for who in opponents for called in (who.name, who.id, who.group)
        ]
        names += [(each.name, (each.name, each.sheet)) for each in sight.all(SavedOpponent)]
        called, who = find(name, (each for each in names if each[0]), "opponent")
        one = who.but(alias=who.alias.rstrip("0123456789").strip()) if who.group else who
        return Written(kind, called, ".md", stat_block(sight, one, called, level=2) + "\n")
    if kind == "power":
        power = find(
            name, ((it.name, it) for who in sight.known() if who.monster for it in who.monster.powers), "power"
        )
        return Written(kind, power.name, ".toml", write_trait(kind, to_jsonable_python(power)))
    if kind == "city":
        city = find_city(sight, name)
        return Written(kind, city.name, ".toml", write_city(city))
    return Written(kind, name or sight.campaign.name or "Conspiracy", ".toml", write_conspiracy(sight))
