"""The Director's word on a guess. It is play, and leaves the pins alone, so undo gives the guess back as it was."""

from stakeout.rules.board.records import Confirmation, Pin, String, confirmation_id, wording
from stakeout.rules.board.tidying import AboutPin, find_string
from stakeout.rules.board.wall import Hanging, Wall
from stakeout.rules.conspiracy.conspyramid import Level, Link, LinkKind, Node, conspiracy_rules, find_node
from stakeout.rules.conspiracy.nodes import link_id
from stakeout.rules.kernel.command import Name, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require


class Confirm(AboutPin):
    to: Name | None = None
    node: Name | None = None
    level: Level | None = None
    line: LinkKind | None = None


@command("board.confirm")
def confirm(play: Play, order: Confirm) -> None:
    """Stamp a `pin`, or its string `to` another, as confirmed; or make it real.

    A card becomes the `node` of that name, or a new one at a `level`. A string between nodes becomes a `line` of
    `command` or a `trail`. Either is revealed, unless it is `secret`.
    """
    wall = Wall(play)
    found, as_node = wall.find(order.pin), order.node or order.level
    require(not (as_node and order.to), "A string becomes a line, and a card a node.", "invalid")
    require(order.to or not order.line, "Choose the other end of the string.", "invalid", field="to")
    guess: Pin | String = find_string(wall, order.pin, order.to).string if order.to else found.pin
    word = Confirmation(confirmation_id(guess), wording(guess))
    if order.to and order.line:
        word = word.but(real=_line(play, found, wall.find(order.to), order.line))
    elif as_node:
        node = _node(play, found, order)
        word = word.but(real=node.id, guise=node.guise)
    else:
        require(not order.secret, "A stamp is there for the team to see.", "invalid", field="secret")
        require(guess.id, "The team has made no guess about that.")
        what = f"{found.name} and {wall.find(order.to).name}" if order.to else found.name
        play.tell("guess_confirmed", what=what, says="" if word.says == what else word.says)
    play.put(word)


def _node(play: Play, card: Hanging, order: Confirm) -> Node:
    conspiracy_rules(play)
    require(not card.subject, "Only a card can become a node.")
    name = order.node or card.name
    if all(name_key(node.name) != name_key(name) for node in play.all(Node)):
        require(order.level, "Choose a level for the new node.", "invalid", field="level")
        run(play, {"do": "node.add", "name": name, "level": order.level, "secret": order.secret})
    node = find_node(play, name)
    require(not (order.secret and node.revealed), f"The team knows {node.name}, and would see the card become it.")
    if order.secret or node.exposure == "exposed":
        play.tell("guess_taken_up", what=card.name, node=node.name)
    else:
        run(play, {"do": "node.reveal", "name": node.name})
    return node


def _line(play: Play, pin: Hanging, to: Hanging, kind: LinkKind) -> str:
    conspiracy_rules(play)
    if not (isinstance(pin.subject, Node) and isinstance(to.subject, Node)):
        raise Refusal("not_allowed", "A line joins two nodes. Make a node of each end first.")
    key = link_id(kind, pin.subject, to.subject)
    line = play.get(Link, key)
    require(not (play.secret and line and line.revealed), "The team can already see that line.")
    seen = {"secret": True} if play.secret else {"revealed": True}
    run(play, {"do": "node.link", "name": pin.name, "to": to.name, "kind": kind, **seen})
    return key
