"""Import and export."""

from stakeout.rules.characters.library import library_source
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets.library import Entry
from stakeout.store.home import library_folder


@library_source
def _own_library(sight: Sight) -> list[Entry]:
    """The readers are loaded only if there is something to read."""
    if not library_folder().is_dir():
        return []
    from stakeout.exchange.library import shelves

    return [entry for shelf in shelves(sight) for entry in shelf.entries]
