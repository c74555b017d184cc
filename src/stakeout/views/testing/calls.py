"""What a call for a test offers: those to get past or to spot, and the incidents."""

from stakeout.rules.characters.stage import stage
from stakeout.rules.condition.fitness import is_down
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import signed


def watchers_view(sight: Sight) -> View:
    """For the Director, of those on stage. One of a mob stands for those like it."""
    up = [who for who in stage(sight) if sight.seat.directs and not is_down(sight, who)]
    alike = {(who.group or who.id, who.alertness, who.stealth): who for who in reversed(up)}
    listed = [who for who in up if who in alike.values()]
    return {
        "past": [[who.name, who.group or who.name, f"Alertness {signed(who.alertness)}"] for who in listed],
        "spot": [[who.name, who.group or who.name, f"Stealth {signed(who.stealth)}"] for who in listed],
    }


def incidents_view(sight: Sight) -> list[View]:
    incidents = sorted(sight.rules.mind.incidents.items(), key=lambda pair: pair[1].loss)
    return [{"key": key, "label": each.label, "loss": each.loss} for key, each in incidents]
