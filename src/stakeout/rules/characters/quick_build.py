"""A new agent in a few taps: starting from backgrounds, and spending whatever is left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import ceil

from stakeout.rules.characters.build import budget, rating_cap
from stakeout.rules.characters.cherries import free_points
from stakeout.rules.characters.invitations import Invitation
from stakeout.rules.characters.team import active_agents
from stakeout.rules.kernel.sight import Sight
from stakeout.rulesets import Ruleset
from stakeout.rulesets.building import Background

Wish = tuple[str, int]
"""An ability, and the rating to raise it to."""
TEAM_ROLES = ("heal", "preparedness", "sneak", "calm", "driving", "surveillance", "piloting")
HIGHEST = 999


class Draft:
    """Ratings that are raised a point at a time, and never past the budget, a cap or twice the second best."""

    def __init__(self, rules: Ruleset, ratings: Mapping[str, int], players: int) -> None:
        self.rules, self.players, self.ratings = rules, players, Counter(ratings)

    def left(self, *, general: bool) -> int:
        now = budget(self.rules, self.ratings, self.players)
        return now.general_points - now.general_spent if general else now.investigative_points - now.investigative_spent

    def grant(self, wishes: Iterable[Wish], *, general: bool) -> None:
        """In order, as far as the points go."""
        for ability, rating in wishes:
            while self.ratings[ability] < rating and self._raise(ability, general):
                pass
            if self.left(general=general) <= 0:
                return

    def share(self, abilities: list[str], most: int, *, general: bool) -> None:
        """Each point goes to the lowest."""
        open_to_more = [each for each in abilities if self.ratings[each] < most]
        while open_to_more:
            lowest = min(open_to_more, key=self.ratings.__getitem__)
            if not self._raise(lowest, general) or self.ratings[lowest] >= most:
                open_to_more.remove(lowest)

    def mend(self) -> None:
        """Bring the second-highest General rating up to half of the highest."""
        best, *others = sorted(self.rules.abilities.all_general, key=lambda each: -self.ratings[each])
        half = ceil(self.ratings[best] / 2)
        able = [each for each in others if not 0 < rating_cap(self.rules, each) < half]
        self.grant([(each, half) for each in able[:1]], general=True)

    def _raise(self, ability: str, general: bool) -> bool:
        rating, others = self.ratings[ability] + 1, (it for it in self.rules.abilities.all_general if it != ability)
        if 0 < rating_cap(self.rules, ability) < rating or self.left(general=general) <= 0:
            return False
        if general and rating > 2 * max((self.ratings[each] for each in others), default=HIGHEST) and rating > 1:
            return False
        self.ratings[ability] = rating
        return True


def with_backgrounds(
    rules: Ruleset, ratings: Mapping[str, int], backgrounds: Iterable[Background], players: int
) -> dict[str, int]:
    """The highest rating in each ability counts. Where the budget is too small for them, the highest give way."""
    wanted: Counter[str] = Counter()
    for background in backgrounds:
        wanted |= Counter({rules.abilities.printed(name): rating for name, rating in background.ratings.items()})
    draft = Draft(rules, ratings, players)
    for general, abilities in ((True, rules.abilities.all_general), (False, rules.abilities.all_investigative)):
        levels = range(1, max(wanted.values(), default=0) + 1)
        draft.grant(((each, level) for level in levels for each in abilities if wanted[each] >= level), general=general)
    return dict(draft.ratings)


def finished(sight: Sight, ratings: Mapping[str, int], players: int) -> dict[str, int]:
    """With the rest of the budget spent. No rating is lowered."""
    rules, draft = sight.rules, Draft(sight.rules, ratings, players)
    general, investigative = rules.abilities.all_general, rules.abilities.all_investigative
    draft.mend()
    draft.grant(_general_wishes(sight, draft.ratings), general=True)
    skills = [each for each in general if each not in rules.refresh.never]
    for most in (rules.build.mastery, HIGHEST):
        draft.share([each for each in skills if draft.ratings[each]], most, general=True)
        draft.share(skills, most, general=True)
    draft.ratings |= free_points(rules, draft.ratings)

    own = [each for each in investigative if draft.ratings[each]]
    lacking, fair_share = _gaps(sight, players)
    gaps = [(each, 1) for each in lacking if each not in own]
    first = max(fair_share, draft.left(general=False) // 2)
    draft.grant([*gaps[:first], *((each, 2) for each in own), *gaps[first:]], general=False)
    draft.share(own, 3, general=False)
    draft.share(investigative, HIGHEST, general=False)
    return dict(+draft.ratings)


def _general_wishes(sight: Sight, ratings: Counter[str]) -> Iterator[Wish]:
    """To survive, to fight a little, to fill the team's gaps, and then to excel where the agent is already good."""
    rules, high, team = sight.rules, sight.rules.build.mastery, active_agents(sight)
    skills = [each for each in rules.abilities.all_general if each not in (*rules.vitals, *rules.refresh.never)]
    strengths = sorted((each for each in skills if ratings[each] > high // 2), key=lambda each: -ratings[each])
    fighting = sorted(rules.combat.abilities, key=lambda each: -ratings[each])[:1]
    athletics = rules.roles.filled("athletics")
    lacking = [each for each in skills if not any(agent.rating(each) for agent in team)]
    for abilities, rating in (
        (rules.vitals, high - 2),
        ([*athletics, *fighting], high // 2),
        (rules.vitals, high),
        ([each for each in rules.roles.filled(*TEAM_ROLES) if each in lacking], 2),
        (rules.roles.filled("notice"), 3),
        (lacking if team else [], 2),
        ([*athletics, *strengths[:3], *fighting], high),
        (rules.roles.filled("notice", "preparedness", "sneak"), high // 2),
        (rules.vitals, high + 2),
    ):
        yield from ((each, rating) for each in abilities)


def _gaps(sight: Sight, players: int) -> tuple[list[str], int]:
    """The Investigative abilities that nobody has, and how many fall to each agent still to be built.

    Guests who build at the same time are each dealt a different share first.
    """
    team, groups = active_agents(sight), sight.rules.abilities.groups.values()
    lacking = [[each for each in names if not any(agent.rating(each) for agent in team)] for names in groups]
    guests = [guest.id for guest in sight.all(Invitation)]
    to_come = max(1, players - len(team))
    own = guests.index(sight.seat.agent) % to_come if sight.seat.agent in guests else 0
    dealt = [(each, place / len(names)) for names in lacking for place, each in enumerate(names)]
    order = sorted(range(len(dealt)), key=lambda at: ((at - own) % to_come, dealt[at][1]))
    return [dealt[at][0] for at in order], ceil(len(dealt) / to_come)
