# Written from the command models by `python -m tests.typed.stub`.
# ruff: noqa: E501, UP013
# fmt: off
# Each overload has a name of its own, so none can overlap.
# mypy: disable-error-code="performance-limit"
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, overload

from stakeout import results

def result_of(answer: dict[str, Any]) -> dict[str, Any]: ...

_ActNow = TypedDict("_ActNow", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "act_now": Literal[True]})
_Assist = TypedDict("_Assist", {"who": str, "spend": NotRequired[int]})
_Attacks = TypedDict("_Attacks", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "attacks": int})
_BaneFields = TypedDict("_BaneFields", {"damage": NotRequired[int], "text": NotRequired[str], "does": NotRequired[Sequence[_Heal | _Refresh | _Harm | _Drain | _Lose | _Harms | _Attacks | _ActNow | _Skip | _Summon | _Condition | _Cure | _Call]], "ongoing": NotRequired[bool]})
_Call = TypedDict("_Call", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "test": str, "difficulty": NotRequired[int], "loss": NotRequired[int], "fail": NotRequired[Sequence[Mapping[str, Any]]], "pass": NotRequired[Sequence[Mapping[str, Any]]]})
_ChaseSideFields = TypedDict("_ChaseSideFields", {"pool": NotRequired[int], "spend": NotRequired[int | Literal["best"]], "bonus": NotRequired[int], "moves": NotRequired[Sequence[Literal["raise", "swerve", "sudden_escape", "gear_devil", "parkour"]]], "speed": NotRequired[int], "rating": NotRequired[int], "spare": NotRequired[int]})
_Condition = TypedDict("_Condition", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "condition": str})
_ContestantFields = TypedDict("_ContestantFields", {"pool": NotRequired[int], "spend": NotRequired[int], "difficulty": NotRequired[int]})
_Cure = TypedDict("_Cure", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "cure": str})
_Dice = TypedDict("_Dice", {"dice": NotRequired[int], "modifier": NotRequired[int], "kind": NotRequired[str], "ignores_armor": NotRequired[bool]})
_Drain = TypedDict("_Drain", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "drain": int, "ability": NotRequired[str], "into": NotRequired[str]})
_DuelistFields = TypedDict("_DuelistFields", {"health": int, "pool": NotRequired[int], "spend": NotRequired[int], "hit_threshold": NotRequired[int], "damage": NotRequired[int], "armor": NotRequired[int]})
_Harm = TypedDict("_Harm", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "harm": int | _Dice})
_Harms = TypedDict("_Harms", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "harms": Mapping[str, Literal["nothing", "one", "half", "full"]]})
_Heal = TypedDict("_Heal", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "heal": int})
_HeldAsset = TypedDict("_HeldAsset", {"name": str, "pool": NotRequired[int], "notes": NotRequired[str]})
_Lose = TypedDict("_Lose", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "lose": int, "ability": NotRequired[str], "otherwise": NotRequired[Sequence[Mapping[str, Any]]]})
_MonsterFields = TypedDict("_MonsterFields", {"drops_at": NotRequired[int], "harms": NotRequired[Mapping[str, Literal["nothing", "one", "half", "full"]]], "regeneration": NotRequired[int], "attacks": NotRequired[int], "stability_loss": NotRequired[int], "banes": NotRequired[Mapping[str, int | _BaneFields]], "powers": NotRequired[Sequence[str | _PowerFields]], "weaknesses": NotRequired[Sequence[str | _WeaknessFields]]})
_NamedModifier = TypedDict("_NamedModifier", {"reason": str, "value": int})
_NewSide = TypedDict("_NewSide", {"who": str, "vehicle": NotRequired[str | None], "ability": NotRequired[str | None], "speed": NotRequired[int | None], "maneuver": NotRequired[int | None], "weight": NotRequired[int | None], "passengers": NotRequired[list[str] | None], "piggyback": NotRequired[list[str] | None], "pattern": NotRequired[Sequence[int] | None]})
_OwnAttack = TypedDict("_OwnAttack", {"label": NotRequired[str], "ability": NotRequired[str], "melee_ability": NotRequired[str], "damage": NotRequired[int], "reach": NotRequired[str], "harm": NotRequired[str], "bane": NotRequired[str], "stun": NotRequired[int], "traits": NotRequired[Sequence[Literal["firearm", "automatic", "pistol", "rifle", "scope", "thrown", "unarmed", "knife", "sword", "cutting"]]], "suppresses": NotRequired[int], "name": str, "bonus": NotRequired[int], "on_hit": NotRequired[Sequence[_Heal | _Refresh | _Harm | _Drain | _Lose | _Harms | _Attacks | _ActNow | _Skip | _Summon | _Condition | _Cure | _Call]]})
_PowerFields = TypedDict("_PowerFields", {"name": str, "text": NotRequired[str], "cost": NotRequired[int], "pool": NotRequired[str], "per_target": NotRequired[bool], "modifier": NotRequired[int], "defense": NotRequired[bool], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int], "does": NotRequired[Sequence[_Heal | _Refresh | _Harm | _Drain | _Lose | _Harms | _Attacks | _ActNow | _Skip | _Summon | _Condition | _Cure | _Call]]})
_Refresh = TypedDict("_Refresh", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "refresh": int, "ability": NotRequired[str]})
_SideChange = TypedDict("_SideChange", {"who": NotRequired[str | None], "vehicle": NotRequired[str | None], "ability": NotRequired[str | None], "speed": NotRequired[int | None], "maneuver": NotRequired[int | None], "weight": NotRequired[int | None], "passengers": NotRequired[list[str] | None], "piggyback": NotRequired[list[str] | None], "pattern": NotRequired[Sequence[int] | None]})
_Skip = TypedDict("_Skip", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "skip": int})
_Summon = TypedDict("_Summon", {"on": NotRequired[Literal["user", "target"] | None], "lasts": NotRequired[Literal["round", "scene", "until_removed"] | int | None], "summon": str, "count": NotRequired[int]})
_WeaknessFields = TypedDict("_WeaknessFields", {"damage": NotRequired[int], "text": NotRequired[str], "does": NotRequired[Sequence[_Heal | _Refresh | _Harm | _Drain | _Lose | _Harms | _Attacks | _ActNow | _Skip | _Summon | _Condition | _Cure | _Call]], "ongoing": NotRequired[bool], "name": str, "kind": Literal["bane", "block", "dread", "compulsion", "requirement"], "difficulty": NotRequired[int]})
_WrittenClue = TypedDict("_WrittenClue", {"name": NotRequired[str], "text": NotRequired[str], "ability": NotRequired[str], "alternatives": NotRequired[list[str]], "cost": NotRequired[int], "leads_to": NotRequired[str], "node": NotRequired[str], "needs": NotRequired[str], "floating": NotRequired[bool], "delay": NotRequired[int]})
_WrittenHandout = TypedDict("_WrittenHandout", {"name": str, "text": NotRequired[str], "image": NotRequired[str]})
_WrittenScene = TypedDict("_WrittenScene", {"name": str, "type": NotRequired[Literal["introduction", "core", "alternate", "reaction", "hazard", "subplot", "conclusion"]], "notes": NotRequired[str], "read_aloud": NotRequired[str], "leads_to": NotRequired[list[str]], "cast": NotRequired[list[str]], "node": NotRequired[str], "year": NotRequired[int | str | None], "where": NotRequired[str], "clues": NotRequired[Sequence[_WrittenClue]], "handouts": NotRequired[Sequence[_WrittenHandout]]})

class Plays:
    def send(self, command: object) -> dict[str, Any]: ...
    @overload
    def play(self, do: Literal["absence.dismiss"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Put away the account of what an agent missed."""
    @overload
    def play(self, do: Literal["agent.add"], /, *, name: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., player: str = ..., details: Mapping[str, str] = ..., mos: str = ..., build_points: int = ..., standard_issue: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Add an agent. `ratings` are final; `armor` is a number, `light`, `military`, or one per kind of harm. In TimeWatch, `standard_issue` adds the kit that every agent is given."""
    @overload
    def play(self, do: Literal["agent.import"], /, *, name: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., player: str = ..., details: Mapping[str, str] = ..., mos: str = ..., build_points: int = ..., standard_issue: bool = ..., contacts: Sequence[_HeldAsset] = ..., covers: Sequence[_HeldAsset] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Add an agent, as `agent.add` does, with `contacts` and `covers` (`name`, `pool`) that are already paid for."""
    @overload
    def play(self, do: Literal["agent.propose"], /, *, name: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., player: str = ..., details: Mapping[str, str] = ..., mos: str = ..., build_points: int = ..., standard_issue: bool = ..., guest: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """A guest offers an agent for the Director to accept, in place of any earlier. The Director names the `guest`."""
    @overload
    def play(self, do: Literal["aim"], /, *, who: str, target: str, weapon: str | None = ..., aware: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend the turn aiming a rifle. The next attack on that `target` is easier, and more so if it is not `aware`."""
    @overload
    def play(self, do: Literal["amend"], /, *, entry: int | None = ..., roll: str | None = ..., who: str | None = ..., difficulty: int | None = ..., spend: int | None = ..., modifier: int | None = ..., die: int | None = ..., loss: int | None = ..., damage: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Correct a roll. Pools and states become what they would be had it been so all along; later rolls stand. Name it by log `entry`, or by `roll` id where an entry has several; `who` picks one side of a roll with two, or one of several victims. `difficulty` is before penalties, `modifier` adds to the roll, and `damage` is the Health that the victim loses."""
    @overload
    def play(self, do: Literal["anchor"], /, *, who: str, target: str, points: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Reality Anchor points to restore Chronal Stability."""
    @overload
    def play(self, do: Literal["attack"], /, *, who: str, target: str, weapon: str | None = ..., range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] | None = ..., cover: Literal["exposed", "partial", "full"] | None = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., called_shot: str | None = ..., modifiers: Sequence[_NamedModifier] = ..., bane: str | None = ..., drop_shield: bool = ..., fight: str | None = ..., ability: str | None = ..., spend: int | None = ..., autofire: list[str] = ..., extra: bool = ..., move: Literal["smash", "throw", "window", "grab"] | None = ..., surface: Literal["hard", "projecting"] | None = ..., teamwork: list[str] = ..., mos: bool = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Attack a `target`. Left out, the weapon is the one used last, and an opponent's spend follows its pattern. `modifiers` are named additions to the Hit Threshold, and `bane` is what the weapon counts as against a monster. `ability` is for a weapon that has a choice, such as the PaciFist. `reason` says what the attack is for."""
    @overload
    def play(self, do: Literal["autofire"], /, *, who: str, targets: list[str], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """After a hit with an automatic weapon, buy one more instance of damage for each name in `targets`."""
    @overload
    def play(self, do: Literal["batch"], /, *, commands: Sequence[Mapping[str, Any]], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.BatchResult:
        """Play several commands as one: all of them happen or none does, and one undo takes them back."""
    @overload
    def play(self, do: Literal["board.confirm"], /, *, pin: str, to: str | None = ..., node: str | None = ..., level: int | None = ..., line: Literal["command", "trail"] | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Stamp a `pin`, or its string `to` another, as confirmed; or make it real. A card becomes the `node` of that name, or a new one at a `level`. A string between nodes becomes a `line` of `command` or a `trail`. Either is revealed, unless it is `secret`."""
    @overload
    def play(self, do: Literal["board.cut"], /, *, pin: str, to: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Cut the string between a `pin` and another."""
    @overload
    def play(self, do: Literal["board.edit"], /, *, pin: str, card: str | None = ..., caption: str = ..., guess: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.PinResult:
        """Change a pin's `caption` or the words of a `card`, or mark it as a `guess`."""
    @overload
    def play(self, do: Literal["board.move"], /, *, pin: str, x: int, y: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.PinResult:
        """Move a `pin`, given by its id or by what it says. The board is 4,000 across and 3,000 down."""
    @overload
    def play(self, do: Literal["board.pin"], /, *, person: str | None = ..., node: str | None = ..., clue: str | None = ..., card: str | None = ..., caption: str = ..., guess: bool = ..., x: int | None = ..., y: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.PinResult:
        """Pin a `person`, a `node` or a `clue` (or handout) that the whole table knows, or a `card` with any words. It goes at `x` and `y`, or in a bare spot. What was taken down comes back with its strings."""
    @overload
    def play(self, do: Literal["board.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Board:
        """The team's board: its `pins`, and its `strings`, with the lines that have been revealed."""
    @overload
    def play(self, do: Literal["board.tie"], /, *, pin: str, to: str, label: str = ..., guess: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Tie a string from a `pin` `to` another, with a `label`, perhaps as a `guess`. Tied again, it is changed."""
    @overload
    def play(self, do: Literal["board.unpin"], /, *, pin: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take a `pin` down, with its strings. The last 30 cards are kept, to be pinned again."""
    @overload
    def play(self, do: Literal["build.show"], /, *, ratings: Mapping[str, int] = ..., players: int | None = ..., backgrounds: list[str] = ..., finish: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Build:
        """How a new agent's `ratings` stand against the budget for so many `players`, and what they unlock. A rating left out is taken at its free value. `backgrounds` raise the ratings, and `finish` spends what is left, covering what the team lacks. The result then has the new `ratings`."""
    @overload
    def play(self, do: Literal["build.spend"], /, *, who: str, ability: str, points: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Raise a rating, and its pool with it, by one per build point."""
    @overload
    def play(self, do: Literal["campaign.new"], /, *, game: Literal["nba", "timewatch", "gumshoe"] | Mapping[str, Any], name: str = ..., mode: str | list[str] | None = ..., house_rules: Mapping[str, Any] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Start a campaign. Its `game` is one of ours, or the keys of a game file. A `mode` is a preset of house rules. Several modes may be listed."""
    @overload
    def play(self, do: Literal["campaign.rename"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Give the campaign another name."""
    @overload
    def play(self, do: Literal["casebook.share"], /, *, who: str, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Show the whole table something that only this agent was given. `name` is its id in the casebook, or its title."""
    @overload
    def play(self, do: Literal["casebook.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Casebook:
        """The `findings` that this seat has been given, oldest first. The Director gets those of the whole table."""
    @overload
    def play(self, do: Literal["challenge.end"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take a continuing challenge off the table."""
    @overload
    def play(self, do: Literal["challenge.roll"], /, *, who: str, name: str, spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test against a continuing challenge."""
    @overload
    def play(self, do: Literal["challenge.start"], /, *, name: str, ability: str, pool: int, difficulty: int | None = ..., open: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Set an obstacle that takes several tests. `open` lets players see its pool and Difficulty."""
    @overload
    def play(self, do: Literal["character.edit"], /, *, who: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., alias: str = ..., role: str = ..., portrait: str = ..., alertness: int = ..., stealth: int = ..., attack_bonus: int = ..., damage_bonus: int = ..., attack_pattern: Sequence[int] = ..., player: str = ..., details: Mapping[str, str] = ..., mos: str = ..., build_points: int = ..., name: str | None = ..., kind: Literal["named", "mook", "monster"] | None = ..., away: bool | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Change the fields given, the `name` among them. Ratings, pools and details not listed stay as they are. An agent who is `away` is left out of whatever falls on every agent. Anyone may have a `portrait`."""
    @overload
    def play(self, do: Literal["character.restore"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Bring a retired character back."""
    @overload
    def play(self, do: Literal["character.retire"], /, *, who: str | list[str], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take characters off the table. The log keeps them, and their names are free again."""
    @overload
    def play(self, do: Literal["chase.bid"], /, *, who: str, chase: str | None = ..., spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Seal one side's spend, and its own die if it is a real one. It can be changed until the other side bids. The points are held, and paid when the second bid rolls the round."""
    @overload
    def play(self, do: Literal["chase.dodge"], /, *, who: str, spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Make the roll that is owed for being rammed."""
    @overload
    def play(self, do: Literal["chase.end"], /, *, chase: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Clear a chase from the table, whether or not it has been decided."""
    @overload
    def play(self, do: Literal["chase.escape"], /, *, chase: str | None = ..., who: str | None = ..., ability: str | None = ..., spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """The runner stakes the chase on one test of any General `ability`: away at once, or caught in a bad crash."""
    @overload
    def play(self, do: Literal["chase.fight"], /, *, chase: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """End a chase, and start a fight among all who were in it."""
    @overload
    def play(self, do: Literal["chase.forget"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Drop a saved chase or contest."""
    @overload
    def play(self, do: Literal["chase.launch"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult | results.ContestResult:
        """Start a saved chase or contest. Its members step out of any fight, and it stays saved. A contest leaves out agents who are away or in another year, unless that would empty their side."""
    @overload
    def play(self, do: Literal["chase.let_go"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Nobody goes after those who have fled a fight."""
    @overload
    def play(self, do: Literal["chase.pursue"], /, *, quarries: list[str] = ..., pursuers: list[str] | None = ..., simple: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult | results.ContestResult:
        """Go on foot after those who have fled a fight: a thriller chase where the game has them, unless `simple`. Left out, the `pursuers` are the foes they fled from. The best Athletics pool leads each side; the rest piggyback."""
    @overload
    def play(self, do: Literal["chase.raise"], /, *, chase: str | None = ..., who: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """The runner makes every later round 1 harder for both sides. It reopens the bids."""
    @overload
    def play(self, do: Literal["chase.ram"], /, *, who: str, chase: str | None = ..., spend: int = ..., weight: int | None = ..., ask: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """`who` rams the other side. `spend` is paid by whoever rolls, and `weight` lowers a rammer's Difficulty. With `ask`, an agent who is rammed is owed the roll, and answers with chase.dodge."""
    @overload
    def play(self, do: Literal["chase.round"], /, *, chase: str | None = ..., runner_spend: int | None = ..., pursuer_spend: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Enter both spends and roll the round. A spend left out is that side's sealed bid or pattern, or else 0. The dice are the runner's, the pursuer's, then any for a crash."""
    @overload
    def play(self, do: Literal["chase.save"], /, *, runner: _NewSide, pursuer: _NewSide, terrain: Literal["open", "normal", "cramped"] | None = ..., goal: int | None = ..., lead: int | None = ..., difficulty: int | None = ..., faster: Literal["runner", "pursuer"] | None = ..., nimbler: Literal["runner", "pursuer"] | None = ..., crash_modifier: int | None = ..., name: str = ..., leave_fights: bool = ..., new: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Keep a thriller chase under its `name` for chase.launch. It takes the fields of chase.start. It replaces one of that name, unless it is `new`."""
    @overload
    def play(self, do: Literal["chase.set"], /, *, chase: str | None = ..., terrain: Literal["open", "normal", "cramped"] | None = ..., goal: int | None = ..., lead: int | None = ..., difficulty: int | None = ..., faster: Literal["runner", "pursuer"] | None = ..., nimbler: Literal["runner", "pursuer"] | None = ..., crash_modifier: int | None = ..., runner: _SideChange | None = ..., pursuer: _SideChange | None = ..., hazard: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Change anything that chase.start sets, or give the next round a `hazard`: a Difficulty for that round alone. A null `hazard`, `faster` or `nimbler` takes it away. Changing the terms of the roll reopens the bids."""
    @overload
    def play(self, do: Literal["chase.show"], /, *, chase: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Chase:
        """A chase: its Lead, its sides, the path so far and the latest reveal."""
    @overload
    def play(self, do: Literal["chase.start"], /, *, runner: _NewSide, pursuer: _NewSide, terrain: Literal["open", "normal", "cramped"] | None = ..., goal: int | None = ..., lead: int | None = ..., difficulty: int | None = ..., faster: Literal["runner", "pursuer"] | None = ..., nimbler: Literal["runner", "pursuer"] | None = ..., crash_modifier: int | None = ..., name: str = ..., leave_fights: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Begin a thriller chase. `faster` and `nimbler` name a side where the ratings tie. Each side has a leader (`who`), and may have `passengers`, others who `piggyback`, and a `pattern` of bids. With `leave_fights`, they all step out of any fight that they are in."""
    @overload
    def play(self, do: Literal["chase.swerve"], /, *, who: str, chase: str | None = ..., pay: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Cancel the Speed bonus on the next roll and double its change in the Lead. It reopens the bids. It is paid from the chase pool, or from the General ability in `pay`."""
    @overload
    def play(self, do: Literal["chase.take_wheel"], /, *, who: str, chase: str | None = ..., back: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Let someone else drive, so as to attack for free at the price of harder chase rolls; or take the wheel `back`."""
    @overload
    def play(self, do: Literal["city.add"], /, *, name: str, description: str = ..., population: str = ..., conflict: str = ..., backdrops: list[str] = ..., hooks: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CityResult:
        """Sketch a city. It starts at the lowest Heat."""
    @overload
    def play(self, do: Literal["city.edit"], /, *, name: str, description: str = ..., population: str = ..., conflict: str = ..., backdrops: list[str] = ..., hooks: list[str] = ..., rename: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CityResult:
        """Change the fields given, or `rename` a city."""
    @overload
    def play(self, do: Literal["city.enter"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CityResult:
        """Move the team to a city. Players then know its name and its Heat."""
    @overload
    def play(self, do: Literal["city.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a city, and its Heat with it."""
    @overload
    def play(self, do: Literal["clue.add"], /, *, text: str = ..., ability: str = ..., cost: int = ..., leads_to: str = ..., node: str = ..., alternatives: list[str] = ..., needs: str = ..., floating: bool = ..., delay: int = ..., new_scene: str = ..., scene: str | None = ..., operation: str | None = ..., name: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ClueResult:
        """Put a clue in a `scene`: core, or a benefit with a `cost`. It `leads_to` another scene, or to a `node`. Players get its `name` and `text` when it is given. The name defaults to the text's first words. `alternatives` are other abilities that find it, and it `needs` another clue first. A `floating` one belongs to its `operation`, and need have no scene. One with a `delay` arrives that many minutes after `clue.give` sets it going. With `new_scene` it leads to the scene of that name, which is added if the operation has none."""
    @overload
    def play(self, do: Literal["clue.edit"], /, *, name: str, text: str = ..., ability: str = ..., cost: int = ..., leads_to: str = ..., node: str = ..., alternatives: list[str] = ..., needs: str = ..., floating: bool = ..., delay: int = ..., new_scene: str = ..., rename: str | None = ..., scene: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ClueResult:
        """Change the fields given, `rename` a clue, or move it to another `scene`. Players keep their copy."""
    @overload
    def play(self, do: Literal["clue.give"], /, *, name: str, who: str | None = ..., to: str | list[str] = ..., free: bool = ..., strain: int = ..., ability: str | None = ..., spent: bool = ..., at_once: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ClueGivenResult:
        """Give a clue `to` some agents, or to the table. `who` finds it and pays for a benefit, unless it is `free`. Left out, the finder is the first in line among those who get it. A benefit is paid for only once, and with `spent` what the finder has already spent in this scene counts toward it. `ability` picks among those that find it. A timed clue is only set going, unless it is given `at_once` or is under way already."""
    @overload
    def play(self, do: Literal["clue.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a clue."""
    @overload
    def play(self, do: Literal["condition"], /, *, who: str, add: list[str] = ..., remove: list[str] = ..., new: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Add or remove conditions, such as `surprised`, `blinded` or `unconscious`. With `new`, a name that the table of conditions lacks is added to it."""
    @overload
    def play(self, do: Literal["condition.escape"], /, *, who: str, name: str, spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Take a condition's way out: pay its price, or make its test. In a fight, the test is the turn's action. A price that is for each turn buys back one."""
    @overload
    def play(self, do: Literal["consciousness"], /, *, who: str, strain: int = ..., teamwork: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Make an owed Consciousness roll. Each point of `strain` adds 1 and costs 1 Health."""
    @overload
    def play(self, do: Literal["conspiracy.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Conspiracy:
        """The `nodes` and `links` of the Conspyramid. Players get those revealed, in the order they were found."""
    @overload
    def play(self, do: Literal["contact.add"], /, *, who: str, name: str, points: int, notes: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Move `points` for good from Network into a new contact."""
    @overload
    def play(self, do: Literal["contact.edit"], /, *, who: str, name: str, rename: str | None = ..., notes: str = ..., points: int = ..., pool: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Rename a contact, change its notes, or move more `points` into it. The Director sets its `pool`; 0 burns it."""
    @overload
    def play(self, do: Literal["contact.remove"], /, *, who: str, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Strike a contact off the sheet. Its points do not come back."""
    @overload
    def play(self, do: Literal["contest.act"], /, *, who: str, contest: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ContestResult:
        """Do something else this round: the next contest roll is 2 harder, and so is the next other test or attack."""
    @overload
    def play(self, do: Literal["contest.end"], /, *, contest: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ContestResult:
        """Clear a contest from the table, whether or not it has been decided."""
    @overload
    def play(self, do: Literal["contest.fight"], /, *, contest: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """End a contest, and start a fight between its quarries and the pursuers who have not dropped behind."""
    @overload
    def play(self, do: Literal["contest.roll"], /, *, who: str, contest: str | None = ..., spend: int = ..., difficulty: int | None = ..., teamwork: list[str] = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ContestResult:
        """Test to stay in the contest. A player rolls once a round, quarries first; `difficulty` is for this roll alone."""
    @overload
    def play(self, do: Literal["contest.save"], /, *, quarries: list[str], pursuers: list[str], name: str = ..., ability: str | None = ..., difficulty: int | None = ..., open: bool = ..., edges: Mapping[str, int] = ..., abilities: Mapping[str, str] = ..., leave_fights: bool = ..., new: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Keep a contest under its `name` for chase.launch. It takes the fields of contest.start. It replaces one of that name, unless it is `new`."""
    @overload
    def play(self, do: Literal["contest.show"], /, *, contest: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Contest:
        """A contest: who is still in it, and whose roll it is."""
    @overload
    def play(self, do: Literal["contest.start"], /, *, quarries: list[str], pursuers: list[str], name: str = ..., ability: str | None = ..., difficulty: int | None = ..., open: bool = ..., edges: Mapping[str, int] = ..., abilities: Mapping[str, str] = ..., leave_fights: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ContestResult:
        """Begin a simple chase or another full contest. `open` lets players see the Difficulties. `edges` and `abilities` give, by name, a Difficulty or an ability of their own to some of those in it. With `leave_fights`, they all step out of any fight that they are in."""
    @overload
    def play(self, do: Literal["counter.add"], /, *, name: str, value: int | str | None = ..., ladder: list[str] = ..., open: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CounterResult:
        """Keep a number, or a rung on a `ladder` of words, starting at `value`. Players see it only if it is `open`."""
    @overload
    def play(self, do: Literal["counter.edit"], /, *, name: str, value: int | str | None = ..., ladder: list[str] = ..., open: bool = ..., rename: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CounterResult:
        """Change the fields given, or `rename` a counter. An empty `ladder` makes it a number."""
    @overload
    def play(self, do: Literal["counter.move"], /, *, name: str, by: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CounterResult:
        """Move a counter up or down `by` an amount. A ladder stops at its ends."""
    @overload
    def play(self, do: Literal["counter.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a counter."""
    @overload
    def play(self, do: Literal["cover.add"], /, *, who: str, name: str, points: int, notes: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Move `points` for good from Cover into a new identity."""
    @overload
    def play(self, do: Literal["cover.edit"], /, *, who: str, name: str, rename: str | None = ..., notes: str = ..., points: int = ..., pool: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Rename a cover, change its notes, or move more `points` into it. The Director sets its `pool`; 0 blows it."""
    @overload
    def play(self, do: Literal["cover.remove"], /, *, who: str, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Strike a cover off the sheet. Its points do not come back."""
    @overload
    def play(self, do: Literal["cross"], /, *, who: str, line: str, spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Athletics against the total of the shooter named in `line`. Moving is not the turn's action."""
    @overload
    def play(self, do: Literal["die"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Give, in `dice`, a real die that a roll is waiting for. Without one, the table rolls it."""
    @overload
    def play(self, do: Literal["disorder.lucid"], /, *, who: str, target: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Shrink points to free the `target` of their disorders until the scene ends."""
    @overload
    def play(self, do: Literal["disorder.remove"], /, *, who: str, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Strike a disorder off the sheet, as if it had never been."""
    @overload
    def play(self, do: Literal["disorder.set"], /, *, who: str, name: str, was: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Name the disorder of an agent who has been shattered, rename the one that it `was`, or else give them one."""
    @overload
    def play(self, do: Literal["disorder.treat"], /, *, who: str, target: str, spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Make this operation's Shrink test towards the cure of the `target`'s disorder."""
    @overload
    def play(self, do: Literal["display.clear"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take down what was put on the shared display."""
    @overload
    def play(self, do: Literal["display.put"], /, *, handout: str | None = ..., who: str | None = ..., board: bool = ..., recap: bool = ..., session: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Fill the shared display, until the scene ends, with a `handout`, the portrait of `who`, the `board` or a `recap`. The handout is given to the table, and the person revealed. The recap is of a game `session`, or the last played."""
    @overload
    def play(self, do: Literal["encounter.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Forget a prepared fight. Its opponents stay."""
    @overload
    def play(self, do: Literal["encounter.save"], /, *, name: str, rename: str | None = ..., new: bool = ..., keep: bool = ..., opponents: list[str] = ..., hidden: list[str] = ..., surprised: Literal["agents", "opponents"] | None = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., cover: Literal["exposed", "partial", "full"] = ..., notes: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Prepare a fight against some `opponents`, or replace the one of that name. Players learn nothing. With `new` it never replaces. With `keep` it changes only the fields given."""
    @overload
    def play(self, do: Literal["encounter.start"], /, *, name: str, agents: list[str] = ..., fresh: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Start a prepared fight, with the `agents` named or those there. `fresh` first makes its opponents whole."""
    @overload
    def play(self, do: Literal["evade"], /, *, who: str, steps: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Evasive maneuvers: harder to hit, and worse at hitting, until one's next turn begins. It takes no action."""
    @overload
    def play(self, do: Literal["feint"], /, *, who: str, target: str, steps: int, ability: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Give up one's attack to make a foe easier for everyone to hit, until one's next turn ends."""
    @overload
    def play(self, do: Literal["fight.end"], /, *, fight: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """End a fight, and the effects that were counted in its turns."""
    @overload
    def play(self, do: Literal["fight.engage"], /, *, who: str | list[str], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Set opponents on the agents who are here: they join the fight that is going on, or start one."""
    @overload
    def play(self, do: Literal["fight.join"], /, *, who: list[str] | str, fight: str | None = ..., hidden: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Add latecomers to the end of the order; with `hidden`, unseen until they strike."""
    @overload
    def play(self, do: Literal["fight.leave"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take someone out of a fight, with no test."""
    @overload
    def play(self, do: Literal["fight.rebalance"], /, *, fight: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Lower every Hit Threshold in a fight by the same amount, so that the lowest is 3."""
    @overload
    def play(self, do: Literal["fight.set"], /, *, fight: str | None = ..., order: list[str] = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., line_difficulty: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Reorder a fight, give it its own `darkness`, or set the Difficulty of players' suppressive fire there."""
    @overload
    def play(self, do: Literal["fight.show"], /, *, fight: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Fight:
        """A fight's round, turn and order, and how each combatant stands."""
    @overload
    def play(self, do: Literal["fight.start"], /, *, name: str = ..., order: list[str] = ..., combatants: list[str] = ..., using: Mapping[str, str] = ..., hidden: list[str] = ..., surprised: list[str] = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Start a fight in the `order` given, or have the `combatants` ordered by the ability that each is `using`. Those `hidden` are in it too, but out of the players' view until they strike or are struck."""
    @overload
    def play(self, do: Literal["finish"], /, *, who: str, target: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """After a called shot hits, pay to make a hurt target seriously wounded, or to kill a seriously wounded one."""
    @overload
    def play(self, do: Literal["flashback"], /, *, who: str, reason: str = ..., spend: int = ..., difficulty: int | None = ..., gear: str | None = ..., mos: bool = ..., timecraft: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """With Preparedness 8+, test it to have arranged something earlier. `reason` says what. A player's waits for the Director's verdict. A success gives any `gear`, and the Director may undo its subject."""
    @overload
    def play(self, do: Literal["flashback.close"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Put away the offer of what someone's successful Flashback may undo."""
    @overload
    def play(self, do: Literal["flee"], /, *, who: str, spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Leave a fight with an Athletics test. On a failure the hardest-hitting foe deals one instance of damage."""
    @overload
    def play(self, do: Literal["flourish"], /, *, who: str, kind: Literal["martial_arts", "technothriller", "gear_devil", "parkour"], phrase: str, ability: str | None = ..., fight: str | None = ..., chase: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Refresh a pool rated 8+ with a descriptive `phrase`, once per fight or chase."""
    @overload
    def play(self, do: Literal["grab.break"], /, *, who: str, spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Use the turn to test the grab's ability against its total. Of several grabs, the highest counts."""
    @overload
    def play(self, do: Literal["grab.release"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Let go of whoever has been grabbed. It takes no action."""
    @overload
    def play(self, do: Literal["grenade"], /, *, who: str, range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] = ..., spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Athletics to land a grenade at some `range`. In a fight it is the turn's action."""
    @overload
    def play(self, do: Literal["grenade.blast"], /, *, who: str, near: Mapping[str, int] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Set off the grenade that `who` threw. `near` gives each one caught by it the modifier for their distance."""
    @overload
    def play(self, do: Literal["guest.accept"], /, *, who: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., player: str = ..., details: Mapping[str, str] = ..., mos: str = ..., build_points: int = ..., name: str | None = ..., standard_issue: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Add the agent that the guest `who` proposed, with any fields given changed. Their link becomes a player's."""
    @overload
    def play(self, do: Literal["guest.dismiss"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Withdraw an invitation. The guest's link stops working."""
    @overload
    def play(self, do: Literal["guest.invite"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.InvitationResult:
        """Invite a player, by `name`, to build their own agent. `seat.invite` with the role `guest` gives their link."""
    @overload
    def play(self, do: Literal["guest.send_back"], /, *, who: str, note: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Ask the guest `who` to change their agent, with a `note` saying how."""
    @overload
    def play(self, do: Literal["handout.add"], /, *, name: str, scene: str, text: str = ..., image: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.HandoutResult:
        """Put a handout in a `scene`. `image` is the SHA-256 of a picture that has been uploaded."""
    @overload
    def play(self, do: Literal["handout.edit"], /, *, name: str, text: str = ..., image: str = ..., rename: str | None = ..., scene: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.HandoutResult:
        """Change the fields given, `rename` a handout, or move it to another `scene`."""
    @overload
    def play(self, do: Literal["handout.give"], /, *, name: str, to: str | list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Send a handout `to` some agents, or to the table. Sent again, it replaces their copy."""
    @overload
    def play(self, do: Literal["handout.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a handout."""
    @overload
    def play(self, do: Literal["harm"], /, *, who: str | None = ..., targets: list[str] = ..., amount: int | None = ..., count: int | None = ..., modifier: int = ..., kind: str = ..., preset: str | None = ..., delay: int = ..., avoid: str | None = ..., difficulty: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Take a fixed `amount` of Health, whatever the armor; or roll `count` dice plus `modifier` for each of `targets`. Armor and a monster's nature count against the dice, by the `kind` of harm. A `preset` is a hazard, which may take a `modifier` and wait a `delay` in minutes. With an ability to `avoid` it, that test is called first."""
    @overload
    def play(self, do: Literal["heal"], /, *, who: str, target: str, points: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Medic points to restore Health."""
    @overload
    def play(self, do: Literal["heat.call"], /, *, who: str, ability: str, city: str | None = ..., again: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CallResult:
        """Ask an agent for the operation's Heat roll: a test of any General ability against the city's Heat. Here `secret` hides only the Difficulty."""
    @overload
    def play(self, do: Literal["heat.change"], /, *, city: str | None = ..., act: str | None = ..., by: int | None = ..., to: int | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.CityResult:
        """Move a `city`'s Heat (or the team's) for an `act` in the Heat table, `by` an amount, or `to` a value."""
    @overload
    def play(self, do: Literal["heat.roll"], /, *, who: str, ability: str, city: str | None = ..., again: bool = ..., spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Make the operation's Heat roll for an agent at once."""
    @overload
    def play(self, do: Literal["heat.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Heat:
        """The `cities` with their Heat. The Director also gets the Heat `table`, and how this operation's `roll` stands."""
    @overload
    def play(self, do: Literal["heat.table"], /, *, act: str, by: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Add an `act` to the Heat table or change what it moves Heat `by`. Without `by`, take it out."""
    @overload
    def play(self, do: Literal["help.offer"], /, *, who: str, target: str, kind: Literal["assist", "piggyback", "teamwork"] = ..., ability: str | None = ..., spend: int = ..., how: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Offer to assist, to piggyback, or to give Teamwork on a friend's next roll. It is paid for when they roll."""
    @overload
    def play(self, do: Literal["help.withdraw"], /, *, who: str, target: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take back one's offers of help, to one friend or to all."""
    @overload
    def play(self, do: Literal["history.add"], /, *, name: str, year: int | str, text: str = ..., state: Literal["true", "changed", "restored"] = ..., revealed: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Put a milestone in a `year`. Its `state` is `true`, `changed` or `restored`, and secret until `revealed`."""
    @overload
    def play(self, do: Literal["history.edit"], /, *, name: str, text: str = ..., state: Literal["true", "changed", "restored"] = ..., revealed: bool = ..., rename: str | None = ..., year: int | str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Change the fields given, or `rename` a milestone. Players are told of any change to one that is `revealed`."""
    @overload
    def play(self, do: Literal["history.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a milestone of history."""
    @overload
    def play(self, do: Literal["hospital"], /, *, who: str, leave: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Admit someone at 0 Health or below to hospital, where the clock heals them; or, with `leave`, discharge them."""
    @overload
    def play(self, do: Literal["house_rules.set"], /, *, rules: Mapping[str, Any] = ..., reset: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Change house rules from now on. Rows of a table are added to those already set; `reset` restores defaults."""
    @overload
    def play(self, do: Literal["house_rules.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.HouseRules:
        """Every house rule of this game: what it does, its default, and its value at this table."""
    @overload
    def play(self, do: Literal["jump_in"], /, *, who: str, pay: str, fight: str | None = ..., wait: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """End the turn in hand and take one's own now, keeping that place. Attack with what was paid, if not Athletics. With `wait`, the turn in hand is played out first."""
    @overload
    def play(self, do: Literal["library.show"], /, *, search: str = ..., kind: Literal["opponent", "power", "weakness", "background", "operation"] | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Library:
        """What the libraries hold, of one `kind` or all, narrowed by the words in `search`."""
    @overload
    def play(self, do: Literal["log.show"], /, *, limit: int = ..., before: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Log:
        """The latest `limit` entries that this seat heard, oldest first; for the Director, those `before` a number."""
    @overload
    def play(self, do: Literal["lost.restore"], /, *, entry: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Put back the preparation that `lost.show` lists under an `entry`, or else the latest, and whatever it needs. Nothing that has been played since is undone. A name that is now in use is numbered."""
    @overload
    def play(self, do: Literal["lost.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Lost:
        """The preparation that was erased or undone, latest first, in `lost`. Each has the `entry` for `lost.restore`."""
    @overload
    def play(self, do: Literal["mob.add"], /, *, name: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., alias: str = ..., role: str = ..., portrait: str = ..., alertness: int = ..., stealth: int = ..., attack_bonus: int = ..., damage_bonus: int = ..., attack_pattern: Sequence[int] = ..., kind: Literal["named", "mook", "monster"] = ..., count: int = ..., node: str | None = ..., fight: str | None = ..., hidden: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetsResult:
        """Add mooks as `npc.add` does, six by default. Given a `fight`, they join it, `hidden` or not."""
    @overload
    def play(self, do: Literal["mob.attack"], /, *, who: list[str], targets: list[str], weapon: str | None = ..., range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] | None = ..., spend: int | None = ..., end_turn: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.AttacksResult:
        """Each of `who` attacks, taking in rotation the `targets` still up. The turn of one is the turn of them all."""
    @overload
    def play(self, do: Literal["monster.edit"], /, *, who: str, drops_at: int = ..., harms: Mapping[str, Literal["nothing", "one", "half", "full"]] = ..., regeneration: int = ..., attacks: int = ..., stability_loss: int = ..., powers: Sequence[str | _PowerFields] = ..., weaknesses: Sequence[str | _WeaknessFields] = ..., weapons: Sequence[_OwnAttack] = ..., drop_power: str = ..., drop_weakness: str = ..., drop_weapon: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Add `powers`, `weaknesses` and own attacks (`weapons`) to anyone, drop one of each, or change a monster's nature. What is left out stays as it is."""
    @overload
    def play(self, do: Literal["monster.expose"], /, *, who: str, name: str, spend: int = ..., end: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Expose someone to a weakness. A bane runs its steps; a block, a dread or a compulsion is tested, with a `spend`. With `end`, an ongoing bane stops."""
    @overload
    def play(self, do: Literal["monster.power"], /, *, who: str, name: str, targets: list[str] = ..., times: int = ..., end: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Pay for a power and run its steps, on any `targets`, so many `times`. It takes no action. With `end`, a power that is in force stops."""
    @overload
    def play(self, do: Literal["monster.seen"], /, *, who: str, witnesses: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Call for the test that seeing a monster brings, from its `witnesses` or from every agent."""
    @overload
    def play(self, do: Literal["mook_shield"], /, *, who: str, target: str, range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] = ..., spend: int = ..., mos: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Grab a mook at Point-Blank or Close range, and hold it as cover against ranged attacks."""
    @overload
    def play(self, do: Literal["mook_shield.drop"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Let go of a mook shield."""
    @overload
    def play(self, do: Literal["node.add"], /, *, name: str, level: int, notes: str = ..., summary: str = ..., city: str = ..., place: int | None = ..., reports_to: list[str] = ..., leads_to: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Add a node at a `level`. `leads_to` lays clue trails from it; `summary` is for players once it is revealed."""
    @overload
    def play(self, do: Literal["node.chase"], /, *, name: str, who: str, called: str = ..., kind: Literal["named", "mook", "monster"] = ..., weapons: list[str] = ..., passengers: list[str] = ..., person: str | None = ..., ability: str | None = ..., side: Literal["runner", "pursuer"] = ..., terrain: Literal["open", "normal", "cramped"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseResult:
        """Start a chase between an agent and a node's `person`, or a new one with the chase ability at the node's value. `side` is the node's."""
    @overload
    def play(self, do: Literal["node.edit"], /, *, name: str, notes: str = ..., summary: str = ..., city: str = ..., place: int | None = ..., rename: str | None = ..., level: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Change the fields given: `rename` a node, or move it to a `level` and a `place` in it, counted from the left."""
    @overload
    def play(self, do: Literal["node.fight"], /, *, name: str, called: str = ..., kind: Literal["named", "mook", "monster"] = ..., weapons: list[str] = ..., who: list[str] = ..., people: list[str] | None = ..., count: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """Start a fight between agents (`who`, or all) and a node's `people` (all), with a `count` of new ones `called` so. A node with nobody of its own sends one new opponent for each agent."""
    @overload
    def play(self, do: Literal["node.hide"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Take a node off the players' board."""
    @overload
    def play(self, do: Literal["node.link"], /, *, name: str, to: str, kind: Literal["command", "trail"] = ..., revealed: bool | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Draw a line: the node reports `to` another (`command`), or its clues lead there (`trail`). With `revealed`, players see the line whenever they see both its ends."""
    @overload
    def play(self, do: Literal["node.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a node and its lines. One that the agents have destroyed is taken down instead."""
    @overload
    def play(self, do: Literal["node.restore"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Put a node that was taken down back in business."""
    @overload
    def play(self, do: Literal["node.reveal"], /, *, name: str, state: Literal["suspected", "exposed"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Put a node on the players' board, as `exposed` or only `suspected`. Its notes and its lines stay secret."""
    @overload
    def play(self, do: Literal["node.staff"], /, *, name: str, people: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Say which opponents are a node's `people`. Their numbers stay as they are."""
    @overload
    def play(self, do: Literal["node.take_down"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NodeResult:
        """Mark a node destroyed, and prompt for a response. Players hear of it only if the node has been revealed."""
    @overload
    def play(self, do: Literal["node.test"], /, *, name: str, ability: str, who: str | list[str] | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Call a test at a node's obstacle Difficulty, of `who` or of every agent. Nobody is told which node it is."""
    @overload
    def play(self, do: Literal["node.unlink"], /, *, name: str, to: str, kind: Literal["command", "trail"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a line."""
    @overload
    def play(self, do: Literal["note.add"], /, *, text: str, to: str | list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NoteResult:
        """Jot a note, filed under this game session and scene. Its writer and the Director read it. So do those whom it is `to`: agents, "director" or "table"."""
    @overload
    def play(self, do: Literal["note.read"], /, *, notebook: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Mark as read every note sent to this seat; or, with `notebook`, every page of that."""
    @overload
    def play(self, do: Literal["note.remove"], /, *, note: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Strike out a `note`, by its id. A player strikes out only their own. The log keeps what was said."""
    @overload
    def play(self, do: Literal["note.show"], /, *, session: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Notes:
        """The `notes` that this seat may read, oldest first: all, or those of one game `session`."""
    @overload
    def play(self, do: Literal["notebook.add"], /, *, title: str, text: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NotebookPageResult:
        """Begin a page of the notebook that the whole table shares."""
    @overload
    def play(self, do: Literal["notebook.edit"], /, *, page: str, title: str | None = ..., text: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.NotebookPageResult:
        """Change the `title` or `text` of a `page`, given by its id or title. One that was torn out is put back."""
    @overload
    def play(self, do: Literal["notebook.remove"], /, *, page: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Tear out a `page`. The last 20 of each writer's can be put back."""
    @overload
    def play(self, do: Literal["notebook.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Notebook:
        """The `pages` of the team's notebook, the one last written in first."""
    @overload
    def play(self, do: Literal["npc.add"], /, *, name: str, ratings: Mapping[str, int] = ..., pools: Mapping[str, int] = ..., specialities: Mapping[str, list[str]] = ..., notes: str = ..., hit_threshold: int | None = ..., armor: int | str | Mapping[str, int] = ..., modifiers: Sequence[_NamedModifier] = ..., weapons: Sequence[str | _OwnAttack] = ..., monster: _MonsterFields | None = ..., gear: list[str] = ..., alias: str = ..., role: str = ..., portrait: str = ..., alertness: int = ..., stealth: int = ..., attack_bonus: int = ..., damage_bonus: int = ..., attack_pattern: Sequence[int] = ..., kind: Literal["named", "mook", "monster"] = ..., count: int = ..., node: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetsResult:
        """Add an opponent, or a numbered group of them. Players know nothing of them until they are in play."""
    @overload
    def play(self, do: Literal["npc.copy"], /, *, who: str, name: str | None = ..., count: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetsResult:
        """Add `count` fresh copies of an opponent, numbered on from it unless given another `name`."""
    @overload
    def play(self, do: Literal["npc.forget"], /, *, saved: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Drop a `saved` opponent. Those made from it stay."""
    @overload
    def play(self, do: Literal["npc.hide"], /, *, who: str | list[str], until_it_strikes: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take opponents out of the players' view, until revealed or `until_it_strikes`."""
    @overload
    def play(self, do: Literal["npc.improvise"], /, *, name: str = ..., role: str = ..., saved: str | None = ..., node: str | None = ..., count: int = ..., fight: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetsResult:
        """Put someone new on stage, with a `name` and a `role`; or, with `fight`, set a mob of `count` on the agents. Their numbers are `saved` ones, or a `node`'s. A mob goes by its role, or by what it was saved as."""
    @overload
    def play(self, do: Literal["npc.reuse"], /, *, saved: str, alias: str = ..., node: str | None = ..., name: str | None = ..., count: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetsResult:
        """Add `count` fresh opponents from one `saved` in the campaign or found in a library, under its name or another. With a `node`, they are its people, scaled to its level."""
    @overload
    def play(self, do: Literal["npc.reveal"], /, *, who: str | list[str], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Put opponents in play, under their aliases if they have them."""
    @overload
    def play(self, do: Literal["npc.save"], /, *, who: str, new: bool = ..., name: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Keep an opponent's sheet for `npc.reuse`. It replaces one saved under the same `name`. With `new` it never replaces, and is numbered if the name is in use."""
    @overload
    def play(self, do: Literal["npc.stage"], /, *, who: str | list[str], off: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Bring opponents on stage, which reveals nobody; or take them `off` it before the scene ends."""
    @overload
    def play(self, do: Literal["npc.tell"], /, *, who: str, text: str, about: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Add a line of `text`, true or not, to the players' file on an opponent. It puts them in play. `about` marks one of its powers or weaknesses as told, for the Director alone."""
    @overload
    def play(self, do: Literal["odds.attack"], /, *, spend: int = ..., hit_threshold: int = ..., damage: int = ..., armor: int = ..., criticals: bool = ..., health: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.AttackOdds:
        """The chance to hit, of each amount of damage, and of dropping a target that has this `health`."""
    @overload
    def play(self, do: Literal["odds.bid"], /, *, who: str, chase: str | None = ..., strength: Literal["careless", "capable", "ruthless"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.DrawnBid:
        """Draw a `spend` for one side of a chase, at one of three strengths. It never looks at the other side's bid. Nothing is played: send the `command` in the result to make any `moves` and seal the bid."""
    @overload
    def play(self, do: Literal["odds.chase"], /, *, runner: _ChaseSideFields, pursuer: _ChaseSideFields, lead: int = ..., goal: int = ..., difficulty: int = ..., round: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.ChaseOdds:
        """The chance of escape from a thriller chase, its length, and whether a Raise helps. A side's `spend` may be "best", and its `moves` are those that it has."""
    @overload
    def play(self, do: Literal["odds.contest"], /, *, first: _ContestantFields, second: _ContestantFields, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.MatchOdds:
        """Who wins when two take turns to test, until one fails."""
    @overload
    def play(self, do: Literal["odds.duel"], /, *, first: _DuelistFields, second: _DuelistFields, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.MatchOdds:
        """Who wins when two take turns to attack, until one is at 0 Health. Each gives its own threshold and armor."""
    @overload
    def play(self, do: Literal["odds.escape"], /, *, chase: str | None = ..., guess: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.EscapeOdds:
        """The chance of escape from a running chase, now and before each round. A side bids its best, or by its pattern. Against an opponent's secret pool a player gets no figure, unless they `guess` what that pool began at."""
    @overload
    def play(self, do: Literal["odds.preview"], /, *, command: Mapping[str, Any], most: int = ..., guess: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.PreviewOdds:
        """For each roll that a `command` would make, the chance with each spend up to `most`. Against a secret Difficulty or Hit Threshold, a player gets no `success`, but the chances `across` stated values."""
    @overload
    def play(self, do: Literal["odds.spend"], /, *, difficulty: int = ..., loss: int | None = ..., chance: float = ..., most: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SpendOdds:
        """The cheapest spend up to `most`: the least mean cost against a `loss`, or else the least that gives `chance`."""
    @overload
    def play(self, do: Literal["odds.test"], /, *, spend: int = ..., difficulty: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollOdds:
        """The chance that a test succeeds."""
    @overload
    def play(self, do: Literal["operation.add"], /, *, name: str, notes: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OperationResult:
        """Start preparing an operation or mission. Players never see its name or its notes."""
    @overload
    def play(self, do: Literal["operation.edit"], /, *, name: str, notes: str = ..., rename: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OperationResult:
        """Change an operation's notes, or `rename` it."""
    @overload
    def play(self, do: Literal["operation.end"], /, *, sweep: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """End the operation or mission: living agents are healed and refreshed, and get their build points."""
    @overload
    def play(self, do: Literal["operation.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase an operation and its scenes. What players have been given stays in their casebooks."""
    @overload
    def play(self, do: Literal["operation.show"], /, *, name: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Operation:
        """An operation (the running one, if no `name` is given) with its scenes, clues and handouts. `open_leads` and `unreachable` name scenes, and `floating` has the clues that may be given in any."""
    @overload
    def play(self, do: Literal["operation.write"], /, *, name: str, notes: str = ..., scenes: Sequence[_WrittenScene] = ..., floating: Sequence[_WrittenClue] = ..., replaces: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RewritingResult:
        """Write an operation whole: its `scenes`, each with its `clues` and `handouts`, and the clues `floating` in none. One of the same name is updated. Its scenes are matched by name and its clues by their words, and a clue or a handout that an earlier text brought and this one lacks is erased. If this `replaces` an operation, all else that it leaves out goes too. What has been played or given always stays."""
    @overload
    def play(self, do: Literal["options"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Options:
        """Each combat option: if `available`, its least `cost` and a `command` that would work; if not, the `reason`. `moves` are what the situation adds: a line of fire to cross, a gun to reload, a grab to break."""
    @overload
    def play(self, do: Literal["paradox"], /, *, who: str, preset: str | None = ..., overlaps: int = ..., foreign: bool = ..., difficulty: int | None = ..., loss: int | None = ..., spend: int = ..., teamwork: list[str] = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Chronal Stability, and on a failure lose `loss`. A player's answers the GM's call."""
    @overload
    def play(self, do: Literal["paradox.ask"], /, *, who: str, preset: str | None = ..., gear: str | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Propose help from one's future self, unseen unless the `preset` says so. It may leave `gear` behind."""
    @overload
    def play(self, do: Literal["paradox.call"], /, *, preset: str | None = ..., overlaps: int = ..., foreign: bool = ..., difficulty: int | None = ..., loss: int | None = ..., who: str | list[str] | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Ask for a Paradox test from a `preset`, made worse by further `overlaps` and by a `foreign` timeline."""
    @overload
    def play(self, do: Literal["parse"], /, *, text: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Parsed:
        """The `command` that a typed line means, with names in full, and what it `says` in words. Nothing is played."""
    @overload
    def play(self, do: Literal["pool.set"], /, *, who: str, ability: str, to: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Set a pool, even above its rating. No roll follows."""
    @overload
    def play(self, do: Literal["preview"], /, *, command: Mapping[str, Any], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Preview:
        """What a `command` would cost, or its refusal. The Director also gets its story, up to a die, and any deaths."""
    @overload
    def play(self, do: Literal["proposal.grant"], /, *, who: str, proposal: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Make the trip that an agent proposed, or give the help and call for its Paradox test. With the `proposal`'s id, it is refused if the player has proposed something else since."""
    @overload
    def play(self, do: Literal["proposal.withdraw"], /, *, who: str, proposal: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take back an agent's proposal, or turn it down."""
    @overload
    def play(self, do: Literal["rearm"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Get back the weapon that was last knocked away. In a fight it is the turn's action."""
    @overload
    def play(self, do: Literal["recap.show"], /, *, session: int | None = ..., players: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Recap:
        """A game `session` (this one, if left out) retold, also as `markdown`. `players` keeps to what everyone heard. Each of its `scenes` has who was `met`, what `happened`, what was `learned` and what it `cost`. `open` is what is still to follow up, and `previously` is a few lines to read out."""
    @overload
    def play(self, do: Literal["reckless"], /, *, who: str, target: str, steps: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Make one `target` easier to hit, and oneself easier for everyone, until one's next turn. Then attack as usual."""
    @overload
    def play(self, do: Literal["redo"], /, *, entry: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Bring back the command undone last, with the same dice."""
    @overload
    def play(self, do: Literal["refresh"], /, *, abilities: list[str] = ..., preset: str | None = ..., reason: str = ..., who: str | list[str] | None = ..., points: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Refresh some `abilities` (all, if none is named) by `points` (in full, if left out), or grant a `preset`. It is for one character, several, or (without `who`) every agent who is here, less any who cannot have the preset."""
    @overload
    def play(self, do: Literal["refresh.ask"], /, *, who: str, abilities: list[str] = ..., preset: str | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Ask the Director for a refresh. It replaces any earlier request, and a refresh for that agent answers it."""
    @overload
    def play(self, do: Literal["refresh.decline"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Turn down a player's request for a refresh."""
    @overload
    def play(self, do: Literal["reload"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Use the turn's action to reload after suppressive fire."""
    @overload
    def play(self, do: Literal["response.add"], /, *, name: str, tier: int, meaning: str = ..., creature: str = ..., node: str = ..., place: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Add a response of your own to a `tier`."""
    @overload
    def play(self, do: Literal["response.edit"], /, *, name: str, meaning: str = ..., creature: str = ..., node: str = ..., place: int | None = ..., rename: str | None = ..., tier: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Change the fields given: `rename` a response, tie it to a `node`, or move it to a `tier` and a `place` in it."""
    @overload
    def play(self, do: Literal["response.fire"], /, *, name: str, target: str = ..., node: str = ..., notes: str = ..., avenges: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Use any response, by a `node`, on a `target`: a character, a contact, a cover, or such as "Mara's Solace". It answers the prompt left by the node that it `avenges`, or else the first that is waiting."""
    @overload
    def play(self, do: Literal["response.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Take a response out of the Vampyramid."""
    @overload
    def play(self, do: Literal["response.reset"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Mark a response as never used."""
    @overload
    def play(self, do: Literal["response.swap"], /, *, name: str, other: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.VampyramidResult:
        """Have a response change places with an `other`, which keeps the pyramid's shape."""
    @overload
    def play(self, do: Literal["response.waive"], /, *, node: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Let the loss of a `node` go unanswered."""
    @overload
    def play(self, do: Literal["revive"], /, *, who: str, health: int = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Reverse a death or an erasure. The dead come back with `health`, the erased with 1 Chronal Stability."""
    @overload
    def play(self, do: Literal["roll"], /, *, count: int = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.DiceResult:
        """Roll plain dice, perhaps for a `reason`."""
    @overload
    def play(self, do: Literal["rules.show"], /, *, search: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Rules:
        """The rules in force, with their house rules and rulings: all of them, or the best matches for `search`."""
    @overload
    def play(self, do: Literal["scene.add"], /, *, name: str, notes: str = ..., node: str = ..., place: int | None = ..., type: Literal["introduction", "core", "alternate", "reaction", "hazard", "subplot", "conclusion"] = ..., leads_to: str | list[str] = ..., cast: str | list[str] = ..., read_aloud: str = ..., year: int | str | None = ..., where: str = ..., operation: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SceneResult:
        """Add a scene to an `operation` (the running one, if left out), perhaps set at a `node`. It `leads_to` other scenes, its `cast` comes on stage when it begins, and `read_aloud` is for the players' ears. In TimeWatch it may have a `year`, such as -70 or "70 BCE", and a place `where` it is, which players are told."""
    @overload
    def play(self, do: Literal["scene.attach"], /, *, name: str, encounter: str | None = ..., chase: str | None = ..., opponents: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SceneResult:
        """Put a prepared `encounter` or a saved `chase` in a scene. With `opponents`, it is a new encounter of them."""
    @overload
    def play(self, do: Literal["scene.begin"], /, *, name: str, who: list[str] | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SceneResult:
        """Bring a prepared scene to the table. If another is in play, that one ends first, as with `scene.end`. If it has a year, the agents who are not in it make the trip: all who are here tonight, or those in `who`."""
    @overload
    def play(self, do: Literal["scene.darkness"], /, *, darkness: Literal["none", "night", "dark", "pitch_black"], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Set how dark the scene is, for every attack in it that does not say otherwise."""
    @overload
    def play(self, do: Literal["scene.detach"], /, *, name: str, encounter: str | None = ..., chase: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SceneResult:
        """Take an `encounter` or a `chase` out of a scene. It stays prepared."""
    @overload
    def play(self, do: Literal["scene.edit"], /, *, name: str, notes: str = ..., node: str = ..., place: int | None = ..., type: Literal["introduction", "core", "alternate", "reaction", "hazard", "subplot", "conclusion"] = ..., leads_to: str | list[str] = ..., cast: str | list[str] = ..., read_aloud: str = ..., year: int | str | None = ..., where: str = ..., rename: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SceneResult:
        """Change the fields given: `rename` a scene, or move it to another `place` in its operation."""
    @overload
    def play(self, do: Literal["scene.end"], /, *, sweep: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """End the scene, and with it its fights, chases, called tests, offers and effects. The stage clears. `sweep` retires the mooks who have fallen."""
    @overload
    def play(self, do: Literal["scene.remove"], /, *, name: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Erase a scene with its clues and handouts. What players have been given stays in their casebooks."""
    @overload
    def play(self, do: Literal["search"], /, *, text: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Search:
        """The best 40 `hits` for a `text`, among all that this seat may see. Each has a `kind`, a `name` and a `text`."""
    @overload
    def play(self, do: Literal["seat.dice"], /, *, real: bool, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SeatResult:
        """Choose real dice for this seat: a die that a command lacks is then owed, not rolled by the table."""
    @overload
    def play(self, do: Literal["seat.invite"], /, *, who: str | None = ..., role: Literal["player", "guest", "display", "director"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SeatResult:
        """The token for an agent's player, or with `role` for the shared display. It is the same one until revoked."""
    @overload
    def play(self, do: Literal["seat.revoke"], /, *, who: str | None = ..., role: Literal["player", "guest", "display", "director"] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SeatResult:
        """Make a seat's token useless. Revoking the Director's own gives a new `token`."""
    @overload
    def play(self, do: Literal["session.end"], /, *, sweep: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """End the game session. What can be used once a session is ready again."""
    @overload
    def play(self, do: Literal["session.start"], /, *, here: list[str] | None = ..., rejoin: bool = ..., deal: bool = ..., refresh: list[str] = ..., preset: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Say which agents are `here`; the rest are away. Then `deal` Stitches afresh, `refresh` pools or grant a `preset`. In TimeWatch, those who are back `rejoin` the team in its year, with no Travel test."""
    @overload
    def play(self, do: Literal["show"], /, *, who: str, retired: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Sheet:
        """A character's sheet, or a `retired` one's. Of an opponent, a player gets only the name and what can be seen."""
    @overload
    def play(self, do: Literal["shrink"], /, *, who: str, target: str, points: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Shrink points to restore someone else's Stability."""
    @overload
    def play(self, do: Literal["source.mark"], /, *, who: str, source: str, state: Literal["safe", "threatened", "lost"], as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.SheetResult:
        """Mark an agent's `symbol`, `solace` or `safety` as `threatened`, `lost`, or `safe` again. Players see it."""
    @overload
    def play(self, do: Literal["spend"], /, *, who: str, ability: str, points: int = ..., strain: int = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Spend from any pool with no roll. A fading agent first rolls to make an Investigative spend, and may `strain`."""
    @overload
    def play(self, do: Literal["spotlight"], /, *, ability: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Spotlight:
        """Who gets a clue of this ability that nobody looked for."""
    @overload
    def play(self, do: Literal["stability.test"], /, *, who: str, spend: int = ..., difficulty: int | None = ..., loss: int | None = ..., teamwork: list[str] = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Stability, and on a failure lose `loss`. A player's answers the Director's call."""
    @overload
    def play(self, do: Literal["stabilize"], /, *, who: str, target: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Medic points to stop someone who is seriously wounded from bleeding."""
    @overload
    def play(self, do: Literal["stance"], /, *, who: list[str] | str, cover: Literal["exposed", "partial", "full"] | None = ..., weapon: str | None = ..., range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] | None = ..., turned: bool | None = ..., bane: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Set combatants' `cover` for the scene, their usual `weapon` and `range`, or that they have `turned` sides. With a `bane`, their attacks count as that against monsters, until it is set to ""."""
    @overload
    def play(self, do: Literal["stitch.boost"], /, *, who: str, count: int = ..., target: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Spend Stitches to add to the damage just dealt: to the attack's target, or to another `target` of its burst."""
    @overload
    def play(self, do: Literal["stitch.deal"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take back the Stitches of the agents who are here, and deal each of the living a starting hand."""
    @overload
    def play(self, do: Literal["stitch.give"], /, *, target: str, reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Award a Stitch from the bowl to an agent other than one's own."""
    @overload
    def play(self, do: Literal["stitch.reduce"], /, *, who: str, count: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Spend Stitches to take less of the damage just taken, even from a killing blow."""
    @overload
    def play(self, do: Literal["stitch.refresh"], /, *, who: str, ability: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend a Stitch to refresh part of a General pool, at any time."""
    @overload
    def play(self, do: Literal["stitch.teamwork"], /, *, who: str, target: str, how: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Add to a friend's latest roll after the die, saying `how`. A roll takes this once, from one helper."""
    @overload
    def play(self, do: Literal["stun"], /, *, who: str, strain: int = ..., teamwork: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Make an owed Stun test, spending Health in `strain`. Failure knocks out, and success leaves one impaired."""
    @overload
    def play(self, do: Literal["support"], /, *, who: str, ally: str, spend: int = ..., phrase: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Athletics to set up an `ally`, who adds the margin to their next attack."""
    @overload
    def play(self, do: Literal["suppress"], /, *, who: str, weapon: str | None = ..., difficulty: int | None = ..., spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Lay down a line of fire, at a Difficulty from 3 for an alley to 6 for three lanes. A player's is the fight's."""
    @overload
    def play(self, do: Literal["table.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.TableView:
        """All that this seat may see now."""
    @overload
    def play(self, do: Literal["tag_team"], /, *, who: str, ability: str, target: str, helps: str, points: int = ..., benefit: Literal["bonus", "refresh"] = ..., amount: int | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend an Investigative `ability` for a `target`'s General one, which it `helps` with a bonus or a refresh. A bonus waits for the next roll of that ability. `amount` replaces the usual worth of the points."""
    @overload
    def play(self, do: Literal["team.plan"], /, *, players: int, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Say how many `players` the budget for a new agent is for. With 0, agents and guests are counted."""
    @overload
    def play(self, do: Literal["team.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Team:
        """Who has each Investigative ability, at what rating, and the abilities that no living agent has."""
    @overload
    def play(self, do: Literal["test"], /, *, who: str, ability: str | None = ..., contact: str | None = ..., identity: str | None = ..., spend: int = ..., difficulty: int | None = ..., loss: int | None = ..., open: bool = ..., piggyback: list[str] = ..., assist: _Assist | None = ..., teamwork: list[str] = ..., mos: bool = ..., timecraft: bool = ..., gear: str | None = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Spend and roll an ability, a `contact` or a cover `identity`. It answers any call for that ability. `open` lets players see the Difficulty. A player's test that nobody called has no verdict until it is amended. `timecraft` pays for two dice and keeps the better. A Preparedness test for `gear`, a weapon or armor, gives it on a success. `reason` says what it is for. A test of Stability or a further track may have a `loss`."""
    @overload
    def play(self, do: Literal["test.call"], /, *, who: str | list[str] | None = ..., ability: str | None = ..., difficulty: int | None = ..., loss: int | None = ..., reason: str = ..., past: list[str] = ..., spot: list[str] = ..., ambush: bool = ..., preset: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Ask a test of one character, several, or (without `who`) every agent. Here `secret` hides only the stakes. The highest Alertness of those to get `past`, or Stealth of those to `spot`, is added to the Difficulty. Whoever fails to spot an `ambush` is surprised. A `preset` is an incident, which sets the `loss`. With any of these, the `ability` may be left to the game."""
    @overload
    def play(self, do: Literal["test.withdraw"], /, *, who: str | None = ..., ability: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Withdraw the owed roll named in `answers`, or the called tests of `who`. The table rolls a real die withdrawn."""
    @overload
    def play(self, do: Literal["threshold"], /, *, who: str, target: str, weapon: str | None = ..., range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] | None = ..., cover: Literal["exposed", "partial", "full"] | None = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., called_shot: str | None = ..., modifiers: Sequence[_NamedModifier] = ..., bane: str | None = ..., drop_shield: bool = ..., fight: str | None = ..., ability: str | None = ..., spend: int | None = ..., autofire: list[str] = ..., extra: bool = ..., move: Literal["smash", "throw", "window", "grab"] | None = ..., surface: Literal["hard", "projecting"] | None = ..., teamwork: list[str] = ..., mos: bool = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Threshold:
        """The Hit Threshold of an attack, with its parts and what its options would cost. Nothing is rolled or paid."""
    @overload
    def play(self, do: Literal["time.pass"], /, *, days: int = ..., hours: int = ..., minutes: int = ..., resting: bool = ..., who: list[str] | str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Move the game clock on, for everyone or for those in `who`."""
    @overload
    def play(self, do: Literal["toll"], /, *, ability: str, who: str | list[str] | None = ..., difficulty: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Roll a toll test for one character, several, or every agent. Whoever falls short then chooses with toll.pay."""
    @overload
    def play(self, do: Literal["toll.pay"], /, *, who: str, pay: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Pay the gap in a toll test and succeed, or with `pay` false accept the failure."""
    @overload
    def play(self, do: Literal["train"], /, *, who: str, weapon: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend build points on special weapons training, for more damage with one make of weapon."""
    @overload
    def play(self, do: Literal["travel"], /, *, who: str, spend: int = ..., stitch: bool = ..., timecraft: bool = ..., teamwork: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Make the Travel test for one trip, or pay a `stitch` in its place."""
    @overload
    def play(self, do: Literal["trip.ask"], /, *, who: str, year: int | str, where: str = ..., alone: bool = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Propose a jump to a `year`, for those who are with this agent, or `alone`."""
    @overload
    def play(self, do: Literal["trip.cut"], /, *, year: int | str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Turn to the part of a split team that is in a `year`. Until the scene ends, "every agent" means those there."""
    @overload
    def play(self, do: Literal["trip.start"], /, *, year: int, era: Literal["CE", "BCE"] = ..., when: str = ..., where: str = ..., who: list[str] = ..., free: bool = ..., opponents_roll: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.OwedResult:
        """Send the team, or those in `who`, to a `year` and a place. Each then owes a Travel test. The year is BCE if `era` says so, or if it is negative. Players hear nothing of a trip with no agent on it. A `free` trip takes no test. With `opponents_roll`, the opponents on it make theirs at once."""
    @overload
    def play(self, do: Literal["trust.betray"], /, *, who: str, target: str, points: int = ..., last_roll: bool = ..., open: bool | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Trust as trust.help does, to spoil the `target`'s next roll or their `last_roll`."""
    @overload
    def play(self, do: Literal["trust.help"], /, *, who: str, target: str, points: int = ..., last_roll: bool = ..., open: bool | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Spend Trust that the `target` placed in you, to add to their next roll or their `last_roll`. Secret Trust goes first, unless `open` says which to spend. A spend with any secret Trust in it is secret."""
    @overload
    def play(self, do: Literal["trust.place"], /, *, who: str, target: str, points: int = ..., open: bool = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Place Trust in another agent. Unless it is `open`, only the two of them and the Director know."""
    @overload
    def play(self, do: Literal["trust.reset"], /, *, who: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Give one agent, or everyone, all their Trust back to place afresh."""
    @overload
    def play(self, do: Literal["trust.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Trust:
        """The Trust `placed` that this seat knows of, and what its own agents have `unplaced`."""
    @overload
    def play(self, do: Literal["turn.next"], /, *, fight: str | None = ..., who: str | None = ..., to: str | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.FightResult:
        """End the turn in hand. In TimeWatch, `to` says who is next: one still to act, or anyone once all have."""
    @overload
    def play(self, do: Literal["turn.ongoing"], /, *, who: str, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Outside a fight, run one turn of someone's ongoing banes and conditions. What lasts so many turns counts it."""
    @overload
    def play(self, do: Literal["two_fisted"], /, *, who: str, targets: list[str], weapon: str | None = ..., range: Literal["point_blank", "close", "near", "long", "very_long", "extended"] | None = ..., cover: Literal["exposed", "partial", "full"] | None = ..., darkness: Literal["none", "night", "dark", "pitch_black"] | None = ..., called_shot: str | None = ..., modifiers: Sequence[_NamedModifier] = ..., bane: str | None = ..., drop_shield: bool = ..., fight: str | None = ..., spends: Sequence[int] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.AttacksResult:
        """Fire a pistol in each hand, at two `targets` named first. Again in the same turn, it costs triple."""
    @overload
    def play(self, do: Literal["undo"], /, *, entry: int | None = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Take back the latest command. With `entry`, only if that is the latest."""
    @overload
    def play(self, do: Literal["vampyramid.show"], /, *, as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Vampyramid:
        """The responses in `tiers`, lowest first; those `suggested` next; and the lost nodes that are `unanswered`."""
    @overload
    def play(self, do: Literal["wake"], /, *, who: str, target: str, spend: int = ..., teamwork: list[str] = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Test Medic to wake someone who is stunned. In a fight, it uses the turn's action."""
    @overload
    def play(self, do: Literal["zero_sum.bid"], /, *, who: str, spend: int = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.RollResult:
        """Place a sealed bid in a zero-sum contest. The last one rolls it."""
    @overload
    def play(self, do: Literal["zero_sum.start"], /, *, ability: str, who: list[str] = ..., stake: Literal["gain", "suffer"] = ..., reason: str = ..., as_: str | None = ..., dice: Sequence[int] = ..., answers: str | None = ..., secret: bool = ..., id: str | None = ...) -> results.Played:
        """Ask several characters, or every agent, for a secret bid. The highest will `gain`, or the lowest `suffer`."""
