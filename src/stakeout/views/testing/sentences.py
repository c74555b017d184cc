"""Sentences about calls, spends, help and contests."""

from stakeout.views.core.telling import SAME, Telling, tells
from stakeout.views.rolls.sentences import with_reason


def because(telling: Telling, key: str = "reason") -> str:
    return f" ({telling[key]})" if telling[key] else ""


def _called(telling: Telling) -> str:
    stakes, text = telling["stakes"], ""
    if stakes["open"] or telling.sight.seat.directs:
        text = f", at {'' if stakes['open'] else 'a secret '}Difficulty {stakes['difficulty']}"
        text += f" ({stakes['working']})" if "working" in stakes and telling.sight.seat.directs else ""
        text += f" with {stakes['loss']} to lose" if stakes["loss"] else ""
    return with_reason(stakes["label"], f" for {telling['who']}") + f"{text}."


def _spent(told: Telling) -> str:
    if not told["points"]:
        return f"{told['who']} uses {told['ability']}{because(told)}."
    return f"{told['who']} spends {told['points']} {told['ability']}{because(told)}, leaving {told['left']}."


def _offered(told: Telling) -> str:
    offer = {
        "assist": f"{told['spend']} {told['ability']} to help {told['target']}",
        "piggyback": f"to follow {told['target']}'s lead in {told['ability']}",
        "teamwork": f"Teamwork on {told['target']}'s next roll",
    }
    return f"{told['who']} offers {offer[told['sort']]}{because(told, 'how')}."


def _zero_sum_started(told: Telling) -> str:
    stake = "the highest gains" if told["stake"] == "gain" else "the lowest suffers"
    return f"{told['label']}. Secret bids from {told['who']}: {stake}."


tells("test_called", _called)
tells("roll_withdrawn", "{who} no longer owes: {label}.")
tells("spent", _spent)
tells("asset_spent", lambda told: f"{told['asset']} is {'burned' if told['sort'] == 'contact' else 'blown'}.")
tells("piggybacked", "{who} pays {points} {ability} to follow {target}'s lead.", "{who} follows {target}'s lead.")
tells("points_returned", "{who} gets back {points} {pool}.")
tells("help_offered", _offered)
tells("help_withdrawn", "{who} takes back the offer of help.")
tells("challenge_set", "A continuing challenge of {ability}: {challenge}.")
tells("challenge_overcome", "Overcome: {challenge}.")
tells("challenge_ended", "The challenge is over: {challenge}.")
tells("zero_sum_started", _zero_sum_started, SAME)
tells("bid_sealed", "{who} has placed a bid.", SAME)
tells(
    "zero_sum_decided",
    lambda told: f"The {'gain' if told['stake'] == 'gain' else 'loss'} falls to {told['who']}.",
    SAME,
)
tells("flashback_closed", "{who}'s Flashback has done its work.")
