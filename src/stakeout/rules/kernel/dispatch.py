"""The one way through: read a command, check the seat's rights, and hand it to its rule."""

from collections.abc import Callable, Iterable, Mapping

from pydantic import ValidationError

from stakeout.rules.kernel.campaign import CAMPAIGN, Campaign
from stakeout.rules.kernel.command import VERBS, Command, Verb
from stakeout.rules.kernel.faults import CALLED, refusal_for
from stakeout.rules.kernel.names import listed, nearest, spoken
from stakeout.rules.kernel.owed import Owed, owed_at_seat
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.seat import Seat
from stakeout.rules.kernel.sight import Sight

Answerable = Callable[[Sight], Iterable[str]]
_ANSWERABLE: Register[Answerable] = Register("answerable")


def answerable(ids: Answerable) -> Answerable:
    """Register a function that gives ids which this seat may now put in `answers`."""
    return _ANSWERABLE.joins(ids)


@answerable
def _owed_rolls(sight: Sight) -> list[str]:
    return [owed.id for owed in owed_at_seat(sight)]


def run(play: Play, raw: object) -> object:
    """Play one command. What it returns is for `views.replies` to put into words."""
    return perform(play, *read(raw, play.seat))


def read(raw: object, seat: Seat) -> tuple[Verb, Command]:
    if not isinstance(raw, Mapping) or not isinstance(raw.get("do"), str):
        raise Refusal("invalid", 'A command is a JSON object with a "do" field, such as {"do": "table.show"}.')
    verb = VERBS.get(raw["do"])
    if verb is None:
        near = nearest(raw["do"][:80], VERBS)
        raise Refusal("invalid", f"There is no command {raw['do'][:80]!r}.{f' Did you mean {near}?' if near else ''}")
    if not seat.directs:
        require(seat.role in verb.roles, "That cannot be done from this seat.", "forbidden")
        closed = [field for field in _field_names(verb) if field in raw and field not in verb.open_fields]
        if closed:
            nouns = listed(dict.fromkeys(CALLED.get(field, spoken(field)) for field in closed))
            raise Refusal("forbidden", f"The {nouns} cannot be set from this seat.", closed[0])
    try:
        return verb, verb.model.model_validate(raw if isinstance(raw, dict) else dict(raw))
    except ValidationError as error:
        raise _unknown_field(verb, error) or refusal_for(error) from None


def perform(play: Play, verb: Verb, order: Command) -> object:
    try:
        return _perform(play, verb, order)
    except Refusal as refusal:
        # As it began, since what was refused may be the very rules that the command had put in place.
        typed = (each for _, each in order if isinstance(each, str))
        refusal.message = in_its_words(Sight(play.began, play.seat), refusal.message, typed)
        raise


def in_its_words(sight: Sight, message: str, typed: Iterable[str] = ()) -> str:
    """A message in the game's words. The names in it stay as they are, and so does what was `typed`."""
    if not sight.get(Campaign, CAMPAIGN) or sight.rules.say(message) == message:
        return message
    records = (record for table in sight.state.tables.values() for record in table.values())
    names = (getattr(record, field, "") for record in records for field in ("name", "alias"))
    return sight.rules.say(message, [*typed, *filter(None, names)])


def _perform(play: Play, verb: Verb, order: Command) -> object:
    begun = play.get(Campaign, CAMPAIGN)
    require(begun or not verb.needs_campaign, "There is no campaign yet. Start one first.")
    who = getattr(order, "who", None)
    if verb.own and who is not None and not play.seat.directs:
        require(play.plays(play.character(who)), "A player acts only for their own agent.", "forbidden")
    if order.answers and not any(order.answers in ids(play) for ids in _ANSWERABLE.values()):
        raise Refusal("not_allowed", "That roll, turn or round has passed. Look at the table as it is now.")
    play.entered_dice = list(order.dice)
    play.answers = order.answers
    play.secret = order.secret
    outcome = verb.handler(play, order)
    unanswered = not verb.query and play.get(Owed, order.answers)
    require(not unanswered, "This command does not answer that owed roll.")
    return outcome


def _field_names(verb: Verb) -> list[str]:
    return [field.alias or name for name, field in verb.model.model_fields.items()]


def _unknown_field(verb: Verb, error: ValidationError) -> Refusal | None:
    """Only a program can send one, so the message gives it back as it was written."""
    for fault in error.errors():
        if fault["type"] == "extra_forbidden":
            field = ".".join(str(step)[:80] for step in fault["loc"]).encode(errors="replace").decode()
            near = nearest(field, _field_names(verb))
            hint = f" Did you mean {near}?" if near else ""
            return Refusal("invalid", f"{verb.name} has no field {field!r}.{hint}", field)
    return None
