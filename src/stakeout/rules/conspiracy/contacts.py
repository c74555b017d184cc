"""Making and keeping contacts and covers. `test` rolls them."""

from stakeout.rules.condition.assets import Asset, AssetKind, assets_of, find_asset
from stakeout.rules.condition.spending import pay, shift_asset
from stakeout.rules.conspiracy.conspyramid import conspiracy_rules
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Line, Name, Points, SomePoints, command
from stakeout.rules.kernel.names import require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

SPENT: dict[AssetKind, str] = {"contact": "burned", "cover": "blown"}


class AboutAsset(About):
    name: Name


class AddAsset(AboutAsset):
    points: SomePoints
    notes: Line = ""


class EditAsset(AboutAsset):
    rename: Name | None = None
    notes: Line = ""
    points: Points = 0
    pool: Points | None = None


def _owner(play: Play, order: About) -> Character:
    conspiracy_rules(play, "contacts or covers")
    return play.agent(order.who)


def _add(play: Play, order: AddAsset, kind: AssetKind) -> Character:
    who = _owner(play, order)
    play.section(play.rules.abilities.paid_from.get(kind), f"ability that pays for a {kind}")
    require_unused(order.name, (asset.name for asset in assets_of(play, who, kind)))
    pay(play, who, play.rules.abilities.paid_from[kind], order.points)
    asset = play.put(Asset(play.new_id("asset"), who.id, kind, order.name, order.points, order.notes))
    play.tell(
        "asset_added",
        who=who,
        asset=asset,
        sort=kind,
        points=order.points,
        ability=play.rules.abilities.paid_from[kind],
    )
    return who


def _edit(play: Play, order: EditAsset, kind: AssetKind) -> Character:
    who = _owner(play, order)
    before = find_asset(play, who, kind, order.name)
    name = order.rename or before.name
    require_unused(name, (other.name for other in assets_of(play, who, kind) if other.id != before.id))
    pool = before.pool if order.pool is None else order.pool
    require(pool or not order.points, f"{before.name} is {SPENT[kind]}, and takes no more points.")
    pay(play, who, play.rules.abilities.paid_from[kind], order.points)
    notes = order.notes if order.given("notes") else before.notes
    if order.pool is None and order.points:
        shift_asset(play, who, before.id, order.points)
    asset = play.update(before, name=name, notes=notes, pool=pool + order.points)
    if before.pool and not asset.pool:
        play.tell("asset_spent", who=who, asset=asset, sort=kind)
    elif asset.pool != before.pool:
        play.tell("asset_changed", who=who, asset=asset, sort=kind, pool=asset.pool)
    else:
        play.tell("asset_noted", who=who, asset=asset, sort=kind, audience=(who.id,))
    return who


def _remove(play: Play, order: AboutAsset, kind: AssetKind) -> Character:
    who = _owner(play, order)
    asset = find_asset(play, who, kind, order.name)
    play.tell("asset_removed", who=who, asset=asset, sort=kind)
    play.remove(asset)
    return who


@command("contact.add", players="who name points notes")
def add_contact(play: Play, order: AddAsset) -> Character:
    """Move `points` for good from Network into a new contact."""
    return _add(play, order, "contact")


@command("cover.add", players="who name points notes")
def add_cover(play: Play, order: AddAsset) -> Character:
    """Move `points` for good from Cover into a new identity."""
    return _add(play, order, "cover")


@command("contact.edit", players="who name rename notes points")
def edit_contact(play: Play, order: EditAsset) -> Character:
    """Rename a contact, change its notes, or move more `points` into it. The Director sets its `pool`; 0 burns it."""
    return _edit(play, order, "contact")


@command("cover.edit", players="who name rename notes points")
def edit_cover(play: Play, order: EditAsset) -> Character:
    """Rename a cover, change its notes, or move more `points` into it. The Director sets its `pool`; 0 blows it."""
    return _edit(play, order, "cover")


@command("contact.remove", players="who name")
def remove_contact(play: Play, order: AboutAsset) -> Character:
    """Strike a contact off the sheet. Its points do not come back."""
    return _remove(play, order, "contact")


@command("cover.remove", players="who name")
def remove_cover(play: Play, order: AboutAsset) -> Character:
    """Strike a cover off the sheet. Its points do not come back."""
    return _remove(play, order, "cover")
