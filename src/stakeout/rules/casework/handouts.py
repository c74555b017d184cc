"""Handouts: a text or a picture, for one player or all."""

from stakeout.rules.casework.casebook import Finding, hand_over, readers
from stakeout.rules.casework.dossier import Handout, Scene, find_piece, require_room
from stakeout.rules.casework.operations import Named, note
from stakeout.rules.kernel.command import Name, Names, Picture, Text, command
from stakeout.rules.kernel.play import Play


class HandoutFields(Named):
    text: Text = ""
    image: Picture = ""


class AddHandout(HandoutFields):
    scene: Name


@command("handout.add")
def add_handout(play: Play, order: AddHandout) -> Handout:
    """Put a handout in a `scene`. `image` is the SHA-256 of a picture that has been uploaded."""
    require_room(play, Handout)
    scene = find_piece(play, Scene, order.scene)
    handout = play.put(Handout(play.new_id("handout"), order.name, scene.id, order.text, order.image))
    note(play, handout, "is ready to hand out")
    return handout


class EditHandout(HandoutFields):
    rename: Name | None = None
    scene: Name | None = None


@command("handout.edit")
def edit_handout(play: Play, order: EditHandout) -> Handout:
    """Change the fields given, `rename` a handout, or move it to another `scene`."""
    handout = find_piece(play, Handout, order.name)
    scene = find_piece(play, Scene, order.scene).id if order.scene else handout.scene
    content = {field: getattr(order, field) for field in ("text", "image") if order.given(field)}
    note(play, handout, "is revised")
    return play.update(handout, name=order.rename or handout.name, scene=scene, **content)


@command("handout.remove")
def remove_handout(play: Play, order: Named) -> None:
    """Erase a handout."""
    handout = find_piece(play, Handout, order.name)
    note(play, handout, "is erased")
    play.remove(handout)


class GiveHandout(Named):
    to: Name | Names = []


@command("handout.give")
def give_handout(play: Play, order: GiveHandout) -> None:
    """Send a handout `to` some agents, or to the table. Sent again, it replaces their copy."""
    handout, audience = find_piece(play, Handout, order.name), readers(play, order.to)
    hand_over(play, Finding("", "handout", handout.id, handout.name, handout.text, handout.image, audience=audience))
