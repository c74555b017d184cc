"""What results are made of: rolls, sheets, fights, scenes and the rest."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Details = dict[str, Any]
Wound = Literal["unhurt", "hurt", "seriously_wounded", "dead", "out"]
Outcome = Literal["escaped", "caught"]
Role = Literal["runner", "pursuer"]


class Played(TypedDict):
    """What every command that is played returns."""

    story: list[str]
    entry: NotRequired[int]
    warning: NotRequired[str]


class Part(TypedDict):
    reason: str
    value: int


class Injury(TypedDict):
    who: str
    lost: NotRequired[int]
    rolled: NotRequired[int]


class _Die(TypedDict, total=False):
    """The `die` and the `total` are None while a real die is awaited."""

    ability: str
    die: int | None
    thrown: list[int]
    entered: bool
    mos: bool
    spend: int
    bonuses: list[Part]
    total: int | None
    modifiers: list[Part]
    base: int
    difficulty: int
    margin: int | None
    success: bool


class Attempt(_Die, total=False):
    who: str


class _AnyRoll(Attempt, total=False):
    kind: str
    label: str
    waiting: bool
    roll: str
    attempts: list[Attempt]
    injuries: list[Injury]
    amendable: list[str]


class Roll(_AnyRoll, total=False):
    """A roll with one attempt has that attempt's keys. The rest depend on its `kind`."""

    hit_threshold: int
    breakdown: list[Part]
    target: str
    weapon: str
    range: str
    hit: bool | None
    critical: bool
    rolled_damage: int
    damage: int
    beheaded: bool
    through: bool
    crossed: bool
    lost: int
    minutes: int
    toll: int
    progress: int
    overcome: bool
    interference: bool
    singled_out: list[str]
    acts_now: str
    summons: list[list[int | str]]
    lead: int
    outcome: Outcome | None
    crashed: Role | None
    struck: bool
    forfeited: int


class Owed(TypedDict):
    id: str
    who: str
    kind: str
    label: str
    command: str
    ability: str
    open: bool
    difficulty: NotRequired[int]
    loss: NotRequired[int]
    toll: NotRequired[int]


class Glimpse(TypedDict):
    """What anyone in the room can tell."""

    name: str
    agent: bool
    wound: Wound
    conditions: list[str]


class Sheet(Glimpse, total=False):
    id: str
    kind: str
    ratings: dict[str, int]
    pools: dict[str, int]
    specialities: dict[str, list[str]]
    hit_threshold: int
    modifiers: list[Part]
    mind: str
    tracks: dict[str, str]
    penalties: list[Part]
    cannot_act: str
    bleeding: bool
    hospital_minutes: int | None
    stunned_minutes: int
    pending: list[str]
    owed: list[Owed]
    armor: dict[str, int]
    weapons: list[str]
    own_attacks: list[Details]
    monster: Details | None
    trained: list[str]
    gear: list[str]
    stitches: int
    away: bool
    year: int | None
    contacts: dict[str, int]
    covers: dict[str, int]
    notes: str
    portrait: str
    # An agent's.
    player: str
    details: dict[str, str]
    sources: dict[str, str]
    mos: str | None
    mos_ready: bool
    build_points: int
    disorders: list[Details]
    # An opponent's.
    alias: str
    group: str
    presence: str
    own_hit_threshold: int | None
    alertness: int
    stealth: int
    attack_bonus: int
    damage_bonus: int
    attack_pattern: list[int]
    on_stage: bool
    retired: bool
    file: list[str]
    role: str
    last_seen: Details | None
    node: str


class Fight(TypedDict):
    id: str
    round: int
    turn: str | None
    turn_id: str
    order: list[str]
    darkness: str
    line_difficulty: int
    combatants: list[Details]
    name: NotRequired[str]
    lowered: NotRequired[int]


class Chase(TypedDict):
    """`round` is the one to be rolled next."""

    id: str
    answers: str
    lead: int
    goal: int
    round: int
    runner_bonus: int
    pursuer_bonus: int
    outcome: Outcome | None
    crashed: Role | None
    terrain: str
    raises: int
    hazard: int | None
    swerved: bool
    ram_lead: int
    escape_lead: int
    waiting_for: str | None
    runner: Details
    pursuer: Details
    path: list[Details]
    reveal: Details | None
    base_difficulty: NotRequired[int]
    crash_modifier: NotRequired[int]
    faster: NotRequired[Role | None]
    nimbler: NotRequired[Role | None]
    secret: NotRequired[bool]
    name: NotRequired[str]


class Contest(TypedDict):
    id: str
    answers: str
    ability: NotRequired[str]
    round: int
    busy_penalty: int
    outcome: Outcome | None
    to_roll: list[str]
    quarries: list[Details]
    pursuers: list[Details]
    name: NotRequired[str]


class _Given(TypedDict):
    id: str
    name: str
    scene: str
    text: str
    given: bool
    table_has_it: bool
    given_to: list[str]


class Clue(_Given):
    ability: str
    alternatives: list[str]
    cost: int
    leads_to: Details | None
    node: Details | None
    needs: Details | None
    ready: bool
    floating: bool
    delay: int
    due_in: int | None
    wait: str
    finders: list[Details]


class Handout(_Given):
    image: str
    outdated: list[str]


class Scene(TypedDict):
    id: str
    name: str
    operation: NotRequired[str]
    place: int
    type: str
    progress: str
    notes: NotRequired[str]
    read_aloud: NotRequired[str]
    node: NotRequired[str]
    cast: list[str]
    leads_to: list[str]
    lead_outs: list[Details]
    clues: NotRequired[list[Clue]]
    clue_count: int
    found: int
    unfindable: list[str]
    handouts: NotRequired[list[Handout]]
    encounters: list[str]
    chases: list[str]
    year: NotRequired[int | None]
    date: NotRequired[str]
    where: NotRequired[str]
    some_there: NotRequired[bool]


class Operation(TypedDict):
    id: str
    name: str
    notes: str
    progress: str
    scenes: list[Scene]
    open_leads: list[str]
    unreachable: list[str]
    floating: NotRequired[list[Clue]]


class Note(TypedDict):
    id: str
    text: str
    writer: str
    mine: bool
    unread: bool
    to: list[str]
    private: bool
    session: int
    scene: int
    setting: str


class NotebookPage(TypedDict):
    id: str
    title: str
    text: str
    editor: str
    unread: bool
    torn: bool


class Pin(TypedDict):
    """The words of a card are its `name`."""

    id: str
    kind: Literal["person", "node", "clue", "card"]
    name: str
    text: str
    image: str
    state: str
    level: int | None
    caption: str
    guess: bool
    confirmed: bool
    x: int
    y: int


class String(TypedDict):
    """`pin` and `to` are the ids of its ends, and `names` what those say."""

    pin: str
    to: str
    names: list[str]
    kind: Literal["string", "command", "trail"]
    label: str
    guess: bool
    confirmed: bool


class Counter(TypedDict):
    name: str
    value: int | str
    text: str
    ladder: list[str]
    id: NotRequired[str]
    open: NotRequired[bool]


class _Named(TypedDict):
    name: str


class Node(_Named, total=False):
    level: int
    state: str
    summary: str
    id: str
    place: int
    notes: str
    city: str
    exposure: str
    revealed: bool
    unreachable: bool
    people: list[str]
    clues: list[Any]
    obstacle_difficulty: int
    opfor_ability: int
    alertness: int
    stealth: int


class City(_Named, total=False):
    here: bool
    heat: int
    id: str
    visited: bool
    description: str
    population: str
    conflict: str
    backdrops: list[str]
    hooks: list[str]
    nodes: list[Any]
    history: list[Details]


class Response(TypedDict):
    id: str
    name: str
    tier: int
    used: bool
    meaning: str
    creature: str
    node: str
    uses: list[Details]
    under: list[str]


class Vampyramid(TypedDict):
    tiers: list[list[Response]]
    suggested: list[str]
    unanswered: list[Any]
