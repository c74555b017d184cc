"""An agent's disorders, and how their cure stands."""

from stakeout.rules.condition.disorders import Disorder, is_for_life
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.harm.disorders import UNNAMED, passed_so_far, suffered_by, why_no_test
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.team import team_names


def disorders_view(sight: Sight, who: Character) -> list[View]:
    """`no_test` is why no test towards its cure can be made now; it is empty if one can."""
    return [
        {
            "name": each.name or UNNAMED,
            "named": bool(each.name),
            "for_life": is_for_life(sight, each),
            "lucid": each.lucid == sight.campaign.scene,
            "passed": passed_so_far(sight, each),
            "no_test": why_no_test(sight, each),
        }
        for each in suffered_by(sight, who)
    ]


def afflicted_view(sight: Sight) -> dict[str, list[View]]:
    """The living agents who have any, by name."""
    sufferers = {each.who for each in sight.all(Disorder) if not each.cured}
    agents = (sight.by_id(each) for each in team_names(sight) if each in sufferers)
    return {who.name: disorders_view(sight, who) for who in agents if is_alive(sight, who)}
