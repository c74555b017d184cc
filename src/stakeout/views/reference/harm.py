"""Articles on wounds, the mind, healing and time."""

from collections.abc import Iterator

from stakeout.rules.kernel.character import FIRST_BAND, LAST_BAND, SECOND_BAND
from stakeout.rules.kernel.names import listed
from stakeout.rulesets import Ruleset
from stakeout.rulesets.core import RefreshPreset
from stakeout.views.core.telling import plain, signed
from stakeout.views.reference.article import Article, sentences, titled

TOPIC = "Harm and healing"
BANDS = (
    f"{plain(FIRST_BAND)} to {plain(SECOND_BAND + 1)}",
    f"{plain(SECOND_BAND)} to {plain(LAST_BAND + 1)}",
    plain(LAST_BAND),
)


def wound_effects(rules: Ruleset) -> list[list[str]]:
    penalties, harm = rules.tests.penalties, rules.harm
    grave = sentences(
        f"Roll Consciousness again. {signed(penalties['seriously_wounded'])} to Difficulties.",
        "No Investigative spends." if harm.wounded_may_attack else "No attacks or Investigative spends.",
        f"Lose 1 Health every {harm.bleed_minutes} minutes until stabilized. Only a hospital heals you.",
    )
    hurt = f"Roll Consciousness. {signed(penalties['hurt'])} to Difficulties. No Investigative spends."
    dead = f"Unless the {rules.words.director} finds a way back."
    return [[BANDS[0], "Hurt", hurt], [BANDS[1], "Seriously wounded", grave], [BANDS[2], "Dead", dead]]


def mind_effects(rules: Ruleset) -> list[list[str]]:
    mind = rules.mind
    first = sentences(
        f"{signed(rules.tests.penalties['mind'])} to Difficulties, from here down.",
        mind.gates_spends and "Before an Investigative spend, roll against how far you are under 0. You may strain.",
    )
    second = (
        "History writes you a new life, until you are brought above 0. The rating then falls by 1."
        if mind.lingers
        else "You take on a disorder, and the rating falls by 1."
    )
    last = "You never were." if mind.last_is_final else "Your mind is gone."
    effects = zip(BANDS, mind.states, (first, second, last), strict=True)
    return [[band, titled(state), effect] for band, state, effect in effects]


def on_harm(rules: Ruleset) -> Iterator[Article]:
    harm = rules.harm
    yield Article(
        TOPIC,
        "Wounds",
        f"Above 0 Health you are fine. You may spend {listed(rules.vitals, 'or')} down to {plain(LAST_BAND + 1)}.",
        [["Health", "State", "Effect"], *wound_effects(rules)],
        words="health death dying bleeding injury",
        reads="tests.penalties.seriously_wounded",
        cues=["can be spent down"],
    )
    yield Article(
        TOPIC,
        "Consciousness roll",
        "Make one whenever a loss leaves you newly hurt or newly seriously wounded. The Difficulty is how far Health "
        "is under 0. Strain for +1 per further Health given up, which does not raise that Difficulty. On a failure "
        "you black out and cannot act.",
        words="unconscious faint knocked out wake",
        reads="harm.healing_wakes",
        cues=["both wound bands"],
    )
    if harm.medic:
        yield Article(
            TOPIC,
            "Medic",
            sentences(
                f"A point gives a patient back {harm.medic_heals} Health, or yourself {harm.medic_heals_self}, up to "
                "the rating.",
                harm.medic_capped and "It mends only what was lost in the patient's latest scene of injury.",
                f"It cannot heal the seriously wounded, but {harm.stabilize_cost} points stabilize them.",
            ),
            words="heal healing first aid",
            reads="harm.medic_capped",
        )
    yield Article(
        TOPIC,
        "Hospital and natural healing",
        "Stay a day for each point that Health fell under 0 at its worst. You then have half your rating, rounded "
        f"down, and all of it the day after. Anyone not seriously wounded regains {harm.daily_healing} Health per "
        f"{'day of rest' if harm.healing_needs_rest else 'day'}.",
        words="recovery recover",
        cues=["hospital"],
    )
    if rules.mind.ability:
        yield from _on_the_mind(rules)
    for track in rules.tracks:
        states = sorted(track.states.items(), key=lambda pair: -pair[1])
        yield Article(
            TOPIC,
            track.ability,
            sentences(
                f"Test it against {rules.tests.difficulty}, spending from {track.ability} itself. A failure costs the "
                "loss that is at stake.",
                rules.mind.scene_cap and "One scene's failures cost only as much as the worst of them.",
                f"The end of an operation {'restores' if track.refreshes else 'does not restore'} it.",
            ),
            [["Pool", "State"], *([f"{plain(at)} or less", titled(name)] for name, at in states)] if states else (),
            words="track loss",
        )


def _on_the_mind(rules: Ruleset) -> Iterator[Article]:
    mind = rules.mind
    yield Article(
        TOPIC,
        mind.ability,
        sentences(
            f"Your anchor in history, worn away by {mind.test_name}s."
            if rules.time_travel and mind.known_stakes
            else f"Faced with horror, test it against {rules.tests.difficulty}, spending from {mind.ability} itself. "
            "A failure costs what the horror is worth, from 2 to 8.",
            mind.scene_cap and "One scene's failures cost only as much as the worst of them, besides what you spent.",
            mind.carer
            and f"A point of {mind.carer} gives someone else back {mind.carer_restores}"
            + (f", or yourself {mind.carer_restores_self}." if mind.carer_restores_self else "."),
        ),
        [["Pool", "State", "Effect"], *mind_effects(rules)],
        words=f"mind {'sanity' * (not rules.tracks)} {mind.carer} {mind.test_name}",
        cues=mind.states,
    )


def _gives(preset: RefreshPreset) -> str:
    pools = listed([*preset.abilities, *([f"any {preset.pick} General pools"] if preset.pick else [])]) or "every pool"
    amount = f"{preset.points} of {pools}" if preset.points else f"All of {pools}"
    return (
        amount + ", once a game session" * preset.once_per_session + ", once an operation" * preset.once_per_operation
    )


def on_time(rules: Ruleset) -> Iterator[Article]:
    refresh = rules.refresh
    daily = (
        f"24 hours of unbroken rest refill {listed(refresh.daily)}."
        if refresh.daily_needs_rest
        else f"{listed(refresh.daily)} each refill after 24 hours without a spend."
    )
    presets = [[preset.label, _gives(preset)] for preset in refresh.presets.values()]
    yield Article(
        TOPIC,
        "Refreshing pools",
        sentences(
            refresh.daily and daily,
            f"When the {rules.words.operation} ends, living agents' pools refill, Investigative ones too. A lowered "
            "rating stays lowered.",
            refresh.never and f"{listed(refresh.never)} are the exception: they never come back.",
            *(f"{track.ability} does not refill then." for track in rules.tracks if not track.refreshes),
            f"Anything more is for the {rules.words.director} to grant.",
        ),
        [["Refresh", "Gives"], *presets] if presets else (),
        words="refresh rest time day sleep downtime end",
        reads="refresh",
        cues=["A refresh stops", "Rest must be"],
    )
