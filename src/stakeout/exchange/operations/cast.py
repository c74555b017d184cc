"""An operation's stat blocks as its cast: who is new, who is written twice, and whom the campaign has already."""

from contextlib import suppress

from stakeout.exchange.arrivals import Arrival, Haul
from stakeout.exchange.sources import Source
from stakeout.exchange.stat_blocks.exact import sheet_of, sheet_to_be
from stakeout.exchange.stat_blocks.finding import Block
from stakeout.exchange.stat_blocks.reading import read_block
from stakeout.rules.casework.dossier import Operation, scenes_of
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.refusal import Refusal


class Casting:
    def __init__(self, haul: Haul, source: Source, old: Operation | None) -> None:
        self.haul, self.source, sight = haul, source, haul.sight
        scenes = scenes_of(sight, old.id) if old else []
        self._casts = {name_key(scene.name): [sight.by_id(each) for each in scene.cast] for scene in scenes}
        self._known = {name_key(name): who for who in sight.known() for name in (who.alias, who.name) if name}
        self._written = {name_key(who.name): who for who in haul.arrivals}
        self._claimed: set[str] = set()

    def read(self, block: Block, scene: str, others: set[str]) -> tuple[Arrival | str, str]:
        """Who it is, and why the block is to stay in the scene's notes, if it is. `others` are the text's scenes."""
        who = read_block(self.haul, self.source, block, f"{scene[:70]} opponent", block.within)
        key = name_key(who.name)
        if who.count == 1 and (first := self._written.get(key)) and first.count == 1:
            self.haul.arrivals.pop()
            same = (first.ratings, first.fields) == (who.ratings, who.fields)
            return first, "" if same else f"{who.name} has another stat block, which is the one that counts"
        self._written.setdefault(key, who)
        here = self._casts.get(name_key(scene), [])
        moved = [each for name, cast in self._casts.items() if who.count == 1 or name not in others for each in cast]
        theirs = {it.id: it for it in (*here, *moved) if key in (name_key(it.name), name_key(it.group))}
        who.present = [it for it in theirs.values() if it.id not in self._claimed][: who.count]
        self._claimed |= {each.id for each in who.present}
        if who.present or who.count > 1 or key not in self._known:
            return who, ""
        return self._namesake(who, self._known[key])

    def _namesake(self, who: Arrival, other: Character) -> tuple[Arrival | str, str]:
        """Someone from outside the operation is never overwritten."""
        if other.is_agent:
            who.doubts.append(f"{other.name} is an agent. Give the opponent another name.")
            return who, ""
        self.haul.arrivals.pop()
        del self._written[name_key(who.name)]
        with suppress(Refusal):
            if sheet_to_be(self.haul.sight, who) == sheet_of(self.haul.sight, other):
                return other.name, ""
        return other.name, f"the campaign has {other.name} already, who joins the cast unchanged"

    def named(self, name: str) -> list[Arrival | str]:
        """For a `Cast:` line."""
        key = name_key(name)
        stem, _, number = name.rpartition(" ")
        mob = self._written.get(name_key(stem)) if number.isdecimal() else None
        if key in self._written:
            return [self._written[key]]
        if key in self._known and not self._known[key].is_agent:
            return [self._known[key].name]
        if mob and mob.count > 1:
            return [name]
        return [who.name for who in self.haul.sight.known() if who.group and name_key(who.group) == key]
