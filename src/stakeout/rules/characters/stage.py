"""Opponents as people: what they are, how they look, and when they were last on stage."""

from stakeout.rules.casework.dossier import scene_in_play
from stakeout.rules.condition.whereabouts import those_there
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record


class Person(Record, stored_as="person"):
    """`scene` is the campaign's count of the scene in which it is or was last on stage, so the stage clears itself."""

    role: str = ""
    portrait: str = ""
    scene: int = 0
    openly: bool = False
    """False if only secret commands brought it on."""
    session: int = 0
    setting: str = ""
    """The id of that scene, if it was a prepared one."""
    met: int = 0
    """The last game session in which players saw it."""
    guise: str = ""
    """The last name that it took out of their sight, after which they cannot tell that it is the same person."""

    @property
    def character(self) -> str:
        return self.id.removesuffix(".person")


def person(sight: Sight, who: Character) -> Person:
    key = f"{who.id}.person"
    return sight.get(Person, key) or Person(key)


def on_stage(sight: Sight, who: Character) -> bool:
    """As far as this seat can tell."""
    now = person(sight, who)
    there = now.scene == sight.campaign.scene and not who.retired
    return there and (sight.seat.directs or (now.openly and who.in_play))


def stage(sight: Sight) -> list[Character]:
    there = (it.character for it in sight.where(Person, "scene", sight.campaign.scene))
    cast = (who for key in sorted(there, key=_as_added) if (who := sight.get(Character, key)))
    return [who for who in cast if not who.is_agent and on_stage(sight, who)]


def _as_added(character_id: str) -> tuple[int, str]:
    return len(character_id), character_id


def take_the_stage(play: Play, who: Character, *, quietly: bool = False) -> None:
    """Being on stage reveals nobody. One who comes `quietly` is no more seen than before."""
    was, campaign = person(play, who), play.campaign
    there = was.scene == campaign.scene
    if who.is_agent:
        return
    openly = not (play.secret or quietly) or (there and was.openly)
    met = campaign.session if openly and play.now(who).in_play else was.met
    if quietly or not there or (openly, met) != (was.openly, was.met):
        scene = scene_in_play(play)
        setting = scene.id if scene else ""
        play.put(was.but(scene=campaign.scene, openly=openly, session=campaign.session, setting=setting, met=met))


def leave_the_stage(play: Play, who: Character) -> None:
    play.put(person(play, who).but(scene=0))


def fallen_mooks(sight: Sight) -> list[Character]:
    """Of this scene or any before it."""
    return [who for who in sight.where(Character, _lies_fallen, True) if sight.knows_of(who)]


def _lies_fallen(who: Character) -> bool:
    return who.kind == "mook" and not who.retired and who.wound == "out"


def ready_to_fight(sight: Sight) -> list[Character]:
    """Whom a fight starts with, unless the Director says otherwise: the team, and those on stage."""
    there = [*those_there(sight), *(who for who in stage(sight) if who.presence != "hidden")]
    return [who for who in there if who.wound not in ("dead", "out")]
